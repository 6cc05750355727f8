"""Reading a table of individuals and variables."""

import difflib
import re
from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from .._inputs import shown
from .bulk import first_rows_then_all, with_rest
from .columns import Column, blanked, listed, read_columns
from .doubts import check_ends, check_header
from .layout import (
    as_list,
    completing_advice,
    contents,
    from_header,
    header_and_columns,
    numbered,
    read_rows,
)
from .totals import without_totals
from .values import CLOCK, whole_or_text

IDENTIFIER = re.compile(r"id|identifiant|identifier|n°|rownames", re.IGNORECASE)
FEW = 10  # up to this many rows, 1, 2, 3… may well be measurements


@completing_advice
def read_table(
    path: str | Path,
    *,
    sheet: str | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    header_row: int | None = None,
    row_names: str | bool | None = None,
    skip_rows: Sequence[int] = (),
    drop_totals: bool | None = None,
    text: Sequence[str] = (),
    missing: Sequence[str | float] = (),
    day_first: bool | None = None,
    ignore_case: bool | None = None,
    encoding: str | None = None,
) -> pd.DataFrame:
    """Read a CSV, text, xlsx, xls or ods file with a row for each individual.

    The path is usually enough. Where a file can be read in two ways, a ``ValueError`` names the
    place and the argument that settles it. Rows count from 1, as in a spreadsheet.

    Parameters
    ----------
    path
        The file. Text may be gzipped (``.gz``).
    sheet
        The sheet's name, in a workbook that has several.
    separator
        The character between cells; " " stands for any run of spaces.
    decimal
        "." or ",".
    header_row
        The row that holds the columns' names, or 0 if none does.
    row_names
        The column that names the individuals, or False if none does. By default it is the first,
        if it has no header, is called "id", counts the rows, or is text that hardly ever repeats.
    skip_rows
        Rows to leave out, such as a row of units.
    drop_totals
        Whether to leave out rows of totals, means or medians, and columns of totals.
    text
        Columns to keep exactly as they are written.
    missing
        What else means "no value", besides an empty cell, NA and ?.
    day_first
        Whether 01/02/2024 is in February.
    ignore_case
        Whether "Yes" and "yes" are one category.
    encoding
        For text that is not in UTF-8, UTF-16 or cp1252.

    Returns
    -------
    DataFrame
        Each column holds numbers, dates, truth values or text.

    Notes
    -----
    The limits are 50 MB for a file, and 10 million cells for a sheet.

    Examples
    --------
    >>> import tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     _ = Path(folder, "a.csv").write_text("town;rain\\nBrest;1 210,5\\nNice;733\\n")
    ...     read_table(Path(folder, "a.csv"))["rain"].to_dict()
    {'Brest': 1210.5, 'Nice': 733.0}
    """
    options = {name: v for name, v in locals().items() if name != "path" and v is not None}
    data, text, missing = contents(path), as_list(text), as_list(missing)
    skipped = set(as_list(skip_rows))
    # Markers of missing values need every cell as text.
    for most in [None] if missing else first_rows_then_all([header_row or 0, *skipped]):
        rows, separator, rest = read_rows(data, sheet, separator, decimal, skipped, encoding, most)
        rows = from_header(rows, separator, header_row)
        header, columns = header_and_columns(rows, has_header=header_row != 0)
        if not (rest and separator):
            break
        if len(columns) == len(rows[max(rows)]):  # no empty column was left out
            may_name = row_names is True or not header[0] or IDENTIFIER.fullmatch(header[0])
            verbatim = [*text, row_names, columns[0].name if may_name else None]
            columns = with_rest(columns, rest, separator, decimal, verbatim)
            if columns:
                break
    check_ends(columns)
    if header_row is None:
        check_header(header, columns, min(rows))
    known = {column.name: column for column in columns}
    for name in text + ([] if row_names in (None, False, True) else [row_names]):
        if name not in known:
            nearest = difflib.get_close_matches(str(name), known, len(known), cutoff=0)
            others = f", {listed(nearest[1:])}" if nearest[1:] else ""
            raise ValueError(
                f"there is no column {shown(name)}: the columns are {nearest[0]!r}{others}"
            )

    first, unnamed = columns[0], header_row != 0 and not header[0]
    if row_names is None:
        row_names = len(header) > 1 and first.name not in text and (unnamed or _are_names(first))
    names = known.pop(first.name if row_names is True else row_names) if row_names else None
    variables = [blanked(column, missing) if missing else column for column in known.values()]
    table = read_columns(variables, separator, decimal, day_first, ignore_case, text)
    if names is not None:
        cells = [cell or f"row {row}" for cell, row in zip(names.cells, names.rows, strict=True)]
        table = table.set_axis(pd.Index(numbered(cells), dtype=object))
    if drop_totals is not False:
        table = without_totals(table, columns, ask=drop_totals is None)
    # A typology's report repeats this call.
    options |= {"skip_rows": list(map(int, sorted(skipped))), "text": text, "missing": missing}
    if given := {name: v for name, v in options.items() if v != []}:
        table.attrs["read_table"] = given
    if names is None:
        return table.reset_index(drop=True)
    title = None if unnamed and names is first else names.name
    return table.set_axis(pd.Index(whole_or_text(table.index.tolist()), name=title))


def _are_names(column: Column) -> bool:
    cells, n = column.cells, len(column.cells)
    if IDENTIFIER.fullmatch(column.name):
        return len(set(cells)) == n
    counts_rows = any(all(c == str(i) for i, c in enumerate(cells, start)) for start in (0, 1))
    is_varied = len(column.counts) > 0.9 * n and column.kind == "text"
    return (n > FEW and counts_rows) or (is_varied and not column.mostly(CLOCK.fullmatch))
