"""Checks for the chapter on clustering a graph, and the made-up graphs of its exercises."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ...cuts import normalized_cut
from ...graphs import Graph, as_graph
from ...inertia import decompose_inertia
from ...labels import as_labels
from ...random_graphs import block_model
from ...spectral import laplacian_eigenpairs, spectral_clustering
from ..checking import attempt, close, require, require_partition

SIZES = [12, 18, 20, 30]
SHUFFLE = np.arange(80) * 37 % 80


def shuffled_blocks() -> Graph:
    """A made-up graph on 80 vertices, drawn from a block model and then renumbered."""
    W = block_model(SIZES, 0.03 + 0.7 * np.eye(len(SIZES))).weights
    return as_graph(W[SHUFFLE][:, SHUFFLE])


def broken_ladder() -> Graph:
    """Two paths, 1 to 5 and 6 to 10, joined by the rungs 4–9 and 5–10."""
    rails = [(i, i + 1) for i in range(1, 10) if i != 5]
    rungs = [(4, 9), (5, 10)]
    return Graph.from_edges(*zip(*rails, *rungs, strict=True))


def path(ncut_end: Any, ncut_middle: Any, lambda_2: Any) -> None:
    graph = Graph.from_edges("abc", "bcd")
    for name, answer, labels in [
        ("first", ncut_end, [0, 1, 1, 1]),
        ("second", ncut_middle, [0, 0, 1, 1]),
    ]:
        require(
            close(answer, normalized_cut(graph, labels), 1e-3),
            f"Look at the {name} partition again. Ncut has one term for each class, and divides "
            "by the sum of the class's degrees, not by its size.",
        )
    require(
        close(lambda_2, laplacian_eigenpairs(graph)[0][1], 1e-3),
        "Both cuts are right. For λ₂, write that the mean of v over the neighbours is (1 − λ) v, "
        "at a and at b, and keep the smaller λ.",
    )


def embedding(function: Callable[..., Any]) -> None:
    for name, graph, k in [
        ("two triangles and a bridge", Graph.from_edges("aabcdde", "bccdeff"), 2),
        ("a path with weights 5, 1, 2, 3", Graph.from_edges("abcd", "bcde", [5, 1, 2, 3]), 3),
        ("a path and a separate edge", Graph.from_edges("abd", "bce"), 2),
    ]:
        T = np.asarray(attempt(function, graph.weights.toarray(), k), dtype=float)
        where = f"For {name}, with k = {k},"
        require(T.shape == (graph.n, k), f"{where} T needs {graph.n} rows and {k} columns.")
        require(close((T**2).sum(axis=1), np.ones(graph.n)), f"{where} a row's length is not 1.")
        truth = spectral_clustering(graph, k).embedding
        require(
            close(T @ T.T, truth @ truth.T, 1e-6),
            f"{where} your rows point the wrong way. Did you take the normalised Laplacian, its "
            "smallest eigenvalues, and the columns of what eigh returns?",
        )


def mystery(labels: Any) -> None:
    count = as_labels(labels, len(SHUFFLE), "your answer").max() + 1
    require(
        count == len(SIZES),
        f"You have {count} classes. Plot the first ten eigenvalues: how many come before the gap?",
    )
    require_partition(labels, np.repeat(range(len(SIZES)), SIZES)[SHUFFLE])


def rows(squares_components: Any, squares_pair: Any) -> None:
    U = np.zeros((12, 2))
    U[:2, 0] = U[6:8, 1] = 0.5**0.5
    require(
        close(squares_components, 12 * decompose_inertia(U, [0] * 6 + [1] * 6).within, 5e-3),
        "In U, a component is not one point. How long is the row of a heavy vertex, and of a light "
        "one? Add up the squared distances to each class's centre, without dividing by n.",
    )
    require(
        close(squares_pair, 12 * decompose_inertia(U, [0] * 2 + [1] * 10).within, 5e-3),
        "The first sum is right. For the second, where is the centre of the class of ten?",
    )


def ladder(labels: Any) -> None:
    graph = broken_ladder()
    require(as_labels(labels, graph.n, "your answer").max() == 1, "Use exactly two classes.")
    yours = normalized_cut(graph, labels)
    spectral = normalized_cut(graph, spectral_clustering(graph, 2).labels)
    require(
        yours < spectral - 1e-9,
        f"Your Ncut is {yours:.3f}, and the algorithm's is {spectral:.3f}. "
        "Can you cut fewer edges, and still keep both classes fairly large?",
    )
