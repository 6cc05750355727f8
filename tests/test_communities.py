import random
from itertools import combinations

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

import clustlib as cl
from clustlib._fast.louvain import would_move
from clustlib.communities import shrink

weights = arrays(int, (6, 6), elements=st.integers(0, 3)).filter(np.any).map(lambda A: A + A.T)


@given(weights, arrays(int, 6, elements=st.integers(0, 2)))
def test_modularity_is_the_double_sum_and_is_bounded(W, labels):
    d, volume = W.sum(axis=1), W.sum()
    pairs = [(i, j) for i in range(6) for j in range(6) if labels[i] == labels[j]]
    Q = cl.modularity(W, labels)
    assert pytest.approx(sum(W[i, j] - d[i] * d[j] / volume for i, j in pairs) / volume) == Q
    assert -0.5 - 1e-12 <= Q <= 1 - 1 / len(set(labels)) + 1e-12


def test_modularity_agrees_with_networkx():
    graph, labels = cl.datasets.miserables(), np.arange(77) // 20
    peer = nx.community.modularity(nx.from_scipy_sparse_array(graph.weights), cl.classes(labels))
    assert cl.modularity(graph, labels) == pytest.approx(peer)


@pytest.mark.parametrize("unit", [1e-200, 1, 1e200])
def test_louvain_follows_the_weights_in_any_unit(unit):
    square = cl.Graph.from_edges("abcd", "bcda", unit * np.array([1, 9, 1, 9]))
    found = cl.louvain(square)
    assert found.labels.tolist() == [0, 1, 1, 0]
    assert found.modularity == pytest.approx(0.9 - 0.5)


def test_louvain_counts_loops_as_modularity_does():
    for loop in (0.75, 1.5):
        W = [[loop, 1], [1, loop]]
        best = max(cl.modularity(W, labels) for labels in cl.all_partitions(2))
        assert cl.louvain(W).modularity == pytest.approx(best)


def test_doubling_the_loops_gives_the_modularity_of_networkx():
    W = np.random.default_rng(0).integers(3, size=(8, 8))
    W = W + W.T
    peer = nx.community.modularity(nx.from_numpy_array(W), [range(3), range(3, 8)])
    assert cl.modularity(W + np.diag(W.diagonal()), [0] * 3 + [1] * 5) == pytest.approx(peer)


def test_louvain_leaves_a_lone_vertex_alone():
    graph = cl.Graph.from_edges("abc", "bca", names="abcd")
    assert cl.louvain(graph).labels.tolist() == [0, 0, 0, 1]


def test_the_draw_depends_on_rng():
    draws = [tuple(cl.louvain(cl.datasets.karate(), rng=seed % 10).labels) for seed in range(20)]
    assert draws[:10] == draws[10:]
    assert len(set(draws)) > 1


def test_the_steps_on_two_squares_are_those_found_by_hand():
    squares = cl.Graph.from_edges("abcddefgh", "bcdahfghe", names="abcdefgh")
    steps = cl.louvain_steps(squares, shuffle=False)
    assert [(step.round, "".join(step.moved)) for step in steps[1:]] == [
        *((1, vertex) for vertex in "aceg"),
        (2, "ab"),
        (2, "ef"),
    ]
    by_hand = np.array([-42, -14, 10, 38, 62, 94, 126]) / 324
    assert [step.modularity for step in steps] == pytest.approx(by_hand)


@given(weights, st.integers(0, 99))
def test_every_move_gains_and_at_the_end_no_merge_does(W, seed):
    steps, found = cl.louvain_steps(W, rng=seed), cl.louvain(W, rng=seed)
    assert (np.diff([step.modularity for step in steps]) > 0).all()
    assert np.array_equal(steps[-1].labels, found.labels)
    for q, r in combinations(set(found.labels), 2):
        merged = np.where(found.labels == q, r, found.labels)
        assert cl.modularity(W, merged) <= found.modularity + 1e-12


@given(weights, arrays(int, 6, elements=st.integers(0, 3)))
def test_shrinking_keeps_the_modularity(W, labels):
    codes = cl.as_labels(labels)
    small = shrink(cl.as_graph(W).weights, codes)
    assert cl.modularity(small, range(codes.max() + 1)) == pytest.approx(cl.modularity(W, codes))


@given(weights, arrays(np.intp, 6, elements=st.integers(0, 3)))
def test_screening_finds_the_vertices_that_trying_every_move_finds(W, labels):
    def gains(i):
        moved = (np.where(np.arange(6) == i, q, labels) for q in set(labels[W[i] > 0]))
        return any(cl.modularity(W, other) > cl.modularity(W, labels) + 1e-12 for other in moved)

    assert would_move(cl.as_graph(W).weights, labels).tolist() == [gains(i) for i in range(6)]


@pytest.mark.parametrize(
    "make",
    [
        cl.datasets.karate,
        cl.datasets.miserables,
        cl.datasets.two_communities,
        lambda: cl.block_model([40] * 5, 0.03 + 0.2 * np.eye(5)),
        lambda: cl.block_model([110] * 10, 0.002 + 0.07 * np.eye(10)),  # large enough to screen
    ],
)
def test_the_mean_modularity_is_that_of_igraph(make):
    graph = make()
    peer, state = graph.to_igraph(), random.getstate()
    random.seed(0)
    theirs = [peer.community_multilevel(weights="weight").modularity for _ in range(20)]
    random.setstate(state)
    ours = [cl.louvain(graph, rng=seed).modularity for seed in range(20)]
    assert np.mean(ours) == pytest.approx(np.mean(theirs), abs=0.005)


def test_bad_input_is_refused():
    with pytest.raises(ValueError, match="has none"):
        cl.louvain(np.zeros((3, 3)))
    with pytest.raises(ValueError, match="2 values for 34"):
        cl.modularity(cl.datasets.karate(), [0, 1])
    with pytest.raises(ValueError, match="limit of 1.000.*cl.louvain"):
        cl.louvain_steps(nx.path_graph(1001))


def test_the_first_step_is_round_zero():
    assert [step.round for step in cl.louvain_steps([[0, 1], [1, 0]])] == [0, 1]
