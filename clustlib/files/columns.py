"""The type of each column: numbers, dates, truth values or text. One odd cell never changes it."""

import re
import unicodedata
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from .._inputs import shown
from .values import NUMBER, is_date, is_number, shapes, to_dates, to_numbers

MISSING = {"", "NA", "N/A", "n/a", "NaN", "nan", "NULL", "?", "#N/A", "<NA>"}
# In a column of text these could be categories; among numbers or dates they cannot.
NO_VALUE = {
    "na", "n/a", "nan", "null", "none", "nd", "n.d.", "n.a.", "-", "–", "—", ".", "..",
    "#div/0!", "#value!", "#valeur!", "#ref!", "#num!", "#nombre!", "#name?", "#nom?",
}  # fmt: skip
BLANKS = MISSING | {case(word) for word in NO_VALUE for case in (str.lower, str.upper, str.title)}
FITS = {"number": is_number, "date": is_date}
TRUTH = {"true": True, "vrai": True, "false": False, "faux": False}
CODE = re.compile(r"0\d+|\d{16,}")  # as a number, it would lose its zeros or its last digits
CLASS_NAME = re.compile(r"\d+[eE]\d+")  # 6e1: a program would write 6e+01
SHORT_LIST = re.compile(r"1[01]?(,1[01]?)?")  # the shapes of 3, 1,4 and 10,12
CHOICES = re.compile(r"(?:1,)?(?:2,)?(?:3,)?(?:4,)?(?:5,)?(?:6,)?(?:7,)?(?:8,)?(?:9,)?|\d+,")


@dataclass(eq=False)
class Column:
    """The cells of a column, and the numbers of their rows. Each distinct value is read once."""

    name: str
    cells: np.ndarray
    rows: np.ndarray
    more: np.ndarray | None = None  # the numbers below these cells, if pandas has read them

    @cached_property
    def factors(self) -> tuple[np.ndarray, np.ndarray]:
        return pd.factorize(self.cells)

    def without(self, blanks: Collection[str]) -> list[str]:
        """The distinct cells but these, in order of first appearance."""
        distinct = self.factors[1].tolist()
        return (
            distinct
            if set(blanks).isdisjoint(distinct)
            else [c for c in distinct if c not in blanks]
        )

    @cached_property
    def values(self) -> list[str]:
        return self.without(BLANKS)

    @cached_property
    def forms(self) -> set[str]:
        return set(shapes(self.values))

    @cached_property
    def marks(self) -> set[str]:
        """The decimal marks with which all the values are numbers."""
        return {mark for mark, pattern in NUMBER.items() if all(map(pattern.fullmatch, self.forms))}

    @cached_property
    def kind(self) -> str:
        """What half of the cells, or most distinct values, are: "number", "date" or "text"."""
        if not self.values:
            return "text" if self.without(MISSING) else "number"
        if any(map(CODE.fullmatch, self.forms)) and all(map(str.isalnum, self.forms)):
            return "text"
        return next((kind for kind, fits in FITS.items() if self.mostly(fits)), "text")

    def mostly(self, fits: Callable[[str], object]) -> bool:
        fitting = set(filter(fits, self.forms))
        if len(fitting) in (0, len(self.forms)):
            return bool(fitting)
        distinct = np.array([shape in fitting for shape in shapes(self.values)])
        return distinct.mean() > 0.5 or np.nanmean(self.spread(self.values, 1.0 * distinct)) >= 0.5

    def spread(self, values: list[str], converted: Any) -> Any:
        """Give each cell the conversion of its value. Any other cell is missing."""
        codes, distinct = self.factors
        if len(values) < len(distinct):
            codes = pd.Index(values, dtype=object).get_indexer(pd.Index(distinct, dtype=object))[
                codes
            ]
        return pd.api.extensions.take(converted, codes, allow_fill=True)

    def row(self, value: str) -> int:
        return int(self.rows[np.argmax(self.cells == value)])

    def place(self, value: str) -> str:
        return f"{shown(value)} in row {self.row(value)}, column {shown(self.name)},"

    def first(self, is_odd: Callable[[str], object]) -> str:
        return next(filter(is_odd, self.values))


