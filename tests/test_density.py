import pickle

import numpy as np
import pandas as pd
import pytest
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import cdist, pdist
from sklearn.cluster import DBSCAN
from sklearn.metrics import adjusted_rand_score, silhouette_samples

import clustlib as cl
from clustlib._fast import density
from clustlib.density import grow_classes


@pytest.mark.parametrize("seed", range(30))
def test_both_versions_agree_with_scikit_learn_and_join_the_nearest_core(seed, monkeypatch):
    monkeypatch.setattr(density, "BLOCK", 50)
    rng, m = np.random.default_rng(seed), 1 + seed % 6
    x = rng.integers(14, size=(90, 2)) if seed % 2 else 7 * rng.random((90, 3))  # ties, or none
    radius, d = 1 + seed % 4 / 4, cdist(x, x)
    found = cl.dbscan(x, radius, min_points=m)
    plain = cl.dbscan(dissimilarity=d, radius=radius, min_points=m)
    peer = DBSCAN(radius, min_samples=m).fit(x)
    cores = peer.core_sample_indices_
    assert found.labels.tolist() == plain.labels.tolist()
    assert np.flatnonzero(found.core).tolist() == cores.tolist()
    assert found.noise.tolist() == (peer.labels_ == -1).tolist()
    if len(cores):
        expected = peer.labels_[cores[d[:, cores].argmin(axis=1)]][~found.noise]
        assert found.labels[~found.noise].tolist() == pd.factorize(expected)[0].tolist()
    for given in ({"points": x}, {"dissimilarity": d}):
        distances = cl.core_distances(**given, min_points=m).to_numpy()
        assert distances == pytest.approx(np.sort(d)[:, m - 1])


@pytest.mark.parametrize("seed", range(10))
def test_row_order_and_a_common_unit_change_nothing(seed):
    rng = np.random.default_rng(seed)
    x, rows, unit = rng.random((150, 2)), rng.permutation(150), 10.0 ** rng.integers(-200, 140)
    before, after = cl.dbscan(x, 0.09), cl.dbscan(unit * np.c_[x, [9] * 150][rows], unit * 0.09)
    assert cl.compare(before.labels[rows], after).rand == 1


@pytest.mark.parametrize("m", [1, 2])
def test_one_or_two_points_give_single_linkage(m):
    x = np.random.default_rng(m).random((80, 2))
    cut = fcluster(linkage(pdist(x), "single"), 0.08, "distance")
    assert cl.compare(cl.dbscan(x, 0.08, min_points=m).noise_apart(), cut).rand == 1


def test_a_decimal_step_is_within_the_same_decimal_radius():
    assert cl.dbscan(np.arange(30) / 10, 0.1, min_points=3).labels.tolist() == [0] * 30


def test_noise_is_shown_together_and_compared_apart(tmp_path):
    table = pd.DataFrame({"x": [-20, 0, 1, 2, 20]}, list("abcde"))
    found = cl.dbscan(table, 1, min_points=3)
    assert repr(found) == "DenseClasses(sizes=[3], noise=2)"
    assert found.noise_apart().by_name.to_dict() == {"a": 1, "b": 0, "c": 0, "d": 0, "e": 2}
    assert cl.describe_classes(table, found).index.unique(0).tolist() == [-1, 0]
    saved = cl.save_classes(table, found, tmp_path / "classes.csv")
    assert pd.read_csv(saved, sep=";")["class"].tolist() == [-1, 0, 0, 0, -1]
    marks = cl.plot.scatter(table, found).collections
    assert sorted(len(each.get_offsets()) for each in marks) == [2, 3]
    assert repr(cl.dbscan(table, 0.5)) == "DenseClasses(sizes=[], noise=5)"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((range(9),), "give a radius"),
        ((range(9), 0), "greater than 0"),
        ((range(4), 1), "only 4 individuals"),
        ((np.arange(20_000), 1e6), "pairs within the radius"),
        ((np.ones((2_000, 501)), 1), "limit of 1 000 000"),
    ],
)
def test_refusals(arguments, words):
    with pytest.raises(ValueError, match=words):
        cl.dbscan(*arguments)


