from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy.spatial.distance import cdist, pdist, squareform

import clustlib as cl
from clustlib.medoids import move_medoids

# Seven individuals, with ties, zeros and no triangle inequality.
matrices = st.lists(st.integers(0, 9), min_size=21, max_size=21).map(
    lambda values: squareform(np.array(values, dtype=float))
)


def cost(d, medoids):
    return d[list(medoids)].min(axis=0).sum()


@given(matrices)
def test_alternation_descends_to_a_fixed_point(d):
    labels, medoids = move_medoids(d, np.arange(3))
    reached = d[np.arange(7), medoids[labels]].sum()
    assert reached == cost(d, medoids) <= cost(d, range(3))
    assert reached == sum(d[labels == q][:, labels == q].sum(axis=0).min() for q in range(3))


@given(matrices, st.integers(1, 4))
def test_finds_the_enumerated_optimum(d, k):
    assume(len(np.unique(d, axis=0)) >= k)
    result = cl.kmedoids(d, k)
    assert result.cost == min(cost(d, rows) for rows in combinations(range(7), k))
    assert result.cost == d[np.arange(7), result.medoids[result.labels]].sum()
    assert result.labels[result.medoids].tolist() == list(range(k))
    assert np.array_equal(result.labels, cl.as_labels(result.labels))


@pytest.mark.parametrize(
    ("d", "options", "message"),
    [
        ([[0, 1], [2, 0]], {}, "not symmetric"),
        ([0, 1, 2, 10, 11, 15], {}, "points on a line, or the dissimilarities between 4"),
        (1 - np.eye(3), {"points": [0, 1, 2]}, "one of the two"),
        (np.zeros((3, 3)), {}, "only 1 distinct"),
        (1 - np.eye(3), {"medoids": [1, 1]}, "2 different row numbers"),
        (1 - np.eye(3), {"medoids": [0, 3]}, "from 0 to 2"),
        (1 - np.eye(3), {"medoids": ["a", "b"]}, "row number"),
        (np.broadcast_to(0.0, (20_000, 20_000)), {}, "sample"),
    ],
)
def test_refusals(d, options, message):
    with pytest.raises(ValueError, match=message):
        cl.kmedoids(d, 2, **options)


def test_the_best_of_several_starts():
    d = cl.euclidean_distances(np.random.default_rng(7).random((18, 2)))
    least = d[np.array(list(combinations(range(18), 5)))].min(axis=1).sum(axis=1).min()
    assert cl.kmedoids(d, 5).cost == pytest.approx(least)


def test_points_matrices_and_condensed_distances_agree():
    rng = np.random.default_rng(0)
    x = pd.DataFrame(rng.random((30, 2)), columns=["u", "v"], index=[f"i{i}" for i in range(30)])
    on_points, on_matrix = cl.kmedoids(points=x, k=3), cl.kmedoids(cl.euclidean_distances(x), 3)
    assert on_points.by_name.equals(on_matrix.by_name) and on_matrix.by_name.index.equals(x.index)
    assert cl.kmedoids(pdist(x), 3).cost == pytest.approx(on_points.cost)
    new = pd.DataFrame(rng.random((20, 2)), columns=["u", "v"])
    to_fitted = pd.DataFrame(cdist(new, x), columns=x.index)
    nearest = to_fitted.to_numpy()[:, on_matrix.medoids].argmin(axis=1)
    assert np.array_equal(on_matrix.predict(to_fitted.iloc[:, ::-1]), nearest)
    assert np.array_equal(on_points.predict(new[["v", "u"]]), nearest)
    with pytest.raises(ValueError, match="dissimilarities from the new individuals"):
        on_matrix.predict(new)
    with pytest.raises(ValueError, match="square"):
        cl.kmedoids(dissimilarity=x, k=3)
    assert np.array_equal(cl.kmedoids(x, 3).medoids, on_points.medoids)
    for line in ([0, 1, 2, 10, 11], pd.Series([0, 1, 2, 10, 11, 15]), [-1, 1, 2, 10, 11, 15]):
        assert cl.kmedoids(line, 2).labels[:5].tolist() == [0, 0, 0, 1, 1]


def test_given_medoids_lead_to_their_own_fixed_point():
    corners = [[0, 0], [0, 1], [9, 0], [9, 1]]
    assert cl.kmedoids(points=corners, k=2, medoids=[0, 1]).cost == 18


def test_a_new_dissimilarity_may_be_negative_by_rounding_alone():
    found = cl.kmedoids(dissimilarity=[100, 900, 800], k=2)
    assert found.predict([[900, 800, -1e-5], [900, 800, 0]]).tolist() == [1, 1]
    with pytest.raises(ValueError, match="negative value -1"):
        found.predict([[900, 800, -1]])
