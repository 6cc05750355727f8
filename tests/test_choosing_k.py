"""The criteria for k, against hand values, SciPy, scikit-learn and R."""

import tracemalloc

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.linalg import eigh
from scipy.spatial.distance import cdist, pdist
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.metrics import adjusted_rand_score, silhouette_samples, silhouette_score

import clustlib as cl
from clustlib.candidates import Cloud, draw_rows
from clustlib.reference_clouds import gap_and_error
from clustlib.silhouette import silhouette_of

SIX = [0, 2, 8, 10, 22, 24]


def blobs(n, k, p=3, seed=0):
    return 12 * np.eye(max(k, p))[np.arange(n) % k] + np.random.default_rng(seed).normal(
        size=(n, max(k, p))
    )


def test_inertia_drops_by_hand():
    table = cl.inertia_drops(SIX, max_k=4)
    assert table.index.tolist() == [1, 2, 3, 4]
    assert (6 * table["inertia"]).tolist() == pytest.approx([502, 70, 6, 4])
    assert table["explained"].tolist() == pytest.approx([0, 432 / 502, 496 / 502, 498 / 502])
    assert table["drop ratio"].tolist()[1:] == pytest.approx([6.75, 32, 1])


@pytest.mark.parametrize("method", ["single", "complete", "average", "ward"])
def test_jumps_are_the_gaps_between_scipys_heights(method):
    x = blobs(40, 3)
    heights = linkage(x, method)[::-1, 2]
    heights = heights**2 / 2 if method == "ward" else heights
    table = cl.tree_jumps(cl.agglomerate(x, method))
    assert table.index.tolist() == list(range(2, 11))
    assert table["jump"].to_numpy() == pytest.approx(heights[:9] - heights[1:10])
    assert table["jump ratio"].to_numpy() == pytest.approx(heights[:9] / heights[1:10])


def test_silhouettes_of_iris_are_those_of_r():
    # R 4.2.2, cluster 2.1.4: summary(silhouette(species, dist(iris[, 1:4])))$clus.avg.widths
    iris = cl.datasets.iris()
    table = cl.silhouettes(iris.iloc[:, :4], iris["species"])
    means = table.groupby("class")["silhouette"].mean()
    assert means.tolist() == pytest.approx([0.7893812422, 0.4090846396, 0.3119664403])
    assert set(table.loc[table["class"] == "setosa", "neighbour"]) == {"versicolor"}


@given(st.lists(st.tuples(*[st.integers(0, 3)] * 3), min_size=5, max_size=15))
def test_both_silhouettes_are_scikit_learns_with_ties_and_singletons(rows):
    x, labels = np.array(rows)[:, :2], np.array(rows)[:, 2]
    labels[:2] = 0, 1
    d = cdist(x, x)
    wanted = silhouette_samples(d, labels, metric="precomputed")
    by_blocks, plain = cl.silhouettes(x, labels), cl.silhouettes(labels=labels, dissimilarity=d)
    assert by_blocks["silhouette"].to_numpy() == pytest.approx(wanted)
    assert [silhouette_of(i, d, labels) for i in range(len(d))] == pytest.approx(wanted)
    pd.testing.assert_frame_equal(by_blocks, plain)


@pytest.mark.parametrize("k", [3, 1500])
def test_silhouettes_need_no_matrix_even_with_many_classes(k):
    x, labels = blobs(3000, 3), np.arange(3000) % k
    tracemalloc.start()
    table = cl.silhouettes(x, labels)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 8 * 3000**2 / 10
    assert table["silhouette"].to_numpy() == pytest.approx(silhouette_samples(x, labels), abs=1e-7)


@pytest.mark.parametrize("apart", [0, 1e9])
def test_silhouettes_of_wide_tables_stay_exact_for_copies_and_far_classes(apart):
    x, labels = blobs(300, 3, p=25), np.arange(300) % 3
    x[3::30] = x[0]
    x[labels == 1] += apart
    plain = cl.silhouettes(labels=labels, dissimilarity=cdist(x, x))
    pd.testing.assert_frame_equal(cl.silhouettes(x, labels), plain, rtol=1e-7 if apart else 1e-12)


def test_silhouettes_keep_names():
    points = pd.Series([0, 1, 5, 6], index=["$a", "_b", "<c>", "=d"])
    table = cl.silhouettes(points, [7, 7, 2, 2])
    assert table.index.equals(points.index)
    assert table["class"].tolist() == [7, 7, 2, 2]
    assert table["neighbour"].tolist() == [2, 2, 7, 7]


