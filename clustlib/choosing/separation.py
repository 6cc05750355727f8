"""Silhouettes as tables: for each individual of one partition, and on average for each k."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import pandas as pd

from ..distances import as_dissimilarity
from ..moving_centers import kmeans
from ..naming import named_classes, row_names
from ..validation import Floats, Labels, Seed, as_points, check_size
from .blockwise import silhouette_parts_blockwise
from .candidates import Method, candidates, count_distinct, labels_from
from .silhouette import silhouette_from_parts, silhouette_parts

MAX_POINTS = 100_000
MAX_POINTS_FOR_EACH_K = 20_000
USE_A_SAMPLE = "Work on a sample of the rows, such as points.sample(5000, random_state=0)"


def silhouettes(
    points: Any = None, labels: Any = None, *, dissimilarity: Any = None
) -> pd.DataFrame:
    """Tabulate the ``silhouette`` (b − a) / max(a, b) of each individual.

    ``a`` is its mean distance to the rest of its ``class``, and ``b`` its mean distance to the
    nearest other class, its ``neighbour``. An individual alone in its class scores 0. Distances
    are Euclidean, unless a matrix ``dissimilarity`` is given in place of the points.
    For points, memory grows as n and time as n², and the limit is 100,000.

    >>> silhouettes([0, 1, 5], ["x", "x", "y"])
      class neighbour    a    b  silhouette
    0     x         y  1.0  5.0        0.80
    1     x         y  1.0  4.0        0.75
    2     y         x  0.0  4.5        0.00
    """
    if (points is None) == (dissimilarity is None):
        raise ValueError("give either points or dissimilarity=, with the labels")
    if points is None:
        table, x, parts = dissimilarity, as_dissimilarity(dissimilarity), silhouette_parts
    else:
        table, x = points, as_points(points)
        parts = silhouette_parts_blockwise  # type: ignore[assignment]
        check_size(len(x), MAX_POINTS, "points for silhouettes", USE_A_SAMPLE)
    codes, names = named_classes(labels, table)
    if len(names) < 2:
        raise ValueError("labels has one class, and a silhouette compares two: use k ≥ 2")
    a, b, neighbours = parts(x, codes)
    columns = {"class": names[codes], "neighbour": names[neighbours], "a": a, "b": b}
    scores = silhouette_from_parts(a, b, codes)
    return pd.DataFrame({**columns, "silhouette": scores}, index=row_names(table))


def mean_silhouettes(
    points: Any, max_k: int | None = None, *, method: Method | None = None, rng: Seed = 0
) -> pd.DataFrame:
    """Tabulate the mean ``silhouette`` of k-means, or of ``method(points, k)``, from k = 2.

    ``negative`` counts the individuals that are nearer to another class than to their own.
    ``max_k`` is 10 by default (n/3 for a short table) and at most 50. Limit: 20,000 points.

    >>> mean_silhouettes([0, 1, 10, 11], max_k=2)["silhouette"].round(2).to_dict()
    {2: 0.9}
    """
    x = as_points(points)
    check_size(len(x), MAX_POINTS_FOR_EACH_K, "points for silhouettes at each k", USE_A_SAMPLE)
    method = partial(kmeans, rng=rng) if method is None else method
    ks = candidates(max_k, len(x), count_distinct(x))
    return means_of(x, {k: labels_from(method, x, k) for k in ks})


def means_of(points: Floats, partitions: Mapping[int, Labels]) -> pd.DataFrame:
    """Turn a partition for each k into the table of ``mean_silhouettes``."""
    scores = pd.DataFrame(
        {k: silhouettes(points, labels)["silhouette"] for k, labels in partitions.items()}
    )
    columns = {"negative": (scores < -1e-10).sum(), "silhouette": scores.mean()}
    return pd.DataFrame(columns).rename_axis("k")
