"""Where to draw the vertices of a graph, with no need for igraph and the same result every time."""

import numpy as np
from scipy import linalg
from scipy.sparse import csgraph
from scipy.spatial.distance import cdist

from . import _inputs
from ._inputs import Floats, GraphLike, Sparse, check_size
from .graphs import component_labels

MAX_VERTICES = 1_000
ROUNDS = 150


def graph_layout(graph: GraphLike) -> Floats:
    """Return n × 2 positions whose distances imitate the lengths of the shortest paths.

    They lower the stress Σ (drawn distance / length − 1)² of each component. The components are
    then set side by side.

    The limit is 1 000 vertices.

    Parameters
    ----------
    graph : graph or matrix
        See :func:`as_graph`. The weights are ignored.

    Returns
    -------
    array
        A row for each vertex.

    References
    ----------
    Gansner, Koren and North (2004), Graph Drawing, LNCS 3383, 239–250.
    """
    return positions_of(_inputs.graph(graph).W)


def positions_of(W: Sparse) -> Floats:
    """The positions of all the components, the largest first."""
    check_size(
        W.shape[0],
        MAX_VERTICES,
        "vertices to lay out",
        "Use a layout of igraph's: positions=graph.to_igraph().layout('drl')",
    )
    joined, pieces = W.toarray() > 0, component_labels(W)
    groups = [np.flatnonzero(pieces == q) for q in np.argsort(-np.bincount(pieces), kind="stable")]
    drawings = [_lay_out(joined[np.ix_(members, members)]) for members in groups]
    positions = np.empty((len(joined), 2))
    for members, drawing in zip(groups, _side_by_side(drawings), strict=True):
        positions[members] = drawing
    return positions


def _lay_out(joined: np.ndarray) -> Floats:
    """Positions for a connected graph, wider than tall, with an edge about 1 long."""
    n = len(joined)
    if n <= 2:
        return np.column_stack([np.arange(n), np.zeros(n)])
    # An edge is short when its ends share most of their neighbours, so dense groups stand apart.
    near = (joined | np.eye(n, dtype=bool)).astype(float)
    lengths = np.sqrt(1 + cdist(near, near, "sqeuclidean")) * joined
    wanted = csgraph.shortest_path(lengths / lengths[joined].mean(), directed=False)
    starts = range(min(n, 6 if n <= 200 else 1))  # the stress has local minima
    tried = [_reduce_stress(_first_guess(wanted, n * s // len(starts)), wanted) for s in starts]
    positions = min(tried, key=lambda drawing: round(_stress(drawing, wanted), 5))
    x, y = (positions - positions.mean(axis=0)).T
    angle = np.arctan2(2 * x @ y, x @ x - y @ y) / 2  # of the first principal axis
    turned = (x + 1j * y) * np.exp(-1j * angle)
    return _spread(np.column_stack([turned.real, turned.imag]))


def _first_guess(wanted: Floats, start: int) -> Floats:
    """Place each vertex by its distances to four vertices that are far from each other."""
    rounded = wanted.round(6)  # so that rounding errors do not break ties
    far = [start]
    for _ in range(3):
        far.append(rounded[far].min(axis=0).argmax())
    a, b, c, d = wanted[far]
    return np.column_stack([a - b, c - d]) + np.random.default_rng(0).normal(0, 0.1, (len(a), 2))


def _stress(positions: Floats, wanted: Floats) -> float:
    """The mean of (drawn distance / wanted distance − 1)² over the pairs."""
    pairs = wanted > 0
    return float(np.mean((cdist(positions, positions)[pairs] / wanted[pairs] - 1) ** 2))


def _reduce_stress(positions: Floats, wanted: Floats) -> Floats:
    """Lower the stress by majorisation: each round solves a linear system, and never raises it."""
    n = len(wanted)
    inverse = 1 / (wanted + np.diag(np.full(n, np.inf)))
    stiffness = np.diag((inverse**2).sum(axis=1)) - inverse**2
    solver = linalg.inv(stiffness + 1 / n)  # the 1/n pins the centre of the drawing
    for _ in range(ROUNDS):
        pull = inverse / np.maximum(cdist(positions, positions), 1e-9)
        positions = solver @ (pull.sum(axis=1)[:, None] * positions - pull @ positions)
    return positions


def _spread(positions: Floats) -> Floats:
    """Push apart the vertices whose markers would overlap."""
    room = 0.55 * np.ptp(positions, axis=0).max() / max(np.sqrt(len(positions)), 5)
    room = min(room, 0.8)
    for _ in range(30):
        drawn = np.maximum(cdist(positions, positions), 1e-9)
        push = np.maximum(room - drawn, 0) / drawn / 4
        np.fill_diagonal(push, 0)
        positions = positions + push.sum(axis=1)[:, None] * positions - push @ positions
    return positions


def _side_by_side(drawings: list[Floats]) -> list[Floats]:
    """Stack the drawings in columns, from left to right, so that the whole is wider than tall."""
    sizes = np.array([np.ptp(drawing, axis=0) + 0.7 for drawing in drawings])
    column_height = max(sizes[:, 1].max(), np.sqrt(sizes.prod(axis=1).sum() / 1.4))
    placed, left, right, depth = [], 0.0, 0.0, 0.0
    for drawing, (width, height) in zip(drawings, sizes, strict=True):
        if depth + height > column_height + 1e-6:
            left, depth = right, 0.0
        placed.append(drawing - [drawing[:, 0].min() - left, drawing[:, 1].max() + depth])
        right, depth = max(right, left + width), depth + height
    return placed
