import numpy as np
import pandas as pd
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from sklearn.cluster import KMeans

import clustlib as cl
from clustlib.moving_centers import fill_empty_classes, move_centers

IRIS = cl.datasets.iris().iloc[:, :4]
cell = st.integers(-5, 5)
small_tables = st.lists(st.tuples(cell, cell), min_size=3, max_size=7).map(np.array)


def grid_points(low, high, reach=3):
    cell = st.integers(-reach, reach)
    return st.lists(st.tuples(cell, cell), min_size=low, max_size=high).map(np.array)


def sum_of_squares(x, labels):
    return sum(((x[labels == q] - x[labels == q].mean(axis=0)) ** 2).sum() for q in set(labels))


@pytest.mark.parametrize(
    ("points", "centers", "labels", "ends"),
    [
        ([1, 2, 4, 8, 13], [1, 2], [0, 0, 0, 1, 1], [7 / 3, 10.5]),
        ([0, 2, 4, 10], [0, 7], [0, 0, 1, 1], [1, 7]),  # 4 is tied, and stays
        ([0, 1, 7, 7, 2], [0, 99], [0, 0, 1, 1, 0], [1, 7]),  # both 7s refill a class
        ([0, 3], [9], [0, 0], [1.5]),
    ],
)
def test_the_plain_loop_by_hand(points, centers, labels, ends):
    found, moved = move_centers(np.c_[points], np.c_[centers])
    assert found.tolist() == labels and moved.ravel() == pytest.approx(ends)
    assert cl.kmeans(points, len(centers), centers=centers).labels.tolist() == labels


def partitions(states):
    return [state.labels.tolist() for state in states]


@given(grid_points(4, 25), grid_points(1, 4, reach=9))
def test_every_state_is_valid_and_better_despite_ties(x, centers):
    assume(len(np.unique(x, axis=0)) >= len(centers))
    states = list(cl.lloyd_steps(x, centers))
    for state in states:
        means = np.array([x[state.labels == q].mean(axis=0) for q in range(len(centers))])
        assert set(state.labels) == set(range(len(centers)))
        assert state.centers == pytest.approx(means)
        assert state.sum_of_squares == pytest.approx(((x - means[state.labels]) ** 2).sum())
    assert all(np.diff([state.inertia for state in states]) < 0)
    distances = ((x[:, None] - means) ** 2).sum(axis=2)
    assert distances.min(axis=1).mean() == pytest.approx(states[-1].inertia)
    assert len(np.unique(means, axis=0)) == len(centers)


@given(grid_points(4, 25), grid_points(1, 4, reach=9), st.sampled_from([0.1, 1 / 3, 1e-200, 7e90]))
def test_units_do_not_break_ties(x, centers, unit):
    assume(len(np.unique(x, axis=0)) >= len(centers))
    scaled = cl.lloyd_steps((x + 5) * unit, (centers + 5) * unit)
    assert partitions(scaled) == partitions(cl.lloyd_steps(x, centers))


def test_same_end_as_scikit_learn():
    x = np.random.default_rng(0).normal(size=(2500, 4))
    peer = KMeans(7, init=x[:7], n_init=1, tol=0, max_iter=1000).fit(x)
    for state in (cl.kmeans(x, 7, centers=x[:7]), list(cl.lloyd_steps(x, x[:7]))[-1]):
        assert np.array_equal(state.labels, peer.labels_)
        assert state.sum_of_squares == pytest.approx(peer.inertia_)


def test_a_tied_point_stays():
    (state,) = cl.lloyd_steps([0, 2, 4, 10], [0, 7])  # then 4 is 3 from both centres
    assert state.labels.tolist() == [0, 0, 1, 1]


def test_a_first_tie_goes_to_the_first_centre():
    assert next(cl.lloyd_steps([0, 1, 2], [2, 0])).labels.tolist() == [1, 0, 0]


def test_an_empty_class_is_refilled():
    state = cl.kmeans([10, 20, 30], 3, centers=[45, -5, 10])
    assert state.labels.tolist() == [1, 2, 0]  # 30 is nearest to 45; 10 fills the empty class
    assert (state.centers.ravel().tolist(), state.inertia) == ([30, 10, 20], 0)


def test_a_class_keeps_the_number_of_its_starting_centre():
    """A published exercise: A1 to A8, from A1, A4 and A7."""
    x = np.array([(2, 10), (2, 5), (8, 4), (5, 8), (7, 5), (6, 4), (1, 2), (4, 9)])
    second = list(cl.lloyd_steps(x, x[[0, 3, 6]]))[1]
    assert second.labels.tolist() == [0, 2, 1, 1, 1, 1, 2, 0]
    assert second.centers.tolist() == [[3, 9.5], [6.5, 5.25], [1.5, 3.5]]
    line = [0, 1, 2, 20, 22, 24]
    *_, mixture = cl.em_steps(line, [24, 0])
    for found in (mixture, cl.kmedoids(points=line, k=2, medoids=[5, 0])):
        assert found.labels.tolist() == found.predict(line).tolist() == [1, 1, 1, 0, 0, 0]


