import numpy as np
import pytest
from scipy import linalg

import clustlib as cl


def cliques(*sizes):
    return linalg.block_diag(*(1 - np.eye(size) for size in sizes))


def test_each_pair_of_a_block_model_has_its_probability():
    chances, rng = np.array([[0.8, 0.1], [0.1, 0.4]]), np.random.default_rng(0)
    mean = np.mean(
        [cl.block_model([2, 3], chances, rng=rng).weights.toarray() for _ in range(400)], 0
    )
    blocks = [0, 0, 1, 1, 1]
    assert np.abs(mean - chances[np.ix_(blocks, blocks)] * (1 - np.eye(5))).max() < 0.08


def test_random_graphs_at_the_extremes():
    assert np.array_equal(cl.block_model([3, 2], np.eye(2)).weights.toarray(), cliques(3, 2))
    assert cl.erdos_renyi(4, 0).names == (1, 2, 3, 4)
    assert cl.erdos_renyi(50, 1e-320).weights.nnz == 0
    assert cl.erdos_renyi(100_001, 1e-5).degrees.mean() == pytest.approx(1, abs=0.02)


def test_a_graph_of_one_vertex():
    assert cl.erdos_renyi(1, 0.5).weights.toarray().tolist() == [[0]]


def test_the_refusal_counts_each_expected_edge_once():
    with pytest.raises(ValueError, match="expected edges: 25 000 000"):
        cl.erdos_renyi(10_000, 0.5)
