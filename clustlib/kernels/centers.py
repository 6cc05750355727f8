"""Kernel k-means: moving centres in a kernel's feature space, which is never computed."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import linalg
from scipy.spatial.distance import pdist

from .._fast.kmeans import draw
from .._fast.lloyd import nearest
from .._inputs import TIE, first_least
from .._results import sizes_of
from ..distances import power_of_two
from ..labels import as_labels
from ..validation import Floats, Labels, Seed, as_class_count, as_points, check_size
from .functions import MAX_POINTS, Kernel, kernel_matrix, radial_kernel
from .sampling import number_distinct
from .transfers import transfer_points


@dataclass(frozen=True, eq=False)
class KernelKMeans:
    """The classes ``labels``, and their within-class ``inertia`` in the feature space."""

    labels: Labels
    inertia: float

    def __repr__(self) -> str:
        return f"KernelKMeans({sizes_of(self.labels)}, inertia={self.inertia:.6g})"


def kernel_kmeans(
    points: Any, k: int, *, kernel: Kernel | None = None, rng: Seed = 0
) -> KernelKMeans:
    """Look for the k classes that minimise I_W = (1/n) Σ_i d²(φ(x_i), g_q(i)), where K = φ·φ.

    A run is a k-means++ start, moving centres, then single-point transfers, and the best of 30
    is kept (of 10, past 1,000 points). The default kernel is radial, with the median distance
    between two different points as its bandwidth. The limit is 5,000 points.

    >>> kernel_kmeans([0, 2, 10, 12], 2, kernel=lambda X, Y: X @ Y.T)
    KernelKMeans(sizes=[2, 2], inertia=1)
    """
    X, generator = as_points(points), np.random.default_rng(rng)
    k = as_class_count(k, len(X))
    check_size(len(X), MAX_POINTS, "points for kernel k-means", "Use kernel_spectral_clustering")
    number_distinct(X, k)
    squares = feature_distances(kernel_matrix(X, _median_kernel(X) if kernel is None else kernel))
    starts = 30 if len(X) <= 1_000 else 10
    runs = [move_classes(squares, _start(squares, k, generator)) for _ in range(starts)]
    runs = [transfer_points(squares, labels) for labels in runs]
    inertias = np.array([_inertia(squares, labels) for labels in runs])
    best = first_least(inertias)
    return KernelKMeans(as_labels(runs[best]), float(inertias[best]))


def kernel_inertia(points: Any, labels: Any, kernel: Kernel) -> float:
    """Return the within-class inertia of a partition in the feature space, for n ≤ 5,000.

    >>> round(kernel_inertia([0, 2, 10, 12], [0, 0, 0, 1], lambda X, Y: X @ Y.T), 6)
    14.0
    """
    squares = feature_distances(kernel_matrix(points, kernel))
    return _inertia(squares, as_labels(labels, len(squares)))


def feature_distances(K: Floats) -> Floats:
    """Return the squared distances δ_ij = K_ii − 2 K_ij + K_jj between the points φ(x_i)."""
    slack = 1e-12 * len(K) * np.abs(K).max()  # what rounding can take from an eigenvalue
    try:
        linalg.cholesky(K + (slack or 1) * np.eye(len(K)), overwrite_a=True)
    except linalg.LinAlgError:
        raise ValueError(
            "the kernel's matrix has a negative eigenvalue, so it holds no scalar products: "
            "use a linear, polynomial or radial kernel"
        ) from None
    squares = np.maximum(np.add.outer(K.diagonal(), K.diagonal()) - 2 * K, 0)
    if 0 < squares.max() < 1e-12 * K.max():
        raise ValueError(
            "the kernel's values are so nearly equal that the distances between the points are "
            "lost in rounding: centre and standardise the table, or choose another kernel"
        )
    return squares


def distances_to_centers(squares: Floats, labels: Labels) -> Floats:
    """Return d²(φ(x_i), g_q) = (1/n_q) Σ_j δ_ij − (1/2n_q²) Σ_j Σ_ℓ δ_jℓ, for j and ℓ in C_q."""
    members = labels[:, None] == np.arange(labels.max() + 1)
    averaging = members / members.sum(axis=0)
    to_members = squares @ averaging
    class_inertias = (averaging * to_members).sum(axis=0) / 2
    return np.maximum(to_members - class_inertias, 0)


def move_classes(squares: Floats, labels: Labels) -> Labels:
    """Give each point to the nearest centre of gravity, for as long as the inertia falls."""
    rows, k, least = np.arange(len(labels)), labels.max() + 1, np.inf
    while True:
        distances = distances_to_centers(squares, labels)
        inertia = distances[rows, labels].mean()
        if inertia >= least * (1 - TIE):
            return labels
        least, labels = inertia, nearest(distances, labels)
        _fill_empty_classes(labels, distances[rows, labels], k)


def _fill_empty_classes(labels: Labels, spread: Floats, k: int) -> None:
    """Give each empty class the point farthest from its centre, from a class that can spare it."""
    for empty in np.flatnonzero(np.bincount(labels, minlength=k) == 0):
        labels[np.argmax(np.where(np.bincount(labels)[labels] > 1, spread, -1))] = empty


def _start(squares: Floats, k: int, rng: np.random.Generator) -> Labels:
    """k-means++: draw k points, each far from those before it, and gather the rest around them."""
    seeds = [draw(np.ones(len(squares)), 1, rng)[0]]
    gaps = squares[seeds[0]]
    while len(seeds) < k:
        if gaps.max() == 0:
            raise ValueError(
                f"this kernel tells only {len(seeds)} of the points apart, fewer than k = {k}: "
                "centre and standardise the table, or choose another kernel"
            )
        seeds.append(draw(gaps, 1, rng)[0])
        gaps = np.minimum(gaps, squares[seeds[-1]])
    return nearest(squares[:, seeds])


def _inertia(squares: Floats, labels: Labels) -> float:
    return float(distances_to_centers(squares, labels)[np.arange(len(labels)), labels].mean())


def _median_kernel(points: Floats) -> Kernel:
    unit = power_of_two(points)
    distances = pdist(points / unit)
    return radial_kernel(np.median(distances[distances > 0]) * unit if distances.any() else 1)
