import tracemalloc

import igraph
import networkx as nx
import numpy as np
import pytest
from scipy import sparse
from scipy.sparse import csgraph
from sklearn.neighbors import kneighbors_graph

import clustlib as cl
from clustlib._fast.spectral import subspace_iteration
from clustlib._fast.spectral.eigenpairs import suits_sparse_solver


def path(n):
    return sparse.diags_array([np.ones(n - 1)] * 2, offsets=[1, -1])


def neighbours(n, p):
    W = kneighbors_graph(np.random.default_rng(0).normal(size=(n, p)), 10)
    return W + W.T


HARD = {
    "neighbours in 6 dimensions": lambda: neighbours(800, 6),
    "neighbours in the plane": lambda: neighbours(800, 2),
    "ring": lambda: igraph.Graph.Ring(700),
    "torus": lambda: igraph.Graph.Lattice([26, 26]),
    "hypercube": lambda: igraph.Graph.Lattice([2] * 10, circular=False),
    "star": lambda: igraph.Graph.Star(600),
    "tree": lambda: igraph.Graph.Tree(1023, 2),
    "windmill": lambda: nx.adjacency_matrix(nx.windmill_graph(60, 10)),
    "twins and a lone vertex": lambda: sparse.block_diag([neighbours(300, 3)] * 2 + [[[0]]]),
}


@pytest.mark.parametrize("normalized", [True, False])
@pytest.mark.parametrize("name", HARD)
@pytest.mark.parametrize("head_start", [300, -300])  # with factors at once, or products first
def test_the_sparse_solver_equals_the_dense_one(name, normalized, head_start, monkeypatch):
    monkeypatch.setattr(subspace_iteration, "FEWEST_PRODUCTS", head_start)
    graph = cl.as_graph(HARD[name]())
    assert suits_sparse_solver(graph.weights, 8)
    values, vectors = cl.laplacian_eigenpairs(graph, 8, normalized=normalized)
    L = csgraph.laplacian(graph.weights.toarray(), normed=normalized)
    assert values == pytest.approx(np.linalg.eigvalsh(L)[:8], abs=1e-10)
    assert np.abs(L @ vectors - vectors * values).max() < 1e-6 * values[-1]
    assert np.allclose(vectors.T @ vectors, np.eye(8))


@pytest.mark.parametrize("length", [25, 250])
def test_eight_paths(length):
    result = cl.spectral_clustering(sparse.block_diag([path(length)] * 8), 8)
    assert result.eigenvalues[:9] == pytest.approx([0] * 8 + [1 - np.cos(np.pi / (length - 1))])
    assert np.array_equal(result.labels, np.repeat(range(8), length))


def test_a_long_path_has_its_known_spectrum_in_linear_memory():
    n = 30_000
    tracemalloc.start()
    values, _ = cl.laplacian_eigenpairs(path(n), 4)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert values == pytest.approx(1 - np.cos(np.pi * np.arange(4) / (n - 1)), rel=1e-6, abs=0)
    assert peak < 2000 * n


def test_a_solver_that_runs_out_of_steps_says_so(monkeypatch):
    monkeypatch.setattr(subspace_iteration, "MAX_SOLVES", 1)
    with pytest.raises(ValueError, match="too close together"):
        cl.laplacian_eigenpairs(path(2000), 3)
