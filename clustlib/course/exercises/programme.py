"""Checks for the exercises on the binary linear programme."""

from itertools import permutations
from typing import Any

from ..answers import Answers, Number, Numbers, Partition, Subset
from ..checking import attempt, close, require

_SIZE = ["variables", "constraints"]

sizes = Answers(
    on_relations=Numbers(
        [100, 775],
        names=_SIZE,
        prompt="The programme on $r_{ij}$",
        hint="Every ordered pair has a variable. Add up the three kinds of constraint.",
        mistakes=[
            ([100, 175], "Transitivity needs an inequality for each ordered triple."),
            ([100, 820], "Count symmetry once for each pair."),
        ],
    ),
    on_pairs=Numbers(
        [45, 360],
        names=_SIZE,
        prompt="The programme on $x_{ij}$",
        hint="Count the pairs i < j and the triples i < j < ℓ.",
        mistakes=[([45, 120], "How many inequalities does one triple need?")],
    ),
)

violated = Answers(
    triples=Subset(
        ["123", "234"],
        options={triple: ", ".join(triple) for triple in ["123", "124", "134", "234"]},
        prompt="The triples with a violated inequality",
        hint="Test three inequalities on each triple.",
        mistakes=[(["123"], "Each of the three individuals can be the middle one.")],
    )
)

between = Answers(
    weights=Numbers(
        [-5, 7],
        names=["within", "between"],
        prompt="The weights of 1 2 | 3 4",
        hint="Count each of the six edges once.",
        mistakes=[([-10, 14], "Count each edge once, with i < j.")],
    )
)

dense = Answers(
    costs=Numbers(
        [-4, -2],
        names=["1 2 3 | 4 5", "1 2 3 4 | 5"],
        prompt=r"The costs for $\gamma = 3/4$",
        hint="Inside a class, an edge has the weight −1, and a missing edge γ/(1 − γ).",
        mistakes=[([-4, -5], "Which edge is missing in the class 1 2 3 4?")],
    ),
    density=Number(
        0.5,
        prompt=r"The $\gamma$ that makes them equal",
        hint="Write the second cost as a function of γ.",
        mistakes=[(1, "This is the weight of the missing edge. Which γ gives it?")],
    ),
)

kept_apart = Answers(
    labels=Partition(
        [0, 1, 0, 2, 1, 2, 1, 0],
        names=["crow", "dolphin", "duck", "goat", "herring", "lion", "tuna", "wasp"],
        prompt="The classes",
        mistakes=[([0, 1, 0, 1, 1, 1, 1, 0], "The goat and the herring are still in one class.")],
    )
)

square = Answers(
    labels=Partition(
        [0, 0, 1, 1],
        prompt="An optimal partition",
        mistakes=[([0, 0, 0, 1], "This partition costs −5, and another costs less.")],
    ),
    cost=Number(
        -6,
        prompt="Its cost",
        hint="Add up the weights of the pairs inside its classes.",
        mistakes=[(-12, "Count each pair once.")],
    ),
)

star = Answers(
    optimum=Number(
        -2, prompt="The optimum", hint="What does the class of the centre cost with s leaves?"
    ),
    relaxation=Number(
        -10,
        prompt="The value of the relaxation",
        hint="Keep x at 0 between the leaves. How large can it be between the centre and a leaf?",
        mistakes=[(-20, "This is the majority bound. It uses no triangle inequality.")],
    ),
)


def worst_excess(function: Any) -> None:
    """The largest left-hand side of a triangle inequality, minus 1."""
    import numpy as np

    rng = np.random.default_rng(0)
    paths = [[[1, 1, 0], [1, 1, 1], [0, 1, 1]], [[1, 1, 1], [1, 1, 0], [1, 0, 1]]]
    halves = [np.triu(rng.integers(0, 11, (n, n)) / 10, 1) for n in (3, 4, 6, 7)]
    for x in [*map(np.array, paths), np.eye(3), *(h + h.T + np.eye(len(h)) for h in halves)]:
        truth = max(x[i, j] + x[j, k] - x[i, k] - 1 for i, j, k in permutations(range(len(x)), 3))
        found = attempt(function, x)
        require(
            close(found, truth),
            "For x = {x} you return {found}, and it should be {truth:.3g}. Take three "
            "distinct individuals, and let each of them be the middle one in turn.",
            x=x.tolist(),
            found=found,
            truth=truth,
        )


def stuck(costs: Any, labels: Any) -> None:
    """Costs, and a local optimum for them that is not optimal."""
    import numpy as np

    from ..._inputs import symmetric
    from ...aggregation import best_partitions, partition_cost
    from ...partitions import as_labels

    w = symmetric(costs, "costs").values
    require(len(w) <= 8, "Use eight individuals at most: four are enough.")
    given = as_labels(labels, len(w), "your partition")
    paid = partition_cost(w, given)
    for i in range(len(w)):
        for q in range(given.max() + 2):
            moved = np.where(np.arange(len(w)) == i, q, given)
            require(
                partition_cost(w, moved) >= paid - 1e-9,
                "A transfer of individual {i} (counting from 0) lowers the cost: "
                "this is not a local optimum.",
                i=i,
            )
    least = partition_cost(w, best_partitions(w)[0])
    require(least < paid - 1e-9, "This is a local optimum, but it is also optimal.")
