"""The silhouette of an individual: is it nearer to its own class than to any other?"""

import numpy as np
import pandas as pd

from . import _inputs
from ._fast.silhouettes import all_silhouettes
from ._inputs import Floats, Labels, LabelsLike, MatrixLike, PointsLike

LIMIT = _inputs.Limit(100_000, "Take a sample, such as points.sample(5000, random_state=0).")


def silhouette_of(i: int, d: Floats, labels: Labels) -> float:
    """Return the silhouette of individual i."""
    own = labels == labels[i]
    if own.sum() == 1:
        return 0.0
    # The mean distance to the rest of its class. Here d[i, i] = 0.
    a = d[i, own].sum() / (own.sum() - 1)
    # The least mean distance to another class.
    others = np.unique(labels[~own])
    b = min([d[i, labels == q].mean() for q in others])
    return 0.0 if a == b else (b - a) / max(a, b)


def silhouettes(
    points: PointsLike | None = None,
    labels: LabelsLike | None = None,
    *,
    dissimilarity: MatrixLike | None = None,
) -> pd.DataFrame:
    """Measure how much nearer each individual is to its own class than to the next.

    .. math:: \\operatorname{sil}_i = \\frac{b_i - a_i}{\\max(a_i, b_i)}

    Parameters
    ----------
    points : table of numbers
        The rows are compared by Euclidean distance, as they stand.
    labels : list, Series or result
        The class of each individual. There must be two classes at least.
    dissimilarity : matrix, optional
        In place of the points. Square, one triangle, or condensed as ``pdist`` gives it.

    Returns
    -------
    DataFrame
        For each individual: its ``class``; its ``neighbour``, the nearest other class; its mean
        distances ``a`` to the rest of its class and ``b`` to the neighbour; its ``silhouette``,
        which is 0 if it is alone. The noise of ``dbscan`` is left out, and has no row.

    Notes
    -----
    Time grows as n², and no matrix is made. The limit is 100 000 individuals.
    The plain version, ``clustlib.silhouette.silhouette_of``, gives the same values.

    References
    ----------
    Rousseeuw (1987), Journal of Computational and Applied Mathematics 20, 53–65.

    Examples
    --------
    >>> silhouettes([0, 1, 5], ["x", "x", "y"])
      class neighbour    a    b  silhouette
    0     x         y  1.0  5.0        0.80
    1     x         y  1.0  4.0        0.75
    2     y         x  0.0  4.5        0.00
    """
    table = _inputs.points_or_dissimilarity(points, dissimilarity, LIMIT, LIMIT)
    rows, classes = _inputs.labels(labels, table).without_noise()
    table, classes = table.take(rows, is_matrix=points is None), classes.in_reading_order()
    if len(classes.titles) < 2:
        raise ValueError("labels has one class, and a silhouette compares two: use k ≥ 2")
    if points is not None:
        _inputs.check_magnitude(table.values)
    columns = all_silhouettes(table.values, classes.codes, is_matrix=points is None)
    columns["neighbour"] = classes.titles[columns["neighbour"]]
    return pd.DataFrame({"class": classes.titles[classes.codes], **columns}, index=classes.names)
