"""The coordinates in which EM works, and its starts. No unit or order of the table matters."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from .._inputs import Floats, Labels, Table, is_constant
from .clouds import from_middle, squared_norms
from .kmeans import draw, greedy_plus_plus
from .lloyd import fingerprint, fixed_point

REDUNDANT = 1e-6  # the part of a column's standard deviation that earlier columns leave unexplained


class Sphering:
    """The distinct rows, from the centre outwards, in coordinates of covariance matrix I.

    Row i of the table is ``mean + points[copy_of[i]] @ back``. Only the columns ``kept`` bring a
    coordinate, and ``points @ standardizing`` gives them standardised.
    """

    def __init__(self, table: Table, counts: Floats) -> None:
        rows, copy_of = np.unique(table.values, axis=0, return_inverse=True)
        self.count = float(counts.sum())
        m = np.bincount(copy_of.ravel(), counts) / self.count
        gaps, origin = from_middle(rows)
        self.mean = origin + m @ gaps
        gaps = rows - self.mean
        varying = np.flatnonzero(~is_constant(rows, table.epsilon))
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
        order = _outwards(axes.T, m)
        self.copy_of, self.weights = np.argsort(order)[copy_of.ravel()], m[order]
        self.points, self.back = np.asfortranarray(axes.T[order]), (axes * m) @ gaps
        square = self.back[:, self.kept]
        self.deviations = np.hypot.reduce(square, axis=0)
        self.standardizing = square / self.deviations
        self.log_volume = float(np.log(square.diagonal()).sum())

    def of(self, others: Floats) -> Floats:
        """Return other points in the same coordinates."""
        reach = 1e100 * self.deviations  # any farther, and squares would overflow
        standardized = np.clip((others - self.mean)[:, self.kept], -reach, reach) / self.deviations
        return standardized @ np.linalg.inv(self.standardizing)


def _outwards(points: Floats, weights: Floats) -> Labels:
    """Order sphered points by their length, then along the direction in which the cloud is skewed.

    Reordering the columns of the table only rotates these points, so the same ones are drawn.
    """
    squares = squared_norms(points)
    skew = points @ ((weights * squares) @ points)
    return np.lexsort((skew.round(7), squares.round(7)))  # ties must stay ties


def starting_partitions(
    cloud: Sphering, k: int, count: int, rng: np.random.Generator
) -> Iterator[tuple[Labels, int]]:
    """Yield each different start, with the least size of a component to accept from it.

    Half are fixed points of moving centres, which find groups that lie side by side. The others
    have one wide class, and find groups that lie inside another. Both kinds use standardised and
    sphered points in turn. The second kind can also end on a few points that are nearly flat by
    chance, so its components must keep 2(p + 1) points.
    """
    views, seen = [cloud.points @ cloud.standardizing, np.ascontiguousarray(cloud.points)], set()
    for run in range(count):
        x, m, least = views[run % 2], cloud.weights, 0
        if run < count // 2:
            labels = fixed_point(x, greedy_plus_plus(x, m, k, rng, tries=1 + run // 2), m)
        elif len(x) >= 2 * k * (least := 2 * (x.shape[1] + 1)):
            labels = _balls_and_rest(x, m, k, rng)
        else:
            return
        labels = pd.factorize(labels)[0]
        if (key := fingerprint(labels)) not in seen:
            seen.add(key)
            yield labels, least


def _balls_and_rest(points: Floats, weights: Floats, k: int, rng: np.random.Generator) -> Labels:
    """Make k − 1 classes of the points nearest to a random point, and one of the rest."""
    labels = np.zeros(len(points), dtype=np.intp)
    size = int(len(points) * rng.uniform(0.5 / k, 0.9 / max(k - 1, 1)))
    for q in range(1, k):
        free = np.flatnonzero(labels == 0)
        gaps = squared_norms(points[free] - points[free[draw(weights[free], 1, rng)]])
        labels[free[np.argsort(gaps, kind="stable")[:size]]] = q
    return labels
