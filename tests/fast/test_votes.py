import math

import numpy as np
import pytest

from clustlib._fast.votes import agreeing_pairs, costs_between_profiles, costs_by_products
from clustlib.aggregation import votes_to_costs


@pytest.mark.parametrize(("n", "p", "most"), [(1, 1, 1), (5, 3, 0), (60, 300, 3), (90, 7, 25)])
def test_equal_to_the_plain_count(n, p, most):
    codes = np.random.default_rng(0).integers(-1, most, size=(n, p))
    assert np.array_equal(costs_by_products(codes), votes_to_costs(codes))
    same = (codes[:, None] == codes) & (codes >= 0)
    assert agreeing_pairs(codes) == np.triu(same.sum(axis=2), 1).sum()


def test_a_profile_stands_for_its_copies():
    codes = np.array([[0, 1, -1], [0, 0, 0]])
    plain = votes_to_costs(codes[[0, 0, 0, 1, 1]] * [1, 0, 1])
    w, within = costs_between_profiles(codes * [1, 0, 1], np.array([3, 2]), math.inf)
    assert w[0, 1] == plain[:3, 3:].sum()
    assert within == np.triu(plain, 1).sum() - w[0, 1]