def test_mean_silhouettes_of_another_method():
    x = blobs(60, 3)

    def single(points, k):
        return fcluster(linkage(points, "single"), k, "maxclust")

    table = cl.mean_silhouettes(x, 5, method=single)
    assert table.index.tolist() == [2, 3, 4, 5]
    for k, row in table.iterrows():
        assert row["silhouette"] == pytest.approx(silhouette_score(x, single(x, k)))
        assert row["negative"] == np.sum(silhouette_samples(x, single(x, k)) < 0)


def test_eigengaps_against_the_generalised_eigenproblem():
    x = blobs(45, 3)
    d = cdist(x, x)
    ordered = np.sort(d, axis=1)
    bandwidths = np.geomspace(np.median(ordered[:, 1]), np.median(ordered[:, -1]), 12)
    gaps = []
    for sigma in bandwidths:
        W = np.exp(-((d / sigma) ** 2))
        D = np.diag(W.sum(axis=1))
        gaps.append(np.diff(eigh(D - W, D, eigvals_only=True))[1:6])
    table = cl.eigengaps(x, 6)
    assert table["eigengap"].to_numpy() == pytest.approx(np.max(gaps, axis=0))
    assert table["bandwidth"].to_numpy() == pytest.approx(bandwidths[np.argmax(gaps, axis=0)])


def test_stability_against_scipy_and_scikit_learn_on_the_same_draws():
    x = np.random.default_rng(1).random((50, 2))

    def peer(points, k):
        cut = fcluster(linkage(points, "ward"), k, "maxclust")
        start = pd.DataFrame(points).groupby(cut).mean().to_numpy()
        return KMeans(k, init=start, n_init=1, tol=0).fit_predict(points)

    rng = np.random.default_rng(3)
    draw_rows(50, 50, rng)
    draws = [draw_rows(50, 40, rng) for _ in range(5)]
    indices = np.array(
        [[adjusted_rand_score(peer(x, k)[i], peer(x[i], k)) for k in (2, 3, 4)] for i in draws]
    )
    for method in (None, peer):
        table = cl.stability(x, 4, repeats=5, rng=3, method=method)
        assert table["stability"].to_numpy() == pytest.approx(indices.mean(axis=0))
        assert table["worst"].to_numpy() == pytest.approx(indices.min(axis=0))


@pytest.mark.parametrize(("n", "k"), [(9, 3), (15, 2), (15, 5), (60, 4), (1500, 3)])
def test_every_criterion_finds_clear_classes(n, k):
    result = cl.choose_k(blobs(n, k), max_k=5 if n > 1000 else None)
    assert set(result.best.values()) == {k}
    assert result.partitions[k].tolist() == (np.arange(n) % k).tolist()


def test_choose_k_gathers_the_five_tables_and_keeps_names():
    points = pd.DataFrame(blobs(15, 3), index=[f"town {i}" for i in range(15)])
    before = points.copy()
    result = cl.choose_k(points)
    tables = [
        cl.inertia_drops(points),
        cl.tree_jumps(cl.agglomerate(points)),
        cl.mean_silhouettes(points),
        cl.eigengaps(points),
        cl.stability(points),
    ]
    for table in tables:
        name = table.columns[-1]
        assert result.table[name].to_dict() == table[name].loc[2:].to_dict()
    assert result.partitions.index.equals(points.index)
    assert repr(result).splitlines()[-1].split() == ["best"] + ["3"] * 5
    assert points.equals(before)


@pytest.mark.parametrize(("unit", "offset"), [(1e-100, 0), (1e100, 0), (1, 1e10)])
def test_scores_do_not_depend_on_units(unit, offset):
    x = np.round(1024 * blobs(15, 3)).astype(np.int16)
    moved = cl.choose_k(x * float(unit) + offset).table
    pd.testing.assert_frame_equal(moved, cl.choose_k(x).table, rtol=1e-8)


def test_a_table_with_three_distinct_rows_has_three_classes():
    result = cl.choose_k(np.tile(np.eye(3), (12, 1)))
    assert result.table.index.tolist() == [2, 3]
    assert set(result.best.values()) == {3}
    assert result.table.loc[3, ["drop ratio", "jump ratio"]].tolist() == [np.inf, np.inf]


@pytest.mark.parametrize("points", [[0, 1, 10], [0, 0, 10], [0] * 30 + [1]])
def test_the_smallest_choice(points):
    result = cl.choose_k(points)
    assert result.table.index.tolist() == [2]
    assert not result.table.isna().any(axis=None)


