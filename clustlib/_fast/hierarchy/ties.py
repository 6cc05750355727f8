"""The rule for ties: of several equally close pairs, the first in the order of the rows merges.

Values that differ by rounding alone are equal. Otherwise 0.3 − 0.2 would beat 0.2 − 0.1, and
the tree would change with the unit.
"""

import numpy as np

from ..._inputs import TIE, Floats, Labels

TIED = 1 + TIE  # the largest ratio of two tied values


def first_smallest(values: Floats) -> int:
    """``first_least`` for a long row of values ≥ 0, of which it reads again only the start."""
    last = int(values.argmin())
    return int((values[: last + 1] <= values[last] * TIED).argmax())


def level(heights: Floats) -> Floats:
    """Replace each run of tied heights by the lowest of them, so that they are exactly equal."""
    order = np.argsort(heights)
    rising = heights[order]
    starts = np.ones(len(heights), dtype=bool)
    starts[1:] = rising[1:] > rising[:-1] * TIED
    levelled = np.empty_like(heights)
    levelled[order] = rising[starts][starts.cumsum() - 1]
    return levelled


def merging_order(first: Labels, second: Labels, heights: Floats) -> Labels:
    """Sort pairs by height, and tied pairs by their earlier and then their later row."""
    return np.lexsort((np.maximum(first, second), np.minimum(first, second), level(heights)))
