import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from clustlib._fast.lloyd import RunningCenters, fixed_point, hamerly_rounds, lloyd_rounds
from clustlib.moving_centers import move_centers


def grid_points(low, high, reach=3):
    cell = st.integers(-reach, reach)
    return st.lists(st.tuples(cell, cell), min_size=low, max_size=high).map(np.array)


@pytest.mark.parametrize(("n", "k"), [(30, 4), (30, 12), (600, 20)])
def test_ends_where_the_plain_loop_ends(n, k):
    rng = np.random.default_rng(n + k)
    x, centers = rng.normal(size=(n, 2)), 3 * rng.normal(size=(k, 2))  # some attract no point
    assert np.array_equal(fixed_point(x, centers, np.ones(n)), move_centers(x, centers)[0])


def assert_same_rounds(points, centers, weights):
    both = (move(points, centers, weights) for move in (lloyd_rounds, hamerly_rounds))
    for plain, bounded in zip(*both, strict=True):
        assert np.array_equal(plain[0], bounded[0])
        np.testing.assert_allclose(bounded[1], plain[1], rtol=1e-13, atol=1e-15)


@given(grid_points(4, 40), grid_points(1, 6, reach=9))
def test_bounded_equals_plain_with_ties_and_empty_classes(x, centers):
    assume(len(np.unique(x, axis=0)) >= len(centers))
    assert_same_rounds(x / 10, centers / 10, np.ones(len(x)))


@pytest.mark.parametrize(("p", "k", "far"), [(1, 5, 0), (2, 60, 0), (12, 9, 0), (3, 8, 1e9)])
def test_bounded_equals_plain_over_many_rounds(p, k, far):
    x = np.random.default_rng(p).random((3000, p))
    x[::2] += far  # far from the origin, |x|² − 2 x·c + |c|² has no correct digit
    assert_same_rounds(x, x[:k], np.ones(3000))


def test_bounded_equals_plain_with_weights():
    x = np.random.default_rng(0).random((2000, 3))
    assert_same_rounds(x, np.vstack([x[:11], [9, 9, 9]]), 0.1 + np.arange(2000) % 3)


def test_running_centres_survive_the_visit_of_an_outlier():
    x = np.r_[np.arange(40) / 7, 1e18][:, None]
    running = RunningCenters(x, np.ones(41))
    for host in (0, 1, 0):
        labels = np.r_[np.arange(40) % 2, host]
        assert running.of(labels)[1 - host] == pytest.approx(x[labels != host].mean())


def test_running_centres_survive_the_visit_of_a_heavy_point():
    x, weights = np.r_[np.arange(40) / 7, 0][:, None], np.r_[np.full(40, 0.1), 1e18]
    running = RunningCenters(x, weights)
    for host in (0, 1, 0):
        labels = np.r_[np.arange(40) % 2, host]
        assert running.of(labels)[1 - host] == pytest.approx(x[labels != host].mean())