@pytest.mark.parametrize("centers", [[0, 0, 0], [1e300, -1e300, 0]])
def test_refilling_keeps_copies_together(centers):
    state = cl.kmeans([0.1, 0.1, 0.1, 0.7, 0.7, 0.3], 3, centers=centers)
    assert (cl.as_labels(state).tolist(), state.inertia) == ([0, 0, 0, 1, 1, 2], 0)


def test_points_that_differ_in_their_last_digit():
    x = np.r_[np.zeros(40), 0.7 + np.spacing(0.7) * (np.arange(30) % 5)]
    assert cl.kmeans(x, 5, centers=np.zeros(5)).labels.max() == 4
    assert cl.kmeans(x, 5).labels.max() == 4


def test_inertia_is_a_mean():
    assert next(cl.lloyd_steps([0, 1, 5], [0, 5])).inertia == pytest.approx(1 / 6)


@pytest.mark.parametrize(
    ("points", "centers", "message"),
    [
        ([0, 0, 0, 5, 5, 5], [0, 1, 2], "only 2 distinct"),
        ([[0, 1], [1, 2]], [[0, 1, 2]], "centers has 3 column"),
        ([0, 1], [0, np.inf], "centers has an infinite value in row 1"),
        (np.arange(10_000), np.arange(6_000), "agglomerate"),
    ],
)
def test_refusals_come_before_the_first_step(points, centers, message):
    with pytest.raises(ValueError, match=message):
        cl.lloyd_steps(points, centers)


def test_named_centres_are_matched_to_the_variables_by_name():
    points = pd.DataFrame({"a": [0, 0, 10, 10], "b": [0, 1, 0, 1]})
    centers = pd.DataFrame({"b": [0, 1], "a": [5, 5]})
    assert cl.kmeans(points, 2, centers=centers).labels.tolist() == [0, 1, 0, 1]


@given(small_tables, st.integers(1, 4))
def test_finds_the_enumerated_optimum(x, k):
    assume(len(np.unique(x, axis=0)) >= k)
    state = cl.kmeans(x, k)
    best = min(sum_of_squares(x, labels) for labels in cl.all_partitions(len(x), k))
    assert state.labels.max() == k - 1
    assert state.sum_of_squares == pytest.approx(best)
    assert sum_of_squares(x, state.labels) == pytest.approx(best)


def test_iris_as_published():
    assert cl.kmeans(IRIS, 3).sum_of_squares == pytest.approx(78.8514414)
    assert repr(cl.kmeans(IRIS, 3)) == "State(sizes=[50, 62, 38], inertia=0.525676)"


def test_best_known_values(shared):
    tables = {"iris": IRIS, "ruspini": pd.read_csv(shared / "reference/ruspini.csv")}
    known = pd.read_csv(shared / "reference/kmeans_best_known.csv")
    hits = [
        cl.kmeans(tables[name], k, rng=seed).sum_of_squares == pytest.approx(value)
        for name, k, value in known.itertuples(index=False)
        for seed in (0, 1)
    ]
    assert np.mean(hits) >= 0.95


def test_many_classes_are_all_found():
    rng = np.random.default_rng(1)
    truth = rng.integers(49, size=3000)
    x = np.column_stack(divmod(truth, 7)) + rng.normal(size=(3000, 2)) / 7
    state = cl.kmeans(x, 49)
    assert state.sum_of_squares <= sum_of_squares(x, truth)
    peer = KMeans(49, n_init=10, random_state=0).fit(x)
    assert state.sum_of_squares <= peer.inertia_ * (1 + 1e-12)
    (again,) = cl.lloyd_steps(x, state.centers)
    assert np.array_equal(again.labels, state.labels)


@pytest.mark.parametrize(("unit", "offset"), [(1e-200, 0), (0.1, 3), (1e100, 0), (1, 1e12)])
def test_units_and_offsets_do_not_matter(unit, offset):
    x = np.random.default_rng(2).integers(0, 6, size=(60, 2))
    assert np.array_equal(cl.kmeans(x * unit + offset, 5).labels, cl.kmeans(x, 5).labels)


def test_a_far_outlier_does_not_blur_the_rest():
    x = np.vstack([IRIS, np.full(4, 1e14)])
    assert cl.kmeans(x, 4).sum_of_squares == pytest.approx(78.8514414)