def read_columns(
    columns: list[Column],
    separator: str | None,
    decimal: str | None,
    day_first: bool | None,
    ignore_case: bool | None,
    text: Sequence[str],
    missing: Sequence[Any],
) -> pd.DataFrame:
    """Give each column its type, or name the cell that prevents it."""
    if markers := _spellings(missing):
        blanked = (np.where(pd.Series(c.cells).isin(markers), "", c.cells) for c in columns)
        columns = [Column(c.name, cells, c.rows) for c, cells in zip(columns, blanked, strict=True)]
    numeric = [c for c in columns if c.name not in text and c.kind == "number"]
    lists = _lists_of_choices(numeric, separator, decimal)
    evident = _evident_mark([c for c in numeric if c not in lists], separator)
    table = {}
    for column in columns:
        if column.name in text or column in lists:
            table[column.name] = _as_text(
                column, column.without({""} if column.name in text else BLANKS)
            )
        elif column.kind == "text":
            table[column.name] = _read_text(column, ignore_case)
        elif not all(map(FITS[column.kind], column.forms)):
            raise _odd_cell_error(column)
        elif column.kind == "number":
            table[column.name] = read_numbers(column, separator, decimal, evident)
        else:
            table[column.name] = _read_dates(column, day_first)
    return pd.DataFrame(table)


def _evident_mark(columns: list[Column], separator: str | None) -> str | None:
    """Return the one decimal mark that the columns of a text file show, if there is one."""
    marks = {mark for column in columns if len(column.marks) == 1 for mark in column.marks}
    return marks.pop() if separator and len(marks) == 1 else None


def _lists_of_choices(
    numeric: list[Column], separator: str | None, decimal: str | None
) -> list[Column]:
    """Return the columns in which 1,4 is the answers 1 and 4 to one question, not a number."""
    commas = [column for column in numeric if column.marks == {","}]
    has_points = any(column.marks == {"."} for column in numeric)
    if decimal == "," or not (has_points or separator == ","):
        return []
    if separator == "," and (has_points or decimal):
        return [column for column in commas if all(map(SHORT_LIST.fullmatch, column.forms))]
    if commas and all(CHOICES.fullmatch(f"{cell},") for c in commas for cell in c.values):
        raise ValueError(
            f"{commas[0].place(commas[0].first(lambda cell: ',' in cell))} may be a number or a "
            f'list of answers: pass decimal="," for numbers, or text=[{commas[0].name!r}] for lists'
        )
    return []


def read_numbers(
    column: Column, separator: str | None, decimal: str | None, evident: str | None
) -> Any:
    """Convert a column of numbers. 12% is 0.12, and € or $ is left out."""
    if not column.values:
        return np.full(len(column.cells), np.nan)
    name, characters = shown(column.name), set("".join(column.forms))
    if decimal != "." and column.mostly(CLASS_NAME.fullmatch):
        raise ValueError(
            f"{column.place(column.first(CLASS_NAME.fullmatch))} may be a name or a number with an "
            f'exponent: pass text=[{name}] for names, or decimal="." for numbers'
        )
    marks = column.marks if decimal is None or column.marks == {"."} else column.marks & {decimal}
    if not marks:
        odd = [
            next(c for c in column.values if not NUMBER[m].fullmatch(c)) for m in decimal or ".,"
        ]
        found = " and ".join(f"{cell!r} (row {column.row(cell)})" for cell in odd)
        fault = f"does not fit decimal={decimal!r}" if decimal else "mixes decimal marks"
        raise ValueError(
            f"column {name} {fault}, with {found}: use one mark, or pass text=[{name}]"
        )
    if len(marks) == 2 and (seen := max(characters & marks, default="")):
        # Workbooks and semicolons also come from countries where a point stands between thousands.
        if not evident and (seen == "," or separator in (";", None)):
            raise ValueError(
                f"{column.place(column.first(lambda cell: seen in cell))} is ambiguous: the "
                f"{seen!r} may mark decimals or thousands. Name the file's decimal mark, "
                'with decimal="," or decimal="."'
            )
        marks = {evident or "."}
    units = sorted(characters & set("%€$£"))
    if len(units) > 1 or (units == ["%"] and not all("%" in form for form in column.forms)):
        odd = [
            column.first(lambda cell: units[0] in cell),
            column.first(lambda c: units[0] not in c),
        ]
        found = " and ".join(f"{cell!r} (row {column.row(cell)})" for cell in odd)
        raise ValueError(f"column {name} mixes units, with {found}: use one, or pass text=[{name}]")
    numbers = to_numbers(column.values, column.forms, max(marks))
    numbers = column.spread(column.values, numbers / 100 if units == ["%"] else numbers)
    return numbers if column.more is None else np.concatenate([numbers, column.more])


