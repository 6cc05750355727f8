import numpy as np
import pytest

import clustlib as cl
from clustlib._fast.feature_space import feature_distances, transfer_points
from clustlib.kernel_centers import move_classes

CLOUD = np.random.default_rng(0).normal(size=(40, 3))


def dot(X, Y):
    return X @ Y.T


def squares(x):
    return np.subtract.outer(x, x).astype(float) ** 2


def test_kernel_kmeans_finds_the_enumerated_optimum_of_the_explicit_features():
    x, y = CLOUD[:7, :2].T
    features = np.column_stack([x * x, y * y, np.sqrt(2) * x * y])
    best = min(cl.decompose_inertia(features, labels).within for labels in cl.all_partitions(7, 3))
    kernel = cl.polynomial_kernel(2, offset=0)
    result = cl.kernel_kmeans(CLOUD[:7, :2], 3, kernel=kernel)
    assert result.inertia == pytest.approx(best)
    assert cl.kernel_inertia(CLOUD[:7, :2], result.labels, kernel) == pytest.approx(best)


def test_with_the_scalar_product_the_rounds_are_those_of_moving_centres():
    first, *_, last = cl.lloyd_steps(CLOUD, CLOUD[:4])
    labels = move_classes(feature_distances(dot(CLOUD, CLOUD)), first.labels)
    assert np.array_equal(cl.as_labels(labels), cl.as_labels(last))


def test_after_transfers_no_single_move_helps():
    points, kernel = CLOUD[:15], cl.radial_kernel(1)
    labels = transfer_points(feature_distances(kernel(points, points)), np.arange(15) % 3)
    moves = [np.where(np.arange(15) == i, q, labels) for i in range(15) for q in range(3)]
    least = min(cl.kernel_inertia(points, moved, kernel) for moved in moves)
    assert set(labels) == {0, 1, 2}
    assert cl.kernel_inertia(points, labels, kernel) == pytest.approx(least)


def test_distances_lost_in_rounding_are_refused():
    with pytest.raises(ValueError, match="centre and standardise"):
        cl.kernel_kmeans(10 * CLOUD + 1e9, 2, kernel=cl.linear_kernel())


def test_the_rounds_stop_before_they_lose_a_class():
    assert move_classes(squares([0, 1, 10, 11]), np.array([0, 1, 1, 2])).tolist() == [0, 1, 1, 2]


@pytest.mark.parametrize(("last", "labels"), [(7, [0, 1, 1]), (8.1, [0, 0, 1])])
def test_a_transfer_by_hand(last, labels):
    # Moving 4 saves 8, and costs 4.5 or 8.4.
    assert transfer_points(squares([0, 4, last]), np.array([0, 0, 1])).tolist() == labels


def test_the_default_kernel_follows_the_median_distance():
    for unit in (1, 1e-200, 1e200):
        result = cl.kernel_kmeans(np.array([0, 1, 5]) * unit, 2)
        assert result.inertia == pytest.approx((1 - np.exp(-1 / 16)) / 3)


def test_the_default_bandwidth_is_the_median_distance_between_different_points():
    # σ = 3, so the two values are at δ = 2 − 2/e, and I = ½ × ½ × δ.
    assert cl.kernel_kmeans([0, 0, 3, 3], 1).inertia == pytest.approx((1 - np.exp(-1)) / 2)
