"""Checks for the exercises of chapter 7."""

from collections.abc import Callable
from fractions import Fraction
from itertools import permutations
from typing import Any

import numpy as np

from ...inertia import decompose_inertia
from ...labels import as_labels
from ...local_optima import strong_forms
from ...moving_centers import kmeans, lloyd_steps
from ...partitions import all_partitions
from ...validation import as_points
from ..answers import Answers, Number, Partition
from ..checking import attempt, close, require

by_hand = Answers(
    labels=Partition([0, 0, 0, 1, 1], names=[1, 2, 4, 8, 13], prompt="The final classes"),
    inertia=Number(
        Fraction(103, 30),
        decimals=2,
        prompt="$I_W$",
        hint="I_W is the mean of the five squared distances to the centres.",
        mistakes=[(Fraction(103, 6), "This is the sum of squares. Each point has the weight 1/5.")],
    ),
)


def one_round(move: Callable[..., Any]) -> None:
    rng = np.random.default_rng(0)
    for n, p, k in [(5, 1, 2), (12, 2, 3), (40, 3, 4)]:
        points = rng.normal(size=(n, p))
        state = next(lloyd_steps(points, points[:k]))
        found = np.asarray(attempt(move, points, points[:k]))
        require(
            found.shape == (k, p),
            f"With {k} centres and {p} variables the result must have the shape {(k, p)}, "
            f"not {found.shape}.",
        )
        require(
            close(found[found[:, 0].argsort()], state.centers[state.centers[:, 0].argsort()]),
            f"With {n} points and {k} centres, your new centres are not the means of the classes. "
            "Each point must join the centre at the least Euclidean distance.",
        )


def trap(points: Any, centers: Any) -> None:
    n, k = len(as_points(points)), len(as_points(centers, "centers"))
    require(n <= 7, "Use at most 7 points, so that every partition can be tried.")
    reached = kmeans(points, k, centers=centers).inertia
    best = min(decompose_inertia(points, labels).within for labels in all_partitions(n, k))
    require(
        reached > 0 and reached >= 100 * best * (1 - 1e-9),
        f"The run ends at I_W = {reached:.4g}, and the optimum is {best:.4g}. Look for a "
        "symmetric figure that can be cut in two ways, then stretch it.",
    )


def bad_start(uniform: Any, plus_plus: Any) -> None:
    x = np.array([0, 4, 7])
    best = kmeans(x, 2).inertia
    bad = [(a, b) for a, b in permutations(x, 2) if kmeans(x, 2, centers=[a, b]).inertia > best]
    require(close(uniform, len(bad) / 6, 5e-3), "Run the algorithm from each of the three pairs.")
    require(
        close(plus_plus, sum((a - b) ** 2 / np.sum((x - a) ** 2) / 3 for a, b in bad), 3e-3),
        "For k-means++, either point of a pair may be drawn first, and the odds of the second "
        "are squared distances.",
    )


def forms(function: Callable[..., Any]) -> None:
    many = np.random.default_rng(0).integers(2, size=(4, 12)).tolist()
    for runs in ([[0, 0, 1, 1], [1, 0, 0, 1]], [[0, 0, 1], [1, 1, 0]], [[0, 1, 0]], many):
        found = as_labels(attempt(function, runs), len(runs[0]), "your result")
        require(
            np.array_equal(found, strong_forms(runs)),
            f"For the runs {runs}, your classes are {found.tolist()}. Two individuals belong "
            "together only if every single run gives them the same label.",
        )


def on_a_line(candidates: Any) -> None:
    require(
        candidates == sum(1 for first in range(1, 100) for _ in range(first + 1, 100)),
        "Count the gaps between neighbours, and the ways to choose those that separate classes.",
    )
