"""Checks for the exercises on the number of classes."""

from collections.abc import Callable
from fractions import Fraction

from ..answers import Answers, Number, Numbers
from ..checking import attempt, close, require

drops = Answers(
    ratios=Numbers(
        [1.6, 5, 1.5],
        decimals=2,
        names=["k = 2", "k = 3", "k = 4"],
        prompt="The drop ratios",
        hint="The ratio at k is the drop at k divided by the drop at k + 1.",
        mistakes=[
            ([48, 30, 6], "These are the drops. Divide each by the next one."),
            (
                [100 / 52, 52 / 22, 22 / 16],
                "These are ratios of inertias. Compute the drops first.",
            ),
        ],
    ),
    k=Number(
        3,
        prompt="The best $k$",
        mistakes=[(2, "k = 2 has the largest drop. Which k has the largest ratio?")],
    ),
)

jumps = Answers(
    by_jump=Number(
        2,
        prompt="$k$ with the largest jump",
        hint="The last merge takes 2 classes to 1, so its height is h_2.",
    ),
    by_ratio=Number(
        4,
        prompt="$k$ with the largest ratio",
        hint="Count the classes that a cut between the two heights leaves.",
        mistakes=[(3, "A cut just under the height 20 leaves the last three merges undone.")],
    ),
)

by_hand = Answers(
    scores=Numbers(
        [Fraction(7, 11), Fraction(2, 3), 0, Fraction(-1, 9), Fraction(8, 17)],
        decimals=2,
        names=[0, 2, 6, 8, 14],
        prompt="The silhouettes",
        hint="The mean a leaves out the point itself. The divisor is the larger of a and b.",
        mistakes=[
            (
                [25 / 33, 7 / 9, 1 / 3, 7 / 16, 25 / 34],
                "You divide by the size of the class. The mean a leaves out the point itself.",
            )
        ],
    )
)

gap = Answers(
    gaps=Numbers(
        [0.1, 0.4, 0.9, 0.94],
        decimals=2,
        names=["k = 1", "k = 2", "k = 3", "k = 4"],
        prompt="The four values of the gap",
        mistakes=[([-0.1, -0.4, -0.9, -0.94], "Subtract the data's value from the references'.")],
    ),
    k=Number(
        3,
        prompt="The chosen $k$",
        mistakes=[(4, "k = 4 has the largest gap. Is its rise more than two errors?")],
    ),
)

spirals = Answers(
    true_spirals=Number(
        0.01721,
        decimals=2,
        prompt="The true spirals",
        hint="Take the mean over all the points, with distances computed from x and y alone.",
    ),
    halves=Number(
        0.34957,
        decimals=2,
        prompt="The two halves",
        hint='The labels of the halves are spirals["x"] > 0.',
    ),
)

triangle = Answers(
    index=Number(
        0.1,
        decimals=2,
        prompt="The adjusted Rand index",
        hint="Work in shares of all the pairs. What share is together in one partition? In both?",
        mistakes=[(Fraction(5, 9), "That is the Rand index: now adjust it for chance.")],
    )
)


def variance_ratio(function: Callable[..., float]) -> None:
    """The ratio of between to within inertia, each divided by its degrees of freedom."""
    import numpy as np

    from ...inertia import decompose_inertia

    cases = [
        (np.array([[0.0], [2], [8], [10]]), np.array([0, 0, 1, 1])),
        (np.array([[0.0], [2], [8], [10], [23]]), np.array([0, 0, 1, 1, 2])),
        (np.random.default_rng(0).normal(size=(30, 3)), np.arange(30) % 4),
    ]
    for points, labels in cases:
        split, n, k = decompose_inertia(points, labels), len(points), labels.max() + 1
        found = attempt(function, points, labels)
        require(
            close(found, split.between / (k - 1) / (split.within / (n - k)), tol=1e-6),
            "For {n} points in {k} classes, with I_B = {between:.4g} and "
            "I_W = {within:.4g}, you return {found}. Check what divides each inertia.",
            n=n,
            k=k,
            between=split.between,
            within=split.within,
            found=found,
        )
