"""Eigenvector entries for vertices of very small degree, such as outliers under a radial kernel."""

from contextlib import suppress

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import splu

from ..._inputs import Floats, Sparse

FAINT = 1e-6


def mend_faint_rows(W: Sparse, values: Floats, vectors: Floats) -> Floats:
    """Recompute, from their neighbours, the entries that are too small for an eigen-solver.

    Entry i of an eigenvector u of L_norm is √d_i v_i, where Σ_j (w_ij / d_i) v_j = (1 − λ) v_i.
    For a tiny d_i the solver returns only its rounding error, which normalising the row would
    blow up into a class drawn at random. The equations in v are free of that scale.
    """
    degrees = W.sum(axis=1)
    roots = np.sqrt(np.where(degrees > 0, degrees, 1))
    faint = (degrees > 0) & (roots < FAINT * np.hypot.reduce(roots))
    mended = vectors.copy()
    for column, value in enumerate(values):
        # A faint group that is a class of its own has large entries, which are right already.
        faint &= np.abs(vectors[:, column]) < FAINT
        rows = np.flatnonzero(faint)
        if len(rows) == 0 or vectors[:, column].min() >= 0:  # those of components are exact
            continue
        steps = W[rows]
        steps.data = steps.data / np.repeat(degrees[rows], np.diff(steps.indptr))
        system = (1 - value) * sparse.eye_array(len(rows)) - steps[:, rows]
        known = np.where(faint, 0, vectors[:, column] / roots)
        with suppress(RuntimeError):  # a singular system leaves these entries free
            solved = roots[rows] * splu(sparse.csc_array(system)).solve(steps @ known)
            if np.abs(solved).max() < FAINT:
                mended[rows, column] = solved
    return mended
