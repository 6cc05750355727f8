"""How much of a graph's weight a partition cuts."""

import numpy as np

from . import _inputs
from ._inputs import Floats, GraphLike, Labels, LabelsLike, Sparse


def weight_leaving(W: Sparse, labels: Labels) -> Floats:
    """cut(C_q) for each class q: the sum of the w_ij with i in C_q and j outside it."""
    edges = W.tocoo()
    leaves = labels[edges.row] != labels[edges.col]
    sums = np.bincount(labels[edges.row], edges.data * leaves, minlength=labels.max() + 1)
    return sums.astype(np.float64)


def cut(graph: GraphLike, labels: LabelsLike) -> float:
    """Return the total weight of the edges whose ends are in different classes.

    It is ½ Σ_q cut(C_q), where cut(C_q) is the weight that leaves class q.

    Parameters
    ----------
    graph : graph or matrix
        See :func:`as_graph`.
    labels : labels
        The class of each vertex.

    Examples
    --------
    >>> cut([[0, 3, 0], [3, 0, 1], [0, 1, 0]], [0, 0, 1])
    1.0
    """
    network = _inputs.graph(graph)
    codes = _inputs.partition(labels, network).codes
    return float(weight_leaving(network.W, codes).sum() / 2)


def ratio_cut(graph: GraphLike, labels: LabelsLike) -> float:
    """Return the weight that leaves each class, divided by its size, and summed.

    RatioCut = Σ_q cut(C_q) / n_q.

    Parameters
    ----------
    graph : graph or matrix
        See :func:`as_graph`.
    labels : labels
        The class of each vertex.

    References
    ----------
    von Luxburg (2007), Statistics and Computing 17, 395–416.

    Examples
    --------
    >>> ratio_cut([[0, 3, 0], [3, 0, 1], [0, 1, 0]], [0, 0, 1])
    1.5
    """
    network = _inputs.graph(graph)
    codes = _inputs.partition(labels, network).codes
    return float(np.sum(weight_leaving(network.W, codes) / np.bincount(codes)))


def normalized_cut(graph: GraphLike, labels: LabelsLike) -> float:
    """Return the weight that leaves each class, divided by its volume, and summed.

    Ncut = Σ_q cut(C_q) / vol(C_q), where vol sums the degrees. A class of volume 0 adds 0.

    Parameters
    ----------
    graph : graph or matrix
        See :func:`as_graph`.
    labels : labels
        The class of each vertex.

    References
    ----------
    Shi and Malik (2000), IEEE TPAMI 22, 888–905.

    Examples
    --------
    >>> round(normalized_cut([[0, 3, 0], [3, 0, 1], [0, 1, 0]], [0, 0, 1]), 3)
    1.143
    """
    network = _inputs.graph(graph)
    codes = _inputs.partition(labels, network).codes
    volumes = np.bincount(codes, network.W.sum(axis=1))
    return float(np.sum(weight_leaving(network.W, codes) / np.where(volumes > 0, volumes, 1)))
