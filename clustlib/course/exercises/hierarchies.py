"""The checks of chapter 8."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ...distances import euclidean_distances
from ...hierarchy import agglomerate
from ...inertia import decompose_inertia
from ...validation import as_points
from ..checking import attempt, close, require, require_partition


def by_hand(single: Any, complete: Any, labels: Any) -> None:
    for name, found, truth, rule in [
        ("single", single, [2, 3, 4, 5], "smallest"),
        ("complete", complete, [2, 4, 7, 12], "largest"),
    ]:
        require(len(found) == 4, f"Five individuals take four merges: give four {name} heights.")
        for step, (height, right) in enumerate(zip(sorted(found), truth, strict=True), start=1):
            require(
                close(height, right),
                f"Look again at merge {step} of {name} linkage. Between two classes take the "
                f"{rule} dissimilarity, then merge the two classes for which it is least.",
            )
    require_partition(labels, [0, 0, 1, 1, 1], "abcde")


def ward(heights: Any, share: float) -> None:
    require(len(heights) == 3, "Four points take three merges: give three heights.")
    for step, (height, right) in enumerate(zip(sorted(heights), [2, 8, 121], strict=True), start=1):
        require(
            close(height, right, 0.01),
            f"Look again at merge {step}: square the distance between the two centres, "
            "then multiply by the factor that their sizes give.",
        )
    require(
        close(share, 121 / 131, 0.005),
        "The share is between 0 and 1. Which heights add up to n·I, and which to n·I_W?",
    )


def minimax(function: Callable[..., Any]) -> None:
    generator = np.random.default_rng(0)
    for points in ([0, 1, 3], [0, 6, 1, 3], [0, 9, 7, 3, 1, 4], generator.normal(size=(12, 2))):
        d = euclidean_distances(points)
        found = np.asarray(attempt(function, d), dtype=float)
        require(found.shape == d.shape, "Return a square array of the same size as d.")
        wrong = np.argwhere(~np.isclose(found, agglomerate(points, "single").ultrametric()))
        if len(wrong):
            i, j = wrong[0]
            given = f"the points {points}" if isinstance(points, list) else "12 points of the plane"
            require(
                False,
                f"For {given}, your u[{i}, {j}] is {found[i, j]:.3g}. Follow the paths between "
                "these two: the best one may stop several times, and only its longest step counts.",
            )


def greedy(points: Any) -> None:
    x = as_points(points)
    require(x.shape == (4, 1), "Give a list of four numbers.")
    line = np.sort(x[:, 0])
    found = decompose_inertia(x, agglomerate(x).cut(k=2)).within
    best = min(decompose_inertia(line, np.arange(4) < size).within for size in (1, 2, 3))
    require(
        best < found * (1 - 1e-9),
        "Here Ward's two classes are the best two. Try to make its first merge join two points "
        "that the best partition separates.",
    )


def inversion(with_centers: Any, with_ward: Any) -> None:
    require(
        close(with_centers, [1, np.sqrt(3) / 2], 0.01),
        "Give the two heights in the order of the merges. After the first, where is the centre "
        "of the new class, and how far is it from the third corner?",
    )
    require(
        close(with_ward, [1 / 2, 1 / 2], 0.01),
        "For Ward's two heights, square each distance between centres, then multiply by the "
        "factor that the sizes give.",
    )
