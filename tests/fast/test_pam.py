import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import cdist, squareform

import clustlib as cl
from clustlib._fast.pam import swap_costs, swap_until_stable

# Seven individuals, with ties, zeros and no triangle inequality.
matrices = st.lists(st.integers(0, 9), min_size=21, max_size=21).map(
    lambda values: squareform(np.array(values, dtype=float))
)


def cost(d, medoids):
    return d[list(medoids)].min(axis=0).sum()


@given(matrices, st.integers(1, 3))
def test_swap_costs_equal_brute_force(d, k):
    plain = [[cost(d, set(range(k)) - {q} | {i}) for i in range(7)] for q in range(k)]
    assert swap_costs(d, np.arange(k), np.arange(7)).tolist() == plain


def test_no_swap_is_left_on_a_larger_table():
    x = np.random.default_rng(0).random((200, 2))
    d = cdist(x, x, "cityblock")
    medoids = set(swap_until_stable(d, np.arange(5)))
    best = min(cost(d, medoids - {q} | {i}) for q in medoids for i in range(200))
    assert best == pytest.approx(cost(d, medoids))
    assert np.array_equal(cl.kmedoids(d * 1e-200, 5).labels, cl.kmedoids(d, 5).labels)
