"""Silhouettes without the n × n matrix: its rows are made and summed a few at a time."""

import numpy as np
from scipy.spatial.distance import cdist

from .._inputs import TIE, Floats, Labels
from .clouds import WorkingUnits, squared_norms

BLOCK = 100_000  # distances held at once
WIDE = 20  # from this many variables, a matrix product is the quicker way to the distances


def all_silhouettes(x: Floats, labels: Labels, is_matrix: bool) -> dict[str, np.ndarray]:
    """Return the ``neighbour``, ``a``, ``b`` and ``silhouette`` of each individual."""
    n, sizes, order = len(x), np.bincount(labels), np.argsort(labels, kind="stable")
    starts, step, unit = np.cumsum(sizes) - sizes, max(16, BLOCK // n), 1.0
    if not is_matrix:
        units = WorkingUnits(x)
        x, by_class, unit = units.points, units.points[order], units.unit
        norms = squared_norms(by_class)
    a, b, neighbours = np.empty(n), np.empty(n), np.empty(n, dtype=np.intp)
    for first in range(0, n, step):
        rows = slice(first, first + step)
        d = x[rows][:, order] if is_matrix else _distances(x[rows], by_class, norms)
        sums, own = np.add.reduceat(d, starts, axis=1), (np.arange(len(d)), labels[rows])
        a[rows] = sums[own] / np.maximum(sizes[labels[rows]] - 1, 1)
        means = sums / sizes
        means[own] = np.inf
        b[rows] = means.min(axis=1)
        neighbours[rows] = np.argmax(means <= b[rows, None] * (1 + TIE), axis=1)
    defined = (sizes[labels] > 1) & (np.maximum(a, b) > 0)
    scores = np.divide(b - a, np.maximum(a, b), out=np.zeros(n), where=defined)
    return {"neighbour": neighbours, "a": a * unit, "b": b * unit, "silhouette": scores}


def _distances(block: Floats, points: Floats, norms: Floats) -> Floats:
    if points.shape[1] < WIDE:
        return cdist(block, points)
    # d² = |x|² + |y|² − 2 x·y loses its digits when x is close to y: such pairs are done again.
    own = squared_norms(block)[:, None]
    squares = (-2 * block) @ points.T
    squares += norms
    squares += own
    close = np.flatnonzero(squares < 1e-4 * own)
    if len(close) * points.shape[1] > squares.size:
        return cdist(block, points)
    i, j = np.divmod(close, len(points))
    squares[i, j] = squared_norms(block[i] - points[j])
    return np.sqrt(squares, out=squares)
