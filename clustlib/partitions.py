"""Partitions of n individuals: how to write one, how many there are, and each in turn."""

from collections.abc import Collection, Hashable, Iterator

import numpy as np
import pandas as pd

from . import _inputs
from ._inputs import Labels, LabelsLike

MAX_LISTED = 5_000_000
COUNTED = _inputs.Limit(5_000, "The exact number would have thousands of digits: approximate it.")


def stirling_row(n: int, most: int) -> list[int]:
    """Return the list P(n, 0), P(n, 1), ..., P(n, most)."""
    row = [1] + [0] * most  # the row of n = 0
    for _ in range(n):
        row = [0] + [row[k - 1] + k * row[k] for k in range(1, most + 1)]
    return row


def stirling(n: int, k: int) -> int:
    """Count the partitions of n individuals into k classes.

    The last individual is alone, or joins one of the k classes of the others::

        P(n, k) = P(n - 1, k - 1) + k P(n - 1, k),    P(0, 0) = 1

    The limit is n ≤ 5 000.

    Parameters
    ----------
    n, k : int
        The numbers of individuals and of classes.

    Returns
    -------
    int
        The Stirling number of the second kind, exactly.

    Examples
    --------
    >>> stirling(4, 2)
    7
    """
    n, k = _inputs.count(n, "n"), _inputs.count(k, "k")
    COUNTED.check(n)
    return stirling_row(n, k)[k] if k <= n else 0


def bell(n: int) -> int:
    """Count all the partitions of n individuals.

    ::

        P(n) = P(n, 0) + P(n, 1) + ... + P(n, n)

    The limit is n ≤ 5 000.

    Parameters
    ----------
    n : int
        The number of individuals.

    Returns
    -------
    int
        The Bell number, exactly.

    Examples
    --------
    >>> bell(4)
    15
    """
    n = _inputs.count(n, "n")
    COUNTED.check(n)
    return sum(stirling_row(n, n))


def all_partitions(n: int, k: int | None = None) -> Iterator[Labels]:
    """Yield each partition of n individuals once.

    The limits are 100 individuals and 5 million partitions, so n ≤ 12 when k is free.

    Parameters
    ----------
    n : int
        The number of individuals.
    k : int, optional
        Keep only the partitions into k classes.

    Returns
    -------
    iterator of arrays
        The labels of each partition, in lexicographic order.

    Examples
    --------
    >>> [labels.tolist() for labels in all_partitions(3)]
    [[0, 0, 0], [0, 0, 1], [0, 1, 0], [0, 1, 1], [0, 1, 2]]
    """
    n = _inputs.count(n, "n", minimum=1)
    fewest, most = (1, n) if k is None else (_inputs.class_count(k, n),) * 2
    instead = "Search without listing them, with cl.aggregate, cl.clique_partition or cl.kmeans."
    _inputs.check_size(n, 100, "individuals whose partitions are listed", instead)
    total = sum(stirling_row(n, most)[fewest:])
    _inputs.check_size(total, MAX_LISTED, "partitions to list", instead)

    def complete(labels: list[int], opened: int) -> Iterator[Labels]:
        if opened > most or opened + n - len(labels) < fewest:
            return
        if len(labels) == n:
            yield np.array(labels, dtype=np.intp)
            return
        for q in range(opened):  # the next individual joins a class...
            yield from complete([*labels, q], opened)
        yield from complete([*labels, opened], opened + 1)  # ...or opens a new one

    return complete([], 0)


def as_labels(labels: LabelsLike, n: int | None = None, name: str = "labels") -> Labels:
    """Number the classes from 0, in order of first appearance.

    Parameters
    ----------
    labels : list, Series or result of a method
        The class of each individual, under any name. Each noise point of ``dbscan`` is alone.
    n : int, optional
        The number of labels that there must be.
    name : str
        What a refusal calls the labels.

    Returns
    -------
    array of int
        Two lists describe the same partition exactly when their results are equal.

    Examples
    --------
    >>> as_labels(["b", "a", "b", "c"]).tolist()
    [0, 1, 0, 2]
    """
    codes = _inputs.partition(labels, name=name).codes
    if n is not None and len(codes) != n:
        raise ValueError(f"{name} has {len(codes)} values for {n} individuals: give one each")
    return codes


def classes(labels: LabelsLike, names: Collection[Hashable] | None = None) -> list[list[Hashable]]:
    """List the members of each class.

    Parameters
    ----------
    labels : list, Series or result of a method
        The class of each individual.
    names : list or Series, optional
        What to call each individual. By default, its position.

    Returns
    -------
    list of lists
        The classes, in order of first appearance. The noise of ``dbscan`` is in none.

    Examples
    --------
    >>> classes([0, 1, 0], names="abc")
    [['a', 'c'], ['b']]
    """
    rows = None
    if names is not None:
        index = names.index if isinstance(names, pd.Series) else None
        rows = _inputs.Table(np.empty((len(names), 0)), index)
    found = _inputs.labels(labels, rows)
    codes = found.codes
    members: list[list[Hashable]] = [[] for _ in range(codes.max() + 1)]
    for name, code in zip(range(len(codes)) if names is None else names, codes, strict=True):
        members[code].append(name.item() if isinstance(name, np.generic) else name)
    if found.has_noise:
        del members[found.titles.tolist().index(-1)]
    return members


def format_partition(labels: LabelsLike, names: Collection[Hashable] | None = None) -> str:
    """Write a partition on one line, with a bar between classes.

    Parameters
    ----------
    labels, names
        As for ``classes``.

    Examples
    --------
    >>> format_partition([0, 1, 0], names="abc")
    'a c | b'
    """
    return " | ".join(" ".join(map(str, members)) for members in classes(labels, names))
