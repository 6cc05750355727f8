"""Checks for the exercises on describing classes."""

from collections.abc import Callable
from fractions import Fraction

from ..answers import Answers, Choice, Number, Numbers
from ..checking import attempt, close, require

VOTES = [
    "handicapped_infants", "water_project", "budget_resolution", "physician_fee_freeze",
    "el_salvador_aid", "religion_in_schools", "anti_satellite_ban", "contras_aid", "mx_missile",
    "immigration", "synfuels_cutback", "education_spending", "superfund_right_to_sue", "crime",
    "duty_free_exports", "south_africa_exports",
]  # fmt: skip

by_hand = Answers(
    value=Number(
        3 / (12 / 7) ** 0.5,
        decimals=2,
        prompt="The test value",
        hint="Check the variance, whose divisor is n, and take the square root last.",
        mistakes=[
            (3 / 2**0.5, "That is for draws with replacement. A class holds no individual twice."),
            (1.5, "Divide by the standard deviation of the mean of a random pair, not by σ."),
        ],
    )
)

paragon = Answers(
    paragon=Number(
        3,
        prompt="The paragon",
        hint="The paragon is the member that is nearest to the mean.",
        mistakes=[(4, "That is the centre of gravity. A paragon is a member of the class.")],
    ),
    medoid=Number(
        2,
        prompt="The medoid",
        hint="Add up the distances, not their squares, from each member in turn.",
    ),
)

category = Answers(
    probability=Number(
        Fraction(95, 112),
        decimals=3,
        prompt=r"$\Phi(t_q)$",
        hint="There are 56 draws. Count those with 0, 1 and 2 cyclists.",
        mistakes=[
            (Fraction(55, 56), "The draws with exactly 2 cyclists count for one half."),
            (Fraction(40, 56), "Add half of the probability that H = 2."),
        ],
    )
)

groups = Answers(
    costs=Numbers(
        [225, Fraction(2450, 51)],
        decimals=1,
        names=["A with B", "B with C"],
        prompt="The costs",
        hint="Multiply the squared distance by n_A n_B / (n_A + n_B).",
        mistakes=[([4.5, 24.5], "These are the costs with no weights. Use the sizes.")],
    )
)

plane = Answers(
    eigenvalues=Numbers(
        [4.5, 0.5],
        any_order=True,
        prompt="The eigenvalues",
        hint="Try the vectors (1, 1) and (1, −1).",
        mistakes=[([18, 2], "V is a mean: divide the sums by n = 4.")],
    ),
    share=Number(
        0.9,
        prompt="The share of the first axis",
        hint="Divide the largest eigenvalue by the total inertia.",
        mistakes=[(90, "Give a proportion, between 0 and 1.")],
    ),
)

quiet_vote = Answers(
    vote=Choice(
        "immigration",
        options=VOTES,
        prompt="The vote",
        hint="Another vote has test values nearer to 0. Read the end of a class's description.",
    )
)

copies = Answers(
    factor=Number(
        (1367 / 341) ** 0.5,
        decimals=2,
        prompt="The factor",
        hint="The means, the variance and n_q / n do not change. What is left in the formula?",
        mistakes=[(4, "The variance of the mean is divided by about 4. Take the square root.")],
    )
)


def mid_probability(function: Callable[[int, int, int, int], float]) -> None:
    """P(H < h) + P(H = h) / 2 for a hypergeometric count."""
    from scipy.special import ndtr

    from ...describing import count_test_value

    for h, n_q, n_c, n in [(2, 2, 2, 5), (0, 3, 4, 10), (4, 6, 7, 9), (11, 20, 25, 60)]:
        found = attempt(function, h, n_q, n_c, n)
        require(
            close(found, ndtr(count_test_value(h, n_q, n_c, n)), tol=1e-6),
            "For h = {h}, n_q = {n_q}, n_c = {n_c} and n = {n}, you return {found}. "
            "Add the probabilities of the counts below h, and half that of h.",
            h=h,
            n_q=n_q,
            n_c=n_c,
            n=n,
            found=found,
        )
