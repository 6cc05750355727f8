"""What the criteria share: the values of k to try, and how the best of them is read."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from .._inputs import number_rows
from ..labels import as_labels
from ..validation import Floats, Labels, as_count, check_size

MAX_K = 50

Method = Callable[[Floats, int], Any]  # (points, k) to labels, or to a result with .labels


def candidates(max_k: Any, n: int, distinct: int) -> pd.RangeIndex:
    """Return k = 2, …, max_k. By default max_k is 10, or n/3 for a short table (at least 3)."""
    most = min(n - 1, distinct)
    if most < 2:
        raise ValueError(
            f"there is no k to choose for {n} individual{'s' * (n > 1)}, {distinct} of them "
            "distinct: give at least three, not all equal"
        )
    if max_k is None:
        max_k = min(10, max(3, n // 3), most)
    max_k = as_count(max_k, "max_k", minimum=2)
    check_size(max_k, MAX_K, "max_k", "Compare a few larger values of k with cl.silhouettes")
    if max_k > most:
        raise ValueError(
            f"max_k = {max_k} for {n} individuals, {distinct} of them distinct: "
            f"choose max_k ≤ {most}"
        )
    return pd.RangeIndex(2, max_k + 1, name="k")


def best_k(scores: pd.Series | pd.DataFrame) -> int:
    """Return the k with the highest score, and the largest such k if several tie.

    ``scores`` is indexed by k. In a criterion's table, the score is the last column.

    >>> best_k(pd.Series({2: 1.0, 3: 1.0, 4: 0.7}))
    3
    """
    if not isinstance(scores, pd.Series | pd.DataFrame):
        raise ValueError("scores must be indexed by k: pass a criterion's table, or a column of it")
    column = (scores.iloc[:, -1] if isinstance(scores, pd.DataFrame) else scores).dropna()
    if column.empty:
        raise ValueError("scores holds no number: give a score for at least one k")
    return int(column.index[np.isclose(column, column.max(), rtol=1e-9, atol=0)].max())


def count_distinct(points: Floats) -> int:
    """Return the number of different rows."""
    return int(number_rows(points).max()) + 1


def sample_rows(n: int, size: int, rng: np.random.Generator) -> Labels:
    """Draw ``size`` of the rows 0 to n − 1 without replacement (all, if n is less), in order."""
    return np.sort(rng.random(n).argsort()[:size])


def sample_points(points: Floats, size: int, rng: np.random.Generator) -> Floats:
    """Draw at most ``size`` points. If the draw holds equal points only, add one that differs."""
    sample = points[sample_rows(len(points), size, rng)]
    if (sample == sample[0]).all():
        sample[-1] = points[(points != sample[0]).any(axis=1).argmax()]
    return sample


def labels_from(method: Method, points: Floats, k: int) -> Labels:
    """Run a user's method on a copy of the points, and return its labels."""
    if not callable(method):
        raise ValueError(
            f"method must be a function of (points, k), such as cl.kmeans, not {method!r}"
        )
    result = method(points.copy(), k)
    return as_labels(getattr(result, "labels", result), len(points), "the result of method")
