"""Units in which squares neither overflow nor lose digits."""

import numpy as np

from .._inputs import Floats, is_constant


def power_of_two(values: Floats, axis: int | None = None) -> Floats:
    """A unit near the largest value. Dividing by it rounds nothing, and keeps squares in range."""
    largest = np.maximum(values.max(axis=axis), -values.min(axis=axis))
    return np.ldexp(0.5, np.frexp(largest)[1])


def gaps_in_safe_units(x: Floats, epsilon: float) -> Floats:
    """Move and rescale each column, which changes no standardised value. A constant becomes 0."""
    x = x / power_of_two(x, axis=0)
    return np.where(is_constant(x, epsilon), 0, x - x[0])