def test_the_plain_version_counts_a_point_at_the_radius_and_numbers_classes_from_zero():
    x = np.c_[[0, 1, 2, 10, 11, 12, 30]]
    labels, core = grow_classes(cdist(x, x), 1, 3)
    assert labels.tolist() == [0, 0, 0, 1, 1, 1, -1]
    assert np.flatnonzero(core).tolist() == [1, 4]


def test_core_distances_of_a_matrix_at_any_rank():
    x = np.random.default_rng(0).random((600, 1))
    d = cdist(x, x)
    assert np.array_equal(cl.core_distances(dissimilarity=d), np.sort(d)[:, 4])
    for m in (300, 600):
        assert np.array_equal(
            cl.core_distances(dissimilarity=d, min_points=m), np.sort(d)[:, m - 1]
        )


@pytest.mark.parametrize("seed", range(3))
def test_noise_is_not_a_class(seed):
    rng = np.random.default_rng(seed)
    x, truth = rng.random((60, 2)), rng.integers(3, size=60)
    found = cl.dbscan(x, 0.1, min_points=3)
    rows = np.flatnonzero(~found.noise)
    kept = np.array(found.labels)[rows]
    apart = np.where(found.noise, 100 + np.arange(60), found.labels)
    within = sum(x[rows][kept == q].var(axis=0).sum() * np.mean(kept == q) for q in set(kept))
    assert found.noise.sum() > 3
    for labels in (found, found.labels, found.by_name, pickle.loads(pickle.dumps(found)).labels):
        index = cl.compare(truth, labels).adjusted_rand
        assert index == pytest.approx(adjusted_rand_score(truth, apart))
        assert cl.classes(labels) == [rows[kept == q].tolist() for q in range(kept.max() + 1)]
        assert cl.decompose_inertia(x, labels).within == pytest.approx(within)
        assert cl.kernel_inertia(x, labels, cl.linear_kernel()) == pytest.approx(within)
        assert cl.contingency_table(labels, truth).loc[-1].sum() == found.noise.sum()
        assert cl.describe_variables(x, labels).equals(cl.describe_variables(x[rows], kept))
        for given in ({"points": x}, {"dissimilarity": cdist(x, x)}):
            scores = cl.silhouettes(labels=labels, **given)["silhouette"]
            assert scores.index.tolist() == rows.tolist()
            assert scores.to_numpy() == pytest.approx(silhouette_samples(x[rows], kept))
            members = cl.paragons(labels=labels, count=60, **given)["individual"]
            assert sorted(members) == rows.tolist()


def test_minus_one_is_a_class_in_labels_of_ones_own():
    table = cl.dbscan([0, 1, 5, 9], 1, min_points=2).by_name.to_frame()
    table["vote"] = [-1, -1, 0, 1]
    for labels in ([-1, -1, 1, 1], np.array([-1, -1, 0, 1]), table["vote"]):
        assert cl.classes(labels)[0] == [0, 1]


def test_noise_is_refused_where_it_has_no_meaning():
    x = [0, 1, 5, 9]
    with pytest.raises(ValueError, match="every individual is noise"):
        cl.decompose_inertia(x, cl.dbscan(x, 0.5, min_points=2))
    with pytest.raises(ValueError, match="has noise"):
        cl.improve_by_transfers(x, cl.dbscan(x, 1, min_points=2))


@pytest.mark.parametrize("origin", [0, 1700])
def test_single_precision_gives_the_classes_of_exact_arithmetic(origin):
    tenths = np.random.default_rng(origin).integers(60, size=(200, 2))
    expected, x = cl.dbscan(tenths, 5).labels.tolist(), origin + tenths / 10
    assert cl.dbscan(x.astype(np.float32), 0.5).labels.tolist() == expected
    d = (cdist(tenths, tenths) * 0.14).astype(np.float32)
    assert cl.dbscan(dissimilarity=d, radius=np.float32(0.7)).labels.tolist() == expected


def test_many_equal_rows_are_handled_once():
    x = np.random.default_rng(0).integers(5, size=(100_000, 2))
    assert cl.compare(cl.dbscan(x, 0.5), x @ [5, 1]).rand == 1
    assert not cl.core_distances(x).any()
