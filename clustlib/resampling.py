"""Stability: do the same classes come back when some individuals are left out?"""

import numpy as np
import pandas as pd

from . import _inputs
from ._inputs import Labels, MatrixLike, PointsLike, Seed
from .candidates import Cloud, Method, cloud_and_candidates, draw_rows
from .comparison import Comparison, count_pairs

SAMPLE = 1_000
KEPT = 0.8
REPEATS = 20


def stability_of(
    cloud: Cloud, ks: pd.RangeIndex, method: Method | None, repeats: int, rng: Seed
) -> pd.DataFrame:
    """``stability`` on checked individuals."""

    def partitions(some: Cloud) -> dict[int, Labels]:
        return some.quick_partitions(ks) if method is None else some.partitions_by(method, ks)

    rng = _inputs.generator(rng)
    cloud, indices = cloud.sample(SAMPLE, rng), []
    # 1. Split the whole table.
    whole = partitions(cloud)
    for _ in range(repeats):
        # 2. Draw 80% of the individuals, and split them.
        kept = draw_rows(len(cloud), round(KEPT * len(cloud)), rng)
        again = partitions(cloud.take(kept))
        # 3. Compare the two partitions on those individuals.
        indices.append(
            [Comparison(*count_pairs(whole[k][kept], again[k])).adjusted_rand for k in ks]
        )
    return pd.DataFrame(
        {"worst": np.min(indices, axis=0), "stability": np.mean(indices, axis=0)}, ks
    )


def stability(
    points: PointsLike | None = None,
    max_k: int | None = None,
    *,
    dissimilarity: MatrixLike | None = None,
    method: Method | None = None,
    repeats: int = REPEATS,
    rng: Seed = 0,
) -> pd.DataFrame:
    """Measure how little the partition into k classes changes when a fifth of the rows is lost.

    Each repeat classifies 80% of the rows, and takes the adjusted Rand index with the partition of
    all the rows, on those kept.

    Parameters
    ----------
    points, max_k, dissimilarity, rng
        As for ``choose_k``.
    method : function, optional
        ``method(array, k)`` returns labels or a result, from the points or from the square matrix.
        By default, moving centres (medoids for a matrix) start from the cut of Ward's tree.
    repeats : int

    Returns
    -------
    DataFrame
        For each k from 2: the ``worst`` index, and the mean index or ``stability``.

    Notes
    -----
    Past 1 000 individuals, a random sample of 1 000 stands for the table. The limit for a matrix is
    5 000 individuals.

    References
    ----------
    Hubert and Arabie (1985), Journal of Classification 2, 193–218, for the index.

    Examples
    --------
    >>> stability([0, 1, 2, 3, 20, 21, 22, 23], max_k=2)["stability"].to_dict()
    {2: 1.0}
    """
    cloud, ks = cloud_and_candidates(points, dissimilarity, max_k)
    return stability_of(cloud, ks, method, _inputs.count(repeats, "repeats", minimum=1), rng)
