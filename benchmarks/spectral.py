"""Spectral clustering of large sparse graphs, beside scikit-learn's with its default settings."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.cluster import spectral_clustering as peer_clustering
from sklearn.metrics import adjusted_rand_score
from sklearn.neighbors import kneighbors_graph

from clustlib.spectral import spectral_clustering

from .harness import Row, peak_megabytes, race, seconds

K = 5


def neighbour_graph(n: int, p: int) -> tuple[Any, Any]:
    """The 10-neighbour graph of K simulated overlapping blobs, and the blob of each point."""
    rng = np.random.default_rng(0)
    blobs = rng.integers(K, size=n)
    points = 2 * rng.normal(size=(K, p))[blobs] + rng.normal(size=(n, p))
    nearest = kneighbors_graph(points, 10)
    return (nearest + nearest.T) / 2, blobs


def beside_peer(job: str, W: Any, blobs: Any, repeats: int) -> Row:
    """Time both sides, and say how well each finds the blobs."""
    found = []
    row = race(
        job,
        lambda: found.append(spectral_clustering(W, K).labels),
        "scikit-learn",
        lambda: found.append(peer_clustering(W, n_clusters=K, random_state=0)),
        repeats=repeats,
    )
    scores = " against ".join(f"{adjusted_rand_score(blobs, labels):.3f}" for labels in found[:2])
    return replace(row, note=f"adjusted Rand {scores}")


def at_scale(job: str, W: Any) -> Row:
    """Take the time and the memory from one run, which is long."""
    peaks = []
    ours = seconds(lambda: peaks.append(peak_megabytes(lambda: spectral_clustering(W, K))))
    return Row(job, ours, peak=peaks[0], note="timed while tracing memory")


def run() -> Iterator[Row]:
    for n, p in [(20_000, 6), (5_000, 2), (20_000, 2), (100_000, 2)]:
        job = f"Spectral, 10 neighbours, n = {n:,}, p = {p}, k = {K}"
        yield beside_peer(job, *neighbour_graph(n, p), repeats=3 if p == 2 else 1)
    n = 200_000
    yield at_scale(f"Spectral, 10 neighbours, n = {n:,}, p = 6, k = {K}", neighbour_graph(n, 6)[0])
    path = sparse.diags_array([np.ones(n - 1)] * 2, offsets=[1, -1])
    yield at_scale(f"Spectral, a path of {n:,} vertices, k = {K}", path)
