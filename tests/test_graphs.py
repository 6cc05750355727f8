import igraph
import networkx as nx
import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse

import clustlib as cl

edge_lists = st.lists(
    st.tuples(st.integers(0, 7), st.integers(0, 7), st.integers(1, 9)), min_size=1, max_size=15
)


@given(edge_lists)
def test_edges_add_up_as_in_networkx_and_every_form_agrees(edges):
    peer = nx.MultiGraph()
    peer.add_weighted_edges_from(edges)
    graph = cl.Graph.from_edges(*zip(*edges, strict=True))
    W = nx.to_numpy_array(peer, nodelist=sorted(peer))
    assert graph.names == tuple(sorted(peer))
    in_order = nx.MultiGraph()
    in_order.add_nodes_from(graph.names)
    in_order.add_weighted_edges_from(edges)
    for form in (graph, W, W.tolist(), sparse.coo_matrix(W), graph.to_igraph(), in_order):
        assert np.array_equal(cl.as_graph(form).weights.toarray(), W)
    pieces = cl.classes(cl.components(graph), graph.names)
    assert pieces == sorted(map(sorted, nx.connected_components(peer)))


def test_arcs_lose_their_direction_and_a_loop_counts_once():
    directed = igraph.Graph([(0, 1), (1, 0), (1, 2), (2, 2)], directed=True)
    assert cl.as_graph(directed).weights.toarray().tolist() == [[0, 2, 0], [2, 0, 1], [0, 1, 1]]
    directed.es["weight"] = [1, 2, 0, 5]
    directed.vs["name"] = ["x", "y", "z"]
    graph = cl.as_graph(directed)
    assert (graph.names, graph.degrees.tolist()) == (("x", "y", "z"), [3, 3, 5])
    assert cl.components(graph).tolist() == [0, 0, 1]
    assert graph.unweighted().degrees.tolist() == [1, 1, 1]


def test_a_graph_of_networkx_keeps_its_names_its_lone_vertices_and_its_weights():
    peer = nx.DiGraph([((0, 1), "b"), ("b", (0, 1), {"weight": 2.5})])
    peer.add_node(7)
    graph = cl.as_graph(peer)
    assert (graph.names, graph.degrees.tolist()) == (((0, 1), "b", 7), [3.5, 3.5, 0])
    assert cl.components(peer).by_name.to_dict() == {(0, 1): 0, "b": 0, 7: 1}
    assert cl.as_graph(nx.empty_graph(2)).n == 2


@pytest.mark.parametrize(
    ("measure", "by_hand"),
    [(cl.cut, 1), (cl.ratio_cut, 1), (cl.normalized_cut, 2 / 3), (cl.modularity, 1 / 6)],
)
def test_labels_are_aligned_on_the_names_of_the_vertices(measure, by_hand):
    path = cl.Graph.from_edges("abc", "bcd")
    labels = pd.Series([0, 1, 0, 1], index=list("acbd"))
    table = nx.to_pandas_adjacency(nx.path_graph("abcd"))[list("dbca")]
    for form in (path, path.to_igraph(), nx.path_graph("abcd"), table):
        assert measure(form, labels) == pytest.approx(by_hand)
        for method in (cl.louvain, lambda graph: cl.spectral_clustering(graph, 2)):
            assert measure(nx.path_graph("abcd"), method(form).by_name[::-1]) == pytest.approx(
                by_hand
            )
        with pytest.raises(ValueError, match="lacks the row named 'd'"):
            measure(form, labels.rename({"d": "z"}))
    assert measure(path.weights, labels) == measure(path, [0, 1, 0, 1])


@pytest.mark.parametrize("form", [np.array, sparse.csr_array])
def test_one_unit_of_rounding_is_no_asymmetry(form):
    W = np.float32([[0, 0.3], [np.nextafter(np.float32(0.3), np.float32(1)), 0]])
    assert np.ptp(cl.as_graph(form(W)).degrees) == 0


def test_names_keep_their_order():
    assert cl.Graph.from_edges(["z", "a"], ["m", "z"]).names == ("z", "m", "a")
    assert cl.Graph.from_edges([10], [2], names=[10, 5, 2]).degrees.tolist() == [1, 0, 1]
    assert cl.Graph.from_edges([(0, 0)], [(0, 1)]).names == ((0, 0), (0, 1))
    table = pd.DataFrame([[0, 1], [1, 0]], index=["p", "q"], columns=["p", "q"])
    assert cl.as_graph(table).names == ("p", "q")


def test_a_stored_zero_is_no_edge_and_the_input_keeps_it():
    W = sparse.csr_array(([0.0, 0.0], ([0, 1], [1, 0])))
    assert cl.components(W).tolist() == [0, 1]
    assert W.nnz == 2


def test_small_integers_do_not_overflow():
    W = sparse.coo_array((np.int8([100] * 4), ([0, 0, 1, 1], [1, 1, 0, 0])))
    assert cl.as_graph(W).degrees.tolist() == [200, 200]


@pytest.mark.parametrize("form", [np.array, sparse.csr_array])
@pytest.mark.parametrize(
    ("matrix", "message"),
    [
        ([[0, 1], [2, 0]], r"not symmetric: \[0, 1\]"),
        ([[0, -1], [-1, 0]], r"negative similarities.*\[0, 1\]"),
        ([[0, 1], [1, np.nan]], r"row 1, column 1|\[1, 1\]"),
        ([[0, np.inf], [np.inf, 0]], "inf"),
        ([[0, 1, 1], [1, 0, 1]], "square"),
        (np.zeros((0, 0)), "no rows|not empty"),
    ],
)
def test_bad_matrices_are_refused(form, matrix, message):
    with pytest.raises(ValueError, match=message):
        cl.as_graph(form(matrix))


@pytest.mark.parametrize(
    ("edges", "names", "message"),
    [
        (("ab", "b"), None, "2 sources and 1 targets"),
        ((["a", None], "bc"), None, "edge 1 has a missing end"),
        (("a", "b", [-1]), None, "from 'a' to 'b' has the negative weight"),
        (("a", "b", [1, 2]), None, "2 weights for 1 edges"),
        (("a", "b"), "aab", "'a' twice"),
        (("a", "b"), "a", "'b', which is not in names"),
        (([], []), None, "no vertices"),
    ],
)
def test_bad_edges_are_refused(edges, names, message):
    with pytest.raises(ValueError, match=message):
        cl.Graph.from_edges(*edges, names=names)


def test_shipped_graphs_are_those_of_networkx():
    karate, miserables = cl.datasets.karate(), cl.datasets.miserables()
    assert karate.names == tuple(range(1, 35)) == tuple(cl.datasets.karate_members().index)
    assert np.array_equal(karate.weights.toarray(), nx.to_numpy_array(nx.karate_club_graph()))
    peer = nx.to_numpy_array(nx.les_miserables_graph(), nodelist=miserables.names)
    assert np.array_equal(miserables.weights.toarray(), peer)
