import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from clustlib._fast.hartigan import gaining_rows, transfer_rows
from clustlib.local_optima import transfer_points

cell = st.integers(-5, 5)
small_tables = st.lists(st.tuples(cell, cell), min_size=3, max_size=7).map(np.array)


def sum_of_squares(x, labels):
    return sum(((x[labels == q] - x[labels == q].mean(axis=0)) ** 2).sum() for q in set(labels))


def test_a_pass_equals_the_plain_pass():
    x, labels = np.random.default_rng(0).normal(size=(40, 3)), np.arange(40) % 9
    fast = transfer_rows(x, labels, np.ones(40), range(40))
    assert np.array_equal(fast, transfer_points(x, labels))
    assert not np.array_equal(fast, labels)


@given(small_tables, st.lists(st.integers(1, 3), min_size=7, max_size=7))
def test_transfers_and_their_screening_against_brute_force(x, counts):
    labels, counts = np.arange(len(x)) % 3, np.array(counts[: len(x)])
    x, weights = x.astype(float), counts.astype(float)

    def cost(labels):
        return sum_of_squares(x.repeat(counts, axis=0), labels.repeat(counts))

    gaining = []
    for i in range(len(x)):
        best = min(cost(np.where(np.arange(len(x)) == i, q, labels)) for q in range(3))
        assert cost(transfer_rows(x, labels, weights, [i])) == pytest.approx(best)
        gaining += [i] * int(best < cost(labels) - 1e-9)
    assert gaining_rows(x, labels, weights).tolist() == gaining
    one_by_one = labels
    for i in range(len(x)):
        one_by_one = transfer_rows(x, one_by_one, weights, [i])
    assert np.array_equal(transfer_rows(x, labels, weights, range(len(x))), one_by_one)
