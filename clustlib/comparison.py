"""How far two partitions U and Z of the same individuals agree."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from . import _inputs
from ._inputs import Classes, Labels, LabelsLike
from ._language import say


def count_pairs(u: Labels, z: Labels) -> tuple[int, int, int, int]:
    """Return a, b, c and d, without visiting any pair."""
    n = len(u)
    a = pairs_within(intersection(u, z))
    b = pairs_within(u) - a
    c = pairs_within(z) - a
    d = n * (n - 1) // 2 - a - b - c
    return a, b, c, d


def pairs_within(labels: Labels) -> int:
    """Count the pairs that share a class."""
    sizes = np.bincount(labels).astype(np.int64)
    return int(np.sum(sizes * (sizes - 1) // 2))


def intersection(u: Labels, z: Labels) -> Labels:
    """Return the partition whose classes are the non-empty cells of the contingency table."""
    return pd.factorize(u.astype(np.int64) * (int(z.max(initial=0)) + 1) + z)[0]


def entropy(labels: Labels) -> float:
    """Return H, from the share of the individuals in each class."""
    shares = np.bincount(labels) / len(labels)
    return float(np.sum(shares * np.log(1 / shares)))


def shared_information(u: Labels, z: Labels) -> float:
    """Return the mutual information of U and Z."""
    return entropy(u) + entropy(z) - entropy(intersection(u, z))


@dataclass(frozen=True, eq=False)
class Comparison:
    """The unordered pairs of individuals, counted by how partitions U and Z treat them.

    ``a`` pairs are together in both, ``b`` in U only, ``c`` in Z only, and ``d`` in neither.

    An index that comes to 0/0 is 1, since no pair contradicts it. This happens to W when U is
    all singletons, to V when Z is, and to the other indices only when U = Z.
    """

    a: int
    b: int
    c: int
    d: int

    @property
    def wallace(self) -> tuple[float, float]:
        """W = a / (a + b), the share of U's pairs that Z keeps, and V = a / (a + c)."""
        return _ratio(self.a, self.a + self.b), _ratio(self.a, self.a + self.c)

    @property
    def jaccard(self) -> float:
        """a / (a + b + c)."""
        return _ratio(self.a, self.a + self.b + self.c)

    @property
    def dice(self) -> float:
        """2a / (2a + b + c)."""
        return _ratio(2 * self.a, 2 * self.a + self.b + self.c)

    @property
    def rand(self) -> float:
        """(a + d) / (a + b + c + d)."""
        return _ratio(self.a + self.d, self.a + self.b + self.c + self.d)

    @property
    def adjusted_rand(self) -> float:
        """2(ad - bc) / ((a + b)(b + d) + (a + c)(c + d)): 0 by chance on average, 1 if U = Z."""
        a, b, c, d = self.a, self.b, self.c, self.d
        return _ratio(2 * (a * d - b * c), (a + b) * (b + d) + (a + c) * (c + d))

    def __repr__(self) -> str:
        return (
            f"{say('pairs'):15}a = {self.a}, b = {self.b}, c = {self.c}, d = {self.d}\n"
            f"Wallace        W = {self.wallace[0]:.3f}, V = {self.wallace[1]:.3f}\n"
            f"Jaccard        {self.jaccard:.3f}\n"
            f"Dice           {self.dice:.3f}\n"
            f"Rand           {self.rand:.3f}\n"
            f"{say('adjusted Rand'):15}{self.adjusted_rand:z.3f}"
        )


def compare(u: LabelsLike, z: LabelsLike) -> Comparison:
    """Compare two partitions by the pairs of individuals that they join.

    .. math:: a = \\sum_{q, q'} \\binom{n_{qq'}}{2}, \\quad I_R = \\frac{a + d}{a + b + c + d}

    Time and memory are linear in n. The counts are exact up to the limit, n = 2 × 10⁹.

    Parameters
    ----------
    u, z : list, Series or result
        The class of each individual in each partition. A reference goes first. Each noise point
        of ``dbscan`` is alone in its class.

    Returns
    -------
    Comparison
        The counts a, b, c and d, and the indices of Wallace, Jaccard, Dice and Rand.

    References
    ----------
    Rand (1971), JASA 66, 846–850. Hubert and Arabie (1985), Journal of Classification 2, 193–218.

    Examples
    --------
    >>> result = compare([0, 0, 1, 1], ["x", "x", "x", "y"])
    >>> result.a, result.b, result.c, result.d, result.rand
    (1, 1, 2, 2, 0.5)
    """
    first, second = _two_partitions(u, z)
    return Comparison(*count_pairs(first.codes, second.codes))


def contingency_table(u: LabelsLike, z: LabelsLike) -> pd.DataFrame:
    """Count the individuals in each class of U and each class of Z.

    .. math:: n_{qq'} = |U_q \\cap Z_{q'}|

    The limit is 10 million cells.

    Parameters
    ----------
    u, z : list, Series or result
        The class of each individual in each partition.

    Returns
    -------
    DataFrame
        A row for each class of U and a column for each class of Z, in order of first appearance.
        The noise of ``dbscan`` is counted under −1.

    Examples
    --------
    >>> contingency_table([0, 0, 1, 1], ["x", "x", "x", "y"]).to_numpy().tolist()
    [[2, 0], [1, 1]]
    """
    rows = _inputs.labels(u, name="u")
    columns = _inputs.labels(z, rows, "z")
    shape = len(rows.titles), len(columns.titles)
    _inputs.check_size(shape[0] * shape[1], 10**7, "cells in the table", "cl.compare needs none.")
    counts = np.zeros(shape, dtype=np.int64)
    np.add.at(counts, (rows.codes, columns.codes), 1)
    return pd.DataFrame(counts, _titles(rows, u, "U"), _titles(columns, z, "Z"))


def mutual_information(u: LabelsLike, z: LabelsLike, *, normalized: bool = False) -> float:
    """Measure how much an individual's class in one partition tells about its class in the other.

    .. math:: \\operatorname{MI}(U, Z) = H(U) + H(Z) - H(U \\wedge Z), \\quad
              H(U) = -\\sum_q \\frac{|U_q|}{n} \\ln \\frac{|U_q|}{n}

    The classes of U ∧ Z are the non-empty cells of the contingency table.

    Neither form is corrected for chance. The limit is n = 2 × 10⁹.

    Parameters
    ----------
    u, z : list, Series or result
        The class of each individual in each partition.
    normalized : bool
        Divide by the mean of H(U) and H(Z). The result is then between 0 and 1, and is 1 exactly
        when U = Z.

    References
    ----------
    Vinh, Epps and Bailey (2010), JMLR 11, 2837–2854.

    Examples
    --------
    >>> round(mutual_information([0, 0, 1, 1], [0, 1, 2, 3], normalized=True), 3)
    0.667
    """
    first, second = (classes.codes for classes in _two_partitions(u, z))
    information = max(shared_information(first, second), 0.0)  # rounding may give −1e-16
    return _ratio(2 * information, entropy(first) + entropy(second)) if normalized else information


def _two_partitions(u: LabelsLike, z: LabelsLike) -> tuple[Classes, Classes]:
    first = _inputs.partition(u, name="u")
    _inputs.Limit(2_000_000_000).check(len(first))
    return first, _inputs.partition(z, first, "z")


def _titles(classes: Classes, given: LabelsLike, default: str) -> pd.Index:
    name = getattr(given, "name", None)
    titles = classes.titles.tolist()
    return pd.Index(titles, name=default if name is None else name, tupleize_cols=False)


def _ratio(numerator: float, denominator: float) -> float:
    return numerator / denominator if denominator else 1.0
