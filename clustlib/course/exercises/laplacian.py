"""Checks for the chapter on the Laplacian of a graph."""

from collections.abc import Callable
from itertools import product
from typing import Any

import numpy as np

from ...graphs import Graph, components
from ...spectral import laplacian, laplacian_eigenpairs
from ..checking import Hint, attempt, close, require, require_partition

# Each graph comes with the words that describe it in a hint.
GRAPHS = {
    "the path 0–1–2": Graph.from_edges([0, 1], [1, 2]),
    "the path 0–1–2 with weights 3 and 1": Graph.from_edges([0, 1], [1, 2], [3, 1]),
    "the edges 0–2 and 1–3": Graph.from_edges([0, 1], [2, 3]),
    "the edge 0–1 and a loop at 1": Graph.from_edges([0, 1], [1, 1]),
    "the edge 0–1 and the isolated vertex 2": Graph.from_edges([0], [1], names=range(3)),
    "the path 0–5–2–6 and the edges 1–3 and 4–7": Graph.from_edges(
        [0, 5, 2, 1, 4], [5, 2, 6, 3, 7]
    ),
}


def star(spectrum: Any, normalized_spectrum: Any) -> None:
    graph = Graph.from_edges([0, 0, 0], [1, 2, 3])
    for name, answer in {"L": spectrum, "L_norm": normalized_spectrum}.items():
        truth = laplacian_eigenpairs(graph, normalized=name == "L_norm")[0]
        require(len(answer) == 4, f"{name} has four eigenvalues: list a repeated one each time.")
        require(
            close(sum(answer), truth.sum(), 1e-2),
            f"Your eigenvalues of {name} do not add up to its trace.",
        )
        require(
            close(sorted(answer), truth, 1e-3),
            f"Apply {name} to a vector that is 1 on one leaf, −1 on another and 0 elsewhere. "
            "And how many zeros does a connected graph have?",
        )


def connected(two: Any, three: Any) -> None:
    require(close(two, 0.7, 1e-3), "Two vertices have only one possible edge. How likely is it?")
    edges = np.array(list(product([0, 1], repeat=3))).sum(axis=1)
    truth = (0.75**edges * 0.25 ** (3 - edges))[edges >= 2].sum()
    require(
        close(three, truth, 1e-3),
        "List the eight graphs on three vertices. Which are connected, and how likely is each?",
    )


def normalized(function: Callable[..., Any]) -> None:
    for name, graph in GRAPHS.items():
        W = graph.weights.toarray()
        with np.errstate(divide="ignore", invalid="ignore"):
            answer = np.asarray(attempt(function, W), dtype=float)
        require(answer.shape == W.shape, f"For {name}, return a matrix of the same shape as W.")
        wrong = np.argwhere(~np.isclose(answer, laplacian(W)))
        if len(wrong):
            i, j = wrong[0]
            raise Hint(f"For {name}, your entry [{i}, {j}] is {answer[i, j]:.3g}: work it by hand.")


def components_from(function: Callable[..., Any]) -> None:
    for name, graph in GRAPHS.items():
        answer = attempt(function, laplacian(graph, normalized=False).toarray())
        try:
            require_partition(answer, components(graph))
        except Hint as hint:
            raise Hint(f"Take {name}. {hint}") from None
