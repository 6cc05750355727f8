"""Checks for the chapter on real networks."""

from fractions import Fraction
from typing import Any

from ..answers import Answers, Number, Numbers, Partition, YesNo
from ..checking import attempt, close, require

PATH_HINT = "Here v = 10, an edge within a class counts twice in β_q, and two degrees are 1."

nested = Answers(
    together=Number(
        146,
        prompt="Pairs together in both",
        hint="A group of m members contains m(m − 1)/2 pairs.",
        mistakes=[
            (273, "These pairs are on the same side. They must also be in the same community."),
            (292, "Count each pair once, and not in both orders."),
        ],
    ),
    rand=Number(
        Fraction(434, 561),
        decimals=3,
        prompt="The Rand index",
        hint="The partitions disagree on the pairs of one side that are in two communities.",
        mistakes=[(Fraction(146, 561), "A pair separated in both is also an agreement.")],
    ),
)

three = Answers(
    sizes=Numbers(
        [5, 11, 18],
        any_order=True,
        prompt="The three sizes",
        hint="Keep the weights, and count the labels with np.bincount.",
    ),
    nested=YesNo(
        True,
        prompt="Does each class lie within one faction?",
        hint="Cross the classes with the factions, using pd.crosstab.",
    ),
)

path = Answers(
    halves=Number(
        0.3,
        decimals=2,
        prompt="$Q$ of the halves",
        hint=PATH_HINT,
        mistakes=[(-0.1, "An edge within a class counts twice in β_q.")],
    ),
    pairs=Number(
        0.26,
        decimals=2,
        prompt="$Q$ of the pairs",
        hint=PATH_HINT,
        mistakes=[(0.6 - 1 / 3, "α_q is a share of the volume, and not of the vertices.")],
    ),
)

louvain = Answers(
    gains=Numbers(
        [4, 6],
        names=["class of 2", "class of 4"],
        prompt="The gains of vertex 3",
        hint="The gain is v w − d vol(C), with v = 10.",
        mistakes=[([6, 6], "Vertex 1 has already joined 2, so their class has a larger volume.")],
    ),
    labels=Partition(
        [0, 0, 1, 1, 2, 2],
        prompt="The final partition",
        hint="In a tie, a vertex stays. Then compute the gains in the shrunk graph.",
        mistakes=[([0, 0, 0, 1, 1, 1], "This is the best partition. Does this order reach it?")],
    ),
)

unweighted = Answers(
    k=Number(
        5,
        prompt="$k$",
        hint="Use the graph without weights both to find the classes and to compute Q.",
        mistakes=[(6, "This is the answer with the weights. Remove them for Q too.")],
    )
)

ring = Answers(
    count=Number(
        10,
        prompt="$r$",
        hint="Compute v, the volume of a triangle, and the gain of two neighbouring triangles.",
        mistakes=[(8, "With 8 triangles the two modularities are equal."), (9, "r must be even.")],
    )
)


def code(function: Any) -> None:
    import numpy as np

    from ...communities import modularity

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
            "For W = {W} and the labels {labels}, your function gives {found}. Do this case by "
            "hand: the sum runs over ordered pairs in one class, those with i = j included.",
            W=W,
            labels=labels,
            found=found,
        )
