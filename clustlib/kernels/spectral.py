"""Spectral clustering of points: a kernel turns them into a graph."""

from typing import Any

import numpy as np

from ..graphs import components
from ..spectral import SpectralClustering, spectral_clustering
from ..validation import Seed, as_class_count, as_points
from .bandwidths import bandwidth_trials, best_trial
from .functions import Kernel, kernel_matrix
from .sampling import number_distinct


def kernel_spectral_clustering(
    points: Any, k: int, *, kernel: Kernel | None = None, rng: Seed = 0
) -> SpectralClustering:
    """Split points into k classes by the spectral clustering of w_ij = K(x_i, x_j), for i ≠ j.

    With no ``kernel``, the radial kernel joins each point to its ten nearest neighbours, and the
    result is the best-scoring of ``bandwidth_trials``, with its ``bandwidth``. Then n
    has no limit, and k ≤ 100. With a ``kernel``, all pairs are joined, and n ≤ 5,000.

    >>> kernel_spectral_clustering([0, 100, 200, 5000, 5100, 5200], 2).labels.tolist()
    [0, 0, 0, 1, 1, 1]
    """
    if kernel is None:
        return best_trial(bandwidth_trials(points, k, rng=rng))
    W = kernel_matrix(points, kernel)
    W = W - np.diag(W.diagonal())  # a point is not its own neighbour
    _check_graph(W, points, k)
    return spectral_clustering(W, k, rng=rng)


def _check_graph(W: Any, points: Any, k: int) -> None:
    """Refuse, in the terms of points and kernels, a graph that cannot give k classes."""
    k = as_class_count(k, len(W))
    number_distinct(as_points(points), k)
    if W.min() < 0:
        i, j = np.unravel_index(W.argmin(), W.shape)
        raise ValueError(
            f"this kernel gives negative similarities, such as {W[i, j]:.3g} between points {i} "
            f"and {j}, and a graph's weights must be 0 or more: add an offset, or use no kernel"
        )
    if (pieces := components(W).max() + 1) > k:
        raise ValueError(
            f"this kernel leaves {pieces} components, more than k = {k}: "
            "widen its bandwidth, or give no kernel and let the bandwidth be chosen"
        )
