"""k-means beside scikit-learn: the quality of the defaults, and the speed of moving centres."""

from collections.abc import Iterator
from functools import partial
from time import perf_counter
from typing import Any

import numpy as np
import pandas as pd
from sklearn.cluster import KMeans
from sklearn.datasets import load_digits

import clustlib as cl

from .harness import Row, alone, race, reference

PEER = "scikit-learn, n_init=10"


def run() -> Iterator[Row]:
    rng = np.random.default_rng(0)
    noise, blobs = rng.random((100_000, 10)), _blobs(rng, 100_000, 10, 20)
    yield _lloyd("noise", noise)
    yield _lloyd("overlapping groups", blobs)
    yield _lloyd("weighted groups", blobs, np.random.default_rng(1).lognormal(size=len(blobs)))
    large = _blobs(rng, 1_000_000, 10, 20)
    yield alone("Lloyd, groups, n = 1,000,000", partial(cl.kmeans, large, 20, centers=large[:20]))
    yield alone("kmeans, groups, n = 1,000,000, k = 20", partial(cl.kmeans, large, 20))

    digits = load_digits().data
    for k in (5, 10, 30):
        yield _defaults("digits", digits, k)
    yield _defaults("noise, 5,000 × 2", rng.random((5_000, 2)), 20)
    yield _defaults("noise, 5,000 × 10", noise[:5_000], 8)
    yield _defaults("groups, 100,000 × 10", _blobs(rng, 100_000, 10, 100), 100, seeds=1)
    for name, k in [("a3", 50), ("s1", 15), ("unbalance", 8)]:
        points = pd.read_csv(reference(f"shapes/{name}.csv")).drop(columns="label")
        yield _defaults(name, points.to_numpy(float), k)
    yield _best_known()


def _blobs(rng: np.random.Generator, n: int, p: int, k: int) -> Any:
    return 2 * rng.normal(size=(k, p))[rng.integers(k, size=n)] + rng.normal(size=(n, p))


def _lloyd(name: str, points: Any, weights: Any = None) -> Row:
    ours = partial(cl.kmeans, points, 20, centers=points[:20], weights=weights)
    peer = KMeans(20, init=points[:20], n_init=1, tol=0, max_iter=10_000)
    theirs = partial(peer.fit, points, sample_weight=weights)
    theirs()
    note = f"{peer.n_iter_} rounds; ratio of inertias {ours().sum_of_squares / peer.inertia_:.9f}"
    job = f"Lloyd, {name}, n = 100,000, p = 10, k = 20"
    return race(job, ours, "scikit-learn, tol=0", theirs, note=note)


def _both(points: Any, k: int, seeds: int) -> Any:
    """A row for each seed: our sum of squares, the peer's, our time and the peer's."""
    rows = []
    for seed in range(seeds):
        start = perf_counter()
        ours = cl.kmeans(points, k, rng=seed).sum_of_squares
        middle = perf_counter()
        theirs = KMeans(k, n_init=10, random_state=seed).fit(points).inertia_
        rows.append((ours, theirs, middle - start, perf_counter() - middle))
    return np.array(rows)


def _defaults(name: str, points: Any, k: int, seeds: int = 10) -> Row:
    ours, theirs, our_time, their_time = _both(points, k, seeds).T
    note = (
        f"mean inertia {ours.mean() / theirs.mean() - 1:+.3%}; "
        f"no worse in {np.sum(ours <= theirs * (1 + 1e-9))} of {seeds} seeds"
    )
    return Row(f"kmeans, {name}, k = {k}", our_time.mean(), PEER, their_time.mean(), note=note)


def _best_known() -> Row:
    tables = {
        "iris": cl.datasets.iris().drop(columns="species").to_numpy(),
        "ruspini": pd.read_csv(reference("ruspini.csv")).to_numpy(float),
    }
    known = pd.read_csv(reference("kmeans_best_known.csv")).itertuples(index=False)
    runs = np.vstack([_both(tables[name], k, 10) / [best, best, 1, 1] for name, k, best in known])
    ours, theirs = np.mean(runs[:, :2] <= 1 + 1e-9, axis=0)
    note = f"best known value in {ours:.1%} of {len(runs)} runs; the peer in {theirs:.1%}"
    our_time, their_time = runs[:, 2:].mean(axis=0)
    return Row("kmeans, iris and Ruspini, k = 2 to 10", our_time, PEER, their_time, note=note)
