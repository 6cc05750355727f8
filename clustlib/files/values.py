"""Numbers and dates as they are written in English (1,234.5) and in French (1 234,5)."""

import re
from collections.abc import Iterable

import numpy as np
import pandas as pd


def _number(decimal: str, thousands: str) -> re.Pattern[str]:
    whole = rf"(?:\d+|[1-9]\d{{0,2}}(?:[{thousands}\s'’]\d{{3}})+)"
    digits = rf"(?:{whole}(?:[{decimal}]\d*)?|[{decimal}]\d+)(?:e[-+]?\d+)?"
    return re.compile(rf"[-+−]?(?:{digits}(?:\s?[%€$£])?|[€$£]{digits}|inf(?:inity)?)", re.I)


MISSING = {"", "NA", "N/A", "n/a", "NaN", "nan", "NULL", "?", "#N/A", "<NA>"}
# In a column of text these could be categories; among numbers or dates they cannot.
NO_VALUE = {
    "na", "n/a", "nan", "null", "none", "nd", "n.d.", "n.a.", "-", "–", "—", ".", "..",
    "#div/0!", "#value!", "#valeur!", "#ref!", "#num!", "#nombre!", "#name?", "#nom?",
}  # fmt: skip
BLANKS = MISSING | {case(word) for word in NO_VALUE for case in (str.lower, str.upper, str.title)}
NUMBER = {".": _number(".", ","), ",": _number(",", ".")}
MONTHS = [
    "jan|janv|january|janvier", "feb|february|f[ée]vr?|f[ée]vrier", "mar|march|mars",
    "apr|april|avr|avril", "may|mai", "jun|june|juin", "jul|july|juil|juillet",
    "aug|august|ao[uû]t", "sep|sept|september|septembre", "oct|october|octobre",
    "nov|november|novembre", "d[ée]c|december|d[ée]cembre",
]  # fmt: skip
MONTH = "|".join(MONTHS)
CLOCK = re.compile(
    r"(?P<hour>\d\d?)[:h](?P<minute>\d\d)(?P<second>:\d\d(?:\.\d+)?)?(?:\s?(?P<half>[ap])\.?m\.?)?"
    r"(?:\s?(?:Z|UTC|[A-Z]{2,3}T))?(?:\s?(?P<sign>[-+−])(?P<hours>\d\d?):?(?P<minutes>\d\d)?)?",
    re.IGNORECASE,
)
TIME = re.compile(rf"(?:T|,? (?:at |à )?){CLOCK.pattern}$", re.IGNORECASE)
DATE = re.compile(
    r"(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?/\d\d?/\d\d"
    rf"|\d\d?[- ](?:{MONTH})\.?[- ]\d\d(?:\d\d)?|(?:{MONTH})\.? \d\d?,? \d{{4}})"
    rf"(?:{TIME.pattern})?",
    re.IGNORECASE,
)
ORNATE = re.compile(r"\dh\d|(,|at|à) \d+:|:.*[^\d:.]", re.I)  # a time that pandas does not read
WHOLE_NUMBERS = re.compile(r"(?:(?:[1-9][0-9]{0,14}+|0)(?:\.0)?+\0)++")
ONES = bytes.maketrans(b"23456789", b"11111111")


def shapes(cells: Iterable[str]) -> list[str]:
    """Return the shape of each cell. A long column has few shapes, and they tell its type.

    >>> shapes(["12,5", "98,4", "007"])
    ['11,1', '11,1', '001']
    """
    text = "\0".join(cells)
    return text.encode().translate(ONES).decode().split("\0") if text else []


def is_number(cell: str) -> bool:
    """Whether a cell is a number with either decimal mark."""
    return bool(NUMBER["."].fullmatch(cell) or NUMBER[","].fullmatch(cell))


def is_date(cell: str) -> bool:
    """Whether a cell has the shape of a date, with or without a time."""
    return DATE.fullmatch(cell) is not None


