"""Rows and columns that sum up others, and would be taken for individuals or variables."""

import re
from collections.abc import Iterator
from itertools import zip_longest

import numpy as np
import pandas as pd

from .columns import Column, listed

SUMMARIES = {
    "sum": re.compile(r"((grand )?tota(l|ls|ux)|sum|somme|ensemble)\b", re.I),
    "mean": re.compile(r"(mean|average|moyennes?|ensemble)\b", re.I),
    "median": re.compile(r"m[ée]diane?\b", re.I),
}
NO_INDIVIDUAL = re.compile(r"(sous[- ]|sub-?)total|[ée]cart[- ]type|standard deviation", re.I)
INITIALS = set("aeégmstAEÉGMST")  # of all these words
CLOSE = 1e-3  # a sum of rounded terms is not exactly the rounded sum
UNLIKELY = 1e-5
LARGEST = 5  # so many totals may overlap, as mainland France and France do

Guess = tuple[list[int], np.ndarray]  # rows that may be totals, and the terms of the first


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
    # In a last row, a few digits are enough to rule out chance.
    is_sum = np.allclose(x[-1], np.nansum(x[:-1], axis=0), atol=0) and (x[-1] != 0).sum() > 1
    if is_sum and ((np.abs(x[:-1]) > 0).sum(axis=0) >= 3).sum() > 1:
        rows.setdefault(len(x) - 1, "sum")
    _add_sums(rows, x, titles)  # first, since a subtotal would be counted in a mean
    known = len(rows)
    for summary, words in SUMMARIES.items():
        for i in [i for i, title in named.items() if words.match(title) and i not in rows][:20]:
            if summary != "sum" and titles.count(titles[i]) > 1:
                continue  # a "moyenne" that comes back is a category
            others = pd.DataFrame(x).drop(index=[*rows, i])
            for side in (others.loc[:i], others.loc[i:]):
                value = getattr(side, summary)()
                agree = (x[i] - value).abs() < value.abs() / 100
                # One column may agree by chance, and Total is also a company.
                if len(side) > 1 and 3 * agree.sum() >= max(np.isfinite(x[i]).sum(), 1):
                    rows[i] = summary
    if len(rows) > known:
        _add_sums(rows, x, titles)
    return dict(sorted(rows.items()))


def _add_sums(rows: dict[int, str], x: np.ndarray, titles: list[str]) -> None:
    """Add the totals that their values reveal. Each one shows where the next group starts."""
    amounts = np.fmax(x[:, ~(x < 0).any(axis=0)], 0)
    while amounts.size:
        is_total = np.zeros(len(x), dtype=bool)
        is_total[list(rows)] = True
        amounts[is_total] = 0
        for totals, terms in _guesses(amounts, is_total):
            i = totals[0]
            has_title = "total" in "".join(titles[i : i + 1]).lower()
            if _chance(x[i], x[terms]) < (1 if has_title else UNLIKELY):
                rows |= dict.fromkeys(totals, "sum")
                break
        else:
            return


def _guesses(amounts: np.ndarray, is_total: np.ndarray) -> Iterator[Guess]:
    """Yield the rows that are close to a sum of others in some column."""
    n = len(amounts)
    places = np.arange(n)
    # A total follows or heads its group, which reaches another total or an end of the table.
    for step in (1, -1):
        y, stops = amounts[::step], is_total[::step]
        above = np.cumsum(y, axis=0) - y
        last_total = np.maximum.accumulate(places * stops)
        for starts in (last_total, np.zeros_like(places)) if stops.any() else (last_total,):
            sums = above - above[starts] if starts.any() else above
            for i in _closest(y, sums):
                terms = places[starts[i] : i][~stops[starts[i] : i]]
                yield [int(places[::step][i])], places[::step][terms]
    # In any order of the rows, the largest value may be the sum of all but the next few.
    ranked = np.sort(amounts, axis=0)
    for m in range(1, min(LARGEST, n - 2) + 1):
        for j in _closest(ranked[-1, :, None], ranked[:-m].sum(axis=0)[:, None]):
            order = np.argsort(-amounts[:, j], kind="stable")
            order = order[~is_total[order]]
            yield order[:m].tolist(), order[m:]


def _closest(values: np.ndarray, sums: np.ndarray) -> list[int]:
    """Return a few rows that agree with their sums, from those that do in most columns."""
    rows, counts = np.unique(np.nonzero(abs(values - sums) < CLOSE * values)[0], return_counts=True)
    return rows[np.argsort(-counts, kind="stable")[:10]].tolist()


def _chance(row: np.ndarray, terms: np.ndarray) -> float:
    """Estimate how often an individual would look so much like the total of these rows."""
    if len(terms) < 2:
        return 1
    gap = abs(row - np.nansum(terms, axis=0))
    least, most = np.fmin.reduce(terms), np.fmax.reduce(terms)
    # A value that is another's copy or double needs no sum to explain it.
    is_sum = (gap < CLOSE * row) & (row > most) & (row != 2 * most)
    is_rate = (least <= row) & (row <= most)
    is_near = gap <= abs(row) / 20
    if not is_sum.any() or 3 * (is_near | is_rate).sum() < 2 * np.isfinite(row).sum():
        return 1
    # Only rounding may explain a gap. A round number has fewer digits than it shows.
    written = [f"{value:.11e}".split("e")[0].replace(".", "") for value in row[is_sum]]
    last_digit = np.array([1 / int(digits.rstrip("0")) for digits in written])
    error = gap[is_sum] / row[is_sum]
    chances = np.where(error <= last_digit * len(terms) ** 0.5, np.fmin(error + last_digit, 1), 1)
    return float(chances.prod()) / len(terms)


def _adds_up(x: np.ndarray) -> bool:
    """Whether the first column is the sum of the next two, or of the next three, and so on."""
    x = np.nan_to_num(x)
    agree = np.isclose(np.cumsum(x[:, 1:], axis=1)[:, 1:], x[:, :1], rtol=0.01, atol=0)
    return bool(x[:, 0].any() and agree.all(axis=0).any())
