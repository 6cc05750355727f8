import math
from itertools import permutations

import numpy as np
import pytest
from scipy.optimize import OptimizeResult, linprog
from scipy.spatial.distance import squareform

from clustlib._fast import highs
from clustlib.aggregation import best_partitions
from clustlib.cutting_planes import cutting_plane_rounds, violated_triangles

SIX = squareform([4, 9, -1, -8, 4, -6, 3, 6, -6, -7, 3, 9, -4, -4, 9])  # the book's figure


def rows_of(triangles, n):
    column = squareform(np.arange(math.comb(n, 2)))
    rows = np.zeros((len(triangles), math.comb(n, 2)))
    for row, (i, j, k) in zip(rows, triangles, strict=True):
        row[[column[i, j], column[j, k], column[i, k]]] = 1, 1, -1
    return rows


def test_violated_triangles_against_a_triple_loop():
    x = squareform(np.random.default_rng(0).random(28))
    excess = {
        (i, j, k): x[i, j] + x[j, k] - x[i, k] - 1 for i, j, k in permutations(range(8), 3) if i < k
    }
    worst_first = sorted(excess, key=excess.get, reverse=True)
    assert violated_triangles(x) == [triangle for triangle in worst_first if excess[triangle] > 0]


def test_rounds_rise_to_the_full_relaxation():
    rounds = list(cutting_plane_rounds(SIX, per_round=1))
    values = [state.value for state in rounds]
    assert values == sorted(values)
    assert [len(state.cuts) for state in rounds] == [*range(8), 7]
    full = rows_of(list(permutations(range(6), 3)), 6)
    relaxation = linprog(squareform(SIX), full, np.ones(len(full)), bounds=(0, 1))
    assert values[-2] == pytest.approx(relaxation.fun)


def test_each_round_of_the_books_figure_has_one_optimal_point():
    """So the figure cannot depend on the vertex that a version of HiGHS prefers."""
    direction = np.random.default_rng(0).normal(size=15)
    for state in list(cutting_plane_rounds(SIX, per_round=1))[:-1]:
        rows = np.vstack([rows_of(state.cuts, 6), squareform(SIX)])
        limits = [1] * len(state.cuts) + [state.value + 1e-9]
        for sign in (1, -1):
            x = linprog(sign * direction, rows, limits, bounds=(0, 1)).x
            assert x == pytest.approx(squareform(state.x, checks=False), abs=1e-5)
    assert len(best_partitions(SIX)) == 1


@pytest.mark.parametrize(("status", "error"), [(1, TimeoutError), (4, RuntimeError)])
def test_a_failure_of_highs_is_not_called_a_time_out(status, error, monkeypatch):
    result = OptimizeResult(status=status, message="numerical trouble")
    monkeypatch.setattr(highs, "milp", lambda *_, **__: result)
    with pytest.raises(error, match="time ran out" if status == 1 else "failed.*numerical trouble"):
        list(cutting_plane_rounds(SIX))


def test_bad_input_is_refused_at_the_call():
    with pytest.raises(ValueError, match="per_round"):
        cutting_plane_rounds(SIX, per_round=0)
