"""One value for each individual: its class, or its weight."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd

from .._results import NamedLabels, Partition
from .names import Rows, row_order, shown
from .tables import numbers
from .types import Floats, Labels, LabelsLike, WeightsLike


@dataclass(frozen=True, eq=False)
class Classes:
    """A partition that has passed the door.

    ``codes`` numbers the classes from 0, in order of first appearance. Class q was called
    ``titles[q]``, and ``names`` are those of the individuals.
    """

    codes: Labels
    titles: pd.Index
    names: pd.Index | None = None

    def __len__(self) -> int:
        return len(self.codes)

    def in_reading_order(self) -> "Classes":
        """Return the same classes, renumbered in increasing order if their titles are numbers."""
        titles = pd.Index(self.titles.tolist(), name="class", tupleize_cols=False)
        ranks = titles.argsort() if titles.dtype.kind in "biuf" else np.arange(len(titles))
        return Classes(np.argsort(ranks)[self.codes], titles[ranks], self.names)


def labels(data: LabelsLike, rows: Rows | None = None, name: str = "labels") -> Classes:
    """Return the partition that any labels, or a method's result, describe for ``rows``."""
    values, names = _values_and_names(data)
    if isinstance(values, str | set) or not hasattr(values, "__len__"):
        raise ValueError(
            f"{name} must be a list with one label for each individual, not a {type(data).__name__}"
        )
    if getattr(values, "ndim", 1) != 1:
        raise ValueError(f"{name} must be one column of labels, not a table {values.shape}")
    if len(values) == 0:
        raise ValueError(f"{name} is empty: give one label for each individual")
    if not hasattr(values, "dtype"):
        values = np.fromiter(values, dtype=object, count=len(values))
    if rows is not None:
        values = values[row_order(names, len(values), rows, name)]
        names = names if rows.names is None else rows.names
    try:
        codes, titles = pd.factorize(values)
    except TypeError:
        raise ValueError(
            f"{name} holds lists or sets: give the class of each individual, such as [0, 0, 1]"
        ) from None
    if codes.min() < 0:
        i = codes.argmin()
        place = f"at position {i}" if names is None else f"in row {shown(names[i])}"
        raise ValueError(
            f"{name} has a missing value {place}: give that individual a class, or leave it out"
        )
    return Classes(codes.astype(np.intp, copy=False), pd.Index(titles, tupleize_cols=False), names)


def weights(data: WeightsLike | None, rows: Rows, name: str = "weights") -> Floats:
    """Return a weight above 0 for each of ``rows``, as given. ``None`` gives 1 each."""
    if data is None:
        return np.ones(len(rows))
    table = numbers(pd.Series(data) if isinstance(data, Mapping) else data, name)
    if table.values.shape[1] != 1:
        raise ValueError(f"{name} must be one column of numbers, not a table {table.values.shape}")
    table = table.aligned(rows, name)
    m = table.values[:, 0]
    if m.min() <= 0:
        raise ValueError(
            f"{name} must be greater than 0, but weight {shown(table.index[m.argmin()])} is "
            f"{m.min():g}: correct it, or leave out that row"
        )
    return m


def shares(data: WeightsLike | None, rows: Rows) -> Floats:
    """Return the weights m_i of the course, which sum to 1."""
    m = weights(data, rows)
    m = m / m.max()  # the sum itself could overflow
    return m / m.sum()


def _values_and_names(data: LabelsLike) -> tuple[np.ndarray, pd.Index | None]:
    if isinstance(data, Partition | NamedLabels):
        return np.asarray(data.labels), data.names
    if isinstance(data, Mapping):
        return list(data.values()), pd.Index(list(data), tupleize_cols=False)  # type: ignore[return-value]
    if isinstance(data, pd.Series):
        return data.to_numpy() if isinstance(data.dtype, np.dtype) else data.array, data.index
    return data, None  # type: ignore[return-value]
