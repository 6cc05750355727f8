"""The checks of chapter 3's exercises."""

from itertools import permutations
from math import comb
from typing import Any

import numpy as np

from ...aggregation import aggregation_costs, best_partitions, partition_cost
from ...cutting_planes import cutting_plane_rounds
from ...datasets.tables import zoo
from ...labels import as_labels
from ...partitions import all_partitions
from ...validation import as_symmetric_matrix
from ..checking import attempt, close, require


def sizes(on_relations: Any, on_pairs: Any) -> None:
    """The variables and constraints of both programmes for ten individuals."""
    n = 10
    variables, constraints = on_relations
    require(variables == n * n, "There is an r_ij for each ordered pair, the diagonal included.")
    require(
        constraints == n + comb(n, 2) + n * (n - 1) * (n - 2),
        "On r_ij, add up reflexivity, symmetry (once a pair) and transitivity (ordered triples).",
    )
    variables, constraints = on_pairs
    require(variables == comb(n, 2), "There is an x_ij for each pair i < j only.")
    require(constraints == 3 * comb(n, 3), "On x_ij, how many inequalities does one triple need?")


def square(labels: Any, cost: Any) -> None:
    """An optimal partition of four individuals, and its cost."""
    w = [[0, -4, 2, -1], [-4, 0, -3, 5], [2, -3, 0, -2], [-1, 5, -2, 0]]
    paid = partition_cost(w, as_labels(labels, 4, "your answer"))
    least = partition_cost(w, best_partitions(w)[0])
    require(paid == least, f"Your partition costs {paid}, and there is a cheaper one.")
    require(close(cost, paid), "The partition is right. Add up the pairs inside its classes, once.")


def worst_excess(function: Any) -> None:
    """The largest left-hand side of a triangle inequality, minus 1."""
    rng = np.random.default_rng(0)
    paths = [[[1, 1, 0], [1, 1, 1], [0, 1, 1]], [[1, 1, 1], [1, 1, 0], [1, 0, 1]]]
    halves = [np.triu(rng.integers(0, 11, (n, n)) / 10, 1) for n in (3, 4, 6, 7)]
    for x in [*map(np.array, paths), np.eye(3), *(h + h.T + np.eye(len(h)) for h in halves)]:
        truth = max(x[i, j] + x[j, k] - x[i, k] - 1 for i, j, k in permutations(range(len(x)), 3))
        found = attempt(function, x)
        require(
            close(found, truth),
            f"For x = {x.tolist()} you return {found}, and it should be {truth:.3g}. Take three "
            "distinct individuals, and let each of them be the middle one in turn.",
        )


def kept_apart(labels: Any) -> None:
    """The best partition of eight animals that separates the goat and the herring."""
    eight = ["crow", "dolphin", "duck", "goat", "herring", "lion", "tuna", "wasp"]
    w = aggregation_costs(zoo().drop(columns="type").loc[eight])
    given = as_labels(labels, 8, "your answer")
    require(given[3] != given[4], "The goat and the herring are still in one class.")
    upper = np.triu(w, 1)
    least = min(upper[z[:, None] == z].sum() for z in all_partitions(8) if z[3] != z[4])
    paid = partition_cost(w, given)
    require(paid == least, f"They are apart, at a cost of {paid}, but it can be done for less.")


def stuck(costs: Any, labels: Any) -> None:
    """Costs, and a local optimum for them that is not optimal."""
    w = as_symmetric_matrix(costs, "costs")
    require(len(w) <= 8, "Use eight individuals at most: four are enough.")
    given = as_labels(labels, len(w), "your partition")
    paid = partition_cost(w, given)
    for i in range(len(w)):
        for q in range(given.max() + 2):
            moved = np.where(np.arange(len(w)) == i, q, given)
            require(
                partition_cost(w, moved) >= paid - 1e-9,
                f"Moving individual {i} (counting from 0) lowers the cost: it is no local optimum.",
            )
    least = partition_cost(w, best_partitions(w)[0])
    require(
        least < paid - 1e-9, "No move helps, but your partition is optimal, so it is not stuck."
    )


def star(optimum: Any, relaxation: Any) -> None:
    """The two values for a star with ten leaves."""
    leaves = 10
    best = min(-2 * t + 3 * comb(t, 2) for t in range(leaves + 1))
    require(close(optimum, best), "What does the centre's class cost when it holds t leaves?")
    w = np.full((leaves + 1, leaves + 1), 3)
    w[0, :] = w[:, 0] = -2
    bound = next(state.value for state in cutting_plane_rounds(w) if not state.violated)
    require(
        close(relaxation, bound, 1e-6),
        "In the relaxation, how high can the centre's x_ij all be while the others stay at 0?",
    )
