"""Equal rows, which no method should split at random."""

import numpy as np
import pandas as pd

from .types import Floats, Labels


def number_rows(table: Floats | Labels) -> Labels:
    """Give equal rows the same number, in order of first appearance."""
    if len(np.unique(table[:, 0])) == len(table):
        return np.arange(len(table), dtype=np.intp)
    rows = np.ascontiguousarray(table + 0)  # adding 0 turns −0.0 into 0.0
    as_bytes = rows.view(f"V{rows.itemsize * rows.shape[1]}").ravel()
    return pd.factorize(np.unique(as_bytes, return_inverse=True)[1])[0]


def check_distinct(table: Floats, k: int) -> None:
    """Refuse more classes than there are distinct rows."""
    if len(np.unique(table[:, 0])) < k and (distinct := int(number_rows(table).max()) + 1) < k:
        raise ValueError(
            f"k = {k} classes for only {distinct} distinct point{'s' * (distinct > 1)}: "
            f"choose k ≤ {distinct}"
        )
