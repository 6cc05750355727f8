"""Cutting planes: write a triangle inequality only when the current point violates it."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from . import _inputs
from ._fast.highs import Triangle, minimize
from ._inputs import Floats, Limit, MatrixLike
from .programme import TIME_OUT, Solution, check_cost_range


@dataclass(frozen=True, eq=False, repr=False)
class Round(Solution):
    """The solution under the inequalities ``cuts``, and the others that it has ``violated``."""

    cuts: tuple[Triangle, ...]
    violated: tuple[Triangle, ...]
    binary: bool


def next_round(last: Round, solve: Callable[..., Round], per_round: int | None) -> Round | None:
    """Tighten the last programme and solve it again. None means the end."""
    if last.violated:
        return solve(last.cuts + last.violated[:per_round], last.binary)
    if last.fractional:
        return solve(last.cuts, binary=True)
    return None  # the last point is an optimal partition


def cutting_plane_rounds(
    costs: MatrixLike, *, per_round: int | None = None, time_limit: float = 60
) -> Iterator[Round]:
    """Solve tighter and tighter relaxations, until the solution is an optimal partition.

    .. math:: \\min \\sum_{i<j} w_{ij} x_{ij}, \\quad 0 \\le x_{ij} \\le 1

    Each round adds violated triangle inequalities. When a fractional point violates none, the
    unknowns become binary.

    Parameters
    ----------
    costs : matrix
        Symmetric. The diagonal is not used.
    per_round : int, optional
        Add only this many inequalities in a round, the most violated ones. By default, all.
    time_limit : float
        Seconds from the first round. After them, ``TimeoutError`` is raised.

    Returns
    -------
    iterator of Solution
        Each also has its ``cuts`` and its ``violated`` triangles. Each value is a lower bound.

    Notes
    -----
    The limit is n = 60. Beyond it, use :func:`clique_partition`.
    Each round after the first is ``clustlib.cutting_planes.next_round``.

    References
    ----------
    Grötschel and Wakabayashi (1989), Mathematical Programming 45, 59–96.

    Examples
    --------
    >>> [state.value for state in cutting_plane_rounds([[0, -3, 2], [-3, 0, -1], [2, -1, 0]])]
    [-4.0, -3.0]
    """
    w = _inputs.costs(costs, Limit(60, "Use cl.clique_partition(costs)."))
    most = None if per_round is None else _inputs.count(per_round, "per_round", minimum=1)
    return _rounds(w, most, _inputs.seconds(time_limit))


def violated_triangles(x: MatrixLike) -> list[Triangle]:
    """List the triangle inequalities that a point violates by more than 10⁻⁶, the worst first.

    .. math:: x_{ij} + x_{j\\ell} - x_{i\\ell} > 1

    The limit is n = 200.

    Parameters
    ----------
    x : matrix
        Symmetric. The diagonal is not used.

    Returns
    -------
    list of tuples
        The positions (i, j, ℓ), with i < ℓ.

    Examples
    --------
    >>> violated_triangles([[1, 1, 0], [1, 1, 1], [0, 1, 1]])
    [(0, 1, 2)]
    """
    return _violated(_inputs.costs(x, Limit(200, "Test a part of the matrix."), "x").values)


def _rounds(w: _inputs.Table, per_round: int | None, seconds: float) -> Iterator[Round]:
    deadline = time.monotonic() + seconds

    def solve(cuts: tuple[Triangle, ...], binary: bool) -> Round:
        if cuts:  # without them, no solver is needed
            check_cost_range(w.values)
        found = minimize(w.values, cuts, binary, deadline)
        if found.status == 1:
            raise TimeoutError(TIME_OUT)
        if found.status != 0:
            raise RuntimeError(f"HiGHS failed ({found.message}): use cl.clique_partition(costs)")
        return Round(found.x, found.fun, cuts, tuple(_violated(found.x)), binary, names=w.names)

    state: Round | None = solve((), binary=False)
    while state:
        yield state
        state = next_round(state, solve, per_round)


def _violated(x: Floats) -> list[Triangle]:
    excess = x[:, :, None] + x[None, :, :] - x[:, None, :] - 1
    found = np.argwhere(excess > 1e-6)  # HiGHS meets its constraints to about 10⁻⁷
    found = found[found[:, 0] < found[:, 2]]
    order = np.argsort(-excess[tuple(found.T)].round(6), kind="stable")
    return [(i, j, ell) for i, j, ell in found[order].tolist()]
