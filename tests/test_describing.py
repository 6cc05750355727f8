"""Descriptions of classes, against enumeration, scikit-learn and recorded values from R.

The recorded values come from R 4.2.2 with FactoMineR 2.7, after::

    p <- read.csv("penguins.csv", na.strings = "", stringsAsFactors = TRUE)
    p <- p[!is.na(p$body_mass_g), ]
    pc <- PCA(p[, 3:6], ncp = 4, graph = FALSE)
    v <- read.csv("house_votes.csv", na.strings = "", stringsAsFactors = TRUE)
"""

from itertools import combinations
from math import comb, log

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.cluster.hierarchy import linkage
from scipy.special import log_ndtr, ndtr
from sklearn.decomposition import PCA

import clustlib as cl
from clustlib.describing import count_test_value, mean_test_value

PENGUINS = cl.datasets.penguins().dropna(subset="body_mass_g")
MEASURES = PENGUINS.iloc[:, 2:6]
POINTS = (MEASURES - MEASURES.mean()) / MEASURES.std(ddof=0)


def test_penguins_are_described_as_by_catdes():
    # catdes(p[, 1:6], 1, proba = 1)
    recorded = {
        ("Adelie", "bill_depth_mm"): [9.951750119, 18.34635762, 17.15116959],
        ("Adelie", "bill_length_mm"): [-15.452128635, 38.79139073, 43.92192982],
        ("Chinstrap", "flipper_length_mm"): [-3.335912687, 195.82352941, 200.91520468],
        ("Gentoo", "body_mass_g"): [15.10898684, 5076.01626016, 4201.75438596],
        ("Adelie", "island = Torgersen"): [9.4726806409, 0.3377483444, 0.1491228070],
        ("Adelie", "island = Dream"): [0.2826791524, 0.3708609272, 0.3625730994],
        ("Chinstrap", "island = Biscoe"): [-10.097598591, 0, 0.4883040936],
        ("Gentoo", "island = Biscoe"): [15.72704611, 1, 0.4883040936],
        # catdes(na.omit(p[, c("species", "sex")]), 1, proba = 1)
        ("Gentoo", "sex = male"): [0.2188730219, 0.512605042, 0.5045045045],
    }
    table = cl.describe_classes(PENGUINS.drop(columns="species"), PENGUINS["species"])
    for key, values in recorded.items():
        assert table.loc[key].tolist()[:3] == pytest.approx(values)
    assert table.loc[("Gentoo", "sex = male"), "known"] == 119


def test_missing_votes_abstain_unless_made_a_category():
    house = cl.datasets.house_votes()
    # catdes(na.omit(v[, c("party", "physician_fee_freeze")]), 1, proba = 1), and so on
    values = cl.describe_classes(house, house["party"]).loc["democrat", "test value"]
    assert values["physician_fee_freeze = n"] == pytest.approx(20.96760715)
    assert values["water_project = y"] == pytest.approx(-0.08862348248)
    # catdes(v[, c("party", "mx_missile")], 1, proba = 1)
    filled = cl.describe_classes(house[["mx_missile"]].fillna("NA"), house["party"])
    assert filled.loc["democrat", "test value"].tolist() == pytest.approx(
        [-13.600060874, 12.545565632, 2.541493301]
    )


@given(st.lists(st.integers(-5, 5), min_size=2, max_size=8), st.integers(1, 7))
def test_a_mean_is_measured_against_every_draw(values, size):
    size = min(size, len(values))
    means = np.mean(list(combinations(values, size)), axis=1)
    wanted = (means[0] - means.mean()) / means.std() if np.ptp(means) else 0
    found = mean_test_value(np.array(values, dtype=float), np.arange(len(values)) < size)
    assert found == pytest.approx(wanted, abs=1e-9)


@given(st.lists(st.booleans(), min_size=2, max_size=9), st.integers(1, 8))
def test_a_count_is_ranked_among_every_draw(held, size):
    size = min(size, len(held))
    counts = np.sum(list(combinations(held, size)), axis=1)
    rank = np.mean(counts < counts[0]) + np.mean(counts == counts[0]) / 2
    assert ndtr(count_test_value(counts[0], size, sum(held), len(held))) == pytest.approx(rank)


def test_a_perfect_match_in_a_long_table_has_a_finite_value():
    value = count_test_value(10_000, 10_000, 10_000, 20_000)
    assert log_ndtr(-value) == pytest.approx(-log(2 * comb(20_000, 10_000)))


