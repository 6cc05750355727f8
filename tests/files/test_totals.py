"""Totals are planted in drawn tables, so the rows to keep are known."""

import numpy as np
import pandas as pd
import pytest

import clustlib as cl


def regions(rng, sizes):
    people = [rng.lognormal(13, 1, n).round() for n in sizes]
    return [
        pd.DataFrame({"people": x, "young": rng.uniform(20, 40, len(x)).round(1)}).rename(
            lambda i, r=r: f"place {r}.{i}"
        )
        for r, x in enumerate(people)
    ]


def total(name, *parts):
    rows = pd.concat(parts)
    young = np.average(rows.young, weights=rows.people).round(1)
    return pd.DataFrame({"people": rows.people.sum(), "young": young}, index=[name])


LAYOUTS = {
    "mid-table": lambda a, b, c: [a, b, total("Mainland", a, b), c, total("France", a, b, c)],
    "at the end": lambda a, b, c: [a, b, c, total("Mainland", a, b), total("France", a, b, c)],
    "below": lambda a, b, c: [a, total("A", a), b, total("B", b), c, total("C", c)],
    "above": lambda a, b, c: [total("A", a), a, total("B", b), b, total("C", c), c],
    "nested": lambda a, b, c: (
        [total("World", a, b, c), total("A", a), a, total("B", b), b] + [total("C", c), c]
    ),
    "anywhere": lambda a, b, c: [a, total("World", a, b, c), b, c],
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("seed", range(3))
def test_totals_with_any_name_and_in_any_place(written, layout, seed):
    parts = regions(np.random.default_rng(seed), [9, 6, 4])
    path = written(pd.concat(LAYOUTS[layout](*parts)).to_csv())
    with pytest.raises(ValueError, match="holds the sum.*drop_totals=True"):
        cl.read_table(path)
    assert list(cl.read_table(path, drop_totals=True).index) == list(pd.concat(parts).index)


def test_a_total_of_rounded_terms(written):
    parts = regions(np.random.default_rng(0), [90, 5])
    table = pd.concat([parts[0], total("Mainland", parts[0]), parts[1]])
    table["people"] = (table.people / 100).round()
    assert len(cl.read_table(written(table.to_csv()), drop_totals=True)) == 95


def test_small_subtotals_are_known_by_their_titles(written):
    text = "n;x\na;1\nb;2\nNorth Total;3\nc;4\nd;1\nTotal South;5\nGrand Total;8\n"
    assert list(cl.read_table(written(text), drop_totals=True).index) == list("abcd")


def test_individuals_are_not_taken_for_totals(written):
    rng = np.random.default_rng(0)
    tables = [
        2 ** np.arange(25)[:, None],
        np.full((9, 1), 123457) * (1 + (np.arange(9) == 2))[:, None],
    ]
    for n, p in rng.integers([5, 1], [60, 6], (12, 2)):
        tables += [rng.lognormal(10, 2, (n, p)).round(), 1000 * rng.poisson(3, (n, p))]
    for x in tables:
        assert len(cl.read_table(written(pd.DataFrame(x).add_prefix("x").to_csv()))) == len(x)


# France has 101 départements and 18 régions.
@pytest.mark.parametrize(("sheet", "note", "n"), [("DEP", 108, 101), ("REG", 25, 18)])
def test_the_population_of_france(shared, sheet, note, n):
    path = shared / "reference" / "projects" / "insee_TCRD_021.xlsx"
    options = {"sheet": sheet, "header_row": 4, "skip_rows": [note]}
    with pytest.raises(ValueError, match="drop_totals"):
        cl.read_table(path, **options)
    table = cl.read_table(path, drop_totals=True, **options)
    assert (len(table), table["Ensemble"].sum()) == (n, 68_605_616)