def test_copies_weigh_and_stay_together():
    assert cl.kmeans([0, 4, 9], 2).labels.tolist() == [0, 0, 1]
    x = np.repeat([0.0, 4, 9], [5000, 5000, 1])
    assert np.bincount(cl.kmeans(x, 2).labels).tolist() == [5000, 5001]


def test_is_repeatable_and_leaves_its_input_alone():
    x = np.random.default_rng(3).random((100, 5))
    x.flags.writeable = False
    assert np.array_equal(cl.kmeans(x, 4).centers, cl.kmeans(x, 4).centers)


@pytest.mark.parametrize(
    ("points", "k", "message"),
    [
        ([0, 0, 0, 5, 5, 5], 3, "only 2 distinct points"),
        ([0.0, -0.0], 2, "only 1 distinct point:"),
        ([0, 1], 0, "at least 1"),
        ([0, 1], 3, "only 2 individuals"),
        ([0, 1], 1.5, "whole number"),
        ([], 1, "no rows"),
        (cl.datasets.iris(), 3, "species"),
        (np.arange(3000), 2500, "agglomerate"),
        (np.arange(600_000), 2000, "sample"),
    ],
)
def test_refusals(points, k, message):
    with pytest.raises(ValueError, match=message):
        cl.kmeans(points, k)


@given(small_tables, st.lists(st.integers(1, 9), min_size=7, max_size=7), st.sampled_from([1, 0.1]))
def test_weights_give_the_enumerated_optimum_of_repeated_rows(x, counts, unit):
    assume(len(np.unique(x, axis=0)) >= 3)
    counts = np.array(counts[: len(x)], dtype=np.intp)
    copies = x.repeat(counts, axis=0)
    best = min(sum_of_squares(copies, u.repeat(counts)) for u in cl.all_partitions(len(x), 3))
    state = cl.kmeans(x, 3, weights=unit * counts)
    assert state.sum_of_squares == pytest.approx(unit * best)
    assert state.inertia == pytest.approx(best / len(copies))


def test_weights_as_in_scikit_learn():
    rng = np.random.default_rng(0)
    x, weights = rng.normal(size=(2500, 3)), rng.lognormal(0, 2, 2500)
    peer = KMeans(6, init=x[:6], n_init=1, tol=0, max_iter=1000).fit(x, sample_weight=weights)
    state = cl.kmeans(x, 6, centers=x[:6], weights=weights)
    assert np.array_equal(state.labels, peer.labels_)
    assert state.sum_of_squares == pytest.approx(peer.inertia_)
    new = rng.normal(size=(30_000, 3))
    assert state.centers[state.predict(new)] == pytest.approx(
        peer.cluster_centers_[peer.predict(new)]
    )


@pytest.mark.parametrize("spread", [10, 40])
def test_very_unequal_weights_leave_no_class_empty(spread):
    rng = np.random.default_rng(spread)
    x, weights = rng.normal(size=(25, 2)), np.exp(spread * rng.uniform(-1, 1, 25))
    state = cl.kmeans(x, 8, weights=weights)
    assert state.labels.max() == 7 and np.array_equal(state.predict(x), state.labels)


def test_labels_keep_their_names():
    found = cl.kmeans(IRIS.sort_values(IRIS.columns[1]), 3)
    agreement = cl.compare(found.by_name.sort_index(), cl.datasets.iris()["species"])
    assert agreement.adjusted_rand == pytest.approx(0.7302383)  # scikit-learn, on unsorted rows


def test_predict_matches_columns_by_name():
    state = cl.kmeans(IRIS, 3)
    assert np.array_equal(state.predict(cl.datasets.iris().iloc[:, ::-1]), state.labels)
    assert state.predict(IRIS.iloc[149]).tolist() == [state.labels[149]]
    with pytest.raises(ValueError, match=IRIS.columns[0]):
        state.predict(IRIS.iloc[:, 1:])


@pytest.mark.parametrize(("unit", "offset"), [(1e-200, 0), (1e100, 0), (1, 1e12)])
def test_predict_in_any_unit(unit, offset):
    state = cl.kmeans(np.array([0, 1, 10, 11]) * unit + offset, 2)
    assert state.predict(np.array([5, 6]) * unit + offset).tolist() == [0, 1]


def test_distances_are_not_taken_for_points():
    with pytest.raises(ValueError, match="dissimilarity="):
        cl.kmeans(cl.euclidean_distances([0, 1, 2, 10, 11, 30]), 2)


def test_an_empty_class_takes_the_copies_of_the_farthest_point_and_no_other():
    labels = np.zeros(5, dtype=int)
    fill_empty_classes(np.array([[0, 0], [1, 0], [0, 1], [9, 0], [9, 0]]), labels, 2)
    assert labels.tolist() == [0, 0, 0, 1, 1]
