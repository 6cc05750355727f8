"""The five criteria for k, side by side."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from ..hierarchy import agglomerate
from ..naming import row_names
from ..validation import Seed, as_points, check_size
from .candidates import best_k
from .drops import drops_of, kmeans_for_each_k
from .gaps import eigengaps
from .jumps import tree_jumps
from .resampling import stability
from .separation import MAX_POINTS_FOR_EACH_K, USE_A_SAMPLE, means_of


@dataclass(frozen=True, eq=False)
class Criteria:
    """What five criteria say of each k. None of them can say that there are no classes.

    ``table`` has a row for each k ≥ 2 and a score for each criterion: higher is better.
    ``inertia`` is I_W from k = 1. ``partitions[k]`` is the k-means partition, by row name.
    """

    table: pd.DataFrame
    inertia: pd.Series
    partitions: pd.DataFrame

    @property
    def best(self) -> dict[str, int]:
        """The k that each criterion prefers."""
        return {str(name): best_k(scores) for name, scores in self.table.items()}

    def __repr__(self) -> str:
        shown = self.table.map("{:.2f}".format)
        shown.loc["best"] = pd.Series(self.best).map(str)
        return shown.rename_axis(index=None, columns="k").to_string()


def choose_k(points: Any, max_k: int | None = None, *, rng: Seed = 0) -> Criteria:
    """Score k = 2 to ``max_k`` by five criteria; ``cl.plot.criteria`` draws the result.

    The scores are those of ``inertia_drops``, ``tree_jumps`` (on Ward's tree),
    ``mean_silhouettes``, ``eigengaps`` and ``stability``. The points are taken as they are:
    standardise them first, or code a qualitative or mixed table with ``encode``.
    ``max_k`` is 10 by default (n/3 for a short table) and at most 50. Limit: 20,000 points.

    >>> choose_k([0, 1, 2, 3, 20, 21, 22, 23]).best
    {'drop ratio': 2, 'jump ratio': 2, 'silhouette': 2, 'eigengap': 2, 'stability': 2}
    """
    x = as_points(points)
    check_size(len(x), MAX_POINTS_FOR_EACH_K, "points for choose_k", USE_A_SAMPLE)
    states = kmeans_for_each_k(x, max_k, rng)
    drops = drops_of(states)
    partitions = {k: states[k].labels for k in drops.index[1:]}
    tables = [
        drops.iloc[1:],
        tree_jumps(agglomerate(x), max(partitions)),
        means_of(x, partitions),
        eigengaps(x, max_k, rng=rng),
        stability(x, max_k, rng=rng),
    ]
    return Criteria(
        table=pd.concat([table.iloc[:, -1] for table in tables], axis=1),
        inertia=drops["inertia"],
        partitions=pd.DataFrame(partitions, index=row_names(points)).rename_axis(columns="k"),
    )
