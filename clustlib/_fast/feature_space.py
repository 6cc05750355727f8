"""What kernel k-means needs beside its rounds: safe distances, k-means++ and Hartigan's transfers.

All work on the matrix δ of the squared distances between the points φ(x_i).
"""

import numpy as np
from scipy import linalg

from .._inputs import TIE, Floats, Labels
from .kmeans import draw


def is_semidefinite(K: Floats) -> bool:
    """Whether K has no negative eigenvalue, up to rounding."""
    slack = 1e-12 * len(K) * np.abs(K).max()  # what rounding can take from an eigenvalue
    try:
        linalg.cholesky(K + (slack or 1) * np.eye(len(K)), overwrite_a=True)
    except linalg.LinAlgError:
        return False
    return True


def feature_distances(K: Floats) -> Floats:
    """Return the squared distances δ_ij = K_ii − 2 K_ij + K_jj between the points φ(x_i)."""
    return np.maximum(np.add.outer(K.diagonal(), K.diagonal()) - 2 * K, 0)


def plus_plus_start(delta: Floats, k: int, rng: np.random.Generator) -> Labels:
    """k-means++: draw k points, each far from those before it, and gather the rest around them."""
    seeds = [draw(np.ones(len(delta)), 1, rng)[0]]
    gaps = delta[seeds[0]]
    while len(seeds) < k and gaps.max() > 0:  # fewer classes if δ tells fewer points apart
        seeds.append(draw(gaps, 1, rng)[0])
        gaps = np.minimum(gaps, delta[seeds[-1]])
    return delta[:, seeds].argmin(axis=1)


def transfer_points(delta: Floats, labels: Labels) -> Labels:
    """Make the best transfer of one point to another class, for as long as one lowers the inertia.

    Leaving class q saves n_q / (n_q − 1) d²(φ(x_i), g_q), and joining it costs n_q / (n_q + 1)
    times the same. This matters with a narrow kernel, under which a point pulls its own centre
    so hard that no other is ever nearer.
    """
    labels, rows = labels.copy(), np.arange(len(labels))
    sums = delta @ (labels[:, None] == np.arange(labels.max() + 1))  # Σ δ_ij over j in C_q
    slack = TIE * delta.max()
    while True:
        sizes = np.bincount(labels).astype(np.float64)
        distances = sums / sizes - np.bincount(labels, sums[rows, labels]) / (2 * sizes**2)
        own = sizes[labels]
        savings = np.where(own > 1, own / np.maximum(own - 1, 1) * distances[rows, labels], 0)
        gains = savings[:, None] - sizes / (sizes + 1) * distances
        gains[rows, labels] = 0
        if gains.max() <= 2 * slack:
            return labels
        i, q = np.argwhere(gains >= gains.max() - slack)[0]
        sums[:, labels[i]] -= delta[i]
        sums[:, q] += delta[i]
        labels[i] = q
