"""The axes of inertia of a cloud, by a singular value decomposition."""

import numpy as np

from .._inputs import Floats

BLOCK = 8_192  # rows


def weighted_svd(z: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """Return what ``axes_of_inertia`` returns, for the first min(n, p) axes.

    If √M Z = A S Bᵀ, then V = B S² Bᵀ. V is never formed: it is large for a wide table, and it
    loses the digits of small eigenvalues. A long table is first reduced, block by block, to the
    triangle R of its QR decomposition, which has the same S and B.
    """
    step = max(BLOCK, 2 * z.shape[1])
    r = z[:0]
    for start in range(0, len(z), step):
        rows = slice(start, start + step)
        r = np.vstack([r, np.sqrt(weights[rows, None]) * z[rows]])
        if len(r) > z.shape[1]:
            r = np.asarray(np.linalg.qr(r, mode="r"))
    _, singular_values, axes = np.linalg.svd(r, full_matrices=False)
    singular_values[singular_values < 1e-12 * singular_values[0]] = 0  # flat, up to rounding
    largest = np.abs(axes).round(8).argmax(axis=1)
    return singular_values**2, axes.T * np.sign(axes[np.arange(len(axes)), largest])
