"""The cells of a text file."""

import csv
import io
import re
import unicodedata
from collections import Counter
from itertools import islice

import numpy as np
from charset_normalizer import from_bytes

QUOTED = re.compile(r'"[^"]*"')
ESCAPE = re.compile("^'(?='*[-=+@])")
DECIMAL_COMMA = re.compile(r"(?<![^\s;|])[-+\d.]*\d,\d+(?![^\s;|])")


def text_cells(
    data: bytes, separator: str | None, encoding: str | None, most: int | None
) -> tuple[list[list[str]], str, str]:
    """Return the cells of each row, the separator, and the text after the ``most`` first rows."""
    text = tidy(_decode(data, encoding))
    if declared := re.match(r'"?sep=(.)"?[;,]*\n', text, re.IGNORECASE):
        separator, text = separator or declared[1], text[declared.end() - 1 :]
    separator = separator or _find_separator(text)
    if len(separator) != 1:
        raise ValueError(f'separator must be one character, such as ";", not {separator!r}')
    if separator == " ":
        text = "\n".join(line.replace("\t", " ").strip() for line in text.split("\n"))
    stream, rows = io.StringIO(text), []
    reader = csv.reader(stream, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for row in islice(reader, most):
            rows.append(unescaped(list(map(str.strip, row))))
    except csv.Error as error:
        raise ValueError(
            f'row {len(rows) + 1} has a quotation mark (") that does not enclose a whole cell '
            f"({error}): correct it, or pass separator= if it is not {separator!r}"
        ) from None
    return rows, separator, text[stream.tell() :]


def unescaped(cells: list[str]) -> list[str]:
    """Remove the apostrophe that tells a spreadsheet that '=1 is no formula."""
    return [ESCAPE.sub("", cell) for cell in cells] if "'" in "".join(cells) else cells


def tidy(text: str) -> str:
    """Give each accent and each line end one form, and remove invisible characters."""
    text = unicodedata.normalize("NFC", text)
    text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
    return text.replace("\0", "").replace("\N{ZERO WIDTH SPACE}", "")


def _decode(data: bytes, encoding: str | None) -> str:
    allowed = [encoding] if encoding else ["utf_8", "utf_16", "cp1252"]
    # With a sample of one byte and no threshold, validity alone decides. Judged on how much it
    # looks like prose, a UTF-8 table full of "✓" is taken for cp1252.
    match = from_bytes(data, steps=1, chunk_size=1, threshold=np.inf, cp_isolation=allowed).best()
    if match is None:
        raise ValueError(
            f"the file is not text in {' or '.join(allowed)}: save it as xlsx or CSV UTF-8, "
            'or name its encoding, as in encoding="mac_roman"'
        )
    return str(match)


def _find_separator(text: str) -> str:
    """Return the character that cuts the most lines into one same number of cells."""
    sample = QUOTED.sub("_", "\n".join(text[:1_000_000].split("\n", 200)[:200])).split("\n")
    lines = [re.sub("  +", " ", line.strip(" ")) for line in sample if line.strip()]
    regular = {}
    for mark in "\t;|, ":
        usual = Counter(line.count(mark) for line in lines if mark in line).most_common(1)
        regular[mark] = [line for line in lines if usual and line.count(mark) == usual[0][0]]
    has_rival = any(regular[mark] for mark in "\t;| ") or lines[:1] != regular[","][:1]
    if has_rival and not any("," in DECIMAL_COMMA.sub("", line) for line in regular[","]):
        regular[","] = []
    best = max("\t;|,", key=lambda mark: len(regular[mark]))
    # Ordinary text is full of spaces, so they come last.
    return " " if 2 * len(regular[best]) <= len(lines) <= 2 * len(regular[" "]) else best
