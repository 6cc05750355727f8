"""Binary relations as boolean matrices: ``r[i, j]`` is true when i R j."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass

import numpy as np

from . import _inputs
from ._inputs import Labels, LabelsLike, MatrixLike, Relation
from ._language import say
from ._results import NamedLabels

Witness = tuple[Hashable, ...] | None


def same_value(values: Labels) -> Relation:
    """Return the matrix of the relation "i and j have the same value"."""
    return values[:, None] == values[None, :]


def transitivity_witness(r: Relation) -> tuple[int, int, int] | None:
    """Return (i, j, ℓ) with i R j and j R ℓ but not i R ℓ, if there is one."""
    ones = r.astype(np.float32)
    square = ones @ ones  # entry (i, ℓ) counts the j with i R j and j R ℓ
    missing = (square > 0) & ~r
    if not missing.any():
        return None
    i = missing.any(axis=1).argmax()  # argmax finds the first true entry
    ell = missing[i].argmax()
    j = (r[i, :] & r[:, ell]).argmax()
    return int(i), int(j), int(ell)


def count_votes(relations: list[Relation]) -> np.ndarray:
    """Return m_ij, the number of relations that contain each ordered pair."""
    votes = np.zeros(relations[0].shape, dtype=np.int64)
    for r in relations:
        votes += r
    return votes


@dataclass(frozen=True, eq=False)
class RelationProperties:
    """The three properties of an equivalence, with a counter-example to each one that fails."""

    reflexivity_witness: Witness
    symmetry_witness: Witness
    transitivity_witness: Witness

    @property
    def reflexive(self) -> bool:
        """Whether i R i for every i."""
        return self.reflexivity_witness is None

    @property
    def symmetric(self) -> bool:
        """Whether i R j always gives j R i."""
        return self.symmetry_witness is None

    @property
    def transitive(self) -> bool:
        """Whether i R j and j R ℓ always give i R ℓ."""
        return self.transitivity_witness is None

    @property
    def equivalence(self) -> bool:
        """Whether all three properties hold."""
        return self.reflexive and self.symmetric and self.transitive

    def __repr__(self) -> str:
        faults = [
            ("reflexive", self.reflexivity_witness, "{0} R {0} is false"),
            ("symmetric", self.symmetry_witness, "{0} R {1}, but not {1} R {0}"),
            ("transitive", self.transitivity_witness, "{0} R {1} and {1} R {2}, but not {0} R {2}"),
        ]
        return "\n".join(
            say(name)
            if witness is None
            else say("not {name}: {fault}", name=say(name), fault=say(fault).format(*witness))
            for name, witness, fault in faults
        )


def relation_of(variable: LabelsLike) -> Relation:
    """Return the equivalence of a variable or of a partition.

    .. math:: i \\mathrel{R_k} j \\iff x_{ik} = x_{jk}

    The limit is n = 10 000.

    Parameters
    ----------
    variable : list, Series or result
        The category or the class of each individual.

    Returns
    -------
    array of bool, n × n

    Examples
    --------
    >>> relation_of(["tea", "coffee", "tea"]).astype(int).tolist()
    [[1, 0, 1], [0, 1, 0], [1, 0, 1]]
    """
    classes = _inputs.partition(variable, name="variable")
    _inputs.RELATION_LIMIT.check(len(classes))
    return same_value(classes.codes)


def relation_properties(
    relation: MatrixLike, names: Iterable[Hashable] | None = None
) -> RelationProperties:
    """Test a relation for reflexivity, symmetry and transitivity.

    .. math:: r_{ii} = 1, \\quad r_{ij} = r_{ji}, \\quad r_{ij} + r_{j\\ell} - r_{i\\ell} \\le 1

    The limit is n = 10 000.

    Parameters
    ----------
    relation : matrix
        Truth values, or zeros and ones.
    names : list, optional
        What to call the individuals. By default, the index of a DataFrame, or else 0, 1, 2…

    Returns
    -------
    RelationProperties
        With the first counter-example to each property that fails.

    Examples
    --------
    >>> relation_properties([[1, 1, 0], [1, 1, 1], [0, 1, 1]], names="abc")
    reflexive
    symmetric
    not transitive: a R b and b R c, but not a R c
    """
    r = _inputs.relation(relation, names=names)
    return _properties(r.values, r.index.tolist())


def partition_of(relation: MatrixLike) -> NamedLabels:
    """Return the classes of an equivalence.

    .. math:: [i] = \\{j : i \\mathrel{R} j\\}

    The limit is n = 10 000.

    Parameters
    ----------
    relation : matrix
        Truth values, or zeros and ones. A relation that is not an equivalence is refused.

    Returns
    -------
    array of int
        The class of each individual. Its ``by_name`` is a Series.

    Examples
    --------
    >>> partition_of([[1, 0, 1], [0, 1, 0], [1, 0, 1]]).tolist()
    [0, 1, 0]
    """
    r = _inputs.relation(relation)
    first_members = r.values.argmax(axis=1)
    if not np.array_equal(same_value(first_members), r.values):
        raise ValueError(
            "only an equivalence has classes (cl.clique_partition(cl.relation_costs([relation])) "
            "finds the nearest one), and this relation is\n"
            f"{_properties(r.values, r.index.tolist())}"
        )
    return NamedLabels(np.unique(first_members, return_inverse=True)[1], r.names)


def symmetric_difference(first: MatrixLike, second: MatrixLike) -> Relation:
    """Return the ordered pairs that are in exactly one of two relations.

    .. math:: R \\mathbin{\\Delta} S = (R \\setminus S) \\cup (S \\setminus R)

    The limit is n = 10 000.

    Parameters
    ----------
    first, second : matrix
        Two relations on the same individuals.

    Returns
    -------
    array of bool, n × n
        In the order of ``first``. Its sum is the number of disagreements.

    Examples
    --------
    >>> int(symmetric_difference(relation_of([0, 0, 1]), relation_of([0, 1, 1])).sum())
    4
    """
    r, s = _inputs.relations([first, second])
    return r != s


def majority_relation(relations: Iterable[MatrixLike]) -> Relation:
    """Return the ordered pairs that are in more than half of p relations.

    .. math:: r_{ij} = 1 \\iff \\sum_k r^k_{ij} > p/2

    The limit is n = 10 000.

    Parameters
    ----------
    relations : list of matrices
        Relations on the same individuals.

    Returns
    -------
    array of bool, n × n
        In the order of the first relation. It need not be transitive.

    Examples
    --------
    >>> votes = [relation_of(labels) for labels in ([0, 0, 1], [0, 1, 1], [0, 0, 0])]
    >>> majority_relation(votes).astype(int).tolist()
    [[1, 1, 0], [1, 1, 1], [0, 1, 1]]
    """
    voters = _inputs.relations(relations)
    return 2 * count_votes(voters) > len(voters)


def _properties(r: Relation, names: list[Hashable]) -> RelationProperties:
    witnesses = _first(~r.diagonal()), _first(r & ~r.T), transitivity_witness(r)
    named = [None if w is None else tuple(names[i] for i in w) for w in witnesses]
    return RelationProperties(*named)


def _first(cells: Relation) -> tuple[np.intp, ...] | None:
    position = np.unravel_index(cells.argmax(), cells.shape)
    return position if cells[position] else None
