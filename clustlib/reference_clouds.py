"""Clouds with no classes, and the gap statistic, which compares the data with them."""

import numpy as np
import pandas as pd

from . import _inputs
from ._fast.clouds import WorkingUnits
from ._fast.svd import weighted_svd
from ._inputs import Floats, PointsLike, Seed
from .candidates import Cloud, cloud_and_candidates

SAMPLE = 1_000


def gap_and_error(inertia: Floats, references: Floats) -> tuple[Floats, Floats]:
    """Return Gap(k) and e_k. references[t] holds the inertias of cloud t."""
    logs = np.log(references)
    gap = logs.mean(axis=0) - np.log(inertia)
    error = logs.std(axis=0) * np.sqrt(1 + 1 / len(logs))
    return gap, error


def uniform_in_box(points: Floats, rng: np.random.Generator) -> Floats:
    """Draw as many points, uniformly, in the smallest box that follows the principal axes."""
    units = WorkingUnits(points)
    center = units.points.mean(axis=0)
    axes = weighted_svd(units.points - center, np.ones(len(points)))[1]
    along = (units.points - center) @ axes
    drawn = rng.uniform(along.min(axis=0), along.max(axis=0), along.shape)
    return units.origin + units.unit * (center + drawn @ axes.T)


def without_classes(points: PointsLike, *, rng: Seed = 0) -> pd.DataFrame:
    """Draw a reference cloud: as many points, uniformly, in the box that holds the given ones.

    The sides of the box follow the principal axes, so a tilted cloud gets a tilted box.

    Parameters
    ----------
    points : table of numbers
    rng : int or Generator

    Returns
    -------
    DataFrame
        With the names of the rows and columns of ``points``.

    Notes
    -----
    The limit is 5 000 for the smaller of n and p.
    The axes are those of ``clustlib.axes.axes_of_inertia``.
    """
    table = _inputs.points(points)
    _inputs.check_magnitude(table.values)
    _inputs.check_smaller_side(table.values)
    drawn = uniform_in_box(table.values, np.random.default_rng(rng))
    return pd.DataFrame(drawn, table.names, table.columns)


def gap_statistic(
    points: PointsLike, max_k: int | None = None, *, references: int = 20, rng: Seed = 0
) -> pd.DataFrame:
    """Compare I_W(k) with its value on clouds that have no classes. The answer may be k = 1.

    .. math:: \\operatorname{Gap}(k) = \\frac{1}{R} \\sum_{t=1}^R \\ln I_W^{(t)}(k) - \\ln I_W(k)

    ``best_k`` takes the smallest k whose gap is within one ``error`` of the largest gap.

    Parameters
    ----------
    points, max_k, rng
        As for ``choose_k``.
    references : int
        The number R of clouds, drawn as by ``without_classes``.

    Returns
    -------
    DataFrame
        For each k from 1: the ``inertia`` of the data; the ``reference`` inertia, a geometric mean;
        the ``error``, which is √(1 + 1/R) standard deviations of the logarithms; the ``gap``.

    Notes
    -----
    Every cloud is split by moving centres from the cut of Ward's tree. Past 1 000 points, a random
    sample of 1 000 stands for the table. Many equal points, as on a scale from 1 to 5, are classes
    for this criterion.
    The formulas are ``clustlib.reference_clouds.gap_and_error``.

    The authors stop at the first k with Gap(k) ≥ Gap(k + 1) − error. That rule often answers 1 for
    many distant groups. Ours is ``globalSEmax`` in R's ``maxSE``.

    References
    ----------
    Tibshirani, Walther and Hastie (2001), Journal of the Royal Statistical Society B 63, 411–423.

    Examples
    --------
    >>> from clustlib import best_k
    >>> best_k(gap_statistic(range(30))), best_k(gap_statistic([*range(15), *range(90, 105)]))
    (1, 2)
    """
    cloud, candidates = cloud_and_candidates(points, None, max_k)
    count, rng = _inputs.count(references, "references", minimum=2), np.random.default_rng(rng)
    units = cloud.sample(SAMPLE, rng).units()
    ks = pd.RangeIndex(1, candidates.stop, name="k")

    def inertias(some: Cloud) -> list[float]:
        return [some.within(labels) for labels in some.quick_partitions(ks).values()]

    inertia = np.array(inertias(Cloud(units.points)))
    by_chance = np.array([inertias(Cloud(uniform_in_box(units.points, rng))) for _ in range(count)])
    with np.errstate(divide="ignore"):  # the gap is infinite if k classes leave no inertia
        gap, error = gap_and_error(inertia, by_chance)
    reference = np.exp(np.log(by_chance).mean(axis=0))
    columns = {"inertia": inertia * units.unit**2, "reference": reference * units.unit**2}
    return pd.DataFrame(columns | {"error": error, "gap": gap}, ks)
