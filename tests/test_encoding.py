import datetime
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pandas.testing import assert_frame_equal
from scipy.spatial.distance import pdist

import clustlib as cl
from clustlib import encoding


def test_the_penguins_against_factominer():
    """FAMD(penguins, ncp=20) in FactoMineR 2.7: its eigenvalues, and three distances."""
    table = cl.datasets.penguins().drop(columns=["species", "year"]).dropna()
    points = cl.encode(table).to_numpy()
    eigenvalues = np.linalg.eigvalsh(points.T @ points / len(points))[::-1][:7]
    expected = [3.2994167, 1.5464580, 1.0935908, 0.5444958, 0.2493626, 0.1689558, 0.0977203]
    assert eigenvalues == pytest.approx(expected, abs=1e-7)
    assert pdist(points[[0, 1, 199]]) == pytest.approx([2.13876662, 5.33014801, 4.45846174])


@given(st.lists(st.tuples(st.integers(0, 9), st.sampled_from("abc")), min_size=2, max_size=10))
def test_distances_and_inertia_follow_the_formulas(rows):
    table = pd.DataFrame(rows, columns=["x", "c"])
    variance, share = table["x"].var(ddof=0), table["c"].value_counts(normalize=True)
    expected = [
        (x - y) ** 2 / (variance or 1) + (c != d) * (1 / share[c] + 1 / share[d])
        for i, (x, c) in enumerate(rows)
        for y, d in rows[i + 1 :]
    ]
    points = cl.encode(table)
    assert pdist(points, "sqeuclidean") == pytest.approx(expected)
    assert (points**2).mean().sum() == pytest.approx((variance > 0) + len(share) - 1)
    assert_frame_equal(cl.encode(table.assign(x=1e10 + 1000 * table["x"])), points)


def test_names_dates_truth_values_codes_and_constants():
    table = pd.DataFrame(
        {
            "day": pd.to_datetime(["2024-01-01", "2024-01-03"]),
            "ok": [True, False],
            "zip": [75, 29],
            "same": 0.1,
            "kind": pd.Categorical(["u", "u"], categories=["u", "unused"]),
        },
        index=["twin", "twin"],
    )
    before = table.copy()
    points = cl.encode(table, qualitative="zip")
    half = 0.5**0.5
    assert list(points) == ["day", "ok=True", "ok=False", "zip=75", "zip=29", "same", "kind=u"]
    assert points.iloc[0].tolist() == pytest.approx([-1, half, -half, half, -half, 0, 0])
    assert points.index.tolist() == ["twin", "twin"]
    assert_frame_equal(table, before)


def test_a_missing_value_is_refused_or_put_at_the_mean():
    table = pd.DataFrame({"x": [1, None, 3], "c": ["a", "b", None]}, index=list("pqr"))
    with pytest.raises(ValueError, match="column 'x'.*row 'q'.*dropna.*missing="):
        cl.encode(table)
    points = cl.encode(table, missing="mean")
    assert points["x"].tolist() == [-1, 0, 1]
    assert points["c=a"].tolist() == pytest.approx([0.5**0.5, -(0.5**0.5), 0])


@pytest.mark.parametrize(
    ("table", "options", "message"),
    [
        ({"who": list("abcdefghijkl")}, {}, "'who'.*set_index"),
        ({"no": range(1, 13)}, {}, "'no'.*row number"),
        ({"x": [1, np.inf]}, {}, "infinite value in row 1, column 'x'"),
        ({"x": [None, None]}, {"missing": "mean"}, "'x' is empty"),
        ({"x": []}, {}, "no rows"),
        ({"x": [1]}, {"qualitative": ["y"]}, "'y' is not a column"),
        ({"x": [1]}, {"missing": "drop"}, "missing must be"),
    ],
)
def test_refusals(table, options, message):
    with pytest.raises(ValueError, match=message):
        cl.encode(pd.DataFrame(table), **options)


def test_the_cures_for_an_identifier_work():
    table = pd.DataFrame({"who": list("abcdefghijkl"), "no": range(12)})
    assert cl.encode(table.astype({"no": float}), qualitative=["who"]).shape == (12, 13)


def test_the_size_limit(monkeypatch):
    monkeypatch.setattr(encoding, "MAX_CELLS", 8)
    with pytest.raises(ValueError, match="9 is past the limit"):
        cl.encode(pd.DataFrame({"c": list("abc")}))


def test_dates_and_decimals_are_times_and_numbers():
    days = [datetime.date(2024, 1, day) for day in (1, 1, 9, 9)]
    table = pd.DataFrame({"day": days, "price": [Decimal(x) for x in ("1.5", "2.5") * 2]})
    assert cl.encode(table).to_dict("list") == {"day": [-1, -1, 1, 1], "price": [-1, 1, -1, 1]}


def test_weights_count_as_copies():
    table = pd.DataFrame({"x": [1, 2, 7], "c": list("aab")})
    copies = cl.encode(table.loc[[0, 1, 2, 2, 2]])
    assert_frame_equal(cl.encode(table, weights=[1, 1, 3]), copies.iloc[:3], check_index_type=False)


def test_rare_categories_by_hand():
    # Among 40 answers, a single one (2.5%) is rare as soon as anything is. Two (5%) are not.
    cells = pd.Series(["a"] * 37 + ["b"] * 2 + ["c"])
    coding = encoding.Categories.of(cells, np.ones(40), 0.02)
    assert coding.rare.to_dict() == {"c": 1}
    assert coding.frequencies == pytest.approx([37 / 39, 2 / 39])
    assert coding.code(cells)[-1].tolist() == [0, 0]
    assert encoding.Categories.of(cells, np.ones(40), 0.05).kept.tolist() == ["a", "b"]
    assert encoding.Categories.of(cells, np.ones(40), 0).rare.empty
    assert encoding.Categories.of(cells[-10:], np.ones(10), 0.02).rare.empty
    assert encoding.Categories.of(pd.Series(["a"] * 58 + ["b"] * 2), np.ones(60), 0.02).rare.empty


def test_what_only_resembles_an_identifier_is_coded():
    table = pd.DataFrame({"late": [5, *range(11)], "brand": pd.Categorical(list("abcdefghijkl"))})
    assert cl.encode(table).shape == (12, 13)


def test_categories_may_be_tuples_of_any_length():
    assert encoding.Categories.of(pd.Series([(1,), (1, 2)]), np.ones(2), 0).kept[0] == (1,)


@pytest.mark.parametrize(("letters", "listed"), [("abcde", "'e':"), ("abcdef", "'e', …:")])
def test_an_unknown_category_is_shown_five_known_ones(letters, listed):
    coding = encoding.Categories.of(pd.Series(list(letters)), np.ones(len(letters)), 0)
    with pytest.raises(ValueError, match=listed):
        coding.code(pd.Series(["z"]))
