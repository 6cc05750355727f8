"""Single-point transfers in a feature space, which go on where moving centres stop."""

import numpy as np

from .._inputs import TIE
from ..validation import Floats, Labels


def transfer_points(squares: Floats, labels: Labels) -> Labels:
    """Make the best transfer of one point to another class, for as long as one lowers the inertia.

    Leaving class q saves n_q / (n_q − 1) d²(φ(x_i), g_q), and joining it costs n_q / (n_q + 1)
    times the same. This matters with a narrow kernel, under which a point pulls its own centre
    so hard that no other is ever nearer.
    """
    labels, rows = labels.copy(), np.arange(len(labels))
    sums = squares @ (labels[:, None] == np.arange(labels.max() + 1))  # Σ δ_ij over j in C_q
    slack = TIE * squares.max()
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
        sums[:, labels[i]] -= squares[i]
        sums[:, q] += squares[i]
        labels[i] = q
