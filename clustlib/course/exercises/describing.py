"""Checks for the exercises on describing classes."""

from typing import Any

import numpy as np
from scipy.special import ndtr

from ...datasets.tables import house_votes
from ...describing import count_test_value, mean_test_value
from ...mixed import mixed_classification
from ...describing import describe_classes
from ...encoding import encode
from ..checking import attempt, close, require


def by_hand(value: Any) -> None:
    """The test value of the class {7, 9} among eight marks."""
    marks = np.array([2.0, 4, 4, 4, 5, 5, 7, 9])
    require(
        not close(value, 3 / np.sqrt(2), tol=0.006),
        "That is for draws with replacement, but a class holds no individual twice.",
    )
    require(
        close(value, mean_test_value(marks, marks > 6), tol=0.011),
        "Check the variance, whose divisor is n, and take the square root last.",
    )


def paragon(nearest: Any, medoid: Any) -> None:
    """The paragon and the medoid of 0, 1, 2, 3, 14."""
    x = np.array([0, 1, 2, 3, 14])
    require(
        close(nearest, x[np.abs(x - x.mean()).argmin()]),
        "The paragon is a member of the class: the one nearest to the mean.",
    )
    require(
        close(medoid, x[np.abs(x[:, None] - x).sum(axis=1).argmin()]),
        "For the medoid, add up the distances, not their squares, from each member in turn.",
    )


def mid_probability(function: Any) -> None:
    """P(H < h) + P(H = h) / 2 for a hypergeometric count."""
    for h, n_q, n_c, n in [(2, 2, 2, 5), (0, 3, 4, 10), (4, 6, 7, 9), (11, 20, 25, 60)]:
        found = attempt(function, h, n_q, n_c, n)
        require(
            close(found, ndtr(count_test_value(h, n_q, n_c, n)), tol=1e-6),
            f"For h = {h}, n_q = {n_q}, n_c = {n_c} and n = {n}, you return {found}. "
            "Counts below h weigh in full, and h itself for one half.",
        )


def quiet_vote(name: Any) -> None:
    """The vote that says least about the two classes of representatives."""
    votes = house_votes().drop(columns="party")
    require(isinstance(name, str) and name in votes, "Give the name of one column of the votes.")
    labels = mixed_classification(encode(votes, missing="mean"), 2).labels
    strength = describe_classes(votes, labels).loc[0, "test value"].abs()
    mine = strength[f"{name} = y"]
    require(
        mine < strength.min() + 1e-6,
        f"The test values of {name} are ±{mine:.1f}, and another vote has them nearer to 0.",
    )


def copies(factor: Any) -> None:
    """What four copies of a table of 342 rows do to a test value."""
    values = np.arange(342.0)
    members = values > 200
    ratio = mean_test_value(values.repeat(4), members.repeat(4)) / mean_test_value(values, members)
    require(
        close(factor, ratio, tol=0.011),
        "The means, the variance and n_q / n do not change. What is left in the formula?",
    )
