"""Checks for the exercises of chapter 2."""

from typing import Any

import numpy as np

from ..._inputs import categories
from ...aggregation import (
    aggregation_costs,
    best_partitions,
    disagreements,
    relation_costs,
)
from ...relations import majority_relation, relation_of, relation_properties
from ..checking import attempt, close, require, require_partition

BAGS = [
    ["red", "small", "cloth"],
    ["red", "small", "leather"],
    ["red", "large", "leather"],
    ["blue", "large", "leather"],
]


def by_hand(labels: Any, count: Any) -> None:
    """The best partition of four bags, and its disagreements."""
    (best,) = best_partitions(aggregation_costs(BAGS))
    require_partition(labels, best, names=[f"bag {i}" for i in range(1, 5)])
    truth = disagreements(BAGS, best)
    require(not close(count, truth / 2), "The partition is right. Does (j, i) count beside (i, j)?")
    require(
        close(count, truth),
        "The partition is right. Count the ordered pairs on which each variable contradicts it.",
    )


def pair_cost(function: Any) -> None:
    """The cost of a pair of rows, where None abstains."""
    cases: list[list[list[Any]]] = [
        [["tea"], ["tea"]],
        [["tea"], ["milk"]],
        [["y", "n", "y", "n"], ["n", "y", "y", "y"]],
        [[0, 2, ""], [0, 2, ""]],
        [["y", None], ["y", "n"]],
        [["y", "n"], ["n", None]],
        [[None, "y"], [None, "n"]],
    ]
    for first, second in cases:
        given = attempt(function, first, second)
        require(
            close(given, aggregation_costs([first, second])[0, 1]),
            f"Your function returns {given} for {first} and {second}. How does each variable vote?",
        )


def paradox(table: Any) -> None:
    """A complete table whose majority relation is not transitive."""
    codes = categories(table).codes
    require(codes.min() >= 0, "Leave no value missing.")
    require(codes.shape == (3, 3), "Give three rows of three values each.")
    majority = majority_relation([relation_of(variable) for variable in codes.T])
    require(
        not relation_properties(majority).transitive,
        f"The majority relation is {majority.astype(int).tolist()}, which is transitive. "
        "Aim for exactly two pairs with a majority.",
    )


def friends(labels: Any) -> None:
    """The equivalence nearest to the relation "i names j", which is not symmetric."""
    named = [[0, 1, 0, 0], [1, 0, 1, 0], [0, 0, 0, 1], [0, 0, 1, 0]]
    (best,) = best_partitions(relation_costs([named]))
    require_partition(labels, best, names=["Ana", "Ben", "Cleo", "Dan"])


def copies(count: Any) -> None:
    """The fewest extra copies of one variable that make its own partition the best."""
    require(count == int(count) and count >= 0, "Give a whole number of extra copies.")
    require(_transport_wins(int(count)), "With that many, another partition is still cheaper.")
    require(not _transport_wins(int(count) - 1), "That many are enough, but so are fewer.")


def _transport_wins(extra: int) -> bool:
    transport = [0, 1, 1, 1]
    others = aggregation_costs(np.transpose(2 * [[0, 0, 1, 1], [0, 0, 0, 1]]))
    best = best_partitions(others + (1 + extra) * aggregation_costs(transport))
    return [labels.tolist() for labels in best] == [transport]