def test_a_sample_of_nearly_equal_points_keeps_one_that_differs():
    points = np.zeros((5000, 1))
    points[7] = 1
    assert Cloud(points).sample(5, np.random.default_rng(0)).values.sum() == 1
    d = cdist(points[:500], points[:500])
    assert Cloud(d, is_matrix=True).sample(5, np.random.default_rng(0)).values.sum() == 8


def test_reference_cloud_fills_the_tilted_box():
    t = np.array([0, 0, 10, 10] * 500)
    across = np.array([-1, 1, -1, 1] * 500)
    points = pd.DataFrame({"u": 50 + t + across, "v": t - across})
    cloud = cl.without_classes(points)
    assert cloud.columns.tolist() == ["u", "v"]
    quartiles = [0, 0.25, 0.5, 0.75, 1]
    along, side = (cloud["u"] - 50 + cloud["v"]) / 2, (cloud["u"] - 50 - cloud["v"]) / 2
    assert along.quantile(quartiles).tolist() == pytest.approx([0, 2.5, 5, 7.5, 10], abs=0.4)
    assert side.quantile(quartiles).tolist() == pytest.approx([-1, -0.5, 0, 0.5, 1], abs=0.08)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: cl.choose_k([1, 2]), "at least three"),
        (lambda: cl.choose_k([5] * 9), "not all equal"),
        (lambda: cl.choose_k(SIX, 6), "max_k ≤ 5"),
        (lambda: cl.choose_k(SIX, 1), "at least 2"),
        (lambda: cl.choose_k(np.arange(99), 51), "limit of 50"),
        (lambda: cl.choose_k(np.arange(20_001)), "sample"),
        (lambda: cl.choose_k(cl.datasets.iris()), "'species'.*encode"),
        (lambda: cl.stability([0, 1, np.nan, 3]), "row 2"),
        (lambda: cl.stability(SIX, repeats=0), "repeats"),
        (lambda: cl.stability(SIX, method="ward"), "function"),
        (lambda: cl.mean_silhouettes(SIX, method=lambda x, k: [0, 1]), "2 values for 6"),
        (lambda: cl.tree_jumps(SIX), "agglomerate"),
        (lambda: cl.silhouettes(SIX, [0] * 6), "one class"),
        (lambda: cl.silhouettes(SIX, [0, 1]), "2 values for 6"),
        (lambda: cl.silhouettes(labels=[0, 1]), "one of the two"),
        (lambda: cl.silhouettes(labels=[0, 1], dissimilarity=[[0, 1], [2, 0]]), "symmetric"),
        (lambda: cl.silhouettes(np.arange(100_001), np.arange(100_001) % 2), "sample"),
        (lambda: cl.mean_silhouettes(SIX, method=lambda x, k: [0] * 6), "one class"),
        (lambda: cl.mean_silhouettes(cl.euclidean_distances(SIX)), "dissimilarity="),
        (lambda: cl.silhouettes(cl.euclidean_distances(SIX), [0, 1] * 3), "dissimilarity="),
        (lambda: cl.silhouettes(SIX), "one label for each"),
        (lambda: cl.gap_statistic(SIX, references=1), "references"),
        (lambda: cl.best_k([0.2, 0.4]), "indexed by k"),
    ],
)
def test_refusals(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_silhouettes_align_names_and_take_a_condensed_matrix():
    points = pd.Series([0, 1, 2, 10, 11, 30], index=list("abcdef"))
    labels = pd.Series([0, 0, 0, 1, 1, 1], index=points.index)
    wanted = silhouette_score(points.to_frame(), labels)
    assert cl.silhouettes(points, labels.iloc[[3, 0, 4, 1, 5, 2]])[
        "silhouette"
    ].mean() == pytest.approx(wanted)
    table = cl.silhouettes(dissimilarity=pdist(points.to_frame()), labels=labels)
    assert table["silhouette"].mean() == pytest.approx(wanted)
    assert table.index.equals(points.index)


def test_the_drops_of_a_matrix_by_hand():
    # One medoid, 8: 8 + 6 + 2 + 14 + 16. Two, 2 and 22: 2 + 6 + 8 + 2. Then 2 for each pair.
    table = cl.inertia_drops(dissimilarity=cl.euclidean_distances(SIX), max_k=3)
    assert (6 * table["cost"]).tolist() == pytest.approx([46, 18, 6])
    assert table["drop ratio"].tolist()[1:] == pytest.approx([28 / 12, 6])


@pytest.mark.parametrize("metric", ["euclidean", "cityblock", "cosine"])
def test_every_criterion_finds_clear_classes_in_a_matrix(metric):
    x = blobs(60, 4)
    result = cl.choose_k(dissimilarity=pdist(x, metric), max_k=6)
    assert set(result.best.values()) == {4} == {cl.best_k(result)}
    wanted = silhouette_score(x, np.arange(60) % 4, metric=metric)
    assert result.table.loc[4, "silhouette"] == pytest.approx(wanted)


def test_a_matrix_keeps_its_names_and_gives_the_eigengaps_of_its_points():
    points = pd.DataFrame(blobs(15, 3), index=list("abcdefghijklmno"))
    d = cl.euclidean_distances(points)
    assert cl.choose_k(dissimilarity=d).partitions.index.equals(points.index)
    pd.testing.assert_frame_equal(cl.eigengaps(dissimilarity=d), cl.eigengaps(points))
    assert cl.stability(dissimilarity=d, method=cl.kmedoids, repeats=2).loc[3, "worst"] == 1


def test_best_k_of_five_criteria_is_the_most_frequent():
    table = pd.DataFrame(np.eye(3)[:, [0, 1, 1, 1, 2]], index=[2, 3, 4])
    assert cl.best_k(cl.Criteria(table, None, None)) == 3


def test_the_gap_of_two_short_segments_by_hand():
    # The reference is uniform on [0, 1], so I_W(k) = 1 / (12 k²). The halves have length 0.1.
    x = np.r_[np.linspace(0, 0.1, 400), np.linspace(0.9, 1, 400)]
    table = cl.gap_statistic(x, 2, references=8)
    wanted = np.log([(1 / 12) / (0.45**2 + 0.01 / 12), (1 / 48) / (0.01 / 12)])
    assert table["gap"].to_numpy() == pytest.approx(wanted, abs=0.04)
    assert table["reference"].to_numpy() == pytest.approx([1 / 12, 1 / 48], rel=0.04)


def test_the_gap_and_its_rule_by_hand():
    gap, error = gap_and_error(np.exp([1.0]), np.exp([[2.0], [4.0]]))
    assert (gap[0], error[0]) == pytest.approx((2, 1.5**0.5))
    table = pd.DataFrame({"error": [0.3, 0.3, 0.3, 0.1], "gap": [0.5, 0.4, 0.95, 1]}, [1, 2, 3, 4])
    assert cl.best_k(table) == 1  # the rise of 0.45 at k = 3 is less than two errors
    assert cl.best_k(table.assign(error=0.2)) == 3


@pytest.mark.parametrize(("k", "unit"), [(1, 1), (3, 1e-100), (6, 1e100)])
def test_the_gap_statistic_counts_groups_from_one(k, unit):
    assert cl.best_k(cl.gap_statistic(unit * blobs(90, k), 8, references=8)) == k


def test_the_gap_is_infinite_when_no_inertia_is_left():
    table = cl.gap_statistic([0, 5, 9] * 4, references=3)
    assert table.loc[3, "gap"] == np.inf and cl.best_k(table) == 3
    assert cl.plot.criterion(table).get_ylabel() == "gap statistic"


def test_the_default_candidates_go_up_to_a_third_of_the_rows():
    assert cl.tree_jumps(cl.agglomerate(np.arange(17.0) ** 2)).index.tolist() == [2, 3, 4, 5]
    assert cl.tree_jumps(cl.agglomerate([0, 0, 0, 1, 1, 1])).index.tolist() == [2]


def test_a_sample_of_equal_points_gets_one_that_differs_in_a_single_variable():
    points = np.zeros((1000, 2))
    points[500, 1] = 1
    assert Cloud(points).sample(3, np.random.default_rng(0)).distinct == 2


def test_quick_partitions_start_from_the_medoids_of_the_cut():
    # Ward cuts after 7. From the medoids 4 and 15 nothing moves; from 1 and 25, 13 would.
    x = np.c_[[1, 4, 7, 13, 15, 25]]
    assert Cloud(cdist(x, x), True).quick_partitions([2])[2].tolist() == [0, 0, 0, 1, 1, 1]


@pytest.mark.parametrize(("gaps", "k"), [
    ([0, 0.09, 0.18, 0.27, 0.36], 1),  # a slow rise
    ([0, 0.11, 0.22, 0.31, 0.42], 3),  # two rises of more than two errors
    ([0, -0.3, 0.1, 0.31, 0.3], 4),  # a leap
    ([0, -0.5, 0.1, 0, 0], 1),  # a leap is measured from the highest earlier gap
    ([0, 0.3, 0.2, 0.6, 0.5], 4),  # the last leap
    ([2, 2.15, 2.5, 2.6, 2.7], 1),  # the margins are doubled
    ([2, 2.15, 2.6, 2.7, 2.8], 3),
])  # fmt: skip
def test_the_gap_rule_by_hand(gaps, k):
    table = pd.DataFrame({"gap": gaps, "error": 0.05}, range(1, 6))
    assert cl.best_k(table) == cl.best_k(table[::-1]) == k


@pytest.mark.parametrize("draw", [
    lambda rng: rng.random((100, 2)),
    lambda rng: rng.normal(size=(100, 3)),
    lambda rng: rng.lognormal(size=(100, 3)),
    lambda rng: 2.54 * rng.normal(67, 2, 100).round(),
    lambda rng: rng.integers(1, 6, 100),
], ids=["uniform", "Gaussian", "skewed", "rounded", "scale"])  # fmt: skip
def test_the_gap_statistic_finds_one_class_in_a_classless_cloud(draw):
    tables = [cl.gap_statistic(draw(np.random.default_rng(s)), references=8) for s in range(3)]
    assert [cl.best_k(table) for table in tables] == [1, 1, 1]


def test_the_gap_statistic_finds_rounded_groups_on_a_grid():
    centers = np.repeat(7 * np.indices((3, 3)).reshape(2, 9).T, 15, axis=0)
    points = (centers + np.random.default_rng(0).normal(size=(135, 2))).round()
    assert cl.best_k(cl.gap_statistic(points, references=8)) == 9


def test_best_k_knows_which_way_a_score_goes_or_refuses():
    scores = pd.Series({1: 910.0, 2: 850, 3: 870})
    assert cl.best_k(scores.rename("BIC")) == cl.best_k(scores.to_frame("full_aic")) == 2
    for name, words in [(None, "idxmin"), ("cubic", "idxmin"), ("gap", "errors"), ("cost", "not")]:
        with pytest.raises(ValueError, match=words):
            cl.best_k(scores.rename(name))


def test_a_best_k_at_the_ceiling_is_said():
    result = cl.choose_k(blobs(60, 4), 4)
    assert "raise max_k" in repr(result)
    for scores in (result, result.table["silhouette"], cl.gap_statistic(blobs(60, 4), 4)):
        with pytest.warns(UserWarning, match="k = 4 is the last k tried"):
            assert cl.best_k(scores) == 4


def test_the_gap_table_is_in_the_unit_of_the_data():
    table = cl.gap_statistic(SIX, 3, references=2)
    assert table["inertia"].tolist() == pytest.approx([502 / 6, 70 / 6, 1])
    assert np.log(table["reference"] / table["inertia"]).tolist() == pytest.approx(table["gap"])


def test_a_reference_cloud_fills_the_principal_box_of_a_skewed_cloud():
    points = np.random.default_rng(0).exponential(size=(2000, 2)) @ [[3, 1], [0, 1]]
    axes = PCA().fit(points)
    given, drawn = axes.transform(points), axes.transform(cl.without_classes(points).to_numpy())
    assert drawn.min(axis=0) == pytest.approx(given.min(axis=0), abs=0.1)
    assert drawn.max(axis=0) == pytest.approx(given.max(axis=0), abs=0.1)


def test_one_class_for_a_single_k_is_refused():
    with pytest.raises(ValueError, match="method returned one class"):
        cl.mean_silhouettes(SIX, 3, method=lambda x, k: np.arange(6) % (k - 1))


def test_the_bandwidths_of_a_matrix_are_in_its_unit():
    of_matrix = cl.eigengaps(dissimilarity=pdist(np.c_[SIX]))
    assert of_matrix.to_numpy() == pytest.approx(cl.eigengaps(SIX).to_numpy())
    mostly_zero = cl.eigengaps(dissimilarity=[7] + [0] * 9, max_k=2)
    assert mostly_zero["bandwidth"].tolist() == pytest.approx([7])


def test_the_criteria_keep_the_inertias():
    assert cl.choose_k(SIX, 3).inertia.tolist() == pytest.approx([502 / 6, 70 / 6, 1])


def test_the_worst_stability_is_under_the_mean():
    cloud = np.random.default_rng(0).random((30, 2))
    several, one = cl.stability(cloud, 3, repeats=5), cl.stability(cloud, 3, repeats=1)
    assert (several["worst"] < several["stability"]).all()
    assert one["worst"].equals(one["stability"])
