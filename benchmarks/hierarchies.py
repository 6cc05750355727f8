"""Hierarchies beside fastcluster and SciPy, then at ten times the size and on awkward points."""

from collections.abc import Iterator
from functools import partial

import fastcluster
import numpy as np
from scipy.cluster.hierarchy import linkage as scipy_linkage
from scipy.spatial.distance import cdist, squareform

from clustlib import agglomerate

from .harness import Row, alone, race, seconds


def run() -> Iterator[Row]:
    generator = np.random.default_rng(0)
    for n, p in [(20_000, 3), (10_000, 50)]:
        points = generator.normal(size=(n, p))
        for linkage in ("ward", "single"):
            yield race(
                f"{linkage}, n = {n:,}, p = {p}",
                partial(agglomerate, points, linkage),
                "fastcluster linkage_vector",
                partial(fastcluster.linkage_vector, points, linkage),
                repeats=3 if p == 3 else 1,
                note="target 0.5" if (linkage, p) == ("ward", 3) else "",
            )

    points = generator.normal(size=(5_000, 3))
    matrix = cdist(points, points)
    for linkage in ("average", "complete"):
        ours, theirs = (
            partial(agglomerate, points, linkage),
            partial(scipy_linkage, points, linkage),
        )
        yield race(f"{linkage}, n = 5,000 points", ours, "SciPy", theirs, note="target 1.3")
        yield race(
            f"{linkage}, 5,000 × 5,000 matrix",
            partial(agglomerate, dissimilarity=matrix, linkage=linkage),
            "SciPy",
            partial(_scipy_on_square, matrix, linkage),
            note="target 1.3; both check the square matrix",
        )
    largest = partial(agglomerate, generator.normal(size=(20_000, 3)), "average")
    yield alone("average, n = 20,000 points", largest, note="the limit: 50,000 would take 20 GB")

    n = 200_000
    i = np.arange(n, dtype=float)
    normal = generator.normal(size=(n, 3))
    awkward = {
        "ten distant groups": normal + 50 * generator.normal(size=(10, 3)).repeat(n // 10, axis=0),
        "a grid, all ties": np.column_stack([i // 400, i % 400]),
        "repeated points": generator.integers(0, 5, (n, 6)),
        "the chain i²": i**2,
    }
    for linkage in ("ward", "single"):
        yield alone(f"{linkage}, n = 200,000, p = 3", partial(agglomerate, normal, linkage))
        for name, data in awkward.items():
            job = partial(agglomerate, data, linkage)
            yield Row(f"{linkage}, n = 200,000, {name}", seconds(job))


def _scipy_on_square(matrix: np.ndarray, linkage: str) -> np.ndarray:
    return scipy_linkage(squareform(matrix), linkage)
