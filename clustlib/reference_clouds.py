"""Clouds with no classes, and the gap statistic, which compares the data with them."""

import numpy as np
import pandas as pd

from . import _inputs
from ._fast.clouds import WorkingUnits
from ._fast.svd import weighted_svd
from ._inputs import Floats, PointsLike, Seed
from .candidates import Cloud, cloud_and_candidates

SAMPLE = 1_000
LEAP = 0.2  # the gap of one skewed cloud also rises with k, but by smaller steps


def gap_and_error(inertia: Floats, references: Floats) -> tuple[Floats, Floats]:
    """Return Gap(k) and e_k. references[t] holds the inertias of cloud t."""
    logs = np.log(references)
    gap = logs.mean(axis=0) - np.log(inertia)
    error = logs.std(axis=0) * np.sqrt(1 + 1 / len(logs))
    return gap, error


def gap_rule(gap: Floats, error: Floats) -> int:
    """Return the position of the best k: from the last leap, climb while the gap clearly rises."""
    s = max(1, gap[0])  # a skewed cloud fills little of its box, and its gap varies more
    margins = s * np.maximum(2 * error, LEAP)
    leaps = [k for k in range(1, len(gap)) if gap[k] > gap[:k].max() + margins[k]]
    k = max(leaps, default=0)
    while k + 1 < len(gap) and gap[k + 1] > gap[k] + 2 * s * error[k + 1]:
        k += 1
    return k


def uniform_in_box(points: Floats, rng: np.random.Generator) -> Floats:
    """Draw as many points, uniformly, in the smallest box that follows the principal axes."""
    units = WorkingUnits(points)
    center = units.points.mean(axis=0)
    axes = weighted_svd(units.points - center, np.ones(len(points)))[1]
    along = (units.points - center) @ axes
    drawn = rng.uniform(along.min(axis=0), along.max(axis=0), along.shape)
    return units.origin + units.unit * (center + drawn @ axes.T)


def unrounded(points: Floats, rng: np.random.Generator) -> Floats:
    """Spread each value of a rounded variable evenly over the interval that it stands for.

    A variable is rounded if its values differ by multiples of their least difference.
    """
    steps = np.zeros(points.shape[1])
    for j, column in enumerate(points.T):
        spaces = np.diff(np.unique(column))
        if len(spaces) > 1:  # two values are a yes and a no
            multiples = spaces / spaces.min()
            steps[j] = spaces.min() * np.allclose(multiples, multiples.round(), rtol=0, atol=0.05)
    return points + steps * rng.uniform(-0.5, 0.5, points.shape)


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
    drawn = uniform_in_box(table.values, _inputs.generator(rng))
    return pd.DataFrame(drawn, table.names, table.columns)


def gap_statistic(
    points: PointsLike, max_k: int | None = None, *, references: int = 20, rng: Seed = 0
) -> pd.DataFrame:
    """Compare I_W(k) with its value on clouds that have no classes. The answer may be k = 1.

    .. math:: \\operatorname{Gap}(k) = \\frac{1}{R} \\sum_{t=1}^R \\ln I_W^{(t)}(k) - \\ln I_W(k)

    ``best_k`` starts from the last k whose gap exceeds all the earlier ones by more than 0.2 and
    more than twice the ``error``, or else from 1. It then adds a class while this raises the gap by
    more than twice the ``error``. If Gap(1) > 1, these margins are multiplied by Gap(1).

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
    sample of 1 000 stands for the table. If some points are equal, each value of a rounded
    variable is first moved at random by at most half a step, and the ``inertia`` is that of the
    moved points. So the five values of a scale from 1 to 5 are not five classes.
    The formulas are ``clustlib.reference_clouds.gap_and_error`` and
    ``clustlib.reference_clouds.gap_rule``.

    The authors always start from 1, and ask for one error. Their rule often answers 1 for many
    distant groups, and splits about one long uniform cloud in four.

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
    count, rng = _inputs.count(references, "references", minimum=2), _inputs.generator(rng)
    sample = cloud.sample(SAMPLE, rng)
    units = sample.units()
    x = unrounded(units.points, rng) if sample.distinct < len(sample) else units.points
    ks = pd.RangeIndex(1, candidates.stop, name="k")

    def inertias(some: Cloud) -> list[float]:
        return [some.within(labels) for labels in some.quick_partitions(ks).values()]

    inertia = np.array(inertias(Cloud(x)))
    by_chance = np.array([inertias(Cloud(uniform_in_box(x, rng))) for _ in range(count)])
    with np.errstate(divide="ignore"):  # the gap is infinite if k classes leave no inertia
        gap, error = gap_and_error(inertia, by_chance)
    reference = np.exp(np.log(by_chance).mean(axis=0))
    columns = {"inertia": inertia * units.unit**2, "reference": reference * units.unit**2}
    return pd.DataFrame(columns | {"error": error, "gap": gap}, ks)
