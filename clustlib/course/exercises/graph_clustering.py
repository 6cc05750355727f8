"""Checks for the chapter on clustering a graph, and the simulated graphs of its exercises."""

from collections.abc import Callable
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from ..._language import say
from ..answers import Answers, Number, Numbers, Partition, YesNo
from ..checking import attempt, close, require, require_partition

if TYPE_CHECKING:
    from ...graphs import Graph

SIZES = [12, 18, 20, 30]
SHUFFLE = [i * 37 % 80 for i in range(80)]
NCUT_HINT = "Ncut has one term for each class: the weight that leaves it, divided by its volume."
BY_SIZE = "This is RatioCut. Divide by the sum of the degrees of each class, not by its size."

reading = Answers(
    components=Number(
        2, prompt="Components", hint="Only the eigenvalues that are exactly 0 count components."
    ),
    k=Number(
        4,
        prompt="$k$",
        hint="Compute the five differences between consecutive eigenvalues.",
        mistakes=[(5, "k is the number of eigenvalues before the largest gap.")],
    ),
)

finish = Answers(
    row=Numbers(
        [0.5**0.5] * 2,
        decimals=2,
        prompt="The first row of $T$",
        hint="Divide the row by its Euclidean length.",
        mistakes=[([0.5, 0.5], "Divide the row by its length, and not by its sum.")],
    ),
    labels=Partition([0, 1, 1, 0], prompt="The classes", hint="Use the rows of T, and not of U."),
)

cheeger = Answers(
    bounds=Numbers(
        [0.01, 0.2],
        names=["lower", "upper"],
        prompt="The bounds on $h$",
        hint="They are λ₂/2 and the square root of 2λ₂.",
    ),
    possible=YesNo(False, prompt="Is an Ncut of 0.015 possible?", hint="Compare with λ₁ + λ₂."),
)

path = Answers(
    end=Number(
        Fraction(6, 5),
        decimals=3,
        prompt=r"Ncut of $\{1\}, \{2, 3, 4\}$",
        hint=NCUT_HINT,
        mistakes=[(Fraction(4, 3), BY_SIZE)],
    ),
    middle=Number(
        Fraction(2, 3),
        decimals=3,
        prompt=r"Ncut of $\{1, 2\}, \{3, 4\}$",
        hint=NCUT_HINT,
        mistakes=[(1, BY_SIZE)],
    ),
    second=Number(
        0.5,
        decimals=3,
        prompt=r"$\lambda_2$",
        hint="At vertices 1 and 2, write that the mean of f over the neighbours is (1 − λ) f_i.",
        mistakes=[(2, "This is an eigenvalue, but the other root gives a smaller one.")],
    ),
)

rows = Answers(
    components=Number(
        Fraction(4, 3),
        decimals=2,
        prompt="The components",
        hint="Add the squared distances to the centre of each class, without dividing by n.",
        mistakes=[(0, "In U, a component is not one point. Find the length of each row.")],
    ),
    pair=Number(
        Fraction(4, 5),
        decimals=2,
        prompt="The pair and the ten others",
        hint="Where is the centre of the class of ten?",
    ),
)


def shuffled_blocks() -> "Graph":
    """A simulated graph on 80 vertices, drawn from a block model and then renumbered."""
    import numpy as np

    from ...graphs import as_graph
    from ...random_graphs import block_model

    W = block_model(SIZES, 0.03 + 0.7 * np.eye(len(SIZES))).weights
    return as_graph(W[SHUFFLE][:, SHUFFLE])


def broken_ladder() -> "Graph":
    """Two paths, 1 to 5 and 6 to 10, joined by the edges 4–9 and 5–10."""
    from ...graphs import Graph

    return Graph.from_edges([1, 2, 3, 4, 6, 7, 8, 9, 4, 5], [2, 3, 4, 5, 7, 8, 9, 10, 9, 10])


def embedding(function: Callable[..., Any]) -> None:
    import numpy as np

    from ...graphs import Graph
    from ...spectral import spectral_clustering

    for name, graph, k in [
        (say("two triangles joined by an edge"), Graph.from_edges("aabcdde", "bccdeff"), 2),
        (say("a path with weights 5, 1, 2, 3"), Graph.from_edges("abcd", "bcde", [5, 1, 2, 3]), 3),
        (say("a path and a separate edge"), Graph.from_edges("abd", "bce"), 2),
    ]:
        T = np.asarray(attempt(function, graph.weights.toarray(), k), dtype=float)
        where = say("For {name}, with k = {k},", name=name, k=k)
        require(
            T.shape == (graph.n, k),
            "{where} T needs {n} rows and {k} columns.",
            where=where,
            n=graph.n,
            k=k,
        )
        require(
            close((T**2).sum(axis=1), np.ones(graph.n)),
            "{where} a row's length is not 1.",
            where=where,
        )
        truth = spectral_clustering(graph, k).embedding
        require(
            close(T @ T.T, truth @ truth.T, 1e-6),
            "{where} your rows have the wrong directions. Did you take the normalised "
            "Laplacian, its smallest eigenvalues, and the columns of what eigh returns?",
            where=where,
        )


def mystery(labels: Any) -> None:
    from ...partitions import as_labels

    count = as_labels(labels, len(SHUFFLE), "your answer").max() + 1
    require(
        count == len(SIZES),
        "You have {count} classes. Plot the first ten eigenvalues: how many come before the gap?",
        count=count,
    )
    blocks = [q for q, size in enumerate(SIZES) for _ in range(size)]
    require_partition(labels, [blocks[i] for i in SHUFFLE])


def ladder(labels: Any) -> None:
    from ...cuts import normalized_cut
    from ...partitions import as_labels
    from ...spectral import spectral_clustering

    graph = broken_ladder()
    codes = as_labels(labels, graph.n, "your answer")
    require(codes.max() == 1, "Use exactly two classes.")
    yours = normalized_cut(graph, codes)
    spectral = normalized_cut(graph, spectral_clustering(graph, 2))
    require(
        yours < spectral - 1e-9,
        "Your Ncut is {yours:.3f}, and the algorithm's is {spectral:.3f}. "
        "Can you cut fewer edges, and still keep both classes fairly large?",
        yours=yours,
        spectral=spectral,
    )