@pytest.mark.parametrize("values", [
    np.array([1, 2, 3, 4, 5]) * 1e-200,
    np.array([1, 2, 3, 4, 5]) * 1e200,
    np.array([1, 2, 3, 4, 5]) + 1e15,
    np.array([-120, -60, 0, 60, 120], dtype=np.int8),
    pd.Series([1, 2, 3, 4, 5], dtype="Int64"),
    pd.Series([1, 2.0, 3, 4, 5], dtype=object),
])  # fmt: skip
def test_units_and_types_change_no_test_value(values):
    table = cl.describe_classes(values, [0, 0, 0, 1, 1])
    assert table["test value"].tolist() == pytest.approx([-(3**0.5), 3**0.5])


def test_awkward_columns():
    table = pd.DataFrame(
        {
            "constant": [0.1] * 4,
            "empty": [None] * 4,
            "half": [1.0, 2, np.nan, np.nan],
            "flag": [True, True, False, False],
            "code": pd.Categorical([1, 2, 1, 2], categories=[1, 2, 3]),
        }
    )
    before = table.copy()
    found = cl.describe_classes(table, [5, 5, 2, 2])
    assert found.index.unique("class").tolist() == [2, 5]
    assert found.loc[2].index.tolist() == [
        "flag = False", "flag = True", "constant", "half", "code = 1", "code = 2",
    ]  # fmt: skip
    assert found.loc[2, "test value"].tolist()[2:] == pytest.approx([0] * 4)
    assert found.loc[(2, "half"), "known"] == 0
    assert np.isnan(found.loc[(2, "half"), "in class"])
    assert table.equals(before)


def test_top_keeps_one_feature_of_each_variable():
    top = cl.describe_classes(PENGUINS.iloc[:, 1:6], PENGUINS["species"], top=2)
    # The two variables that catdes ranks highest in size.
    assert top.loc["Chinstrap"].index.tolist() == ["island = Dream", "bill_length_mm"]


@pytest.mark.parametrize(
    ("k", "before", "after", "sizes"),
    [
        (2, 2.345884078, 2.345884078, [123, 219]),
        (3, 2.851271336, 2.885695834, [71, 123, 148]),
        (4, 3.074279554, 3.08891729, [61, 65, 93, 123]),
        (5, 3.293475088, 3.319890878, [57, 61, 65, 66, 93]),
        (6, 3.354277356, 3.370661867, [33, 38, 52, 61, 65, 93]),
    ],
)
def test_mixed_classification_is_hcpc_on_a_short_table(k, before, after, sizes):
    # h <- HCPC(pc, nb.clust = k, iter.max = 100): h$call$bw.before.consol and bw.after.consol
    result = cl.mixed_classification(POINTS, k)
    assert [4 - result.cut_inertia, 4 - result.inertia] == pytest.approx([before, after])
    assert sorted(np.bincount(result.labels)) == sizes
    assert result.stages.index.equals(POINTS.index)
    assert result.tree.names == tuple(POINTS.index)
    means = POINTS.groupby(result.labels).mean().rename_axis("class")
    pd.testing.assert_frame_equal(result.centers, means, check_index_type=False)


def test_the_tree_of_groups_is_wards_on_repeated_centres():
    result = cl.mixed_classification(POINTS, 3, groups=12)
    repeated = POINTS.groupby(result.stages["group"]).transform("mean")
    assert result.tree.heights == pytest.approx(linkage(repeated, "ward")[-11:, 2] ** 2 / 2)
    assert result.inertia <= result.cut_inertia


def test_a_rare_class_is_found_among_100_000_rows():
    truth = np.repeat(range(4), [60_000, 30_000, 9_900, 100])
    points = 1e9 + 25 * np.eye(4)[truth] + np.random.default_rng(1).normal(size=(100_000, 4))
    result = cl.mixed_classification(points, 4)
    assert np.array_equal(result.labels, truth)
    assert result.tree.n == 100


def test_a_long_table_with_few_distinct_rows():
    result = cl.mixed_classification(np.tile([0, 1, 10, 11], 500), 2)
    assert result.labels.tolist() == [0, 0, 1, 1] * 500
    assert result.tree.heights.tolist() == pytest.approx([250, 250, 50_000])


@given(st.lists(st.integers(0, 6), min_size=1, max_size=14), st.integers(1, 4), st.integers(0, 9))
def test_mixed_classification_ends_with_k_classes_around_their_centres(values, k, extra):
    k = min(k, len(set(values)))
    result = cl.mixed_classification(values, k, groups=k + extra)
    gaps = np.abs(np.array(values)[:, None] - result.centers[0].to_numpy())
    assert len(set(result.labels)) == k
    assert gaps[np.arange(len(values)), result.labels] == pytest.approx(gaps.min(axis=1))
    assert result.inertia <= result.cut_inertia + 1e-12