def to_numbers(cells: list[str], signs: set[str], decimal: str) -> np.ndarray:
    """Convert numbers written with these signs. 12% is 0.12, and € or $ is left out."""
    text = "\0".join(cells)
    for ornament in set(re.findall(r"[\s'’%€$£.,]", "".join(signs))) - {decimal}:
        text = text.replace(ornament, "")
    plain = text.replace("−", "-").replace(decimal, ".").split("\0") if cells else []
    values = np.array(plain, dtype=np.float64) / (100 if "%" in signs else 1)
    whole = signs.isdisjoint(decimal + "%eEiI") and (np.abs(values) < 2**53).all()
    return values.astype(np.int64) if whole else values


def to_dates(cells: list[str], day_first: bool) -> pd.DatetimeIndex:
    """Convert dates, by rewriting them as year-month-day. One that does not exist gives NaT.

    Times in several zones are brought to the first of these zones.
    """
    shifts = np.zeros(len(cells), dtype=np.int64)
    if any(map(ORNATE.search, set(shapes(cells)))):
        cells, offsets = map(list, zip(*map(_plain_time, cells), strict=True))
        zone = next((offset for offset in offsets if offset is not None), 0)
        shifts[:] = [0 if offset is None else zone - offset for offset in offsets]
    text = "\n".join(cells)
    for number, month in enumerate(MONTHS if re.search(r"[^\W\dT]", text) else [], 1):
        text = re.sub(rf"(?im)^(\d+)[- ](?:{month})\.?[- ](\d+)", rf"\2~{number}-\1", text)
        text = re.sub(rf"(?im)^(?:{month})\.? (\d+),? (\d+)", rf"\2~{number}-\1", text)
    ordered = r"\3~\2-\1" if day_first else r"\3~\1-\2"
    text = re.sub(r"(?m)^(\d\d?)[-/.](\d+)[-/.](\d+)", ordered, text)
    text = re.sub(r"(?m)^(?=[0-2]\d~)", "20", re.sub(r"(?m)^(?=[3-9]\d~)", "19", text))  # as Excel
    dates = pd.to_datetime(text.replace("~", "-").split("\n"), format="ISO8601", errors="coerce")
    return dates + shifts.astype("timedelta64[m]") if shifts.any() else dates


def _plain_time(cell: str) -> tuple[str, int | None]:
    """Return a date with its time on 24 hours, and its zone's minutes ahead of UTC, if given.

    >>> _plain_time("2025/03/04 1:15:02 PM UTC+1")
    ('2025/03/04 13:15:02', 60)
    """
    if not (time := TIME.search(cell)):
        return cell, None
    hour, offset = int(time["hour"]), 0 if cell.upper().endswith(("Z", "UTC", "GMT")) else None
    if time["half"] and hour <= 12:
        hour = hour % 12 + 12 * (time["half"].lower() == "p")
    if time["sign"]:
        offset = 60 * int(time["hours"]) + int(time["minutes"] or 0)
        offset *= 1 if time["sign"] == "+" else -1
    return f"{cell[: time.start()]} {hour:02}:{time['minute']}{time['second'] or ''}", offset


def write_number(value: float, decimal: str) -> str:
    """Write a number so that its decimal mark cannot be taken for a mark of thousands.

    >>> write_number(1.234, ","), write_number(0.234, ",")
    ('1,2340', '0,234')
    """
    text = str(value)
    is_ambiguous = "." in text and NUMBER[","].fullmatch(text)
    return (text + "0" if is_ambiguous else text).replace(".", decimal)


def whole_or_text(names: list[str]) -> np.ndarray | list[str]:
    """Turn names into integers if all of them can be without loss: 7 can, and 007 cannot."""
    if WHOLE_NUMBERS.fullmatch(text := "\0".join(names) + "\0"):
        return np.fromstring(text.replace(".0", "").replace("\0", " "), np.int64, sep=" ")
    return names
