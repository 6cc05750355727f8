import itertools
import math
from functools import cache

import numpy as np
import pytest
from scipy.spatial.distance import squareform

from clustlib import all_partitions, local_search, partition_cost
from clustlib._fast.branch_and_cut import annealing, branching
from clustlib._fast.branch_and_cut.inequalities import broken_triangles, broken_two_partitions
from clustlib._fast.branch_and_cut.linear import primal_dual, simplex


def pairs_of(labels):
    return squareform(labels[:, None] == labels, checks=False)


@cache
def every_partition(n):
    return np.array([pairs_of(labels) for labels in all_partitions(n)])


def least_cost(w):
    return (every_partition(len(w)) @ squareform(w, checks=False)).min()


def gaussian(n, seed):
    return squareform(np.random.default_rng(seed).normal(size=n * (n - 1) // 2))


def tangle():
    i, j = np.triu_indices(22, 1)
    return squareform(5 - (7 * i * i + 3 * j * j + 5 * i * j + i + j) % 11)


class BoundsAlone(branching.BranchAndCut):
    """Without the local search, which would hide a false bound by finding the optimum first."""

    def improve(self, _):
        pass

    explore = improve


@pytest.mark.parametrize(("n", "entries"), [(5, 0), (7, 6000)], ids=["primal-dual", "simplex"])
@pytest.mark.parametrize("seed", range(6))
def test_branching_alone_is_exact_and_its_bounds_are_true(seed, n, entries, monkeypatch):
    monkeypatch.setattr(branching, "SIMPLEX_ENTRIES", entries)
    w = gaussian(n, seed) if seed % 2 else np.rint(3 * gaussian(n, seed))
    search = BoundsAlone(w, np.random.default_rng(0), math.inf)
    for _ in search.steps():
        assert search.cost - search.gap() <= least_cost(w) + 1e-12
    assert search.cost == pytest.approx(least_cost(w), abs=1e-12)


@pytest.mark.parametrize("entries", [0, 6000], ids=["primal-dual", "simplex"])
@pytest.mark.parametrize("seed", range(12))
def test_the_runner_up_is_never_proved_optimal(seed, entries, monkeypatch):
    """From there, a bound or a settled pair that is wrong by one unit loses the optimum."""
    monkeypatch.setattr(branching, "SIMPLEX_ENTRIES", entries)
    rng = np.random.default_rng(seed)
    costs = rng.integers(-3, 4, 21) + (seed % 3 == 0) * rng.normal(size=21) / 1000
    paid = every_partition(7) @ costs
    search = BoundsAlone(squareform(costs), rng, math.inf)
    search.offer(list(all_partitions(7))[np.where(paid > paid.min(), paid, np.inf).argmin()])
    assert search.cost > paid.min() + 1e-9
    for _ in search.steps():
        assert search.bound <= paid.min() + 1e-12
    assert search.cost == pytest.approx(paid.min(), abs=1e-12)


@pytest.mark.parametrize("entries", [0, 6000], ids=["primal-dual", "simplex"])
def test_from_a_near_miss_against_the_full_programme(entries, monkeypatch):
    from scipy.optimize import LinearConstraint, milp

    monkeypatch.setattr(branching, "SIMPLEX_ENTRIES", entries)
    w = tangle()[:12, :12] * 1.0
    pair = np.eye(66)[squareform(np.arange(66))]
    triples = itertools.permutations(range(12), 3)
    rows = LinearConstraint([pair[i, j] + pair[j, k] - pair[i, k] for i, j, k in triples], ub=1)
    least = round(milp(squareform(w), constraints=rows, bounds=(0, 1), integrality=1).fun)
    search = BoundsAlone(w, np.random.default_rng(0), math.inf)
    best = local_search(w)
    neighbours = [np.where(np.arange(12) == i, 12, best) for i in range(12)]
    search.offer(min(neighbours, key=lambda z: (partition_cost(w, z) - least) or math.inf))
    assert search.cost > least
    assert all(search.bound <= least for _ in search.steps())
    assert search.cost == least


@pytest.mark.parametrize("seed", range(3))
def test_cuts_break_the_point_and_no_partition(seed):
    rng = np.random.default_rng(seed)
    x = rng.random(28) * (rng.random(28) < 0.6)
    for rows, limits in (
        broken_triangles(squareform(x), 100, rng, math.inf),
        broken_two_partitions(squareform(x), 100, rng),
    ):
        assert len(limits) > 0
        assert (rows @ x > limits).all()
        assert (rows @ every_partition(8).T <= limits[:, None]).all()


def test_primal_dual_reaches_the_value_of_the_simplex():
    c = squareform(tangle()).astype(float)
    rows, limits = broken_triangles((tangle() < 0) * 1.0, 500, np.random.default_rng(0), math.inf)
    x, y = np.zeros(len(c)), np.zeros(len(limits))
    for _ in range(10):
        x, y = primal_dual(c, rows, limits, x, y, 200, math.inf)
    value = c @ simplex(c, rows, limits, 60)[0]
    assert c @ x == pytest.approx(value, abs=0.01)
    assert np.minimum(c + rows.T @ y, 0).sum() - y @ limits == pytest.approx(value, abs=0.01)


@pytest.mark.parametrize("sweeps", [0, 40])
@pytest.mark.parametrize("seed", range(3))
def test_the_plain_search_cannot_improve_on_annealing(seed, sweeps):
    w = np.rint(5 * gaussian(30, seed))
    found = annealing.anneal(w, np.zeros(30), 1, sweeps, np.random.default_rng(0), math.inf)
    assert partition_cost(w, local_search(w, found)) == partition_cost(w, found)


@pytest.mark.parametrize("unit", [1e-30, 1, 1e30])
def test_annealing_leaves_a_local_optimum_in_any_unit(unit):
    stuck = local_search(tangle())
    freed = annealing.anneal(
        tangle() * float(unit), stuck, 1, 2000, np.random.default_rng(0), math.inf
    )
    assert partition_cost(tangle(), stuck) > partition_cost(tangle(), freed) == -138


def test_annealing_cools_down_before_its_deadline(monkeypatch):
    monkeypatch.setattr(annealing.time, "monotonic", itertools.count().__next__)
    found = annealing.anneal(
        tangle() * 1.0, np.arange(22), 1, 10**12, np.random.default_rng(0), 2000
    )
    assert partition_cost(tangle(), found) == -138
    assert annealing.time.monotonic() <= 2000


def test_far_from_a_proof_five_rounds_come_near_a_best_known_value(shared):
    path = shared / "reference/clique-partitioning-random/rand200-5.txt"
    w = squareform(-np.array(path.read_text().split()[1:], dtype=float))
    search = branching.BranchAndCut(w, np.random.default_rng(0), math.inf)
    list(itertools.islice(search.steps(), 6))
    assert search.bound <= -4079 <= search.cost <= -4079 * 0.995
