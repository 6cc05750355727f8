"""A graph held as its matrix of weights W, and its connected components."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from . import _inputs
from ._inputs import Floats, GraphLike, Labels, MatrixLike
from ._language import say
from ._results import NamedLabels

if TYPE_CHECKING:
    import igraph


@dataclass(frozen=True, eq=False, repr=False)
class Graph:
    """An undirected graph: the sparse symmetric matrix ``weights`` and the vertices' ``names``.

    Build one with :meth:`from_edges` or :func:`as_graph`, which check their input.

    Examples
    --------
    >>> graph = Graph.from_edges(["a", "a", "b"], ["b", "b", "c"])
    >>> graph
    Graph with 3 vertices and 2 edges, of total weight 3
    >>> graph.degrees.tolist()
    [2.0, 3.0, 1.0]
    """

    weights: sparse.csr_array
    names: tuple[Hashable, ...]

    @classmethod
    def from_edges(
        cls,
        sources: Iterable[Hashable],
        targets: Iterable[Hashable],
        weights: MatrixLike | None = None,
        *,
        names: Iterable[Hashable] | None = None,
    ) -> "Graph":
        """Join each source to its target, by the rules of :func:`as_graph`.

        Parameters
        ----------
        sources, targets : lists of names
            The two ends of each edge.
        weights : list of numbers, optional
            One for each edge; 1 by default.
        names : list, optional
            The vertices in order, with any that have no edge. By default, vertices that are all
            numbers are sorted, and others come in order of first appearance.

        Returns
        -------
        Graph
        """
        network = _inputs.edges(sources, targets, weights, names)
        return cls(network.W, tuple(network.index.tolist()))

    @property
    def n(self) -> int:
        """The number of vertices."""
        return len(self.names)

    @property
    def degrees(self) -> Floats:
        """The degree d_i = Σ_j w_ij of each vertex."""
        return self.weights.sum(axis=1)

    def edges(self) -> tuple[Labels, Labels, Floats]:
        """Return three arrays: the positions i ≤ j of the ends of each edge, and its weight."""
        upper = sparse.triu(self.weights, format="coo")
        return upper.row.astype(np.intp), upper.col.astype(np.intp), upper.data

    def unweighted(self) -> "Graph":
        """Return the same graph with weight 1 on every edge."""
        return Graph((self.weights > 0).astype(np.float64), self.names)

    def to_igraph(self) -> "igraph.Graph":
        """Return an ``igraph.Graph`` with the attributes ``name`` and ``weight``."""
        import igraph

        i, j, weights = self.edges()
        return igraph.Graph(
            self.n,
            list(zip(i.tolist(), j.tolist(), strict=True)),
            vertex_attrs={"name": list(self.names)},
            edge_attrs={"weight": weights.tolist()},
        )

    def __repr__(self) -> str:
        weights = self.edges()[2]
        text = say("Graph with {n:,} vertices and {m:,} edges", n=self.n, m=len(weights))
        total = say(", of total weight {total:,.6g}", total=weights.sum())
        return text if (weights == 1).all() else text + total


def as_graph(graph: GraphLike) -> Graph:
    """Return the :class:`Graph` of a matrix W, or of a graph of igraph or networkx.

    Every function that takes a graph reads it by these rules. An edge weighs its attribute
    ``weight``, or else 1, and a weight of 0 is no edge. Multiple edges add their weights. A loop
    of weight w gives w_ii = w. Directions are dropped, so that i → j and j → i make a double edge.

    Parameters
    ----------
    graph : Graph, igraph or networkx graph, or matrix (dense, sparse or DataFrame)
        A matrix must be symmetric, and no weight may be negative.

    Returns
    -------
    Graph
        Its vertices keep their names (igraph's attribute ``name``), or else are 0, 1, 2…

    Examples
    --------
    >>> as_graph([[0, 1, 1], [1, 0, 0], [1, 0, 0]])
    Graph with 3 vertices and 2 edges
    """
    network = _inputs.graph(graph)
    return Graph(network.W, tuple(network.index.tolist()))


def component_labels(W: sparse.csr_array) -> Labels:
    """The connected component of each vertex, numbered in order of first appearance."""
    return connected_components(W, directed=False)[1].astype(np.intp)


def components(graph: GraphLike) -> NamedLabels:
    """Label each vertex with its connected component.

    Two vertices have the same label when a path joins them.

    Parameters
    ----------
    graph : graph or matrix
        See :func:`as_graph`.

    Returns
    -------
    array of labels
        It also offers ``by_name``.

    Examples
    --------
    >>> components(Graph.from_edges("ac", "bd")).by_name.to_dict()
    {'a': 0, 'b': 0, 'c': 1, 'd': 1}
    """
    network = _inputs.graph(graph)
    return NamedLabels(component_labels(network.W), network.names)
