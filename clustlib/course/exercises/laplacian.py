"""Checks for the chapter on the Laplacian of a graph."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from ..._language import say
from ..answers import Answers, Number, Numbers
from ..checking import Hint, attempt, require, require_partition

# The words that describe each graph in a hint, and its vertices, ends and weights.
GRAPHS = {
    "the path 0–1–2": (3, [0, 1], [1, 2], None),
    "the path 0–1–2 with weights 3 and 1": (3, [0, 1], [1, 2], [3, 1]),
    "the edges 0–2 and 1–3": (4, [0, 1], [2, 3], None),
    "the edge 0–1 and a loop at 1": (2, [0, 1], [1, 1], None),
    "the edge 0–1 and the isolated vertex 2": (3, [0], [1], None),
    "the path 0–5–2–6 and the edges 1–3 and 4–7": (8, [0, 5, 2, 1, 4], [5, 2, 6, 3, 7], None),
}
STAR_HINT = (
    "Try a vector that is 1 on one outer vertex, −1 on another and 0 elsewhere. "
    "A connected graph has one zero, and the eigenvalues add up to the trace."
)

matrix = Answers(
    L=Numbers(
        [[3, -2, -1, 0], [-2, 5, -3, 0], [-1, -3, 8, -4], [0, 0, -4, 4]],
        prompt="$L$",
        hint="L = D − W, and each of its rows sums to 0.",
        mistakes=[
            (
                [[2, -2, -1, 0], [-2, 2, -3, 0], [-1, -3, 3, -4], [0, 0, -4, 1]],
                "A degree is the sum of the weights of the edges, and not their number.",
            )
        ],
    ),
    entry=Number(
        -(0.5**0.5),
        decimals=3,
        prompt=r"Entry $(3, 4)$ of $L_{\text{norm}}$",
        hint="Divide the entry of L by the square root of the product of the two degrees.",
        mistakes=[(0.5**0.5, "Look at the sign."), (-0.125, "The square root is missing.")],
    ),
)

reading = Answers(
    components=Number(3, prompt="Components", hint="What does the multiplicity of 0 count?"),
    edges=Number(
        3,
        prompt="Edges",
        hint="The trace is the sum of the eigenvalues, and also the sum of the degrees.",
        mistakes=[(6, "This is the sum of the degrees. Each edge counts in two of them.")],
    ),
)

star = Answers(
    spectrum=Numbers([0, 1, 1, 4], any_order=True, prompt="Spectrum of $L$", hint=STAR_HINT),
    normalized=Numbers(
        [0, 1, 1, 2], any_order=True, prompt=r"Spectrum of $L_{\text{norm}}$", hint=STAR_HINT
    ),
)

complete = Answers(
    second=Number(
        5,
        prompt=r"$\lambda_2$ of $L$",
        hint="Write (Lf)_i as a sum of differences, and use that the entries of f sum to 0.",
        mistakes=[(4, "This is the degree. The term −Wf of Lf is not 0.")],
    ),
    normalized=Number(
        Fraction(5, 4),
        prompt=r"$\lambda_2$ of $L_{\text{norm}}$",
        hint="All the degrees are equal, so L_norm is a multiple of L.",
        mistakes=[(1, "The degree is n − 1, and not n.")],
    ),
)

rayleigh = Answers(
    quotients=Numbers(
        [1, Fraction(3, 5)],
        prompt="The two quotients",
        hint="Add the squared differences along the three edges, and divide by Σ f_i².",
        mistakes=[([4, 12], "These are the numerators. Divide each by Σ f_i².")],
    )
)

connected = Answers(
    two=Number(
        0.7,
        decimals=3,
        prompt="$G(2, 0.7)$",
        hint="Two vertices have only one possible edge. What is its probability?",
    ),
    three=Number(
        Fraction(27, 32),
        decimals=3,
        prompt="$G(3, 0.75)$",
        hint="List the eight graphs on three vertices. Which are connected?",
        mistakes=[(0.75**3, "Count both the triangle and the three paths: all are connected.")],
    ),
)


def normalized(function: Callable[..., Any]) -> None:
    import numpy as np

    from ...spectral import laplacian

    for name, W in _matrices().items():
        with np.errstate(divide="ignore", invalid="ignore"):
            answer = np.asarray(attempt(function, W), dtype=float)
        require(
            answer.shape == W.shape,
            "For {name}, return a matrix of the same shape as W.",
            name=name,
        )
        wrong = np.argwhere(~np.isclose(answer, laplacian(W)))
        if len(wrong):
            i, j = wrong[0]
            raise Hint(
                "For {name}, your entry [{i}, {j}] is {entry:.3g}: check it by hand.",
                name=name,
                i=i,
                j=j,
                entry=answer[i, j],
            )


def components_from(function: Callable[..., Any]) -> None:
    from ...graphs import components
    from ...spectral import laplacian

    for name, W in _matrices().items():
        answer = attempt(function, laplacian(W, normalized=False))
        try:
            require_partition(answer, components(W))
        except Hint as hint:
            raise Hint("Take {name}. {hint}", name=name, hint=hint) from None


def _matrices() -> dict[str, Any]:
    from ...graphs import Graph

    return {
        say(name): Graph.from_edges(sources, targets, weights, names=range(n)).weights.toarray()
        for name, (n, sources, targets, weights) in GRAPHS.items()
    }
