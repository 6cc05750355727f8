"""Square matrices: a row and a column for each individual."""

from dataclasses import replace
from math import isqrt

import numpy as np
import pandas as pd

from .limits import Limit
from .names import shown
from .rounding import TIE, noise
from .tables import Table, columns_as_rows, numbers, points
from .types import MatrixLike, PointsLike


def square(data: MatrixLike, name: str = "matrix", limit: Limit | None = None) -> Table:
    """Return an n × n matrix of finite numbers."""
    table = numbers(data, name, limit)
    n, p = table.values.shape
    if n != p:
        raise ValueError(
            f"{name} must be square, not {n} × {p}: give a row and a column for each individual"
        )
    return columns_as_rows(table)


def symmetric(data: MatrixLike, name: str = "matrix", limit: Limit | None = None) -> Table:
    """Return a symmetric matrix. Rounding errors are averaged out."""
    table = square(data, name, limit)
    m = table.values
    if np.array_equal(m, m.T):
        return table
    allowed = max(TIE, 8 * table.epsilon) * np.abs(m) + noise(m, table.epsilon)
    if len(faults := np.argwhere(np.abs(m - m.T) > allowed)):
        i, j = faults[0]
        a, b = shown(table.index[i]), shown(table.index[j])
        raise ValueError(
            f"{name} is not symmetric: [{a}, {b}] is {m[i, j]:.12g} but [{b}, {a}] is "
            f"{m[j, i]:.12g}. Correct it, or average the matrix with its transpose"
        )
    return replace(table, values=m / 2 + m.T / 2)


def unfolded(data: MatrixLike, name: str, limit: Limit | None = None) -> MatrixLike:
    """Return the square form of a condensed vector, as ``pdist`` gives it; else the data itself."""
    is_flat = isinstance(data, list | tuple) and len(data) > 0 and np.ndim(data[0]) == 0
    if not (is_flat or getattr(data, "ndim", None) == 1):
        return data
    from scipy.spatial.distance import squareform

    pairs = np.size(data)
    n = (1 + isqrt(1 + 8 * pairs)) // 2
    if n * (n - 1) // 2 != pairs:
        raise ValueError(
            f"{name} is a flat list of {pairs} values, which is not one for each pair of "
            "individuals: give a square matrix, or the n(n − 1)/2 values that pdist gives"
        )
    if limit:
        limit.check(n)
    vector = np.asarray(data)
    return squareform(vector if vector.dtype.kind == "f" else numbers(data, name).values[:, 0])


def dissimilarity(
    data: MatrixLike, name: str = "dissimilarity", limit: Limit | None = None
) -> Table:
    """Return a symmetric matrix, nowhere negative, with a zero diagonal. It may come condensed."""
    table = symmetric(unfolded(data, name, limit), name, limit)
    d, names = table.values, table.index
    if d.min() >= 0 and not d.diagonal().any():
        return table
    error = noise(d, table.epsilon)
    i = np.abs(d.diagonal()).argmax()
    if abs(d[i, i]) > error:
        raise ValueError(
            f"{name} has {d[i, i]:g} on its diagonal, in row {shown(names[i])}, where a "
            "dissimilarity has 0. If it is a similarity, convert it with cl.to_dissimilarity"
        )
    i, j = np.unravel_index(d.argmin(), d.shape)
    if d[i, j] < -error:
        raise ValueError(
            f"{name} is negative ({d[i, j]:g}) between {shown(names[i])} and {shown(names[j])}: "
            "add a constant to the entries off the diagonal, or choose another measure"
        )
    d = np.maximum(d, 0)
    np.fill_diagonal(d, 0)
    return replace(table, values=d)


def points_or_dissimilarity(
    coordinates: PointsLike | None,
    distances: MatrixLike | None,
    points_limit: Limit | None = None,
    matrix_limit: Limit | None = None,
) -> Table:
    """Return whichever of the arguments ``points`` and ``dissimilarity`` was given."""
    if (coordinates is None) == (distances is None):
        raise ValueError("give one of the two: the points, or dissimilarity=matrix")
    if coordinates is not None:
        return points(coordinates, limit=points_limit)
    return dissimilarity(distances, limit=matrix_limit)


def named_pairs(matrix: np.ndarray, names: pd.Index | None) -> np.ndarray | pd.DataFrame:
    """Give the rows and columns of an n × n result the names of the individuals, if any."""
    return matrix if names is None else pd.DataFrame(matrix, names, names, copy=False)
