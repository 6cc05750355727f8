"""The set of all partitions of n individuals: how many there are, and each in turn."""

from collections.abc import Collection, Hashable, Iterator
from typing import Any

import numpy as np

from . import _inputs
from ._inputs import LabelsLike
from .validation import Labels, as_class_count, as_count, check_size

MAX_COUNTED = 5_000
MAX_LISTED = 5_000_000
_TOO_LONG = "The exact number would run to thousands of digits: work with an approximation."


def as_labels(labels: LabelsLike, n: int | None = None, name: str = "labels") -> Labels:
    """Number the classes from 0, in order of first appearance.

    Two lists describe the same partition exactly when this function makes them equal.

    >>> as_labels(["b", "a", "b", "c"]).tolist()
    [0, 1, 0, 2]
    """
    codes = _inputs.labels(labels, name=name).codes
    if n is not None and len(codes) != n:
        raise ValueError(f"{name} has {len(codes)} values for {n} individuals: give one each")
    return codes


def classes(labels: LabelsLike, names: Collection[Hashable] | None = None) -> list[list[Hashable]]:
    """List the members of each class, by name or else by position.

    >>> classes([0, 1, 0], names="abc")
    [['a', 'c'], ['b']]
    """
    codes = as_labels(labels, None if names is None else len(names))
    members: list[list[Hashable]] = [[] for _ in range(codes.max() + 1)]
    for name, code in zip(range(len(codes)) if names is None else names, codes, strict=True):
        members[code].append(name.item() if isinstance(name, np.generic) else name)
    return members


def stirling(n: int, k: int) -> int:
    """Return P(n, k), the number of partitions of n ≤ 5,000 individuals into k classes.

    The last individual is alone, or joins one of the k classes of the others::

        P(n, k) = P(n - 1, k - 1) + k P(n - 1, k),    P(0, 0) = 1.

    >>> stirling(4, 2)
    7
    """
    n, k = as_count(n, "n"), as_count(k, "k")
    check_size(n, MAX_COUNTED, "n", _TOO_LONG)
    if k > n:
        return 0
    row = [1] + [0] * k  # P(0, 0), ..., P(0, k)
    for _ in range(n):
        row = [0] + [row[q - 1] + q * row[q] for q in range(1, k + 1)]
    return row[k]


def bell(n: int) -> int:
    """Return P(n) = P(n, 0) + ... + P(n, n), the number of partitions of n ≤ 5,000 individuals.

    >>> bell(4)
    15
    """
    n = as_count(n, "n")
    check_size(n, MAX_COUNTED, "n", _TOO_LONG)
    row = [1]  # P(0, 0)
    for size in range(1, n + 1):
        row = [0] + [row[q - 1] + q * row[q] for q in range(1, size)] + [1]
    return sum(row)


def all_partitions(n: int, k: int | None = None) -> Iterator[Labels]:
    """Yield the labels of each partition of n individuals once; with k, those of k classes only.

    There may be 100 individuals and 5 million partitions at most: n ≤ 12 when k is free.

    >>> [labels.tolist() for labels in all_partitions(3)]
    [[0, 0, 0], [0, 0, 1], [0, 1, 0], [0, 1, 1], [0, 1, 2]]
    """
    n = as_count(n, "n", minimum=1)
    fewest, most = (1, n) if k is None else (as_class_count(k, n),) * 2
    instead = "Search without listing them, with cl.aggregate, cl.clique_partition or cl.kmeans."
    check_size(n, 100, "individuals whose partitions are listed", instead)
    check_size(bell(n) if k is None else stirling(n, k), MAX_LISTED, "partitions to list", instead)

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


def format_partition(labels: Any, names: Any = None) -> str:
    """Write a partition on one line, with a bar between classes.

    >>> format_partition([0, 1, 0], names="abc")
    'a c | b'
    """
    return " | ".join(" ".join(map(str, members)) for members in classes(labels, names))
