"""A speed-up: where the rest of a text file has the form of its first rows, pandas reads it."""

import io
import re
from collections.abc import Iterable
from typing import Any

import pandas as pd

from .columns import Column
from .doubts import FOOTNOTE
from .text import trimmed

FIRST_ROWS = 250
PLAIN = re.compile(r"-?(0|1[01]*)([.,][01]+)?([eE][-+][01]+)?")  # a shape that pandas reads
WHOLE = "(?!0[0-9])[-0-9NA]{0,15}+"  # neither 007 nor a number that a float would round
# Before pandas 3.1, the 16th digit may be wrong without this option.
IS_OLD = tuple(map(int, pd.__version__.split(".")[:2])) < (3, 1)
EXACT: dict[str, Any] = {"float_precision": "round_trip"} if IS_OLD else {}


def first_rows_then_all(named_rows: Iterable[int]) -> list[int | None]:
    """Return how many rows to read cell by cell at each attempt. A row named far down needs all."""
    return [FIRST_ROWS, None] if all(row in range(50) for row in named_rows) else [None]


def with_rest(
    first: list[Column], rest: bytes, separator: str, decimal: str | None, verbatim: list[object]
) -> list[Column]:
    """Complete the columns, or return none if the rest must be read cell by cell."""
    mark = decimal or next((min(c.marks) for c in first if len(c.marks) == 1), ".")
    numbers = {}  # the columns that pandas may convert, and the pattern of their cells
    for j, column in enumerate(first):
        if not column.values or column.name in verbatim:
            continue
        if column.marks == {mark} != {separator} and all(map(PLAIN.fullmatch, column.forms)):
            numbers[j] = f"[-+0-9{mark}eENA]*+"
        # Whole numbers in the first column may count the rows, and so name them.
        elif j and column.marks and all(re.fullmatch(WHOLE, form) for form in column.forms):
            numbers[j] = WHOLE
    # pandas would pad a short row in silence, and keep an empty one: each must match this pattern.
    text = rf'(?>"(?:[^"]++|"")*+"|[^"\n{re.escape(separator)}]*+)'
    row = f"{re.escape(separator)} *+".join(numbers.get(j, text) for j in range(len(first)))
    # Without the branch (?!), which never matches, Python 3.11.2 accepts half a row.
    regular = rf"(?:(?=.*?\w){row}(?:\n|\Z)|(?!))++\n*".encode()
    is_regular = separator.isascii() and re.fullmatch(regular, rest)
    if not is_regular or FOOTNOTE.search(rest[-1000:].decode(errors="ignore")):
        return []
    is_long = any(len(form) > 15 or "e" in form.lower() for j in numbers for form in first[j].forms)
    table = pd.read_csv(
        io.BytesIO(rest),
        sep=separator,
        decimal=mark,
        header=None,
        dtype={j: object for j in range(len(first)) if j not in numbers},
        na_values=dict.fromkeys(numbers, ["", "NA"]),
        keep_default_na=False,
        skipinitialspace=True,
        low_memory=False,
        **(EXACT if is_long else {}),
    )
    if any(table[j].dtype.kind not in "if" for j in numbers):
        return []
    top = first[0].rows
    rows = [*top, *range(top[-1] + 1, top[-1] + 1 + len(table))]
    return [
        Column(column.name, column.cells, rows, more=table[j].to_numpy())
        if j in numbers
        else Column(column.name, column.cells + trimmed(table[j].tolist()), rows)
        for j, column in enumerate(first)
    ]
