"""The criteria for k, one at a time or side by side, and the silhouettes of one partition."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from .._inputs import shown
from .._language import say
from ..choosing_k import Criteria, chosen_k
from .style import COLORS, INK, axes_or_new, class_groups, class_style, panels, plain

SCORES_UP_TO_ONE = ("silhouette", "eigengap", "stability")
MAX_BARS = 1_000


def criterion(table: pd.DataFrame, column: str | None = None, *, ax: Axes | None = None) -> Axes:
    """Draw a criterion's score against k, and ring the best k. A gap has a bar for its error.

    Parameters
    ----------
    table : DataFrame
        From ``inertia_drops``, ``tree_jumps``, ``mean_silhouettes``, ``eigengaps``, ``stability``
        or ``gap_statistic``.
    column : str, optional
        Another column to draw, in place of the score.
    ax : Axes, optional

    Examples
    --------
    >>> from clustlib import inertia_drops
    >>> criterion(inertia_drops([0, 1, 10, 11]), "inertia").get_ylabel()
    'inertia'
    """
    if not isinstance(table, pd.DataFrame):
        raise ValueError("table must be one criterion's: for choose_k, use cl.plot.criteria")
    if column is not None and column not in table:
        raise ValueError(f"the table has no column {shown(column)}: choose from {list(table)}")
    scores = table.iloc[:, -1] if column is None else table[column]
    ax = axes_or_new(ax, height=2.8)
    if scores.name == "gap" and "error" in table:
        finite = table[np.isfinite(scores)]
        ax.errorbar(
            finite.index, finite["gap"], finite["error"], fmt="none", color=COLORS[0], capsize=3
        )
    return _curve(scores, chosen_k(table), ax)


def criteria(result: Criteria) -> Figure:
    """Draw the inertia, then each of the five criteria with its best k ringed.

    Parameters
    ----------
    result : Criteria
        From ``choose_k``.

    Examples
    --------
    >>> from clustlib import choose_k
    >>> len(criteria(choose_k([0, 1, 2, 20, 21, 22])).axes)
    6
    """
    if not hasattr(result, "best"):
        raise ValueError("criteria draws the result of cl.choose_k(points): pass that")
    figure, axes = panels(3, 2, height=5.8)
    title = say("within-class cost" if result.inertia.name == "cost" else "within-class inertia")
    _curve(result.inertia, None, axes.flat[0]).set_title(title, fontsize=10)
    for ax, (name, k) in zip(axes.flat[1:], result.best.items(), strict=True):
        title = say("{name}: best at k = {k}", name=_criterion_name(name), k=k)
        _curve(result.table[name], k, ax).set_title(title, fontsize=10)
    return figure


def silhouettes(table: pd.DataFrame, *, ax: Axes | None = None) -> Axes:
    """Draw a bar for each individual, class by class, and a dashed line at the mean.

    Parameters
    ----------
    table : DataFrame
        From ``cl.silhouettes``. A class of more than 1 000 is drawn by 1 000 of its quantiles.
    ax : Axes, optional

    Examples
    --------
    >>> import clustlib as cl
    >>> silhouettes(cl.silhouettes([0, 1, 5, 6], [0, 0, 1, 1])).get_xlabel()
    'silhouette'
    """
    if not isinstance(table, pd.DataFrame) or not {"class", "silhouette"} <= set(table.columns):
        raise ValueError("this draws the result of cl.silhouettes(points, labels): pass that")
    ax, scores = axes_or_new(ax), table["silhouette"].to_numpy()
    top, middles, names = 0.0, [], []
    for style, _, members in class_groups(table["class"], len(table)):
        size = int(members.sum())
        bars = np.quantile(scores[members], np.linspace(1, 0, min(size, MAX_BARS)))
        edges, color = np.linspace(top, top + size, len(bars) + 1), class_style(style)["color"]
        ax.stairs(bars, edges, orientation="horizontal", fill=True, color=color)
        middles.append(top + size / 2)
        names.append(plain(table["class"].iloc[members.argmax()]))
        top += size + 0.02 * len(scores)
    ax.axvline(scores.mean(), color=INK, linestyle="--", linewidth=1)
    ax.set_yticks(*((middles, names) if len(names) <= 30 else ([],)))
    ax.set(xlabel="silhouette", ylabel=say("class"), xlim=(min(-0.1, scores.min() - 0.05), 1))
    ax.set_ylim(top, -0.02 * len(scores))
    return ax


def _curve(scores: pd.Series, best: int | None, ax: Axes) -> Axes:
    finite = scores.where(np.isfinite(scores))
    ax.plot(finite.index, finite, marker="o", markersize=4, color=COLORS[0])
    if best is not None:
        ax.axvline(best, color=COLORS[1], linewidth=0.8, linestyle=":")
        ax.plot(best, finite[best], "o", markersize=11, fillstyle="none", color=COLORS[1])
    ax.set(xlabel="$k$", ylabel=_criterion_name(scores.name), xlim=(0.5, scores.index.max() + 0.5))
    ax.xaxis.set_major_locator(MaxNLocator(11, integer=True))
    ax.margins(y=0.15)
    # A fixed scale lets two data sets be compared, and keeps a flat curve looking flat.
    lowest = ax.get_ylim()[0] if scores.name == "gap" else finite.min()
    ax.set_ylim(min(0, lowest), 1.08 if scores.name in SCORES_UP_TO_ONE else None)
    return ax


def _criterion_name(column: object) -> str:
    return say("gap statistic") if column == "gap" else plain(say(str(column)))