def test_paragons_are_those_of_hcpc():
    # HCPC(pc, nb.clust = 3, iter.max = 100)$desc.ind$para, whose rows count from 1
    table = cl.paragons(POINTS, cl.mixed_classification(POINTS, 3).labels)
    assert (table["individual"] + 1).tolist() == [97, 90, 150, 344, 313, 304, 243, 226, 160]
    assert table.loc[1, "distance"].tolist() == pytest.approx(
        [0.2903069927, 0.3034587904, 0.3288334623]
    )


def test_paragons_of_small_classes_tie_by_row_order():
    points = pd.Series([0.7, 0.1, 9.0], index=["b", "a", "c"])
    table = cl.paragons(points, ["pair", "pair", "alone"], count=5)
    assert table["individual"].to_dict() == {("pair", 1): "b", ("pair", 2): "a", ("alone", 1): "c"}
    assert table["distance"].tolist() == pytest.approx([0.3, 0.3, 0])


def test_principal_components_are_factominers():
    # pc$eig, pc$var$cor and pc$ind$coord; R's third axis points the other way.
    result = cl.principal_components(POINTS, 3)
    assert result.inertia["inertia"].tolist() == pytest.approx([2.75375512, 0.77251675, 0.3652359])
    assert result.inertia["share"].tolist() == pytest.approx([0.68843878, 0.19312919, 0.09130898])
    assert result.correlations.loc["bill_depth_mm"].tolist() == pytest.approx(
        [-0.6643330724, 0.701180432424, -0.2528754579]
    )
    assert result.coordinates.loc[0].tolist() == pytest.approx(
        [-1.843444892, 0.04770221725, -0.23279416242]
    )


@pytest.mark.parametrize("shape", [(30, 4), (5, 40)])
def test_principal_components_are_scikit_learns_signs_included(shape):
    x = np.random.default_rng(0).normal(size=shape)
    peer, result = PCA(3, svd_solver="full").fit(x), cl.principal_components(x * 1e-90, 3)
    assert result.axes.to_numpy() == pytest.approx(peer.components_.T)
    assert result.coordinates.to_numpy() * 1e90 == pytest.approx(peer.transform(x))


def test_flat_clouds_and_tied_signs():
    result = cl.principal_components([[1, -1, 1e12], [2, -2, 1e12], [6, -6, 1e12]])
    assert result.axes["PC1"].tolist() == pytest.approx([0.5**0.5, -(0.5**0.5), 0])
    assert result.correlations["PC1"].tolist() == pytest.approx([1, -1, 0])
    assert result.coordinates["PC2"].tolist() == [0, 0, 0]
    assert repr(result).endswith("PC1 100.0%, PC2 0.0%")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: cl.describe_classes([], []), "no rows"),
        (lambda: cl.describe_classes([1, 2, 3], [0, 1]), "2 values for 3"),
        (lambda: cl.describe_classes([1, 2], [0, None]), "missing value"),
        (lambda: cl.describe_classes([None, None], [0, 1]), "no value"),
        (lambda: cl.describe_classes(pd.DataFrame({"x": [1, np.inf]}), [0, 1]), "row 1.*'x'"),
        (lambda: cl.describe_classes([1, 2], [0, 1], top=0), "top"),
        (lambda: cl.describe_classes(np.arange(501).astype(str), [0] * 501), "index"),
        (lambda: cl.describe_classes(np.arange(201), np.arange(201)), "coarser"),
        (lambda: cl.describe_classes(PENGUINS[::-1], PENGUINS["species"]), "different orders"),
        (lambda: cl.paragons(PENGUINS, PENGUINS["species"]), "'species'.*encode"),
        (lambda: cl.paragons([1, 2], [0, 1], count=0), "count"),
        (lambda: cl.principal_components([[1, 2], [1, 2]]), "all equal"),
        (lambda: cl.principal_components([1, 2, 3], 2), "count ≤ 1"),
        (lambda: cl.mixed_classification([0, 0, 5, 5], 3), "2 distinct"),
        (lambda: cl.mixed_classification([0, 1, 5, 6], 3, groups=2), "at least 3"),
        (lambda: cl.mixed_classification(np.arange(6000), 3, groups=5001), "limit of 5,000"),
    ],
)
def test_refusals(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_dates_and_durations_are_described_as_numbers():
    days = np.array([0, 400, 800, 5000, 7000])
    table = pd.DataFrame({"days": days, "wait": pd.to_timedelta(days, unit="D")})
    table["born"] = pd.Timestamp(2000, 1, 1) + table["wait"]
    found = cl.describe_classes(table, [0, 0, 0, 1, 1]).loc[0]
    assert sorted(found.index) == ["born (year)", "days", "wait (days)"]
    assert np.allclose(found["test value"], found.loc["days", "test value"])
    assert found.loc["born (year)", "in class"] == pytest.approx(2001.1, abs=0.01)