def _read_dates(column: Column, day_first: bool | None) -> Any:
    """One date such as 31/01/2024 settles the order for all the others."""
    orders = [True, False] if day_first is None else [day_first]
    readings = [to_dates(column.values, order) for order in orders]
    valid = [dates for dates in readings if dates.notna().all()]
    if not valid:
        odd = column.values[min(readings, key=lambda dates: dates.isna().sum()).isna().argmax()]
        raise ValueError(
            f"{column.place(odd)} is no date when read like the others: "
            f"correct it, or keep the column as it is with text=[{column.name!r}]"
        )
    if not valid[0].equals(valid[-1]):
        raise ValueError(
            f"the date {column.place(column.values[np.argmax(valid[0] != valid[-1])])} is ambiguous"
            ": pass day_first=True (as in France) or day_first=False (as in the United States)"
        )
    return column.spread(column.values, valid[0].to_numpy())


def _read_text(column: Column, ignore_case: bool | None) -> Any:
    values = column.without(MISSING)
    if all(value.lower() in TRUTH for value in values):
        truths = column.spread(values, np.array([TRUTH[value.lower()] for value in values]))
        return pd.array(truths, "boolean") if truths.dtype == object else truths
    present = np.array([cell not in MISSING for cell in column.factors[1]])[column.factors[0]].sum()
    if ignore_case is None and len(values) > 0.9 * present:
        return _as_text(column, values)  # names or comments, not categories
    return _as_text(column, values, one_spelling(column, values, ignore_case))


def _as_text(column: Column, values: list[str], spelt: list[str] | None = None) -> Any:
    return column.spread(values, pd.Series(spelt or values, dtype=str).values)


def one_spelling(column: Column, values: list[str], ignore_case: bool | None) -> list[str]:
    """Give values that differ only by case, accents, spaces or a final point their usual spelling.

    They may really differ, as the genotypes Aa and AA do, so by default they are refused.
    """
    plain = re.sub("[\u0300-\u0327]", "", unicodedata.normalize("NFKD", "\0".join(values)))
    keys = [" ".join(key.removesuffix(".").split()) for key in plain.casefold().split("\0")]
    if ignore_case is False or len(set(keys)) == len(keys):
        return values
    counts = dict(zip(column.factors[1], np.bincount(column.factors[0]), strict=True))
    usual: dict[str, str] = {}
    for value, key in sorted(zip(values, keys, strict=True), key=lambda pair: -counts[pair[0]]):
        if usual.setdefault(key, value) != value and ignore_case is None:
            raise ValueError(
                f"{shown(value)} in row {column.row(value)} is also written {shown(usual[key])}: "
                "pass ignore_case=True if they are the same, or ignore_case=False if they differ"
            )
    return [usual[key] for key in keys]


def _spellings(markers: Sequence[Any]) -> list[str]:
    """A marker such as -999 is written -999,0 or -999.00 in a column with decimals."""
    words = [str(marker) for marker in markers]
    whole = [word.removesuffix(".0") for word in words if re.fullmatch(r"-?\d+(\.0)?", word)]
    endings = ["", *(mark + "0" * count for mark in ".," for count in range(1, 7))]
    commas = [word.replace(".", ",") for word in words if is_number(word)]
    return words + commas + [word + ending for word in whole for ending in endings]


def _odd_cell_error(column: Column) -> ValueError:
    odd = column.first(lambda cell: not FITS[column.kind](cell))
    name, row = shown(column.name), column.row(odd)
    return ValueError(
        f"column {name} holds {column.kind}s, but row {row} has {shown(odd)}. Correct it, or pass "
        f"missing=[{shown(odd)}] if it means no value, skip_rows=[{row}] if the row is not data, "
        f"header_row={row} if it is the header, or text=[{name}] if the column is qualitative"
    )


def listed(names: Sequence[str]) -> str:
    """Quote the first few of some names, for a message."""
    more = f" and {len(names) - 6} more" if len(names) > 6 else ""
    return (
        ", ".join(shown(name if len(name) < 25 else f"{name[:22]}…") for name in names[:6]) + more
    )
