"""Checks for the exercises on counting partitions and on inertia."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from ..answers import Answers, Number, Partition
from ..checking import attempt, close, require

counting = Answers(
    into_three=Number(
        301,
        prompt="$P(7, 3)$",
        hint="P(7, 3) needs P(6, 2) and P(6, 3).",
        mistakes=[
            (121, "The last individual can join any of the k classes: a factor is missing."),
            (183, "The factor k multiplies P(n − 1, k), not P(n − 1, k − 1)."),
        ],
    ),
    into_two=Number(
        2**19 - 1,
        prompt="$P(20, 2)$",
        hint="Try your formula on n = 3, where you can list the partitions.",
        mistakes=[
            (2**20 - 2, "The classes have no order, so you have counted each partition twice."),
            (2**19, "One of your choices leaves a class empty."),
        ],
    ),
)

line = Answers(
    total=Number(
        27.2,
        prompt="$I$",
        hint="Take the mean of the five squared distances to the centre of gravity.",
        mistakes=[(136, "Each point has the weight 1/5."), (34, "Divide by n, not by n − 1.")],
    ),
    within=Number(
        3.2,
        prompt="$I_W$",
        hint="Measure each point from the centre of its own class.",
        mistakes=[(16, "This is the sum of squares. Each point has the weight 1/5.")],
    ),
    between=Number(
        24,
        prompt="$I_B$",
        hint="Measure the centre of each class from the centre of the cloud.",
        mistakes=[
            (52, "Multiply each squared distance by the weight of its class."),
            (26, "The two classes do not have the same weight."),
        ],
    ),
)

huygens = Answers(
    inertia=Number(
        9,
        prompt="$I$",
        hint="Apply the König–Huygens theorem with the origin as y.",
        mistakes=[(19, "The mean squared distance is least at g, so I is less than 14.")],
    ),
    from_other_point=Number(
        34,
        prompt="The mean squared distance to $(5, 5)$",
        hint="Apply the König–Huygens theorem again, with y = (5, 5).",
        mistakes=[(14, "Square the distance from g to y."), (39, "Start from I, not from 14.")],
    ),
)

towns = Answers(
    labels=Partition(
        [0, 0, 1],
        names="ABC",
        prompt="The best two classes",
        mistakes=[([0, 1, 1], "B and C are the nearest, but the weights count too.")],
    ),
    within=Number(
        3,
        prompt="$I_W$",
        hint="Scale the weights to sum to 1, and use them for the centres of gravity too.",
        mistakes=[(5, "This is the inertia of one class. Multiply it by the weight of the class.")],
    ),
    between=Number(6, prompt="$I_B$", hint="Do your I_W and I_B add up to I?"),
)

summary = Answers(
    within=Number(
        2.2,
        prompt="$I_W$",
        hint="Find the weight of each class from its size.",
        mistakes=[
            (6, "Multiply the inertia of each class by its weight."),
            (2, "The three classes do not have the same weight."),
        ],
    ),
    between=Number(10, prompt="$I_B$", hint="g is the weighted mean of the three centres."),
    merged=Number(
        Fraction(83, 15),
        decimals=2,
        prompt="$I_W$ after the merge",
        hint="Compute the cost of each of the three possible merges.",
        mistakes=[
            (Fraction(10, 3), "This is the rise. Add it to the previous I_W."),
            (7.2, "Another merge costs less: the weights count too."),
        ],
    ),
)

chance = Answers(
    share=Number(
        Fraction(4, 11),
        decimals=2,
        prompt="The mean of $I_B / I$",
        hint="Try your formula on k = 1 and on k = n, where you know the share.",
        mistakes=[(Fraction(7, 11), "This is the mean of I_W / I.")],
    )
)


def bell_recurrence(count: Callable[..., Any]) -> None:
    from ...partitions import bell

    for n in (1, 2, 3, 4, 0, 7, 12):
        found = attempt(count, n)
        require(
            found == bell(n),
            "For n = {n} your function gives {found}, not {truth}. "
            "In how many ways can the j individuals be chosen?",
            n=n,
            found=found,
            truth=bell(n),
        )


def from_distances(within: Callable[..., Any]) -> None:
    import numpy as np

    from ...distances import euclidean_distances
    from ...inertia import decompose_inertia

    rng = np.random.default_rng(0)
    cases = [([[0], [2]], [0, 0]), ([[0], [2], [9]], [0, 0, 1])]
    cases += [(rng.random((n, 3)).tolist(), rng.integers(3, size=n).tolist()) for n in (6, 15)]
    for points, labels in cases:
        found = attempt(within, euclidean_distances(points), np.array(labels))
        truth = decompose_inertia(points, labels).within
        require(
            close(found, truth),
            "For {n} points with labels {labels}, I_W is {truth:.4g} and your function "
            "gives {found}. Square the distances, and remember that the matrix holds each "
            "pair twice.",
            n=len(points),
            labels=labels,
            truth=truth,
            found=found,
        )
