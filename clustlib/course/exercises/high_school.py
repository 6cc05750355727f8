"""Checks for the case study of a high school."""

from fractions import Fraction
from typing import Any

from ..answers import Answers, Number, Numbers
from ..checking import attempt, close, require

MERGING_HINT = "Find the centre of gravity first. The two points are at distance √2."
HALF = "The squared distance between the two points is 2, and not 1."

mutual = Answers(
    count=Number(
        262,
        prompt="Mutual pairs",
        hint="Write two equations: one counts the edges, and the other counts the reports.",
        mistakes=[
            (334, "Not all the reports are mutual: there are 406 edges."),
            (144, "This is the number of pairs with only one report."),
        ],
    )
)

rules = Answers(
    degrees=Numbers(
        [2, 3, 3, 3, 1],
        prompt="The degrees",
        hint="Each report adds 1 to the degrees of both pupils.",
        mistakes=[([1, 2, 2, 2, 1], "A mutual friendship has weight 2.")],
    ),
    multiplicity=Number(
        3,
        prompt="The multiplicity of 0",
        hint="Keep the mutual pairs, and count the components.",
        mistakes=[(2, "An isolated vertex is also a component.")],
    ),
)

weights = Answers(
    index=Number(
        0.88,
        decimals=2,
        prompt="The adjusted Rand index",
        hint="Use nine classes for both graphs, and the adjusted index.",
    )
)

pairs = Answers(
    rand=Number(
        Fraction(8426, 8911),
        decimals=3,
        prompt="The Rand index",
        hint="Count all the pairs, and then those on which the two partitions disagree.",
        mistakes=[(0.737, "This is the adjusted index.")],
    ),
    jaccard=Number(
        Fraction(799, 1284),
        decimals=3,
        prompt="The Jaccard index",
        hint="Divide by the number of pairs that are together in at least one partition.",
        mistakes=[(Fraction(799, 2083), "Your denominator counts the 799 pairs twice.")],
    ),
)

strong_ties = Answers(
    count=Number(
        10,
        prompt="Components",
        hint="Keep the edges of weight 2, and all 134 pupils.",
        mistakes=[(6, "A pupil who has no edge left is also a component.")],
    )
)

merging = Answers(
    equal=Number(3, prompt="Sizes 3 and 3", hint=MERGING_HINT, mistakes=[(1.5, HALF)]),
    unequal=Number(
        4,
        prompt="Sizes 3 and 6",
        hint=MERGING_HINT,
        mistakes=[(2, HALF), (4.5, "The centre of gravity is closer to the larger component.")],
    ),
)


def loyalty(function: Any) -> None:
    import numpy as np

    cases = [
        ([[0, 1], [1, 0]], [0, 1], [0, 0]),
        ([[0, 1, 0], [1, 0, 1], [0, 1, 0]], [0, 0, 1], [1, 1 / 2, 0]),
        ([[0, 2, 1], [2, 0, 2], [1, 2, 0]], [0, 1, 0], [1 / 3, 0, 1 / 3]),
    ]
    for W, labels, shares in cases:
        found = attempt(function, np.array(W, dtype=float), np.array(labels))
        require(
            close(found, shares),
            "For W = {W} and the labels {labels}, your function gives {found}. It should give "
            "one share for each vertex, with every edge counted at its weight.",
            W=W,
            labels=labels,
            found=found,
        )
