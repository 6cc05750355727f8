"""A relation as a picture: an arrow from i to j whenever i R j."""

from collections.abc import Hashable, Iterable

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Circle, FancyArrowPatch

from .. import _inputs
from .._inputs import Floats, MatrixLike
from .style import COLORS, INK, axes_or_new, plain


def on_a_circle(n: int, turn: float = 0) -> Floats:
    """Return n evenly spaced points, clockwise from the top, or from ``turn`` steps after it."""
    angles = 2 * np.pi * (np.arange(n) + turn) / n
    return np.column_stack([np.sin(angles), np.cos(angles)])


def arrows(
    relation: MatrixLike,
    *,
    names: Iterable[Hashable] | None = None,
    title: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw a relation: an arrow from i to j when i R j, and a ring when i R i.

    The individuals are placed on a circle. The limit is 20 of them.

    Parameters
    ----------
    relation : matrix
        Truth values, or zeros and ones.
    names : list, optional
        What to call the individuals. By default, the index of a DataFrame, or else 0, 1, 2…
    title : str, optional
    ax : Axes, optional
        Where to draw. By default, a new figure.

    Examples
    --------
    >>> len(arrows([[1, 1], [0, 0]], names="ab").patches)
    2
    """
    named = _inputs.relation(relation, names=names)
    r, n = named.values, len(named.values)
    _inputs.check_size(n, 20, "individuals joined by arrows", "Use cl.plot.heatmap(relation).")
    places = on_a_circle(n)
    ax = axes_or_new(ax)
    ax.scatter(places[:, 0], places[:, 1], color=INK, s=30, zorder=3)
    for name, (x, y) in zip(named.index, places, strict=True):
        ax.text(1.2 * x, 1.1 * y + np.copysign(0.36, y), plain(name), ha="center", va="center")
    for i, j in np.argwhere(r):
        if i == j:
            ax.add_patch(Circle(1.13 * places[i], 0.13, fill=False, color=COLORS[0]))
        elif i < j or not r[j, i]:  # one line with two heads serves for both directions
            heads = "<|-|>" if r[j, i] else "-|>"
            arrow = FancyArrowPatch(places[i], places[j], arrowstyle=heads, shrinkA=4, shrinkB=4)
            ax.add_patch(arrow).set(color=COLORS[0], mutation_scale=12)
    ax.set(xlim=(-1.6, 1.6), ylim=(-1.55, 1.65), aspect="equal")
    ax.set_axis_off()
    if title:
        ax.set_title(plain(title), fontsize=11)
    return ax
