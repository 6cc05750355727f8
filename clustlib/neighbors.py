"""Graphs that join each point to the points near it: nearest neighbours, or all within a radius."""

import numpy as np

from . import _inputs
from ._fast.neighbors import nearest_choices, pairs_within, radial_weights
from ._inputs import TIE, Floats, Limit, MatrixLike, PointsLike, Sparse, Table
from .graphs import Graph

MAX_PAIRS = 10_000_000
MATRIX_LIMIT = Limit(10_000, "Give the points instead, or take a sample.")


def choices(d: Floats, m: int) -> np.ndarray:
    """Return the matrix that tells whether i chooses j among its m nearest others."""
    reach = np.sort(d, axis=1)[:, [m]]  # position 0 is the point itself
    return within(d, reach)


def within(d: Floats, radius: Floats | float) -> np.ndarray:
    """Return the matrix that tells whether j is another point within the radius of i."""
    return (d <= radius * (1 + TIE)) & ~np.eye(len(d), dtype=bool)


def neighbor_graph(
    points: PointsLike | None = None,
    neighbors: int = 10,
    *,
    mutual: bool = False,
    bandwidth: float = np.inf,
    dissimilarity: MatrixLike | None = None,
) -> Graph:
    """Join each point to its nearest neighbours.

    w_ij is 1 if i and j choose each other, ½ if only one chooses the other, and otherwise 0.

    Parameters
    ----------
    points : table of numbers
    neighbors : int
        How many others each point chooses. Those that tie with the last are chosen too: from
        points, up to three times the number asked for.
    mutual : bool
        ``True`` keeps only the edges that both ends chose.
    bandwidth : float
        With a finite σ, each weight is multiplied by exp(−d² / σ²).
    dissimilarity : matrix, optional
        In place of the points. Square, or condensed as ``pdist`` gives it.

    Returns
    -------
    Graph
        The rows give their names to the vertices.

    Notes
    -----
    Memory is proportional to n × neighbors, whose limit is 10 million. A matrix may have
    10 000 rows.
    The plain version is ``clustlib.neighbors.choices``, which keeps every tie.

    References
    ----------
    von Luxburg (2007), Statistics and Computing 17, 395–416.

    Examples
    --------
    >>> neighbor_graph([0, 1, 3], 1).weights.toarray().tolist()
    [[0.0, 1.0, 0.0], [1.0, 0.0, 0.5], [0.0, 0.5, 0.0]]
    """
    table = _inputs.points_or_dissimilarity(points, dissimilarity, None, MATRIX_LIMIT)
    m = min(_inputs.count(neighbors, "neighbors", minimum=1), len(table) - 1)
    sigma = _inputs.distance(bandwidth, "bandwidth")
    _inputs.check_size(len(table) * m, MAX_PAIRS, "points × neighbours", "Ask for fewer.")
    if points is None:
        A = Sparse(choices(table.values, m) * np.exp(-((table.values / sigma) ** 2)))
    else:
        A = radial_weights(nearest_choices(table.values, m), table.values, sigma)
    return _named(A.minimum(A.T) if mutual else (A + A.T) / 2, table)


def epsilon_graph(
    points: PointsLike | None = None, *, radius: float, dissimilarity: MatrixLike | None = None
) -> Graph:
    """Join the points that are close: w_ij = 1 if d(x_i, x_j) ≤ ε and i ≠ j.

    Parameters
    ----------
    points : table of numbers
    radius : float
        The distance ε.
    dissimilarity : matrix, optional
        In place of the points. Square, or condensed as ``pdist`` gives it.

    Returns
    -------
    Graph
        Its components are the classes of single linkage at the height ε.

    Notes
    -----
    The limit is 10 million edges. A matrix may have 10 000 rows.
    The plain version, ``clustlib.neighbors.within``, gives the same edges.

    Examples
    --------
    >>> epsilon_graph([0, 1, 3, 9], radius=2)
    Graph with 4 vertices and 2 edges
    """
    table = _inputs.points_or_dissimilarity(points, dissimilarity, None, MATRIX_LIMIT)
    radius = _inputs.distance(radius, "radius")
    if points is None:
        return _named(Sparse(within(table.values, radius), dtype=float), table)
    W, pairs = pairs_within(table.values, radius, MAX_PAIRS)
    _inputs.check_size(pairs, MAX_PAIRS, "pairs within the radius", "Choose a smaller radius.")
    return _named(W, table)


def _named(W: Sparse, table: Table) -> Graph:
    W.eliminate_zeros()  # a weight that has underflowed is no edge
    return Graph(W, tuple(table.index.tolist()))
