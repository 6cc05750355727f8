"""Checks for the exercises of chapter 11."""

from typing import Any

import numpy as np

from ...communities import modularity
from ...datasets.networks import miserables
from ...graphs import Graph
from ...spectral import spectral_clustering
from ..checking import attempt, close, require


def path(halves: Any, pairs: Any) -> None:
    graph = Graph.from_edges("abcde", "bcdef")
    for answer, size, name in ((halves, 3, "halves"), (pairs, 2, "pairs")):
        require(
            close(answer, modularity(graph, np.arange(6) // size), 5e-3),
            f"Look again at the {name}. The volume is twice the number of edges, an edge within a "
            "class counts twice in β_q, and the two ends of the path have degree 1.",
        )


def code(function: Any) -> None:
    cases = [
        ([[0, 1], [1, 0]], [0, 0]),
        ([[0, 1], [1, 0]], [0, 1]),
        ([[0, 3, 0], [3, 0, 1], [0, 1, 0]], [0, 0, 1]),
        ([[0, 2, 1, 0], [2, 0, 5, 1], [1, 5, 0, 4], [0, 1, 4, 0]], [0, 1, 2, 1]),
    ]
    for W, labels in cases:
        found = attempt(function, np.array(W, dtype=float), np.array(labels))
        require(
            close(found, modularity(W, labels)),
            f"For W = {W} and the labels {labels}, your function gives {found}. Work this case by "
            "hand: the sum runs over ordered pairs in one class, those with i = j included.",
        )


def unweighted(k: Any) -> None:
    graph = miserables().unweighted()
    scores = {q: modularity(graph, spectral_clustering(graph, q).labels) for q in range(2, 11)}
    require(k in scores, "Give a number of classes between 2 and 10.")
    require(
        scores[k] == max(scores.values()),
        f"With k = {k} the modularity is {scores[k]:.4f}, and another k does better. "
        "Use the unweighted graph both to cluster and to measure.",
    )


def ring(count: Any) -> None:
    require(count in range(4, 1000, 2), "Give an even number of triangles, 4 or more.")
    gain = _gain_from_pairing(int(count))
    require(gain > 1e-12, f"With {count} triangles, the pairs are not strictly better.")
    require(_gain_from_pairing(int(count) - 2) < 1e-12, "The pairs already win on a shorter ring.")


def _gain_from_pairing(count: int) -> float:
    vertices = np.arange(3 * count)
    sources = np.r_[vertices, vertices[::3]]  # a cycle, and a chord that closes each triangle
    targets = np.r_[np.roll(vertices, -1), vertices[2::3]]
    graph = Graph.from_edges(sources, targets)
    return modularity(graph, vertices // 6) - modularity(graph, vertices // 3)
