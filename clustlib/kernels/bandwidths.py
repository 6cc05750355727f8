"""The choice of a bandwidth: try a range, and keep the partition that says most, most clearly."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..labels import as_labels
from ..spectral import SpectralClustering, spectral_clustering
from ..validation import Seed, as_class_count, as_points
from .neighbors import NEIGHBORS, Arcs, nearest_arcs
from .safeguards import join_components, radial_graphs
from .sampling import choose_vertices

TIE = 1e-6  # scores this close count as equal
DOUBTFUL = 0.5  # a relative gap that one Gaussian cloud can have when it is cut in two


@dataclass(frozen=True, eq=False, repr=False)
class BandwidthTrial(SpectralClustering):
    """The spectral clustering of the neighbour graph under one ``bandwidth``, and its score."""

    bandwidth: float

    @property
    def gap(self) -> float:
        """The relative gap 1 − λ_k / λ_(k+1), from 0 (another cut would do) to 1 (a clear cut)."""
        k = self.embedding.shape[1]
        if k == len(self.eigenvalues):  # every vertex is a class: there is no other cut
            return 1.0
        last, following = self.eigenvalues[k - 1 : k + 1]
        return float(1 - last / following) if following > 0 else 0.0

    @property
    def entropy(self) -> float:
        """H = −Σ_q P_q log2 P_q: how much its class tells of an individual, in bits."""
        shares = np.bincount(self.labels) / len(self.labels)
        return float(np.sum(shares * np.log2(1 / shares)))

    @property
    def score(self) -> float:
        """The relative gap times the entropy."""
        return self.gap * self.entropy

    def __repr__(self) -> str:
        return f"{super().__repr__()}\n  bandwidth: {self.bandwidth:.3g}"


def bandwidth_trials(points: Any, k: int, *, rng: Seed = 0) -> list[BandwidthTrial]:
    """Cluster the 10-neighbour graph under eight bandwidths, from the widest to the narrowest.

    Equal points share a vertex. Past 2,000 distinct points (or 40·k, if that is more), a sample
    is clustered, and every other point follows the nearest point of the sample, so that time and
    memory are linear in n. The limit is k ≤ 100.

    >>> [round(trial.bandwidth, 1) for trial in bandwidth_trials([0, 1, 2, 8, 9, 10], 2)]
    [inf, 8.0, 5.7, 4.0, 2.8, 2.0, 1.4, 1.0]
    """
    X, generator = as_points(points), np.random.default_rng(rng)
    k = as_class_count(k, len(X))
    vertices, copies, vertex_of = choose_vertices(X, k, generator)
    arcs = nearest_arcs(vertices, NEIGHBORS)
    bandwidths = candidate_bandwidths(arcs)
    arcs = join_components(arcs, vertices, k)

    def trial(W: Any, bandwidth: float) -> BandwidthTrial:
        result = spectral_clustering(W, k, rng=generator)
        labels, embedding = as_labels(result.labels[vertex_of]), result.embedding[vertex_of]
        return BandwidthTrial(labels, result.eigenvalues, embedding, bandwidth)

    trials = []
    for bandwidth in bandwidths:
        graphs = radial_graphs(arcs, bandwidth, copies, k)
        kept = trial(next(graphs), bandwidth)
        # Strays keep the classes that they have won, unless that costs half of the score.
        # No score exceeds log2 k, so the second graph is often not needed.
        if 2 * kept.score < np.log2(k) and (W := next(graphs, None)) is not None:
            other = trial(W, bandwidth)
            if other.score > 2 * kept.score + TIE and other in _credible([kept, other]):
                kept = other
        trials.append(kept)
    return trials


def best_trial(trials: list[BandwidthTrial]) -> BandwidthTrial:
    """The credible trial with the highest score; in a tie, the first."""
    trials = _credible(trials)
    highest = max(trial.score for trial in trials)
    return next(trial for trial in trials if trial.score >= highest - TIE)


def _credible(trials: list[BandwidthTrial]) -> list[BandwidthTrial]:
    """Drop the doubtful trials if another has found k separate pieces, however unequal."""
    separate = any(trial.gap == 1 for trial in trials)
    return [trial for trial in trials if trial.gap > DOUBTFUL or not separate]


def candidate_bandwidths(arcs: Arcs) -> list[float]:
    """Infinity, then from 8 times the usual distance to the nearest point down to that distance."""
    nearest, farthest = map(np.median, arcs.extreme_lengths())
    if farthest == 0:  # there is no distance to measure
        return [np.inf]
    narrowest = max(nearest, farthest / 16)  # points that nearly coincide must not set the scale
    return [np.inf, *(float(narrowest) * 2 ** (step / 2) for step in range(6, -1, -1))]
