"""A partition as a vector with an entry for each pair, and its exact cost."""

import math

import numpy as np

from ..._inputs import Floats, Labels


def together(labels: Labels) -> np.ndarray:
    """Return x_ij for the pairs i < j, in the order (0, 1), (0, 2), …, (1, 2), …"""
    order = np.arange(len(labels))
    return (labels[:, None] == labels)[order[:, None] < order]


def total_cost(w: Floats, labels: Labels) -> float:
    """Return the sum of w_ij over the pairs i < j in one class, rounded only once."""
    return math.fsum(w[np.triu(labels[:, None] == labels, 1)].tolist())
