"""Stability: do the same classes come back when some individuals are left out?"""

from typing import Any

import numpy as np
import pandas as pd

from ..comparison import compare
from ..hierarchy import agglomerate
from ..inertia import centers_of_gravity, from_middle
from ..moving_centers import kmeans
from ..validation import Floats, Labels, Seed, as_count, as_points
from .candidates import Method, candidates, count_distinct, labels_from, sample_points, sample_rows

SAMPLE = 1_000
KEPT = 0.8


def stability(
    points: Any,
    max_k: int | None = None,
    *,
    method: Method | None = None,
    repeats: int = 20,
    rng: Seed = 0,
) -> pd.DataFrame:
    """Tabulate how well the partition into k classes survives the loss of a fifth of the rows.

    Each repeat classifies 80% of the rows, and takes the adjusted Rand index with the partition
    of all the rows, on those kept. ``stability`` is the mean index and ``worst`` the least.
    The classes come from ``method(points, k)``, or by default from moving centres started at
    the cut of Ward's tree. Past 1,000 points a random sample of 1,000 stands for the table.
    ``max_k`` is 10 by default (n/3 for a short table) and at most 50.

    >>> stability([0, 1, 2, 3, 20, 21, 22, 23], max_k=2)["stability"].to_dict()
    {2: 1.0}
    """
    x, generator = as_points(points), np.random.default_rng(rng)
    ks = candidates(max_k, len(x), count_distinct(x))
    x = sample_points(x, SAMPLE, generator)
    whole = _partitions(x, ks, method)
    indices = np.empty((as_count(repeats, "repeats", minimum=1), len(ks)))
    for repeat in range(repeats):
        kept = sample_rows(len(x), round(KEPT * len(x)), generator)
        again = _partitions(x[kept], ks, method)
        indices[repeat] = [compare(whole[k][kept], again[k]).adjusted_rand for k in ks]
    return pd.DataFrame({"worst": indices.min(axis=0), "stability": indices.mean(axis=0)}, index=ks)


def _partitions(points: Floats, ks: pd.RangeIndex, method: Method | None) -> dict[int, Labels]:
    """A partition for each k, or one class for each distinct point if a draw has too few."""
    most = count_distinct(points)
    if method is not None:
        return {k: labels_from(method, points, min(k, most)) for k in ks}
    # One tree serves every k, and no random start blurs what the resampling does.
    points = from_middle(points)[0]
    tree, ones = agglomerate(points), np.ones(len(points))
    starts = {k: centers_of_gravity(points, tree.cut(k=min(k, most)), ones) for k in ks}
    return {k: kmeans(points, len(start), centers=start).labels for k, start in starts.items()}
