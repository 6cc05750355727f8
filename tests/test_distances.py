from datetime import date
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import pdist, squareform
from sklearn.preprocessing import StandardScaler

import clustlib as cl
from clustlib.distances import standardized

binary_tables = st.lists(st.tuples(*[st.booleans()] * 5), min_size=2, max_size=7)


def test_standardize_agrees_with_scikit_learn_and_keeps_names():
    table = cl.datasets.iris().iloc[5:, :4]
    z = cl.standardize(table)
    np.testing.assert_allclose(z, StandardScaler().fit_transform(table), atol=1e-12)
    assert z.index.equals(table.index) and z.columns.equals(table.columns)


def test_standardize_ignores_units_and_zeroes_a_constant():
    x = np.array([0, 1, 5.0])
    table = np.column_stack([x, 1e200 * x, 1e-200 * x, x + 1e15, [0.1] * 3])
    by_hand = np.array([-2, -1, 3]) / np.sqrt(14 / 3)
    np.testing.assert_allclose(cl.standardize(table).T, [by_hand] * 4 + [[0, 0, 0]])


def test_euclidean_distances_in_any_unit_offset_or_type():
    points = np.array([[0, 0], [120, 160], [240, 70]])
    by_hand = squareform([200, 250, 150])
    np.testing.assert_array_equal(cl.euclidean_distances(points.astype(np.uint8)), by_hand)
    np.testing.assert_array_equal(cl.euclidean_distances(points + 1e12), by_hand)
    for unit in (1e-200, 1e200):
        np.testing.assert_allclose(cl.euclidean_distances(points * unit) / unit, by_hand)


@pytest.mark.parametrize(
    ("index", "theirs"), [("matching", "hamming"), ("jaccard", "jaccard"), ("dice", "dice")]
)
@given(table=binary_tables)
def test_binary_similarities_agree_with_scipy(index, theirs, table):
    d = np.nan_to_num(squareform(pdist(np.array(table), theirs)))
    np.testing.assert_allclose(cl.binary_similarity(table, index), 1 - d, atol=1e-12)


def test_matching_agrees_with_scipy():
    table = np.random.default_rng(0).integers(0, 4, (20, 6))
    np.testing.assert_allclose(
        cl.matching_dissimilarity(table), squareform(pdist(table, "hamming"))
    )


def test_gower_by_hand_with_every_kind_of_column():
    table = pd.DataFrame(
        {
            "age": pd.array([20, 30, None], dtype="Int8"),
            "town": ["Pau", "Pau", "Dax"],
            "size": pd.Categorical(["S", "M", "L"], ["S", "M", "L"], ordered=True),
            "code": [1, 2, 9],
            "day": pd.to_datetime(["2020-01-01", "2020-01-02", "2020-01-05"]),
            "same": 0.1,
            "empty": np.nan,
        },
        index=list("abc"),
    )
    d = cl.gower_dissimilarity(table, nominal=["code"])
    by_hand = [(1 + 0 + 0.5 + 1 + 0.25) / 6, (1 + 1 + 1 + 1) / 5, (1 + 0.5 + 1 + 0.75) / 5]
    np.testing.assert_allclose(d, squareform(by_hand))
    assert list(d.index) == list(d.columns) == list("abc")


def test_gower_on_numbers_is_manhattan_over_ranges():
    x = np.random.default_rng(0).integers(-128, 128, (15, 3))
    theirs = squareform(pdist(x / np.ptp(x, axis=0), "cityblock")) / 3
    for table in (x.astype(np.int8), x.astype(object), x * [1e-9, 1, 1e300]):
        np.testing.assert_allclose(cl.gower_dissimilarity(table), theirs)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: cl.standardize(cl.datasets.penguins().iloc[:, 2:6]), "row 3"),
        (lambda: cl.euclidean_distances(np.arange(20_001)), "limit"),
        (lambda: cl.binary_similarity([[0, 1], [2, 0]]), "row 1, column 0"),
        (lambda: cl.binary_similarity([[0, 1]], "rand"), "index must be"),
        (lambda: cl.gower_dissimilarity([[1, None], [None, "a"]]), "both row 0 and row 1"),
        (lambda: cl.gower_dissimilarity([[1, "a"], [None, None]]), "row 1 has only missing"),
        (lambda: cl.gower_dissimilarity([[1], ["?"]]), "mixes numbers with text"),
        (lambda: cl.gower_dissimilarity([[1], [np.inf]]), "infinite value in row 1"),
        (lambda: cl.gower_dissimilarity([[1], [1, 2]]), "unequal lengths"),
        (lambda: cl.gower_dissimilarity([[1]], nominal="legs"), "'legs'"),
        (lambda: cl.gower_dissimilarity([]), "no rows"),
        (lambda: cl.gower_dissimilarity(np.arange(10_001)), "limit"),
    ],
)
def test_refusals(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_a_variable_that_varies_by_rounding_alone_is_constant():
    table = [[0.1 + 0.2, 0], [0.3, 0], [0.3, 1]]
    assert not cl.standardize(table)[:, 0].any()
    assert cl.gower_dissimilarity(table)[0].tolist() == [0, 0, 0.5]


@given(st.lists(st.tuples(st.integers(-9, 9), st.integers(1, 4)), min_size=1, max_size=8))
def test_a_weight_stands_for_copies_and_the_safeguards_change_nothing(rows):
    x, copies = np.array(rows).T
    theirs = StandardScaler().fit(np.repeat(x, copies)[:, None]).transform(x[:, None])
    np.testing.assert_allclose(cl.standardize(x, weights=copies), theirs, atol=1e-12)
    if np.ptp(x):
        plain = standardized(x[:, None], copies / copies.sum())
        np.testing.assert_allclose(plain, theirs, atol=1e-12)


def test_python_dates_and_decimals_are_quantitative():
    table = {"day": [date(2020, 1, d) for d in (1, 2, 5)], "price": [*map(Decimal, "028")]}
    assert cl.gower_dissimilarity(pd.DataFrame(table))[0].tolist() == [0, 0.25, 1]


def test_gower_on_a_range_that_would_overflow():
    assert cl.gower_dissimilarity(np.c_[[-1e308, 0, 1e308]])[0].tolist() == [0, 0.5, 1]
