"""The defaults of ``kernel_spectral_clustering``, given only k, beside scikit-learn and Genie.

Each result gives mean adjusted Rand indices. The rule was developed on the seeds 0 to 2 of the
generated kinds, so other seeds are used here.
"""

import warnings
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
import pandas as pd
from genieclust import Genie
from sklearn import datasets
from sklearn.cluster import SpectralClustering
from sklearn.metrics import adjusted_rand_score

import clustlib as cl

from ._shapes import KINDS, Sample
from .harness import Row, alone, race, reference, seconds

PEER = "scikit-learn, 10 neighbours"
SEEDS = range(1000, 1005)
Method = Callable[[np.ndarray, int], np.ndarray]


def ours(points: np.ndarray, k: int) -> np.ndarray:
    return cl.kernel_spectral_clustering(points, k).labels


def scikit_learn(points: np.ndarray, k: int) -> np.ndarray:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # it warns of every graph that is not connected
        model = SpectralClustering(k, affinity="nearest_neighbors", random_state=0)
        return model.fit_predict(points)


def genie(points: np.ndarray, k: int) -> np.ndarray:
    return Genie(k).fit_predict(points)


def measure(method: Method, samples: list[Sample]) -> tuple[float, float]:
    """The mean adjusted Rand index on the points that have a class, and the mean time."""
    found: list[np.ndarray] = []

    def cluster(points: np.ndarray, k: int) -> None:
        found.append(method(points, k))

    times = [seconds(partial(cluster, points, truth.max() + 1)) for points, truth in samples]
    scores = [
        adjusted_rand_score(truth[truth >= 0], labels[truth >= 0])
        for (_, truth), labels in zip(samples, found, strict=True)
    ]
    return float(np.mean(scores)), float(np.mean(times))


def contest(job: str, samples: list[Sample]) -> Row:
    (score, time), (peer, peer_time), (third, third_time) = (
        measure(method, samples) for method in (ours, scikit_learn, genie)
    )
    note = f"{score:.3f} against {peer:.3f}; Genie {third:.3f}, in {third_time:.2g} s"
    return Row(job, time, PEER, peer_time, note=note)


def published(folder: str) -> dict[str, Sample]:
    tables = {file.stem: pd.read_csv(file) for file in sorted(reference(folder).glob("*.csv"))}
    return {
        name: (table.drop(columns="label").to_numpy(), table["label"].to_numpy() - 1)
        for name, table in tables.items()
    }


def quality() -> Iterator[Row]:
    for family, kinds in KINDS.items():
        samples = [draw(np.random.default_rng(seed)) for draw in kinds.values() for seed in SEEDS]
        yield contest(f"{family}, {len(kinds)} kinds", samples)
    yield contest("Iris", [datasets.load_iris(return_X_y=True)])
    yield contest("Digits", [datasets.load_digits(return_X_y=True)])
    yield contest("Thirteen FCPS and SIPU shapes", list(published("shapes").values()))
    for name, sample in published("hard-shapes").items():
        yield contest(name, [sample])


def speed() -> Iterator[Row]:
    yield contest("Moons, n = 20,000", [datasets.make_moons(20_000, noise=0.1, random_state=0)])
    points, _ = datasets.make_moons(200_000, noise=0.1, random_state=0)
    yield alone("Moons, n = 200,000", partial(ours, points, 2))
    for n in (300, 3_000):
        points, _ = datasets.make_blobs(n, centers=4, random_state=0)
        yield alone(f"Kernel k-means, n = {n:,}", partial(cl.kernel_kmeans, points, 4))
    ratings = np.random.default_rng(0).uniform(1, 4, (100_000, 3))
    yield race(
        "Neighbour graph, 100,000 rows of three ratings from 1 to 3",
        partial(cl.neighbor_graph, np.floor(ratings)),
        "The same on distinct points",
        partial(cl.neighbor_graph, ratings),
    )


def run() -> Iterator[Row]:
    yield from speed()
    yield from quality()
