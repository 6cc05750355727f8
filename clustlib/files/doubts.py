"""What would be misread: an individual taken for the header, totals taken for data."""

import re
from itertools import zip_longest

import numpy as np
import pandas as pd

from .columns import Column, listed
from .values import MISSING, is_date, is_number

FOOTNOTE = re.compile(r"(sources?|notes?|champ|lecture|n\.?b\.?)\s*:|(\*+|\(\d\)) ?\w+ ", re.I)
SUMMARIES = {
    "sum": re.compile(r"((grand )?tota(l|ls|ux)|sum|somme|ensemble)\b", re.I),
    "mean": re.compile(r"(mean|average|moyennes?|ensemble)\b", re.I),
    "median": re.compile(r"m[ée]diane?\b", re.I),
}
NO_INDIVIDUAL = re.compile(r"(sous[- ]|sub-?)total|[ée]cart[- ]type|standard deviation", re.I)
INITIALS = set("aeégmstAEÉGMST")  # of all these words


def check_header(header: list[str], columns: list[Column], row: int) -> None:
    """Refuse to take for the header a row that could be something else."""
    if "" in header[1:]:
        raise ValueError(
            f"row {row} looks like the header but gives no name to "
            f"{columns[header.index('', 1)].name}, which holds data. Name that column, or give "
            "the number of the header's row with header_row= (0 if there is none)"
        )
    like_data, like_names = False, not header[0]
    for name, column in zip(header, columns, strict=True):
        if is_number(name) or is_date(name) or name in column.cells[:200]:
            like_data = True
        elif not like_names and name not in MISSING:
            top = Column(name, column.cells[:200], column.rows)
            like_names = top.kind != "text" and bool(top.values)
    numbers = [name for name in header if is_number(name)]
    years = sorted({name for name in numbers if re.fullmatch(r"(19|20)\d\d", name)})
    if like_data and not like_names and not (len(years) > 1 and numbers == years):
        raise ValueError(
            f"row {row} ({listed(header)}) could be the header or an individual: "
            f"pass header_row={row} if it is the header, or header_row=0 if there is none"
        )
    # Above numbers, a second header is refused as a word. Above categories, only this shows it.
    first, second = [column.cells[0] for column in columns], columns[0].rows[0]
    below = [set(column.cells[1:200]) for column in columns]
    unheard_of = [
        cell not in MISSING | others and not is_number(cell)
        for cell, others in zip(first, below, strict=True)
        if 0 < 3 * len(others) <= len(columns[0].cells[1:200])
    ]
    if len(unheard_of) > 1 and all(unheard_of) and not any(map(is_number, first[1:])):
        raise ValueError(
            f"row {second} ({listed(first)}) shares no category with the rows below: pass "
            f"header_row={second} if it is the header, skip_rows=[{second}] if it is not data, "
            f"or header_row={row} if it is an individual"
        )


def check_ends(columns: list[Column]) -> None:
    """Refuse a rule under the header, and a footnote under the table."""
    first, last = ([column.cells[i] for column in columns if column.cells[i]] for i in (0, -1))
    top, bottom = columns[0].rows[0], columns[0].rows[-1]
    if set("".join(first)) <= set("-–—"):
        raise ValueError(
            f"row {top} holds only dashes, like a rule or a row of units: "
            f"leave it out with skip_rows=[{top}], or write NA if it is an individual"
        )
    if len(last) == 1 and FOOTNOTE.match(last[0]):
        raise ValueError(f"row {bottom} is a footnote: pass skip_rows=[{bottom}]")


def without_totals(table: pd.DataFrame, columns: list[Column], ask: bool) -> pd.DataFrame:
    """Leave out the rows and columns that sum up others, or ask whether to."""
    numbers = table.select_dtypes("number")
    x = numbers.to_numpy(dtype=np.float64)
    x = np.where(np.isfinite(x), x, np.nan)
    first, second = columns[0].cells, columns[:2][-1].cells
    titles = first if all(first) else [a or b for a, b in zip_longest(first, second, fillvalue="")]
    rows = _summaries(x, titles) if x.size else {}
    sums = [
        name
        for j, name in enumerate(numbers.columns)
        if SUMMARIES["sum"].match(name) and (_adds_up(x[:, j::-1]) or _adds_up(x[:, j:]))
    ]
    if ask and (rows or sums):
        places = [columns[0].rows[i] for i in rows]
        found = [f"row {columns[0].rows[i]} holds the {rows[i]} of other rows" for i in [*rows][:2]]
        found += [f"column {listed([name])} holds the sum of other columns" for name in sums[:1]]
        skip = "" if sums or len(rows) > 5 else f" (or skip_rows={places})"
        raise ValueError(
            f"{', and '.join(found)}: pass drop_totals=True{skip} to leave out all such totals, "
            "or drop_totals=False to keep them as data"
        )
    return table.drop(index=table.index[list(rows)], columns=sums) if rows or sums else table


def _summaries(x: np.ndarray, titles: list[str]) -> dict[int, str]:
    """Return the positions of the rows that sum up others, and what each holds."""
    named = {i: title for i, title in enumerate(titles) if title[:1] in INITIALS}
    rows = {i: title.lower() for i, title in named.items() if NO_INDIVIDUAL.match(title)}
    # With no title to say so, a last row is a sum only if chance could hardly have made it one.
    is_sum = np.allclose(x[-1], np.nansum(x[:-1], axis=0), atol=0) and (x[-1] != 0).sum() > 1
    if is_sum and ((np.abs(x[:-1]) > 0).sum(axis=0) >= 3).sum() > 1:
        rows.setdefault(len(x) - 1, "sum")
    for summary, words in SUMMARIES.items():
        for i in [i for i, title in named.items() if words.match(title)][:20]:
            if summary != "sum" and titles.count(titles[i]) > 1:
                continue  # a "moyenne" that comes back is a category
            others = pd.DataFrame(x).drop(index=[*rows, i])
            for side in (others.loc[:i], others.loc[i:]):
                value = getattr(side, summary)()
                agree = (x[i] - value).abs() < value.abs() / 100
                # One column may agree by chance, and Total is also a company.
                if len(side) > 1 and 3 * agree.sum() >= max(np.isfinite(x[i]).sum(), 1):
                    rows[i] = summary
    return dict(sorted(rows.items()))


def _adds_up(x: np.ndarray) -> bool:
    """Whether the first column is the sum of the next two, or of the next three, and so on."""
    x = np.nan_to_num(x)
    agree = np.isclose(np.cumsum(x[:, 1:], axis=1)[:, 1:], x[:, :1], rtol=0.01, atol=0)
    return bool(x[:, 0].any() and agree.all(axis=0).any())
