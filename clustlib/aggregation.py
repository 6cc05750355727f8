"""The aggregation model: each variable votes on each pair of individuals."""

import math
from collections.abc import Iterable

import numpy as np

from . import _inputs
from ._fast.votes import costs_by_products
from ._inputs import MISSING, Floats, Labels, LabelsLike, Limit, MatrixLike, TableLike
from ._results import NamedLabels
from .comparison import count_pairs
from .partitions import all_partitions
from .relations import count_votes, same_value


def votes_to_costs(table: Labels) -> np.ndarray:
    """Return the costs c_ij: the votes against, minus the votes for."""
    n, p = table.shape
    costs = np.zeros((n, n), dtype=np.int64)
    for k in range(p):
        known = table[:, k] != MISSING
        votes = known[:, None] & known[None, :]  # otherwise k abstains
        agree = same_value(table[:, k])
        costs += votes & ~agree
        costs -= votes & agree
    return costs


def cost_of(costs: Floats, labels: Labels) -> float:
    """Return the sum of the costs of the pairs i < j that share a class."""
    joined = np.triu(same_value(labels), 1)  # triu keeps the entries i < j
    return math.fsum(costs[joined])


def try_every_partition(costs: Floats) -> tuple[list[Labels], Floats]:
    """Return all the partitions, and the cost of each."""
    partitions = list(all_partitions(len(costs)))
    return partitions, np.array([cost_of(costs, labels) for labels in partitions])


def aggregation_costs(table: TableLike) -> np.ndarray:
    """Return the cost of joining each pair of rows of a qualitative table.

    .. math:: c_{ij} = \\sum_k (1 - 2 r^k_{ij})

    This is the number of variables on which i and j differ, minus the number on which they agree.

    Parameters
    ----------
    table : DataFrame, array or list of rows
        Text and whole numbers are categories. A column with fractions is refused, unless its type
        is ``category``. A variable that is missing for i or for j is left out of the sum.

    Returns
    -------
    array of int, n × n

    Notes
    -----
    The limit is n = 10 000.
    The plain version, ``clustlib.aggregation.votes_to_costs``, gives the same costs.

    Examples
    --------
    >>> aggregation_costs([["tea", "bus"], ["tea", "bus"], ["milk", None]]).tolist()
    [[-2, -2, 1], [-2, -2, 1], [1, 1, -1]]
    """
    codes = _inputs.categories(table, Limit(10_000, "Use cl.kmeans on cl.encode(table).")).codes
    return votes_to_costs(codes) if len(codes) <= 200 else costs_by_products(codes)


def relation_costs(relations: Iterable[MatrixLike]) -> np.ndarray:
    """Return the cost of joining each pair, for any p relations, equivalences or not.

    .. math:: w_{ij} = \\frac{c_{ij} + c_{ji}}{2} = p - \\sum_k (r^k_{ij} + r^k_{ji})

    The limit is n = 10 000.

    Parameters
    ----------
    relations : list of matrices
        Relations on the same individuals.

    Returns
    -------
    array of int, n × n
        Symmetric, and in the order of the first relation.

    Examples
    --------
    >>> relation_costs([[[1, 1], [0, 1]], [[1, 1], [1, 1]]]).tolist()
    [[-2, -1], [-1, -2]]
    """
    voters = _inputs.relations(relations)
    votes = count_votes(voters)
    return len(voters) - votes - votes.T


def partition_cost(costs: MatrixLike, labels: LabelsLike) -> float:
    """Return the cost of a partition: the sum of the costs of the pairs that it joins.

    .. math:: \\operatorname{cost}(\\mathcal{P}) = \\sum_{i<j} c_{ij} r_{ij}

    Parameters
    ----------
    costs : matrix
        Symmetric. The diagonal is not used.
    labels : list, Series or result
        The class of each individual.

    Returns
    -------
    float
        An ``int`` if the costs are integers.

    Examples
    --------
    >>> partition_cost([[0, -3, 1], [-3, 0, 2], [1, 2, 0]], [0, 0, 1])
    -3
    """
    c = _inputs.symmetric(costs, "costs")
    total = cost_of(c.values, _inputs.partition(labels, c).codes)
    return round(total) if np.asarray(costs).dtype.kind in "biu" else total


def best_partitions(costs: MatrixLike) -> list[NamedLabels]:
    """Return every partition of least cost, by trying them all.

    .. math:: \\min_{\\mathcal{P}} \\sum_{i<j} c_{ij} r_{ij}

    The limit is n = 10. Beyond it, use :func:`clique_partition`.

    Parameters
    ----------
    costs : matrix
        Symmetric. The diagonal is not used.

    Returns
    -------
    list of arrays
        The labels of each optimal partition. Costs that agree to 14 digits are tied.

    Examples
    --------
    >>> [labels.tolist() for labels in best_partitions([[0, -1, 3], [-1, 0, -1], [3, -1, 0]])]
    [[0, 0, 1], [0, 1, 1]]
    """
    c = _inputs.costs(costs, Limit(10, "Use cl.clique_partition(costs)."))
    partitions, paid = try_every_partition(c.values)
    # Stricter than the usual tie: whole costs as large as 10¹³ are still told apart.
    best = np.flatnonzero(paid <= paid.min() * (1 - 1e-14))
    return [NamedLabels(partitions[t], c.names) for t in best]


def disagreements(table: TableLike, labels: LabelsLike) -> int:
    """Count the ordered pairs on which the variables of a table disagree with a partition.

    .. math:: D(R) = \\sum_k |R \\mathbin{\\Delta} R_k|

    Parameters
    ----------
    table : DataFrame, array or list of rows
        Qualitative variables. A variable abstains on the pairs in which it has a missing value.
    labels : list, Series or result
        The class of each individual. R is their relation.

    Examples
    --------
    >>> disagreements([["tea", "bus"], ["tea", "car"], ["milk", "car"]], [0, 0, 1])
    4
    """
    x = _inputs.categories(table)
    classes = _inputs.partition(labels, x).codes
    total = 0
    for variable in x.codes.T:
        known = variable != MISSING
        _, b, c, _ = count_pairs(classes[known], variable[known])
        total += 2 * (b + c)  # joined by one only, as (i, j) and as (j, i)
    return total
