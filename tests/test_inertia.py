import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import pdist

import clustlib as cl
from clustlib._fast.clouds import centers_of_gravity
from clustlib.inertia import within_and_between

individuals = st.lists(
    st.tuples(st.integers(-9, 9), st.integers(-9, 9), st.integers(0, 3), st.integers(1, 4)),
    min_size=1,
    max_size=12,
).map(np.array)


def parts(result):
    return result.within, result.between, result.total


@given(individuals)
def test_equals_the_sums_over_pairs(table):
    x, labels = table[:, :2], table[:, 2]
    result = cl.decompose_inertia(x, labels)
    within = sum(pdist(x[labels == q], "sqeuclidean").sum() / sum(labels == q) for q in set(labels))
    assert result.within == pytest.approx(within / len(x))
    assert result.total == pytest.approx(pdist(x, "sqeuclidean").sum() / len(x) ** 2)
    assert result.within + result.between == pytest.approx(result.total)
    assert 0 <= result.explained <= 1


@given(individuals)
def test_a_weight_counts_as_copies(table):
    copies = table.repeat(table[:, 3], axis=0)
    weighted = cl.decompose_inertia(table[:, :2], table[:, 2], weights=table[:, 3])
    assert parts(weighted) == pytest.approx(
        parts(cl.decompose_inertia(copies[:, :2], copies[:, 2]))
    )


@given(individuals)
def test_equals_the_plain_version(table):
    x, labels, weights = table[:, :2], table[:, 2], table[:, 3]
    result = cl.decompose_inertia(x, labels, weights=weights)
    assert parts(result)[:2] == pytest.approx(within_and_between(x, labels, weights))


def test_labels_are_matched_by_name():
    x = pd.Series([0, 1, 10, 11], index=list("abcd"))
    assert cl.decompose_inertia(x, pd.Series([0, 1, 0, 1], index=list("acbd"))).within == 0.25


def test_classes_by_hand():
    result = cl.decompose_inertia([10, 0, 4], ["z", "a", "a"], weights=[4, 3, 1])
    assert result.class_weights == pytest.approx([0.5, 0.5])
    assert result.centers.ravel() == pytest.approx([10, 1])
    assert result.class_inertias == pytest.approx([0, 3])
    assert repr(result) == "Inertia(within=1.5, between=20.25, total=21.75)"


@pytest.mark.parametrize("offset", [1e10, -1e15, 10**12])
def test_offsets_cost_no_precision(offset):
    result = cl.decompose_inertia(offset + np.array([0, 1, 10, 11], np.int64), [0, 0, 1, 1])
    assert parts(result) == (0.25, 25, 25.25)


def test_small_integer_types_do_not_overflow():
    assert cl.decompose_inertia(np.array([0, 250], np.uint8), [0, 0]).total == 125**2


@pytest.mark.parametrize("value", [0.1, 1 / 3, 1e10 + 0.1])
def test_equal_points_have_no_inertia(value):
    result = cl.decompose_inertia([value] * 7, [0, 0, 0, 1, 1, 1, 1])
    assert (*parts(result), result.explained) == (0, 0, 0, 0)


@pytest.mark.parametrize("p", [2, 12])
def test_centres_of_narrow_and_wide_tables(p):
    rng = np.random.default_rng(p)
    x, labels, m = rng.random((50, p)), np.arange(50) % 4, rng.random(50)
    means = [np.average(x[labels == q], axis=0, weights=m[labels == q]) for q in range(4)]
    assert centers_of_gravity(x, labels, m) == pytest.approx(np.array(means))


@pytest.mark.parametrize(
    ("points", "labels", "weights", "message"),
    [
        ([0, 1, 2], [0, 1], None, "2 values for 3"),
        ([0, np.nan], [0, 1], None, "row 1"),
        ([0, 1], [0, 1], [1, -1], "weight 1"),
        ([0, 1e200], [0, 1], None, "row 1.*too large"),
    ],
)
def test_refusals(points, labels, weights, message):
    with pytest.raises(ValueError, match=message):
        cl.decompose_inertia(points, labels, weights=weights)


def test_gaps_too_small_to_square_are_refused_instead_of_explaining_nothing():
    points, labels = np.array([0, 1, 10, 11]), [0, 0, 1, 1]
    assert cl.decompose_inertia(1e-140 * points, labels).explained == pytest.approx(25 / 25.25)
    with pytest.raises(ValueError, match="too small to be squared"):
        cl.decompose_inertia(1e-200 * points, labels)
