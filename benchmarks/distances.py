"""Gower's dissimilarity, beside SciPy's Manhattan distances on as many complete numbers."""

from collections.abc import Iterator
from functools import partial

import numpy as np
import pandas as pd
from scipy.spatial.distance import cdist

import clustlib as cl

from .harness import Row, race


def run() -> Iterator[Row]:
    rng = np.random.default_rng(0)
    x = rng.normal(size=(2_000, 5))
    mixed = pd.DataFrame(x).mask(rng.random(x.shape) < 0.1)
    mixed[4] = rng.choice(list("abc"), len(x))
    for kind, table in {"numbers": x, "mixed, 10% missing": mixed}.items():
        yield race(
            f"gower_dissimilarity, n = 2,000, p = 5, {kind}",
            partial(cl.gower_dissimilarity, table),
            "cdist, Manhattan",
            partial(cdist, x, x, "cityblock"),
        )
