"""Clique partitioning: a partition of least cost, by local search or with a proof."""

import sys
import time
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
import pandas as pd

from . import _inputs
from ._fast.branch_and_cut.reductions import in_natural_units
from ._fast.branch_and_cut.solver import Outcome, solve
from ._fast.votes import agreeing_pairs, costs_between_profiles
from ._inputs import Floats, GraphLike, Labels, LabelsLike, Limit, MatrixLike, TableLike
from ._language import say
from ._results import NamedLabels, Partition, grouped

MOST = 2_000


def transfer_pass(w: Floats, labels: Labels) -> Labels:
    """Transfer each individual in turn to the class where it costs least."""
    n = len(w)
    labels = labels.copy()
    for i in range(n):
        # links[q] adds up w_ij over the j in class q. It is 0 if q is empty.
        links = np.bincount(labels, weights=w[i], minlength=n + 1)
        if links.min() < links[labels[i]]:
            labels[i] = links.argmin()
    return labels


@dataclass(frozen=True, eq=False, repr=False)
class CliquePartition(Partition):
    """A partition, its ``cost``, and a ``lower_bound`` on the cost of every partition.

    ``optimal`` is true when the search has proved that none costs less.
    """

    cost: float
    lower_bound: float
    optimal: bool

    def __repr__(self) -> str:
        count = int(self.labels.max()) + 1
        found = say(
            "{k:,} classes of cost {cost}" if count > 1 else "{k} class of cost {cost}",
            k=count,
            cost=grouped(self.cost),
        )
        if self.optimal:
            return say("{found}, proved optimal", found=found)
        return say(
            "{found}, not proved optimal: no partition costs less than {bound}",
            found=found,
            bound=grouped(self.lower_bound),
        )


@dataclass(frozen=True, eq=False, repr=False)
class Aggregation(CliquePartition):
    """The same, with the number of ``disagreements`` between the partition and the variables."""

    disagreements: int

    def __repr__(self) -> str:
        return say("{found}; {n:,} disagreements", found=super().__repr__(), n=self.disagreements)


def local_search(costs: MatrixLike, labels: LabelsLike | None = None) -> NamedLabels:
    """Return a local optimum: a partition that no transfer of one individual improves.

    A transfer of i from class C to class C' changes the cost by

    .. math:: \\sum_{j \\in C'} w_{ij} - \\sum_{j \\in C,\\ j \\ne i} w_{ij}.

    Parameters
    ----------
    costs : matrix
        Symmetric. The diagonal is not used.
    labels : list, Series or result, optional
        The partition to start from. By default, the singletons.

    Returns
    -------
    array of int
        The class of each individual. Its ``by_name`` is a Series. It need not be optimal.

    Notes
    -----
    The limit is n = 10 000.
    It repeats ``clustlib.cliques.transfer_pass`` until nothing moves.

    References
    ----------
    Régnier (1965), ICC Bulletin 4, 175–191.

    Examples
    --------
    >>> local_search([[0, -3, 2], [-3, 0, -1], [2, -1, 0]]).tolist()
    [0, 0, 1]
    """
    w = _inputs.costs(costs, Limit(10_000, "Search on a sample, or use cl.kmeans."))
    classes = np.arange(len(w)) if labels is None else _inputs.partition(labels, w).codes
    whole, _ = in_natural_units(w.values)  # so that 0.1 + 0.2 ties with 0.3
    seen = set()
    while classes.tobytes() not in seen:  # this also ends a cycle made by rounding errors
        seen.add(classes.tobytes())
        classes = transfer_pass(whole, classes)
    return NamedLabels(pd.factorize(classes)[0], w.names)


def clique_partition(costs: MatrixLike, *, time_limit: float = 60) -> CliquePartition:
    """Find a partition of least cost, with any number of classes.

    .. math:: \\min \\sum_{i<j} w_{ij} x_{ij}, \\quad x_{ij} = 1 \\text{ if } i, j
              \\text{ share a class}

    The method is branch and cut, with simulated annealing. The further the lower bound is from
    the best cost, the more of the time goes to annealing.

    Parameters
    ----------
    costs : matrix
        Symmetric. The diagonal is not used.
    time_limit : float
        Seconds for the whole call. After them, the best partition so far is returned, with
        ``optimal`` false and a lower bound. A long search reports its progress; Ctrl-C stops it.

    Notes
    -----
    The limit is n = 2 000. With whole costs whose sums stay below 10¹⁵, the proof is exact. With
    others it holds to about the thirteenth digit of the sum of the negative costs.
    The plain version, ``clustlib.aggregation.try_every_partition``, finds the same least cost.

    References
    ----------
    Grötschel and Wakabayashi (1989), Mathematical Programming 45, 59–96.

    Examples
    --------
    >>> clique_partition([[0, -3, 2], [-3, 0, -1], [2, -1, 0]])
    2 classes of cost -3, proved optimal
    """
    deadline = time.monotonic() + _inputs.seconds(time_limit)
    w = _inputs.costs(costs, Limit(MOST, "Solve a sample, or use cl.kmeans or cl.agglomerate."))
    return CliquePartition(*solve(w.values, deadline, _report), names=w.names)


