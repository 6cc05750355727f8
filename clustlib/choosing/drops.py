"""The elbow: what each further class takes off the within-class inertia."""

from typing import Any

import numpy as np
import pandas as pd

from ..moving_centers import State, kmeans
from ..validation import Floats, Seed, as_points
from .candidates import candidates, count_distinct


def inertia_drops(points: Any, max_k: int | None = None, *, rng: Seed = 0) -> pd.DataFrame:
    """Tabulate the within-class ``inertia`` I_W(k) of k-means, for k = 1 to ``max_k``.

    ``explained`` is I_B / I, ``drop`` is I_W(k − 1) − I_W(k), and the score, ``drop ratio``, is
    that drop divided by the next. It is infinite when k classes leave no inertia.
    ``max_k`` is 10 by default (n/3 for a short table) and at most 50. The cost is that of
    ``max_k`` runs of ``kmeans``.

    >>> inertia_drops([0, 1, 10, 11])["drop ratio"].round(1).to_dict()
    {1: nan, 2: 200.0, 3: 1.0}
    """
    return drops_of(kmeans_for_each_k(as_points(points), max_k, rng))


def kmeans_for_each_k(points: Floats, max_k: int | None, rng: Seed) -> dict[int, State]:
    """Run k-means for k = 1 to max_k + 1, since the last ratio looks one class ahead."""
    distinct = count_distinct(points)
    last = candidates(max_k, len(points), distinct)[-1] + 1
    return {k: kmeans(points, min(k, distinct), rng=rng) for k in range(1, last + 1)}


def drops_of(states: dict[int, State]) -> pd.DataFrame:
    """Turn the results of ``kmeans_for_each_k`` into the table of ``inertia_drops``."""
    within = pd.Series({k: state.inertia for k, state in states.items()}).rename_axis("k")
    drop = within.shift(1) - within
    ratio = drop / drop.shift(-1).where(lambda following: following > 0)
    columns = {
        "inertia": within,
        "explained": 1 - within / within[1],
        "drop": drop,
        "drop ratio": ratio.mask(within == 0, np.inf),
    }
    return pd.DataFrame(columns).iloc[:-1]
