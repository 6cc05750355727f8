"""A speed-up: once the first rows of a text file have shown its form, pandas reads the rest."""

import io
import re
from collections.abc import Collection

import numpy as np
import pandas as pd

from .columns import MISSING, Column
from .grid import Grid
from .text import unescaped

WHOLE = re.compile(r"-?(0|1[01]{0,14})")
DECIMAL = re.compile(r"-?(0|1[01]*)([.,][01]+)?([eE][-+][01]+)?")


def with_rest(
    first: list[Column], grid: Grid, decimal: str | None, verbatim: Collection[object]
) -> list[Column]:
    """Complete the columns, or return none if the rest must be read cell by cell."""
    data, separator = grid.rest.rstrip("\n").encode(), str(grid.separator)
    free = [c for c in first[1:] if c.name not in verbatim and c.values]
    whole = [c for c in free if all(map(WHOLE.fullmatch, c.forms))]
    plain = [c for c in free if len(c.marks) == 1 and all(map(DECIMAL.fullmatch, c.forms))]
    marks = {mark for column in plain for mark in column.marks}
    if len(marks | {*(decimal or "")}) > 1 or separator in marks or not separator.isascii():
        return []
    typed = set(plain if whole and _has_codes(data, marks) else plain + whole)
    is_long = any(len(form) > 15 or "e" in form.lower() for c in plain for form in c.forms)
    try:
        table = pd.read_csv(
            io.BytesIO(data),
            sep=separator,
            decimal=max(marks, default="\x01"),
            header=None,
            dtype={j: object for j, column in enumerate(first) if column not in typed},
            na_values={j: list(MISSING) for j, column in enumerate(first) if column in typed},
            keep_default_na=False,
            skipinitialspace=True,
            low_memory=False,
            float_precision="round_trip" if is_long else None,  # or the 16th digit may be wrong
        )
    except ValueError:
        return []
    n, p = table.shape
    if n != data.count(b"\n") + 1 or not p == len(first) == grid.lengths[-1]:
        return []

    rows = np.concatenate([first[0].rows, grid.rows[-1] + 1 + np.arange(n)])
    columns, filled, separators = [], np.zeros(n, int), n * (p - 1)
    for j, column in enumerate(first):
        values = table[j].to_numpy()
        if column not in typed:
            codes, distinct = pd.factorize(values)
            if separator in "".join(distinct):
                separators += "".join(values).count(separator)
            cells = np.array(unescaped(list(map(str.strip, distinct))), dtype=object)
            columns.append(Column(column.name, np.concatenate([column.cells, cells[codes]]), rows))
            filled += cells.astype(bool)[codes]
        elif values.dtype.kind in "if" and not (np.abs(values) >= 1e15).any():
            columns.append(Column(column.name, column.cells, rows, more=values))
            filled += ~np.isnan(values)
        else:
            return []
    # pandas pads a short row in silence. An empty row or a footnote also needs a closer look.
    is_regular = data.count(separator.encode()) == separators and filled.all() and filled[-1] > 1
    return columns if is_regular else []


def _has_codes(data: bytes, marks: set[str]) -> bool:
    """Whether some number starts with a needless zero, as 007 does."""
    text = np.frombuffer(b"\n" + data, np.uint8)
    digit = text - np.uint8(ord("0")) < 10
    before = text[:-2][(text[1:-1] == ord("0")) & digit[2:] & ~digit[:-2]]
    return not np.isin(before, list(map(ord, marks | set(":/-")))).all()
