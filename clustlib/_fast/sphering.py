"""The coordinates in which EM works, and its starts. They depend on no unit and no row order."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from .._inputs import Floats, Labels, Table, is_constant
from .clouds import from_middle
from .kmeans import greedy_plus_plus
from .lloyd import fingerprint, fixed_point

REDUNDANT = 1e-6  # the part of a column's standard deviation that earlier columns leave unexplained


class Sphering:
    """The distinct rows, sorted, in coordinates whose covariance matrix is the identity.

    Row i of the table is ``mean + points[copy_of[i]] @ back``. Only the columns ``kept`` bring a
    coordinate, and ``points @ standardizing`` gives them standardised.
    """

    def __init__(self, table: Table, counts: Floats) -> None:
        rows, copy_of = np.unique(table.values, axis=0, return_inverse=True)
        self.copy_of, self.count = copy_of.ravel(), float(counts.sum())
        self.weights = m = np.bincount(self.copy_of, counts) / self.count
        gaps, origin = from_middle(rows)
        self.mean = origin + m @ gaps
        gaps = rows - self.mean
        varying = np.flatnonzero(~is_constant(rows, table.epsilon))
        if len(varying) == 0:
            raise ValueError("points has only equal rows, and a normal law needs a variance")
        self.kept: list[int] = []
        axes = np.empty((0, len(rows)))
        for v in varying:  # Gram and Schmidt
            column = gaps[:, v] / np.abs(gaps[:, v]).max()
            rest = column - m @ column
            for _ in range(2):  # the second pass removes the rounding errors of the first
                rest = rest - axes @ (m * rest) @ axes
            if m @ rest**2 > REDUNDANT**2 * (m @ column**2):
                axes = np.vstack([axes, rest / np.sqrt(m @ rest**2)])
                self.kept.append(int(v))
        self.points, self.back = axes.T, (axes * m) @ gaps
        square = self.back[:, self.kept]
        self.deviations = np.hypot.reduce(square, axis=0)
        self.standardizing = square / self.deviations
        self.log_volume = float(np.log(square.diagonal()).sum())

    def of(self, others: Floats) -> Floats:
        """Return other points in the same coordinates."""
        reach = 1e100 * self.deviations  # any farther, and squares would overflow
        standardized = np.clip((others - self.mean)[:, self.kept], -reach, reach) / self.deviations
        return standardized @ np.linalg.inv(self.standardizing)


def starting_partitions(
    cloud: Sphering, k: int, count: int, rng: np.random.Generator
) -> Iterator[Labels]:
    """Yield the different fixed points of ``count`` runs of moving centres from k-means++.

    The runs use standardised and sphered points in turn: each finds groups that the other misses.
    """
    views, seen = [cloud.points @ cloud.standardizing, np.ascontiguousarray(cloud.points)], set()
    for run in range(count):
        x = views[run % 2]
        centers = greedy_plus_plus(x, cloud.weights, k, rng, tries=1 + run // 2)
        labels = pd.factorize(fixed_point(x, centers, cloud.weights))[0]
        if (key := fingerprint(labels)) not in seen:
            seen.add(key)
            yield labels
