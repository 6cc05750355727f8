"""The eigenvalues of a Laplacian, in increasing order."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from .. import _inputs
from .._inputs import PointsLike
from .._language import say
from .style import COLORS, axes_or_new, class_style, plain


def spectrum(
    eigenvalues: PointsLike,
    k: int | None = None,
    *,
    title: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw λ_j against j, counted from 1.

    Parameters
    ----------
    eigenvalues : list of numbers
        In any order.
    k : int, optional
        Mark the first k, and the gap after them.
    title : str, optional
    ax : Axes, optional
        Where to draw; a new figure by default.

    Examples
    --------
    >>> ax = spectrum([0, 0.1, 0.9, 1], k=2)
    """
    column = _inputs.numbers(eigenvalues, "eigenvalues").values
    if column.shape[1] != 1:
        raise ValueError(f"eigenvalues must be one list of numbers, not a table {column.shape}")
    values = np.sort(column[:, 0])
    ranks = np.arange(1, len(values) + 1)
    kept = 0 if k is None else _inputs.class_count(k, len(values))
    ax = axes_or_new(ax, height=2.8)
    size = float(np.clip(600 / len(values), 6, 36))
    ax.scatter(ranks[kept:], values[kept:], s=size, zorder=2, **class_style(0))
    ax.scatter(ranks[:kept], values[:kept], s=size, zorder=2, **class_style(1))
    if 0 < kept < len(values):
        ax.axhspan(values[kept - 1], values[kept], color=COLORS[4], alpha=0.18, linewidth=0)
    ax.xaxis.set_major_locator(MaxNLocator(nbins="auto", integer=True, steps=[1, 2, 5, 10]))
    ax.set_xlim(0.3, len(values) + 0.7)
    ax.set_xlabel(say("rank $j$"))
    ax.set_ylabel(say(r"eigenvalue $\lambda_j$"))
    if title:
        ax.set_title(plain(title), fontsize=11)
    return ax
