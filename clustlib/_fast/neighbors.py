"""Near points through a k-d tree, with no matrix of all the distances."""

import numpy as np
from scipy.spatial import KDTree

from .._inputs import TIE, Floats, Labels, Sparse, number_rows
from .scaling import power_of_two


def nearest_choices(x: Floats, m: int) -> Sparse:
    """``choices`` from the points, with at most 3m choices a point when many are tied."""
    x, n, most = x / power_of_two(x), len(x), min(3 * m + 1, len(x))
    # A k-d tree is quadratic on equal points, so it holds only the first few copies of each.
    kind = number_rows(x)
    copies, by_kind = np.bincount(kind), np.argsort(kind, kind="stable")
    starts = np.cumsum(copies) - copies
    rank = np.argsort(by_kind) - starts[kind]
    held = np.flatnonzero(rank < most)
    lengths, found = KDTree(x[held]).query(x[by_kind[starts]], np.arange(1, most + 1))
    is_near = lengths <= lengths[:, [min(m, n - 1)]] * (1 + TIE)
    i, column = np.nonzero(is_near[kind])
    j = held[found[kind[i], column]]
    # Each copy shifts its choices among the copies, or the first few would be chosen by all.
    j = by_kind[starts[kind[j]] + (rank[j] + rank[i] - most // 2) % copies[kind[j]]]
    return edge_matrix(i[i != j], j[i != j], n)


def pairs_within(x: Floats, radius: float, most: int) -> tuple[Sparse, int]:
    """``within`` from the points, and its number of pairs. Past ``most``, the matrix is empty."""
    unit = power_of_two(x)
    tree, reach = KDTree(x / unit), radius / float(unit) * (1 + TIE)
    # The pairs are counted a few rows at a time, to stop as soon as there are too many.
    found = 0
    for rows in np.array_split(tree.data, 1 + len(x) // 500):
        found += int(tree.query_ball_point(rows, reach, return_length=True).sum()) - len(rows)
        if found // 2 > most:
            return Sparse((len(x), len(x))), found // 2
    i, j = tree.query_pairs(reach, output_type="ndarray").T
    return edge_matrix(np.r_[i, j], np.r_[j, i], len(x)), len(i)


def radial_weights(A: Sparse, x: Floats, bandwidth: float) -> Sparse:
    """Multiply each entry of A by exp(−d² / σ²)."""
    weights = A.data * np.exp(-squared_lengths(A, x, bandwidth))
    return Sparse((weights, A.indices, A.indptr), shape=A.shape, copy=True)


def squared_lengths(A: Sparse, x: Floats, unit: float = 1) -> Floats:
    """The squared length of each edge that A stores."""
    i, j = A.tocoo().coords
    with np.errstate(over="ignore"):
        return sum((((v[i] - v[j]) / unit) ** 2 for v in x.T), np.zeros(len(i)))


def edge_matrix(i: Labels | Floats, j: Labels | Floats, n: int) -> Sparse:
    """The matrix with a 1 at each [i, j], indexed as SciPy's graph routines want it."""
    return Sparse((np.ones(len(i)), (i.astype(np.int32), j.astype(np.int32))), shape=(n, n))
