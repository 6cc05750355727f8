"""Checks for the exercises on the number of classes."""

from typing import Any

import numpy as np

from ...comparison import compare
from ...datasets.tables import spirals as load_spirals
from ...inertia import decompose_inertia
from ...silhouette import silhouettes
from ..checking import attempt, close, require


def by_hand(scores: Any) -> None:
    """The silhouettes of 0, 2, 6 | 8, 14."""
    points = [0, 2, 6, 8, 14]
    truth = silhouettes(points, [0, 0, 0, 1, 1])["silhouette"]
    require(np.shape(scores) == (5,), "Give five numbers, in the order of the points.")
    for point, score, wanted in zip(points, scores, truth, strict=True):
        require(
            close(score, wanted, tol=0.006),
            f"Look again at the point {point}. Its a leaves out the point itself, "
            "and the divisor is the larger of a and b.",
        )


def variance_ratio(function: Any) -> None:
    """The ratio of between to within inertia, each divided by its degrees of freedom."""
    rng = np.random.default_rng(0)
    cases = [
        (np.array([[0.0], [2], [8], [10]]), np.array([0, 0, 1, 1])),
        (np.array([[0.0], [2], [8], [10], [23]]), np.array([0, 0, 1, 1, 2])),
        (rng.normal(size=(30, 3)), np.arange(30) % 4),
    ]
    for points, labels in cases:
        split, n, k = decompose_inertia(points, labels), len(points), labels.max() + 1
        found = attempt(function, points, labels)
        require(
            close(found, split.between / (k - 1) / (split.within / (n - k)), tol=1e-6),
            f"For {n} points in {k} classes, with I_B = {split.between:.4g} and "
            f"I_W = {split.within:.4g}, you return {found}. Check what divides each inertia.",
        )


def spirals(true_spirals: Any, halves: Any) -> None:
    """The mean silhouettes of the two spirals, and of the cut x > 0."""
    table = load_spirals()
    cases = {
        "the true spirals": (true_spirals, table["spiral"]),
        "the two halves": (halves, table["x"] > 0),
    }
    for name, (answer, labels) in cases.items():
        truth = silhouettes(table[["x", "y"]], labels)["silhouette"].mean()
        require(
            close(answer, truth, tol=0.006),
            f"Look again at {name}: take the mean over all the points, with distances "
            "computed from x and y alone.",
        )


def triangle(index: Any) -> None:
    """The adjusted Rand index of two different ways to merge two of three equal groups."""
    truth = compare(np.repeat([0, 0, 1], 3000), np.repeat([0, 1, 1], 3000)).adjusted_rand
    require(not close(index, 5 / 9, tol=0.01), "That is the Rand index: now adjust it for chance.")
    require(
        close(index, truth, tol=0.006),
        "Work in shares of all the pairs. What share is together in one partition? In both?",
    )
