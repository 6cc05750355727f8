"""What would be misread: an individual taken for the header, totals taken for data."""

import re

import numpy as np
import pandas as pd

from .columns import MISSING, Column, listed
from .values import is_date, is_number

FOOTNOTE = re.compile(r"(sources?|notes?|champ|lecture|n\.?b\.?)\s*:|(\*+|\(\d\)) ?\w+ ", re.I)
SUMMARIES = {
    "sum": re.compile(r"((grand )?tota(l|ls|ux)|sum|somme|ensemble)\b", re.I),
    "mean": re.compile(r"(mean|average|moyennes?|ensemble)\b", re.I),
    "median": re.compile(r"m[ée]diane?\b", re.I),
}
NO_INDIVIDUAL = re.compile(r"(sous[- ]|sub-?)total|[ée]cart[- ]type|standard deviation", re.I)
ANY_SUMMARY = re.compile("|".join(p.pattern for p in [*SUMMARIES.values(), NO_INDIVIDUAL]), re.I)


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
        if is_number(name) or is_date(name) or name in column.cells[:200].tolist():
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


def check_ends(columns: list[Column], footnote: bool) -> None:
    """Refuse a rule under the header, and a footnote under the table."""
    first, last = ([column.cells[i] for column in columns if column.cells[i]] for i in (0, -1))
    top, bottom = columns[0].rows[[0, -1]]
    if set("".join(first)) <= set("-–—"):
        raise ValueError(
            f"row {top} holds only dashes, like a rule or a row of units: "
            f"leave it out with skip_rows=[{top}], or write NA if it is an individual"
        )
    if footnote and len(last) == 1 and FOOTNOTE.match(last[0]):
        raise ValueError(f"row {bottom} is a footnote: pass skip_rows=[{bottom}]")


def without_totals(table: pd.DataFrame, columns: list[Column], ask: bool) -> pd.DataFrame:
    """Leave out the rows and columns that sum up others, or ask whether to."""
    first, second = columns[0], next((c for c in columns[1:2] if c.more is None), columns[0])
    titles = np.where(first.cells.astype(bool), first.cells, second.cells)
    rows, sums = _margins(table, titles.tolist())
    if ask and (rows or sums):
        found = [f"row {first.rows[i]} holds the {rows[i]} of other rows" for i in list(rows)[:2]]
        found += [f"column {listed([name])} holds the sum of other columns" for name in sums[:1]]
        skip = "" if sums or len(rows) > 5 else f" (or skip_rows={first.rows[list(rows)].tolist()})"
        raise ValueError(
            f"{', and '.join(found)}: pass drop_totals=True{skip} to leave out all such totals, "
            "or drop_totals=False to keep them as data"
        )
    return table.drop(index=table.index[list(rows)], columns=sums) if rows or sums else table


def _margins(table: pd.DataFrame, titles: list[str]) -> tuple[dict[int, str], list[str]]:
    """Find the rows (their positions, and what they hold) and the columns that sum up others."""
    numbers = table.select_dtypes("number")
    x = numbers.to_numpy(dtype=np.float64)
    x, rows = np.where(np.isfinite(x), x, np.nan), {}
    if x.size == 0:
        return {}, []
    # With no title to say so, a last row is a sum only if chance could hardly have made it one.
    terms = np.nan_to_num(x[:-1]) if np.allclose(x[-1], np.nansum(x[:-1], 0), atol=0) else x[:0]
    if ((terms != 0).sum(axis=0) >= 3).sum() > 1 and (x[-1] != 0).sum() > 1:
        rows[len(x) - 1] = "sum"
    has_words = re.search("tot|su|som|ens|mea|ave|moy|dia|cart|standard", "\n".join(titles).lower())
    titled = {i: t for i, t in enumerate(titles if has_words else []) if ANY_SUMMARY.match(t)}
    rows |= {i: title.lower() for i, title in titled.items() if NO_INDIVIDUAL.match(title)}
    for summary, words in SUMMARIES.items():
        for i in [i for i, title in titled.items() if words.match(title)][:20]:
            if summary != "sum" and titles.count(titles[i]) > 1:
                continue  # a "moyenne" that comes back is a category
            others = pd.DataFrame(x).drop(index=[*rows, i], errors="ignore")
            for side in (others.loc[:i], others.loc[i:]):
                value = getattr(side, summary)()
                agree = (x[i] - value).abs() < value.abs() / 100
                # One column may agree by chance, and Total is also a company.
                if len(side) > 1 and 3 * agree.sum() >= max(np.isfinite(x[i]).sum(), 1):
                    rows[i] = summary
    sums = [
        name
        for j, name in enumerate(numbers.columns)
        if SUMMARIES["sum"].match(name) and (_adds_up(x[:, j::-1]) or _adds_up(x[:, j:]))
    ]
    return dict(sorted(rows.items())), sums


def _adds_up(x: np.ndarray) -> bool:
    """Whether the first column is the sum of the next two, or of the next three, and so on."""
    x = np.nan_to_num(x)
    running = np.cumsum(x[:, 1:], axis=1)[:, 1:]
    return bool(
        x[:, 0].any() and np.isclose(running, x[:, :1], rtol=0.01, atol=0).all(axis=0).any()
    )
