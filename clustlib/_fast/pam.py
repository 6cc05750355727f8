"""The search for good medoids: starts that are far apart, improved by the swaps of PAM.

As in FasterPAM, one pass prices the swaps of a candidate with all the medoids, and a swap that
helps is made at once.
"""

import numpy as np
from scipy import sparse

from .._inputs import TIE, Floats, Labels, first_least
from .kmeans import draw

CANDIDATES = 64  # individuals tried at once as a new medoid


def search_medoids(d: Floats, k: int, rng: np.random.Generator) -> Labels:
    """Return the best medoids that swaps reach from 2 to 30 starts, fewer as n grows."""
    starts = min(30, max(2, 10_000_000 // d.size))
    ends = [swap_until_stable(d, _far_apart(d, k, rng)) for _ in range(starts)]
    return ends[first_least(np.array([d[end].min(axis=0).sum() for end in ends]))]


def swap_until_stable(d: Floats, medoids: Labels) -> Labels:
    """Replace a medoid by another individual for as long as that lowers the cost."""
    medoids = medoids.copy()
    groups = np.array_split(np.arange(len(d)), len(d) // CANDIDATES + 1)
    turn = failures = 0
    while failures < len(groups):
        candidates = groups[turn % len(groups)]
        costs = swap_costs(d, medoids, candidates)
        leaves, enters = divmod(first_least(costs), len(candidates))
        if costs[leaves, enters] < d[medoids].min(axis=0).sum() * (1 - TIE):
            medoids[leaves], failures = candidates[enters], 0
        else:
            failures += 1
        turn += 1
    return medoids


def swap_costs(d: Floats, medoids: Labels, candidates: Labels) -> Floats:
    """Return the cost after each swap: a row for each medoid, a column for each candidate.

    Everyone may prefer the newcomer. Only those who lose their medoid need their second nearest.
    """
    n, to_medoids = len(d), d[medoids]
    labels, first = to_medoids.argmin(axis=0), to_medoids.min(axis=0)
    to_medoids[labels, np.arange(n)] = np.inf
    if_kept = np.minimum(d[candidates], first)
    if_lost = np.minimum(d[candidates], to_medoids.min(axis=0))
    members = sparse.csc_array((np.ones(n), labels, np.arange(n + 1)), shape=(len(medoids), n))
    return if_kept.sum(axis=1) + members @ (if_lost - if_kept).T


def _far_apart(d: Floats, k: int, rng: np.random.Generator) -> Labels:
    """Draw k individuals as k-means++ does, with the dissimilarity for odds."""
    is_free, gaps = np.ones(len(d), dtype=bool), np.full(len(d), d.max())
    for _ in range(k):
        chosen = draw(gaps if gaps.any() else is_free.astype(float), 1, rng)[0]
        is_free[chosen], gaps = False, np.minimum(gaps, d[chosen])
    return np.flatnonzero(~is_free)
