"""Spectral clustering of large sparse graphs, beside scikit-learn's with its default settings."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.cluster import spectral_clustering as peer_clustering
from sklearn.metrics import adjusted_rand_score
from sklearn.neighbors import kneighbors_graph

from clustlib.spectral import spectral_clustering

from .harness import Row, peak_megabytes, seconds

K = 5


def neighbour_graph(n: int, p: int) -> tuple[Any, Any]:
    """The 10-neighbour graph of K made-up overlapping blobs, and the blob of each point."""
    rng = np.random.default_rng(0)
    blobs = rng.integers(K, size=n)
    points = 2 * rng.normal(size=(K, p))[blobs] + rng.normal(size=(n, p))
    nearest = kneighbors_graph(points, 10)
    return (nearest + nearest.T) / 2, blobs


def beside_peer(job: str, W: Any, blobs: Any) -> Row:
    """Run each side once, since the peer is slow, and say how well each finds the blobs."""
    found = []
    ours = seconds(lambda: found.append(spectral_clustering(W, K).labels))
    theirs = seconds(lambda: found.append(peer_clustering(W, n_clusters=K, random_state=0)))
    scores = " against ".join(f"{adjusted_rand_score(blobs, labels):.3f}" for labels in found)
    peak = peak_megabytes(lambda: spectral_clustering(W, K))
    return Row(job, ours, "scikit-learn", theirs, peak, f"adjusted Rand {scores}")


def at_scale(job: str, W: Any) -> Row:
    """Take the time and the memory from one run, which is long."""
    peaks = []
    ours = seconds(lambda: peaks.append(peak_megabytes(lambda: spectral_clustering(W, K))))
    return Row(job, ours, peak=peaks[0], note="timed while tracing memory")


def run() -> Iterator[Row]:
    for p in (6, 2):
        job = f"Spectral, 10 neighbours, n = 20,000, p = {p}, k = {K}"
        yield beside_peer(job, *neighbour_graph(20_000, p))
    n = 200_000
    yield at_scale(f"Spectral, 10 neighbours, n = {n:,}, p = 6, k = {K}", neighbour_graph(n, 6)[0])
    path = sparse.diags_array([np.ones(n - 1)] * 2, offsets=[1, -1])
    yield at_scale(f"Spectral, a path of {n:,} vertices, k = {K}", path)
