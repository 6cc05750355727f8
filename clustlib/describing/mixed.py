"""Mixed classification: k-means to shrink a table, Ward to group it, moving centres to finish."""

from collections import deque
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd

from .._fast.hartigan import transfer_until_stable
from .._fast.kmeans import greedy_plus_plus
from .._fast.lloyd import fixed_point, hamerly_rounds
from .._inputs import class_count, number_rows
from .._inputs import points as checked_points
from .._results import sizes_of
from ..hierarchy import agglomerate
from ..inertia import centers_of_gravity, from_middle
from ..labels import as_labels
from ..moving_centers import state_of, working_units
from ..naming import column_names, row_names
from ..trees import Tree
from ..validation import Floats, Labels, Seed, as_count, as_points, check_size

SHORT_TABLE = 1_000
MAX_GROUPS = 5_000
MAX_DISTANCES = 500_000_000
FIRST_ROUNDS = 10
TRANSFER_PASSES = 20


@dataclass(frozen=True, eq=False)
class MixedClassification:
    """A partition, and the stages that led to it.

    ``labels``, ``centers`` and ``inertia`` (I_W) describe the final classes. ``stages`` gives each
    individual's ``group``, which is its leaf in ``tree``, its class at the ``cut`` of that tree,
    and its final ``class``. ``cut_inertia`` is I_W before consolidation.
    """

    labels: Labels
    centers: pd.DataFrame
    inertia: float
    cut_inertia: float
    tree: Tree
    stages: pd.DataFrame

    def __repr__(self) -> str:
        moved = (self.stages["cut"] != self.stages["class"]).sum()
        return (
            f"Mixed classification of {len(self.labels):,} individuals, through "
            f"{self.stages['group'].max() + 1:,} groups: {sizes_of(self.labels)}\n"
            f"  consolidation moved {moved:,}: "
            f"inertia {self.cut_inertia:.4g} before, {self.inertia:.4g} after"
        )


def mixed_classification(
    points: Any, k: int, *, groups: int | None = None, rng: Seed = 0
) -> MixedClassification:
    """Split the points into k classes, by way of many small groups and their tree.

    k-means makes the ``groups``; Ward's method joins their centres, weighted by their sizes; and
    moving centres, then transfers, consolidate the cut into k classes. By default there are 100
    groups (10 k if that is more), but up to 1,000 rows each individual is its own group, as in
    FactoMineR's HCPC.
    Memory is linear in n. Limits: 5,000 groups, and n × groups ≤ 500 million.

    >>> mixed_classification([0, 1, 2, 10, 11, 12], 2, groups=4).labels.tolist()
    [0, 0, 0, 1, 1, 1]
    """
    table = checked_points(points)
    k, ones = class_count(k, len(table)), np.ones(len(table))
    x = working_units(table.values, k).points
    count = _group_count(groups, len(x), k)
    group, tree, cut, final = _three_steps(points, x, k, count, rng)

    state = state_of(table, final, ones)
    renamed = np.empty(k, dtype=np.intp)  # a class has one number before and after
    renamed[final] = state.labels
    stages = {"group": group, "cut": renamed[cut], "class": state.labels}
    centers = pd.DataFrame(state.centers, columns=column_names(points, x.shape[1]))
    return MixedClassification(
        labels=state.labels,
        centers=centers.rename_axis("class"),
        inertia=state.inertia,
        cut_inertia=state_of(table, cut, ones).inertia,
        tree=tree,
        stages=pd.DataFrame(stages, index=row_names(points)),
    )


def _three_steps(
    points: Any, x: Floats, k: int, count: int, rng: Seed
) -> tuple[Labels, Tree, Labels, Labels]:
    """Classify the points by way of ``count`` groups. x holds them shifted and rescaled."""
    group = _small_groups(x, count, rng)  # 1. shrink: the group of each individual
    tree = _tree_of_groups(points, group)  # 2. join
    cut = tree.cut(k=k)[group]  # an individual takes the class of its group
    return group, tree, cut, _consolidate(x, cut)  # 3. consolidate


def _consolidate(points: Floats, labels: Labels) -> Labels:
    ones = np.ones(len(points))
    labels = fixed_point(points, centers_of_gravity(points, labels, ones), ones)
    return transfer_until_stable(points, labels, ones, TRANSFER_PASSES)


def _group_count(groups: Any, n: int, k: int) -> int:
    if groups is None:
        groups = n if n <= SHORT_TABLE else max(100, k, min(10 * k, MAX_GROUPS))
    count = min(as_count(groups, "groups", minimum=k), n)
    check_size(count, MAX_GROUPS, "groups", "Ask for fewer, or use cl.kmeans or cl.agglomerate")
    check_size(n * count, MAX_DISTANCES, "points × groups", "Ask for fewer groups, or use a sample")
    return count


def _small_groups(points: Floats, count: int, rng: Seed) -> Labels:
    """Groups need only be small, not optimal: a k-means++ start and a few rounds are enough."""
    if count == len(points):
        return np.arange(count, dtype=np.intp)
    if len(np.unique(points[: 10 * count, 0])) <= count:  # perhaps there are few distinct rows
        copies = number_rows(points)
        if copies.max() < count:
            return copies
    ones = np.ones(len(points))
    start = greedy_plus_plus(points, ones, count, np.random.default_rng(rng))
    rounds = islice(hamerly_rounds(points, start, ones), FIRST_ROUNDS)
    return as_labels(deque(rounds, maxlen=1).pop()[0])


def _tree_of_groups(points: Any, group: Labels) -> Tree:
    sizes = np.bincount(group)
    if sizes.max() == 1:
        return agglomerate(points, "ward")  # the leaves keep the names of the rows
    centers = centers_of_gravity(from_middle(as_points(points))[0], group, np.ones(len(group)))
    return agglomerate(centers, "ward", weights=sizes)
