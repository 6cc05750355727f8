"""Checks for the exercises on surveys."""

from collections.abc import Callable
from fractions import Fraction

from ..answers import Answers, Choice, Number, Numbers
from ..checking import attempt, close, require

distance = Answers(
    squares=Numbers(
        [4.75, 4.5],
        names=["A and D", "D and F"],
        prompt="The squared distances",
        hint="Each question on which they differ adds 1/f for both categories.",
        mistakes=[([9.5, 9], "Divide by the number of questions.")],
    )
)

inertia = Answers(
    axes=Number(
        20,
        prompt="The number of axes",
        hint="Count the axes that each question brings.",
        mistakes=[(30, "That is the number of categories. Each question brings one axis fewer.")],
    ),
    total=Number(
        2,
        prompt="The total inertia",
        hint="Use the formula for the total inertia.",
        mistakes=[(20, "Divide by the number of questions.")],
    ),
    mean=Number(0.1, prompt="The mean eigenvalue", hint="The eigenvalues add up to the inertia."),
)

cross_table = Answers(
    chi2=Number(
        Fraction(50, 3),
        decimals=2,
        prompt=r"$\chi^2$",
        hint="The expected count is (row total) × (column total) / n. Add over all four cells.",
        mistakes=[(Fraction(125, 6), "Divide by the expected counts, not by the observed ones.")],
    ),
    shares=Numbers(
        [0.75, 0.6],
        names=["in class", "of category"],
        prompt="The two shares",
        hint="Both are proportions, between 0 and 1, with the numerator 30.",
        mistakes=[([0.6, 0.75], "You have exchanged them. The first divides by the class's size.")],
    ),
)

ratio = Answers(
    eta2=Number(
        Fraction(78, 82),
        decimals=3,
        prompt=r"$\eta^2$",
        hint="Each class mean counts as many times as the class has members.",
        mistakes=[(Fraction(4, 82), "That is the share within the classes.")],
    ),
    specific=Number(
        7,
        prompt="The specific individual",
        hint="For each member, find the distance to the nearest of the two other centres.",
    ),
)

suggestion = Answers(
    k=Number(
        4,
        prompt="$k$",
        hint="Compare the quotients I_W(k) / I_W(k − 1), not the differences.",
        mistakes=[(2, "Its quotient is the least, but the rule starts at k = 3.")],
    )
)

newcomer = Answers(
    point=Numbers(
        [0.6, -1.2],
        names=["its height", "its mass"],
        prompt="Its coordinates",
        hint="Use the means and the standard deviations of the fitted table.",
    ),
    label=Choice(0, options=[0, 1], prompt="Its class", hint="Compare the two squared distances."),
)

two_questions = Answers(
    eigenvalues=Numbers(
        [0.75, 0.25],
        any_order=True,
        prompt="The eigenvalues",
        hint="Code the answers as 1 and −1, and compute their correlation.",
        mistakes=[([1.5, 0.5], "These are the eigenvalues of a PCA. An MCA divides by p.")],
    )
)

few = Answers(
    bound=Number(
        0.2,
        prompt=r"The bound on $\mu_1$",
        hint="Take the unit vector with equal coefficients on the identical columns.",
        mistakes=[(4, "An MCA divides the inertia by the number of questions.")],
    )
)


def points(function: Callable[..., object]) -> None:
    """The points of an MCA, from a complete disjunctive table."""
    import numpy as np

    for answers in [
        [[0], [1]],
        [[0, 0], [0, 1], [0, 1], [1, 1]],
        [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
    ]:
        y = np.eye(2)[np.array(answers)].reshape(len(answers), -1)
        f, p = y.mean(axis=0), len(answers[0])
        require(
            close(attempt(function, y), (y - f) / np.sqrt(p * f)),
            "Try y = {y}. The frequencies are the means of the columns, and "
            "the number of questions is the sum of a row.",
            y=y.astype(int).tolist(),
        )
