"""Exact consensus: published optima, and the full binary programme in PuLP with CBC."""

import warnings
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from time import perf_counter

import numpy as np
import pandas as pd
import pulp
from scipy.spatial.distance import squareform

from clustlib import aggregate, clique_partition, pair_programme
from clustlib._inputs import Floats
from clustlib.datasets.tables import house_votes

from .harness import Job, Row, peak_megabytes, race, reference

SMALL = 54
TIME_LIMIT = 60


def run() -> Iterator[Row]:
    yield from _at_scale()
    yield from _out_of_reach()
    folder = reference("clique-partitioning")
    optima = pd.read_csv(folder / "optima.csv").sort_values(["n", "name"])
    found = proved = 0
    for name, n, optimum in optima.itertuples(index=False):
        costs = _costs(folder / f"{name}.txt")
        solve = partial(clique_partition, costs, time_limit=TIME_LIMIT)
        start = perf_counter()
        result = solve()
        elapsed = perf_counter() - start
        if not result.lower_bound <= -optimum <= result.cost:
            raise AssertionError(f"{name}: the optimum is {-optimum}, but we found {result}")
        found += result.cost == -optimum
        proved += result.optimal
        job = f"{name}, n = {n}"
        if n <= SMALL and hasattr(pulp, "PULP_CBC_CMD"):  # PuLP 4 comes without CBC
            peer = partial(_with_cbc, costs, -optimum)
            yield race(job, solve, "PuLP with CBC", peer, note=repr(result))
        else:
            yield Row(job, elapsed, peak=peak_megabytes(solve), note=repr(result))
    yield Row(f"All {len(optima)} of CP-Lib", note=f"{found} optima found, {proved} proved")


def _out_of_reach() -> Iterator[Row]:
    """Random instances that nobody has solved: how near ten seconds come to the best known cost."""
    folder = reference("clique-partitioning-random")
    for name, n, best in pd.read_csv(folder / "best_known.csv").itertuples(index=False):
        costs, start = _costs(folder / f"{name}.txt"), perf_counter()
        result = clique_partition(costs, time_limit=10)
        if result.lower_bound > -best:
            raise AssertionError(f"{name}: a partition costs {-best}, but we found {result}")
        note = f"{1 + result.cost / best:.2%} short of the best known value; {result}"
        yield Row(f"{name}, n = {n}, time limit 10 s", perf_counter() - start, note=note)


def _costs(path: Path) -> Floats:
    """CP-Lib maximises, so its weights are minus our costs."""
    return squareform(-np.array(path.read_text().split()[1:], dtype=float))


def _at_scale() -> Iterator[Row]:
    """The House votes, ten times the zoo's size with and without classes, and the size limit."""
    rng = np.random.default_rng(0)
    patterns = rng.integers(0, 3, (5, 16))[rng.integers(0, 5, 1000)]
    noisy = np.where(rng.random(patterns.shape) < 0.2, rng.integers(0, 3, patterns.shape), patterns)
    votes = house_votes().drop(columns="party")
    jobs: dict[str, Job] = {
        "House votes, n = 435": partial(aggregate, votes),
        "Simulated table with five classes, n = 1,000": partial(aggregate, noisy),
    }
    wide = rng.integers(0, 3, (2000, 1000))
    jobs["Random table, 2,000 × 1,000, time limit 2 s"] = partial(aggregate, wide, time_limit=2)
    for n in (1000, 2000):
        costs = squareform(rng.normal(size=n * (n - 1) // 2))
        job = f"Random costs, n = {n:,}, time limit 5 s"
        jobs[job] = partial(clique_partition, costs, time_limit=5)
    for job, solve in jobs.items():
        start = perf_counter()
        result = solve()
        yield Row(job, perf_counter() - start, peak=peak_megabytes(solve), note=repr(result))


def _with_cbc(costs: Floats, optimum: int) -> None:
    """Write the full programme and solve it, as a student would."""
    problem = pair_programme(costs).problem
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        problem.solve(pulp.PULP_CBC_CMD(msg=False))
    if round(pulp.value(problem.objective)) != optimum:
        raise AssertionError(f"CBC found {pulp.value(problem.objective)}, not {optimum}")
