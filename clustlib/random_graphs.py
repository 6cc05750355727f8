"""Random graphs: one with no classes, and one with classes planted in it."""

from collections.abc import Sequence
from itertools import combinations_with_replacement

import numpy as np

from . import _inputs
from ._inputs import Floats, MatrixLike, Seed, check_size
from .graphs import Graph

MAX_EDGES = 5_000_000


def erdos_renyi(n: int, p: float, *, rng: Seed = 0) -> Graph:
    """Draw G(n, p): each pair of the vertices 1 to n is joined with probability p, independently.

    The limit is 5 million vertices, and as many expected edges.

    Parameters
    ----------
    n : int
        The number of vertices.
    p : float
        The probability of an edge.
    rng : seed or generator
        For the draw.

    References
    ----------
    Gilbert (1959), Annals of Mathematical Statistics 30, 1141–1144.

    Examples
    --------
    >>> erdos_renyi(4, 1.0)
    Graph with 4 vertices and 6 edges
    """
    return block_model([_inputs.count(n, "n", minimum=1)], [[p]], rng=rng)


def block_model(sizes: Sequence[int], probabilities: MatrixLike, *, rng: Seed = 0) -> Graph:
    """Draw a stochastic block model on the vertices 1 to n, numbered block after block.

    A vertex of block q and one of block r are joined with probability p_qr, independently of every
    other pair.

    The limit is 5 million vertices, and as many expected edges.

    Parameters
    ----------
    sizes : list of int
        The number of vertices in each block.
    probabilities : symmetric matrix
        The p_qr.
    rng : seed or generator
        For the draw.

    References
    ----------
    Holland, Laskey and Leinhardt (1983), Social Networks 5, 109–137.

    Examples
    --------
    >>> block_model([3, 2], [[1, 0], [0, 1]])
    Graph with 5 vertices and 4 edges
    """
    sizes = [_inputs.count(size, "the size of a block", minimum=1) for size in np.ravel(sizes)]
    chances = _as_probabilities(probabilities, len(sizes))
    check_size(sum(sizes), MAX_EDGES, "vertices", "Use smaller blocks")
    expected = round(float(sizes @ chances @ sizes) / 2)
    check_size(expected, MAX_EDGES, "expected edges", "Use smaller blocks or probabilities")
    generator = _inputs.generator(rng)
    first = np.cumsum([1, *sizes])
    edges = []
    for q, r in combinations_with_replacement(range(len(sizes)), 2):
        i, j = np.divmod(_successes(sizes[q] * sizes[r], chances[q, r], generator), sizes[r])
        pairs = np.column_stack([first[q] + i, first[r] + j])
        edges.append(pairs[pairs[:, 0] < pairs[:, 1]])  # within a block, each pair counts once
    return Graph.from_edges(*np.vstack(edges).T.tolist(), names=range(1, first[-1]))


def _successes(trials: int, p: float, generator: np.random.Generator) -> np.ndarray:
    """Which of many independent trials succeed. Drawing the waits costs one number a success."""
    if p in (0, 1):
        return np.arange(trials if p else 0, dtype=np.int64)
    times = np.zeros(1)
    while times[-1] <= trials:
        uniform = generator.random(int(trials * p) + 10)
        waits = 1 + np.floor(np.log1p(-uniform) / min(np.log1p(-p), -1e-100))  # geometric
        times = np.concatenate([times, times[-1] + np.cumsum(waits)])
    return times[1:][times[1:] <= trials].astype(np.int64) - 1


def _as_probabilities(probabilities: MatrixLike, blocks: int) -> Floats:
    chances = _inputs.symmetric(probabilities, "probabilities").values
    if len(chances) != blocks:
        raise ValueError(
            f"probabilities has {len(chances)} rows for {blocks} blocks: give one for each block"
        )
    outside = chances[(chances < 0) | (chances > 1)]
    if len(outside):
        raise ValueError(f"a probability must be between 0 and 1, not {outside[0]:g}")
    return chances
