import numpy as np
import pytest

import clustlib as cl
from clustlib._fast.kmeans import Search, Trial, greedy_plus_plus, merge_cheapest, more_centers
from clustlib.local_optima import plus_plus

UNIFORM = np.random.default_rng(0).random((2000, 3))


def test_tight_classes_need_one_start(monkeypatch):
    monkeypatch.delattr(Search, "swap")
    x = np.eye(4).repeat(50, axis=0) + np.random.default_rng(0).normal(size=(200, 4)) * 1e-15
    assert np.bincount(cl.kmeans(x, 4).labels).tolist() == [50] * 4


def test_the_cheapest_merge_depends_on_weights():
    centers = merge_cheapest(np.array([[0.0], [2], [6]]), np.array([90.0, 30, 2]), np.ones(3), 2)
    assert centers.ravel() == pytest.approx([0, 2.25])  # costs 90, 70.4 and 30 by hand


def test_a_factor_changes_the_cheapest_merge():
    centers, weights = np.array([[0.0], [2], [6]]), np.array([90.0, 30, 2])
    merged = merge_cheapest(centers, weights, np.array([0.1, 1, 1]), 2)  # costs 9, 7.04 and 30
    assert np.sort(merged.ravel()) == pytest.approx([12 / 92, 2])


def test_one_try_is_plain_plus_plus():
    fast = greedy_plus_plus(UNIFORM, np.ones(2000), 9, np.random.default_rng(1))
    assert np.array_equal(fast, plus_plus(UNIFORM, 9, np.random.default_rng(1)))


def test_the_best_of_many_weighted_draws():
    x, weights = np.array([[1.0], [10], [11], [12], [-1e6]]), np.array([1, 1, 1, 1, 1e-20])
    assert more_centers(x, weights, x[:, 0] ** 2, 1, np.random.default_rng(2), tries=60) == 11


@pytest.mark.parametrize("unit", [1, 0.01])
def test_far_apart_is_not_optimal(unit):
    x, weights = np.array([[0.0], [2], [10], [20]]), unit * np.array([100.0, 100, 1, 1])
    trial = Trial(
        np.array([0, 0, 1, 2]), np.array([[1.0], [10], [20]]), np.r_[1.0, 1, 0, 0], 200 * unit
    )
    # By hand: joining 10 and 20 costs a quarter as much.
    assert not Search(x, weights, 3, np.random.default_rng(0)).is_plainly_optimal(trial)


def test_a_winning_trial_goes_on():
    search, start = Search(UNIFORM, np.ones(2000), 4, np.random.default_rng(0)), UNIFORM[:4]
    rival = Trial(*search.settle(start, most=1), np.zeros(2000), np.inf)
    assert np.array_equal(search.settle(start, rival=rival)[0], search.settle(start)[0])


def test_no_transfer_is_left():
    found = cl.kmeans(UNIFORM[:900], 10)
    assert np.array_equal(cl.improve_by_transfers(UNIFORM[:900], found).labels, found.labels)


def test_swaps_find_a_hundred_groups():
    planted = np.arange(1000) % 100
    noise = np.random.default_rng(0).normal(scale=0.1, size=(1000, 2))
    assert np.array_equal(
        cl.kmeans(np.column_stack(divmod(planted, 10)) + noise, 100).labels, planted
    )