def aggregate(table: TableLike, *, time_limit: float = 60) -> Aggregation:
    """Find a consensus: a partition that disagrees least with the variables of a table.

    .. math:: \\min_R \\sum_k |R \\mathbin{\\Delta} R_k|

    This is :func:`clique_partition` on :func:`aggregation_costs`.

    Parameters
    ----------
    table : DataFrame, array or list of rows
        Text and whole numbers are categories. A column with fractions is refused, unless its type
        is ``category``. A variable abstains on the pairs in which it has a missing value.
    time_limit : float
        Seconds for the whole call, as in :func:`clique_partition`. The table is always read.

    Notes
    -----
    Identical rows stay together. The limit is 2 000 different rows.
    The plain version is ``clustlib.aggregation.try_every_partition`` on
    ``clustlib.aggregation.votes_to_costs``.

    References
    ----------
    Régnier (1965), ICC Bulletin 4, 175–191.

    Examples
    --------
    >>> aggregate([["tea", "bus"], ["tea", "bus"], ["milk", "car"]])
    2 classes of cost -2, proved optimal; 0 disagreements
    """
    deadline = time.monotonic() + _inputs.seconds(time_limit)
    x = _inputs.categories(table)
    profile = _inputs.number_rows(x.codes)
    _, first, sizes = np.unique(profile, return_index=True, return_counts=True)
    instead = "Aggregate a sample, or use cl.kmeans on cl.encode(table)."
    _inputs.check_size(len(first), MOST, "different rows in the table", instead)
    agreeing = agreeing_pairs(x.codes)  # D_0 / 2, since the singletons separate them all
    w, within = costs_between_profiles(x.codes[first], sizes, deadline)
    if w is None:  # no time even for the costs: only the identical rows are joined
        cost = within
        return Aggregation(profile, cost, -agreeing, False, 2 * (agreeing + cost), names=x.names)
    labels, paid, bound, optimal = solve(w, deadline, _report, within)
    count = 2 * (agreeing + int(paid))
    return Aggregation(labels[profile], paid, bound, optimal, count, names=x.names)


def quasi_cliques(
    graph: GraphLike, density: float = 1, *, time_limit: float = 60
) -> CliquePartition:
    """Partition a graph into cliques, or into quasi-cliques.

    This is :func:`clique_partition` with

    .. math:: w_{ij} = -1 \\text{ on an edge}, \\quad w_{ij} = \\frac{\\gamma}{1 - \\gamma}
              \\text{ elsewhere}.

    Parameters
    ----------
    graph : graph or matrix
        Its weights and loops are not used.
    density : float
        γ, above 0 and at most 1. At the optimum, each vertex is joined to a share γ or more of the
        rest of its class. With γ = 1 no edge may be missing, and as many as possible are kept.
    time_limit : float
        Seconds for the whole call, as in :func:`clique_partition`.

    Notes
    -----
    The limit is 2 000 vertices.
    The plain version is ``clustlib.aggregation.try_every_partition`` on these costs.

    Examples
    --------
    >>> path = [[0, 1, 0], [1, 0, 1], [0, 1, 0]]
    >>> quasi_cliques(path).cost, quasi_cliques(path, 0.4).labels.tolist()
    (-1, [0, 0, 0])
    """
    deadline = time.monotonic() + _inputs.seconds(time_limit)
    if not 0 < _inputs.real(density, "density") <= 1:
        raise ValueError(f"density must be above 0 and at most 1, not {density!r}")
    network = _inputs.graph(graph)
    _inputs.check_size(len(network), MOST, "vertices", "Use cl.spectral_clustering or cl.louvain.")
    edges = network.W.toarray() > 0
    share = Fraction(float(density)).limit_denominator(10**9)  # 0.8 is 4/5, exactly
    # For cliques, one missing edge must cost more than all the edges together can gain.
    w = np.where(edges, -1.0, float(edges.sum() + 1 if share == 1 else share / (1 - share)))
    np.fill_diagonal(w, 0)
    return CliquePartition(*solve(w, deadline, _report), names=network.names)


def _report(so_far: Outcome) -> None:
    _, cost, bound, _ = so_far
    progress = f"best cost {grouped(cost)}, lower bound {grouped(bound)}"
    print(f"Still searching: {progress}", file=sys.stderr, flush=True)
