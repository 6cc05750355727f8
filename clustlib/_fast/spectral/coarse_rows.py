"""k-means on a large embedding: search among its rounded rows, and finish on the true ones."""

import numpy as np
import pandas as pd

from ..._inputs import Floats, Labels, number_rows
from ..clouds import centers_of_gravity
from ..kmeans import Search
from ..lloyd import fixed_point

FEW_ROWS = 2_000
TRIALS_PER_CLASS = 4  # the search would otherwise treat the few cells as a small, cheap table
MOST_COLUMNS = 8  # with more, rounding makes few rows equal, and costs more inertia


def coarse_kmeans(T: Floats, rng: np.random.Generator) -> Labels:
    """Return a fixed point of moving centres on the rows of T, with as many classes as columns.

    Neighbouring vertices have close rows, which rounding makes equal, and the search takes one
    point for each such cell. Unlike a sample, this loses no small class. U has orthonormal
    columns, so rounding to eighths leaves k distinct rows for every k up to 8.
    """
    n, k = T.shape
    weights = np.ones(n)
    cell = number_rows(np.round(T * 8))
    sizes = np.bincount(cell).astype(float)
    if k in (1, len(sizes)):
        return cell % k
    search = Search(centers_of_gravity(T, cell, weights), sizes, k, rng)
    search.trials = min(search.trials, TRIALS_PER_CLASS * k)
    labels = search.run()[cell]
    return pd.factorize(fixed_point(T, centers_of_gravity(T, labels, weights), weights))[0]
