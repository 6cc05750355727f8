import numpy as np
import pytest
from scipy import sparse
from sklearn.neighbors import kneighbors_graph

import clustlib as cl


def neighbours(n):
    W = kneighbors_graph(np.random.default_rng(0).normal(size=(n, 2)), 10)
    return W + W.T


@pytest.mark.parametrize("k", [1, 2, 5, 8, 9])
def test_the_inertia_is_that_of_the_search_on_the_true_rows(k):
    result = cl.spectral_clustering(neighbours(2500), k)
    found = cl.decompose_inertia(result.embedding, result.labels).within
    assert found == pytest.approx(cl.kmeans(result.embedding, k).inertia, rel=1e-3)


def test_a_tiny_component_keeps_its_class():
    W = sparse.block_diag([neighbours(2500), [[0, 1], [1, 0]], [[0]]])
    assert cl.spectral_clustering(W, 3).labels.tolist() == [0] * 2500 + [1, 1, 2]
