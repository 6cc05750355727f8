"""On a large graph few vertices move: test them all at once, and visit only those."""

import numpy as np

from .._inputs import Labels, Sparse

SMALL = 1_000  # up to this many vertices, every one is visited


def worth_visiting(W: Sparse, labels: list[int], order: Labels) -> list[int]:
    """The vertices to visit in the next pass of phase 1, in the given order."""
    if len(order) > SMALL:
        order = order[would_move(W, np.array(labels, dtype=np.intp))[order]]
    return order.tolist()


def would_move(W: Sparse, labels: Labels) -> np.ndarray:
    """Whether each vertex has a higher gain in the class of some neighbour than in its own."""
    n, degrees = len(labels), W.sum(axis=1)
    v, volumes = degrees.sum(), np.bincount(labels, degrees)
    links = (W @ Sparse((np.ones(n), labels, np.arange(n + 1)))).tocoo()  # w(i, C_q)
    i, q = links.row, links.col
    is_own = q == labels[i]
    inside = np.bincount(i, links.data * is_own, minlength=n) - W.diagonal()
    staying = v * inside - degrees * (volumes[labels] - degrees)
    is_better = ~is_own & (v * links.data - degrees[i] * volumes[q] > staying[i])
    return np.bincount(i[is_better], minlength=n) > 0
