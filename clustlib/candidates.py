"""What the criteria for k share: the values of k to try, and a partition for each."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from . import _inputs
from ._fast.clouds import WorkingUnits, centers_and_gaps, centers_of_gravity
from ._fast.lloyd import fixed_point
from ._fast.pam import search_medoids
from ._inputs import Floats, Labels, LabelsLike, MatrixLike, PointsLike, Seed, Table
from .hierarchy import build_tree
from .medoids import move_medoids
from .moving_centers import kmeans_labels
from .trees import Tree

MAX_K = 50
MATRIX_LIMIT = _inputs.Limit(5_000, "Take a sample of the individuals.")

Method = Callable[[Floats, int], LabelsLike]  # from the points or the matrix, and k


def candidates(max_k: int | None, n: int, distinct: int) -> pd.RangeIndex:
    """Return k = 2, …, max_k. By default max_k is 10, or n/3 for a short table (at least 3)."""
    most = min(n - 1, distinct)
    if most < 2:
        raise ValueError(
            f"there is no k to choose for {n} individual{'s' * (n > 1)}, {distinct} of them "
            "distinct: give at least three, not all equal"
        )
    max_k = min(10, max(3, n // 3), most) if max_k is None else _inputs.count(max_k, "max_k", 2)
    _inputs.check_size(max_k, MAX_K, "max_k", "Compare a few larger k with cl.silhouettes.")
    if max_k > most:
        raise ValueError(
            f"max_k = {max_k} for {n} individuals, {distinct} of them distinct: "
            f"choose max_k ≤ {most}"
        )
    return pd.RangeIndex(2, max_k + 1, name="k")


def draw_rows(n: int, size: int, rng: np.random.Generator) -> Labels:
    """Draw ``size`` of the rows 0 to n − 1 without replacement (all, if n is less), in order."""
    return np.sort(rng.random(n).argsort()[:size])


@dataclass(frozen=True, eq=False)
class Cloud:
    """Checked individuals: ``values`` holds their coordinates, or their dissimilarities."""

    values: Floats
    is_matrix: bool = False
    names: pd.Index | None = None

    def __len__(self) -> int:
        return len(self.values)

    @cached_property
    def distinct(self) -> int:
        """The number of different individuals."""
        return int(_inputs.number_rows(self.values).max()) + 1

    def take(self, rows: Labels) -> "Cloud":
        """Return some of the individuals."""
        x = self.values
        return Cloud(x[np.ix_(rows, rows)] if self.is_matrix else x[rows], self.is_matrix)

    def sample(self, size: int, rng: np.random.Generator) -> "Cloud":
        """Draw at most ``size`` individuals. If they are all equal, add one that differs."""
        rows = draw_rows(len(self), size, rng)
        if self.take(rows).distinct == 1:
            first = self.values[rows[0]]
            rows[-1] = (first if self.is_matrix else (self.values != first).any(axis=1)).argmax()
        return self.take(rows)

    def units(self) -> WorkingUnits:
        """Return the points in working units."""
        _inputs.check_magnitude(self.values)
        return WorkingUnits(self.values)

    def tree(self) -> Tree:
        """Return Ward's tree."""
        return build_tree(Table(self.values), is_matrix=self.is_matrix)

    def within(self, labels: Labels) -> float:
        """Return I_W; for a matrix, the mean dissimilarity to the medoid of one's class."""
        if self.is_matrix:
            totals = [self._totals(labels == q).min() for q in range(labels.max() + 1)]
            return float(np.sum(totals) / len(self))
        return float(centers_and_gaps(self.values, labels, np.ones(len(self)))[1].mean())

    def best_partitions(self, ks: Iterable[int], rng: Seed) -> dict[int, Labels]:
        """Return what ``kmeans``, or ``kmedoids`` for a matrix, finds for each k."""
        x, found = self.values, {}
        for k in ks:
            count = min(k, self.distinct)
            if self.is_matrix:
                labels = move_medoids(x, search_medoids(x, count, _inputs.generator(rng)))[0]
            else:
                labels = kmeans_labels(x, count, np.ones(len(x)), rng=rng)
            found[k] = pd.factorize(labels)[0]
        return found

    def quick_partitions(self, ks: Iterable[int]) -> dict[int, Labels]:
        """Move centres, or medoids, from each cut of Ward's tree. Nothing is drawn at random."""
        x = self.values if self.is_matrix else self.units().points
        tree, ones, found = Cloud(x, self.is_matrix).tree(), np.ones(len(x)), {}
        for k in ks:
            cut = tree.cut(k=min(k, self.distinct)).labels
            if self.is_matrix:
                classes = [cut == q for q in range(cut.max() + 1)]
                start = [np.flatnonzero(c)[self._totals(c).argmin()] for c in classes]
                found[k] = move_medoids(x, np.array(start))[0]
            else:
                found[k] = fixed_point(x, centers_of_gravity(x, cut, ones), ones)
        return found

    def partitions_by(self, method: Method, ks: Iterable[int]) -> dict[int, Labels]:
        """Run a user's method for each k, on a copy of the array."""
        if not callable(method):
            raise ValueError(
                f"method must be a function of (points, k), such as cl.kmeans, not {method!r}"
            )
        results = {k: method(self.values.copy(), min(k, self.distinct)) for k in ks}
        rows, name = Table(self.values), "the result of method"
        return {k: _inputs.partition(result, rows, name).codes for k, result in results.items()}

    def _totals(self, members: np.ndarray) -> Floats:
        return (members @ self.values)[members]


def cloud_and_candidates(
    points: PointsLike | None,
    dissimilarity: MatrixLike | None,
    max_k: int | None,
    limit: _inputs.Limit | None = None,
) -> tuple[Cloud, pd.RangeIndex]:
    """Check the arguments that every criterion takes."""
    table = _inputs.points_or_dissimilarity(points, dissimilarity, limit, MATRIX_LIMIT)
    cloud = Cloud(table.values, points is None, table.names)
    return cloud, candidates(max_k, len(cloud), cloud.distinct)
