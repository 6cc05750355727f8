import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from sklearn.metrics import adjusted_rand_score, pairwise

import clustlib as cl
from clustlib.kernels import kernel_weights

SPIRALS = cl.datasets.spirals()
POINTS, SPIRAL = SPIRALS[["x", "y"]].to_numpy(), SPIRALS["spiral"].factorize()[0]
CLOUD = np.random.default_rng(0).normal(size=(40, 3))
small_tables = arrays(
    np.int8, st.tuples(st.integers(1, 14), st.just(2)), elements=st.integers(-5, 5)
)


def dot(X, Y):
    return X @ Y.T


@pytest.mark.parametrize(
    ("kernel", "peer"),
    [
        (cl.linear_kernel(), pairwise.linear_kernel(CLOUD) + 1),
        (cl.polynomial_kernel(3, 2), pairwise.polynomial_kernel(CLOUD, gamma=1, coef0=2)),
        (cl.radial_kernel(2), pairwise.rbf_kernel(CLOUD, gamma=1 / 4)),
    ],
)
def test_kernels_agree_with_scikit_learn(kernel, peer):
    assert np.allclose(cl.kernel_matrix(CLOUD, kernel), peer)


def test_the_spirals_give_the_results_of_notes_3():
    def index(method, kernel):
        return adjusted_rand_score(SPIRAL, method(POINTS, 2, kernel=kernel).labels)

    assert index(cl.kernel_spectral_clustering, cl.radial_kernel(207.28**-0.5)) == 1
    assert abs(index(cl.kernel_spectral_clustering, cl.linear_kernel())) < 0.02
    assert abs(index(cl.kernel_spectral_clustering, cl.polynomial_kernel(2))) < 0.02
    assert abs(index(cl.kernel_kmeans, cl.radial_kernel(5.57**-0.5))) < 0.02


@given(small_tables, st.integers(1, 4))
def test_there_are_k_classes_and_equal_points_stay_together(points, k):
    distinct = len(np.unique(points, axis=0))
    assume(k <= distinct)
    for method in (cl.kernel_spectral_clustering, cl.kernel_kmeans):
        labels = method(points, k).labels
        assert set(labels) == set(range(k))
        assert len(np.unique(np.column_stack([points, labels]), axis=0)) == distinct


@pytest.mark.parametrize("method", [cl.kernel_spectral_clustering, cl.kernel_kmeans])
@pytest.mark.parametrize(
    ("points", "k", "kernel", "message"),
    [
        ([0, 0, 0, 5, 5, 5], 3, None, "only 2 distinct points"),
        ([0, 0, 0, 5, 5, 5], 3, cl.radial_kernel(1), "only 2 distinct points"),
        ([0, np.nan], 1, None, "row 1"),
        ([0, 1], 0, None, "at least 1"),
        ([0, 1], 3, None, "only 2 individuals"),
        ([0, 1], 2, "radial", "kernel must be a function"),
        ([0, 1], 2, cl.radial_kernel, "kernel must be a function"),
        ([0, 1], 2, lambda X, Y: X * Y, r"shape \(2, 1\)"),
        ([0, 1], 2, lambda X, Y: X + 2 * Y.T, "not symmetric"),
        ([1, 1e200], 2, cl.polynomial_kernel(), "infinite value"),
        (np.arange(5001), 2, dot, "past the limit"),
    ],
)
def test_bad_input_is_refused(method, points, k, kernel, message):
    with pytest.raises(ValueError, match=message):
        method(points, k, kernel=kernel)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: cl.kernel_spectral_clustering([-3, -2, 1, 2, 5], 2, kernel=dot), "negative simil"),
        (
            lambda: cl.kernel_spectral_clustering([0, 50, 99], 2, kernel=cl.radial_kernel(1)),
            "widen",
        ),
        (lambda: cl.kernel_spectral_clustering(np.arange(200), 101), "neighbor_graph"),
        (lambda: cl.kernel_kmeans([0, 1], 2, kernel=lambda X, Y: abs(X - Y.T)), "negative eigen"),
        (lambda: cl.kernel_kmeans([-1, 1], 2, kernel=cl.polynomial_kernel(2, 0)), "only 1 of"),
        (lambda: cl.radial_kernel(0), "positive distance"),
        (lambda: cl.polynomial_kernel(2, -1), "offset"),
    ],
)
def test_unfit_kernels_and_settings_are_refused(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_the_weights_of_the_default_polynomial_kernel_by_hand():
    W = kernel_weights(np.c_[[1.0, 2, 3]], cl.polynomial_kernel())
    assert W.tolist() == [[0, 9, 16], [9, 0, 49], [16, 49, 0]]


def test_a_kernel_may_leave_exactly_k_components():
    found = cl.kernel_spectral_clustering([0, 1, 100, 101], 2, kernel=cl.radial_kernel(1))
    assert found.labels.tolist() == [0, 0, 1, 1]


def test_the_refusal_names_the_pair_with_the_negative_similarity():
    with pytest.raises(ValueError, match="-6 between points 1 and 2"):
        cl.kernel_spectral_clustering([1, 2, -3], 2, kernel=cl.linear_kernel(0))
