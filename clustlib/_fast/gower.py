"""Gower's dissimilarity, a few rows at a time, so that the work stays in the processor's cache."""

import numpy as np

from .._inputs import Floats

CELLS = 30_000


def gower_by_blocks(x: Floats, is_nominal: list[bool]) -> Floats:
    """Compute one triangle, with the operations of ``gower`` in the same order, and mirror it."""
    n = len(x)
    columns, known = np.ascontiguousarray(x.T), (~np.isnan(x)).astype(np.float32)
    ranges, is_complete = np.nanmax(x, axis=0) - np.nanmin(x, axis=0), known.min(axis=0) > 0
    d, height = np.empty((n, n)), max(CELLS // n, 16)
    for top in range(0, n, height):
        end = min(top + height, n)
        total, gap = np.zeros((2, end - top, end))
        for v in np.flatnonzero(ranges):
            np.subtract(columns[v, top:end, None], columns[v, :end], out=gap)
            np.abs(gap, out=gap)
            if is_nominal[v]:
                total += gap > 0
            else:
                gap /= ranges[v]
                total += gap if is_complete[v] else np.fmax(gap, 0, out=gap)
        total /= len(columns) if is_complete.all() else known[top:end] @ known[:end].T
        d[top:end, :end], d[:end, top:end] = total, total.T
    return d
