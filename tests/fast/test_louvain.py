import numpy as np
import pytest

import clustlib as cl
from clustlib._fast import louvain
from clustlib.communities import move_vertices


@pytest.mark.parametrize("seed", range(3))
def test_the_shortcut_ends_where_a_plain_pass_would_move_no_vertex(seed, monkeypatch):
    graph = cl.datasets.karate()
    monkeypatch.setattr(louvain, "SMALL", 0)
    labels, _ = move_vertices(graph.weights, np.random.default_rng(seed).permutation(graph.n))
    reached = cl.modularity(graph, labels)
    assert reached > 0
    for i, row in enumerate(graph.weights.toarray()):
        for q in set(labels[row > 0]) - {labels[i]}:
            moved = np.where(np.arange(graph.n) == i, q, labels)
            assert cl.modularity(graph, moved) <= reached + 1e-12
