"""Checks for the exercises on moving centres."""

from collections.abc import Callable
from fractions import Fraction
from itertools import combinations
from typing import Any

from ..answers import Answers, Number, Partition, Subset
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

plane = Answers(
    labels=Partition([0, 0, 0, 1, 1], names="ABCDE", prompt="The classes"),
    assigned=Number(
        7.4,
        prompt="$J$ before the move",
        hint="Measure each point from the starting centre that it has joined.",
        mistakes=[(37, "J is a mean: divide by n."), (3.6, "The centres have not moved yet.")],
    ),
    moved=Number(
        3.6,
        prompt="$J$ after the move",
        hint="Measure each point from the mean of its class.",
        mistakes=[(18, "J is a mean: divide by n.")],
    ),
)

medoids = Answers(
    medoids=Subset(
        "BE",
        options="ABCDE",
        prompt="The final medoids",
        hint="In each class, sum the dissimilarities from each member to the others.",
        mistakes=[("BD", "D and E are tied, so the present medoid stays.")],
    ),
    cost=Number(
        7,
        prompt="The total cost",
        hint="Add the dissimilarity from each individual to its medoid.",
        mistakes=[(17, "Do not square the dissimilarities."), (10, "This is the starting cost.")],
    ),
)

fixed = Answers(
    fixed_points=Subset(
        "YZ",
        options="XYZ",
        prompt="The fixed points",
        hint="Compute the two centres of gravity. Is each point with the nearer one?",
        mistakes=[("Y", "A fixed point does not have to be the best partition.")],
    ),
    inertia=Number(
        2.5,
        prompt="The least $I_W$",
        hint="I_W is the mean of the four squared distances to the centres.",
        mistakes=[(10, "This is the sum of squares. Each point has the weight 1/4.")],
    ),
)

bad_start = Answers(
    uniform=Number(
        Fraction(1, 3),
        decimals=3,
        prompt="With a uniform draw",
        hint="Run the algorithm from each of the three pairs.",
        mistakes=[(Fraction(2, 3), "This is the probability of reaching the optimum.")],
    ),
    plus_plus=Number(
        (Fraction(9, 25) + Fraction(9, 58)) / 3,
        decimals=3,
        prompt="With k-means++",
        hint="Either point of a pair may be drawn first.",
        mistakes=[(Fraction(17, 70), "The probabilities follow the squares of the distances.")],
    ),
)

on_a_line = Answers(
    candidates=Number(
        4851,
        prompt="The number of partitions",
        hint="Count the gaps between neighbours, and the ways to choose the cuts among them.",
        mistakes=[(4950, "How many gaps are there between 100 points?")],
    )
)


def one_round(move: Callable[..., Any]) -> None:
    import numpy as np

    from ...moving_centers import lloyd_steps

    rng = np.random.default_rng(0)
    for n, p, k in [(5, 1, 2), (12, 2, 3), (40, 3, 4)]:
        points = rng.normal(size=(n, p))
        state = next(lloyd_steps(points, points[:k]))
        found = np.asarray(attempt(move, points, points[:k]))
        require(
            found.shape == (k, p),
            "With {k} centres and {p} variables the result must have the shape ({k}, {p}), "
            "not {shape}.",
            k=k,
            p=p,
            shape=found.shape,
        )
        require(
            close(found[found[:, 0].argsort()], state.centers[state.centers[:, 0].argsort()]),
            "With {n} points and {k} centres, your new centres are not the means of the "
            "classes. Each point must join the centre at the least Euclidean distance.",
            n=n,
            k=k,
        )


def trap(points: Any, centers: Any) -> None:
    from ... import _inputs
    from ...inertia import decompose_inertia
    from ...moving_centers import lloyd_steps
    from ...partitions import all_partitions

    n = len(_inputs.points(points))
    require(n <= 7, "Use at most 7 points, so that every partition can be tried.")
    *_, end = lloyd_steps(points, centers)
    reached, k = end.inertia, len(end.centers)
    best = min(decompose_inertia(points, labels).within for labels in all_partitions(n, k))
    require(
        reached > 0 and reached >= 100 * best * (1 - 1e-9),
        "The run ends at I_W = {reached:.4g}, and the optimum is {best:.4g}. Look for a "
        "symmetric figure that can be cut in two ways, then stretch it.",
        reached=reached,
        best=best,
    )


def forms(function: Callable[..., Any]) -> None:
    import numpy as np

    from ...local_optima import strong_forms
    from ...partitions import as_labels

    many = np.random.default_rng(0).integers(2, size=(4, 12)).tolist()
    for runs in ([[0, 0, 1, 1], [1, 0, 0, 1]], [[0, 0, 1], [1, 1, 0]], [[0, 1, 0]], many):
        found = as_labels(attempt(function, runs), len(runs[0]), "your result")
        require(
            np.array_equal(found, strong_forms(runs)),
            "For the runs {runs}, your classes are {found}. Two individuals belong "
            "together only if every single run gives them the same label.",
            runs=runs,
            found=found.tolist(),
        )


def exact_on_a_line(least: Callable[..., Any]) -> None:
    import numpy as np

    many = np.sort(np.random.default_rng(0).exponential(10, 14)).round(2).tolist()
    cases = [([0, 2], 1), ([0, 4, 7], 2), ([0, 1, 20, 21, 30, 31], 3), ([1, 2, 9], 3)]
    for points, k in [*cases, (many, 2), (many, 5)]:
        x = np.array(points, dtype=float)
        truth = min(
            sum(len(part) * part.var() for part in np.split(x, cuts))
            for cuts in combinations(range(1, len(x)), k - 1)
        )
        found = attempt(least, x, k)
        require(
            close(found, truth),
            "For {points} and k = {k}, the least sum of squares is {truth:.4g}, and your "
            "function gives {found}. Try every possible start for the last class.",
            points=points,
            k=k,
            truth=truth,
            found=found,
        )
