import numpy as np
import pulp
import pytest

import clustlib as cl

TRIANGLE = [[0, -3, 2], [-3, 0, -1], [2, -1, 0]]


@pytest.fixture
def without_highs(monkeypatch):
    return lambda: monkeypatch.setattr(pulp.HiGHS, "available", lambda self: False)


@pytest.mark.parametrize("write", [cl.pair_programme, cl.relation_programme])
@pytest.mark.parametrize("relaxed", [False, True])
@pytest.mark.parametrize("n", [2, 7])
def test_scipy_finds_the_optimum_that_pulps_own_solver_finds(write, relaxed, n, without_highs):
    halves = np.random.default_rng(n).normal(size=(3, n, n))
    instances = halves + halves.transpose(0, 2, 1)
    expected = [write(costs, relaxed=relaxed).solve().value for costs in instances]
    without_highs()
    found = [write(costs, relaxed=relaxed).solve().value for costs in instances]
    assert found == pytest.approx(expected)


def test_added_constraints_count_and_an_impossible_one_is_reported(without_highs):
    without_highs()
    programme = cl.pair_programme(TRIANGLE)
    programme.problem.addConstraint(programme.variables[0, 2] >= 1)
    assert programme.solve().value == -2  # all three together
    programme.problem.addConstraint(programme.variables[0, 2] == 0)
    with pytest.raises(ValueError, match="Infeasible"):
        programme.solve()
