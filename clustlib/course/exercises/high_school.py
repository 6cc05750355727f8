"""Checks for the exercises of chapter 12."""

from typing import Any

import numpy as np

from ...comparison import compare
from ...datasets.friends_graph import FRIENDS_NAME, friends, friends_file
from ...graphs import Graph, components
from ...inertia import decompose_inertia
from ...spectral import spectral_clustering
from ..checking import attempt, close, require


def mutual(count: Any) -> None:
    require(
        count == np.sum(_graph().edges()[2] == 2),
        "Write two equations: one counts the edges, and the other the reports, "
        "of which a mutual pair makes two.",
    )


def merging(first: Any, second: Any) -> None:
    for answer, sizes in ((first, (3, 3)), (second, (3, 6))):
        rows = np.repeat(np.eye(2), sizes, axis=0)
        require(
            close(answer, len(rows) * decompose_inertia(rows, [0] * len(rows)).total, 1e-3),
            f"Look again at the sizes {sizes}. Find the centre of gravity first, and remember "
            "that two orthogonal vectors of length 1 are at a distance √2.",
        )


def loyalty(function: Any) -> None:
    cases = [
        ([[0, 1], [1, 0]], [0, 1], [0, 0]),
        ([[0, 1, 0], [1, 0, 1], [0, 1, 0]], [0, 0, 1], [1, 1 / 2, 0]),
        ([[0, 2, 1], [2, 0, 2], [1, 2, 0]], [0, 1, 0], [1 / 3, 0, 1 / 3]),
    ]
    for W, labels, shares in cases:
        found = attempt(function, np.array(W, dtype=float), np.array(labels))
        require(
            close(found, shares),
            f"For W = {W} and the labels {labels}, your function gives {found}. It should give one "
            "share for each vertex, with every edge counted at its weight.",
        )


def strong_ties(count: Any) -> None:
    require(
        count == components(_graph().weights > 1).max() + 1,
        "Keep the edges of weight 2 and all 134 pupils. A pupil left with no edge is a component.",
    )


def weights(index: Any) -> None:
    graph = _graph()
    first, second = (spectral_clustering(g, 9).labels for g in (graph, graph.unweighted()))
    require(
        close(index, compare(first, second).adjusted_rand, 6e-3),
        "Use nine classes for both graphs, and the adjusted index, to two decimals at least.",
    )


def _graph() -> Graph:
    require(friends_file().is_file(), f"This check needs {FRIENDS_NAME}: run the page's top cells.")
    return friends()
