import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import pdist
from sklearn.metrics import pairwise
from sklearn.neighbors import kneighbors_graph, radius_neighbors_graph

import clustlib as cl

CLOUD = np.random.default_rng(0).normal(size=(40, 3))


def test_the_neighbour_graph_agrees_with_scikit_learn():
    A = kneighbors_graph(CLOUD, 4).toarray()
    assert np.array_equal(cl.neighbor_graph(CLOUD, 4).weights.toarray(), (A + A.T) / 2)
    weighted = (A + A.T) / 2 * pairwise.rbf_kernel(CLOUD, gamma=1 / 4)
    assert np.allclose(cl.neighbor_graph(CLOUD, 4, bandwidth=2).weights.toarray(), weighted)


def test_tied_neighbours_are_all_kept_and_no_point_is_its_own():
    W = cl.neighbor_graph(0.1 * np.arange(9), 1).weights.toarray()
    assert np.array_equal(W, np.eye(9, k=1) + np.eye(9, k=-1))
    assert np.array_equal(cl.neighbor_graph([3, 3, 3], 1).weights.toarray(), 1 - np.eye(3))


def test_the_neighbour_graph_keeps_the_names_of_the_rows():
    assert cl.neighbor_graph(pd.DataFrame(CLOUD[:3], index=list("abc"))).names == ("a", "b", "c")


def test_mutual_neighbours_and_the_epsilon_graph_agree_with_scikit_learn():
    A = kneighbors_graph(CLOUD, 4).toarray()
    assert np.array_equal(cl.neighbor_graph(CLOUD, 4, mutual=True).weights.toarray(), A * A.T)
    peer = radius_neighbors_graph(CLOUD, 1).toarray()
    assert np.array_equal(cl.epsilon_graph(CLOUD, radius=1).weights.toarray(), peer)


@pytest.mark.parametrize("points", [CLOUD, np.repeat(CLOUD[:15], 2, axis=0), CLOUD[:1]])
def test_the_tree_gives_the_graphs_of_the_plain_matrix(points):
    d = pdist(points) if len(points) > 1 else [[0]]
    for build, options in [
        (cl.neighbor_graph, {"neighbors": 4, "bandwidth": 2}),
        (cl.neighbor_graph, {"neighbors": 3, "mutual": True}),
        (cl.epsilon_graph, {"radius": 1.2}),
    ]:
        fast, plain = build(points, **options), build(dissimilarity=d, **options)
        assert np.allclose(fast.weights.toarray(), plain.weights.toarray())


def test_a_point_at_exactly_the_radius_is_joined_despite_rounding():
    assert cl.components(cl.epsilon_graph(0.1 * np.arange(9), radius=0.1)).max() == 0


def test_many_equal_ratings_choose_each_other_evenly():
    ratings = np.random.default_rng(0).integers(1, 4, 30_000)
    graph = cl.neighbor_graph(ratings)
    assert np.array_equal(cl.components(graph), pd.factorize(ratings)[0])
    assert set(graph.degrees) == {30}


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: cl.neighbor_graph([0, 1], 0), "at least 1"),
        (lambda: cl.epsilon_graph([0, 1], radius=-1), "positive distance"),
        (lambda: cl.epsilon_graph(np.arange(100_000), radius=1e6), "smaller radius"),
    ],
)
def test_bad_settings_are_refused(call, message):
    with pytest.raises(ValueError, match=message):
        call()
