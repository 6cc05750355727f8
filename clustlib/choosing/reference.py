"""A cloud with no classes, to show what a criterion says when there is nothing to find."""

from typing import Any

import numpy as np
import pandas as pd

from ..axes import principal_components
from ..naming import column_names, row_names
from ..validation import Seed, as_points


def without_classes(points: Any, *, rng: Seed = 0) -> pd.DataFrame:
    """Draw as many points, uniformly, in the box that holds the given ones.

    The sides of the box follow the principal axes, so a long or tilted cloud gets a long or
    tilted box. Limit: 5,000 for the smaller of n and p.

    >>> bool(without_classes([0, 1, 9, 10])[0].between(0, 10).all())
    True
    """
    x = as_points(points)
    components = principal_components(x, min(x.shape))
    along = components.coordinates.to_numpy()
    drawn = np.random.default_rng(rng).uniform(along.min(axis=0), along.max(axis=0), along.shape)
    cloud = x.mean(axis=0) + drawn @ components.axes.to_numpy().T
    return pd.DataFrame(cloud, row_names(points), column_names(points, x.shape[1]))
