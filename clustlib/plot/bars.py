"""Where to stop: the inertia of each axis, and the height of each merge, as bars."""

from collections.abc import Sequence
from textwrap import fill

from matplotlib.axes import Axes

from .. import _inputs
from .._inputs import Floats
from .._language import in_its_language, say
from ..classes_on_axes import ClassesOnAxes
from ..trees import Tree
from .maps import Result, axes_of
from .style import COLORS, MUTED, TickFormatter, axes_or_new

MAX_BARS = 20
MERGES = 15


@in_its_language
def scree(result: Result, *, language: str | None = None, ax: Axes | None = None) -> Axes:
    """Draw the share of the inertia on each axis.

    Parameters
    ----------
    result : PrincipalComponents, PrincipalAxes or Typology
        For a typology, the axes that it left out are hollow.
    language : "en" or "fr", optional
        By default, that of ``set_language``.
    ax : Axes, optional
        Where to draw. By default, in a new figure.

    Notes
    -----
    Only the first 20 axes are drawn.

    Examples
    --------
    >>> import clustlib as cl
    >>> ax = scree(cl.principal_axes(cl.datasets.iris()))
    """
    shares = 100 * axes_of(result).inertia["share"].to_numpy()
    kept = result.centers.shape[1] if isinstance(result, ClassesOnAxes) else len(shares)
    ax = axes_or_new(ax, height=2.8)
    numbers = range(1, min(len(shares), MAX_BARS) + 1)
    _two_kinds_of_bar(ax, numbers, shares[:MAX_BARS], kept, [say("kept"), say("left out")])
    is_cut = len(shares) > MAX_BARS
    ax.set_xlabel(
        say("axis (the first {n:,} of {all:,})", n=MAX_BARS, all=len(shares))
        if is_cut
        else say("axis")
    )
    ax.set_ylabel(say("share of the inertia (%)"))
    return ax


@in_its_language
def merge_heights(
    tree: Tree | ClassesOnAxes,
    *,
    k: int | None = None,
    language: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw the heights of the last merges of a tree, the last first.

    Parameters
    ----------
    tree : Tree or Typology
    k : int, optional
        The merges under the cut into k classes are hollow. By default, a typology's own.
    language : "en" or "fr", optional
        By default, that of ``set_language``.
    ax : Axes, optional
        Where to draw. By default, in a new figure.

    Notes
    -----
    The bar at j is the merge that goes from j classes to j − 1. There are 15 bars at most.

    Examples
    --------
    >>> import clustlib as cl
    >>> ax = merge_heights(cl.agglomerate([0, 1, 3, 7, 9]), k=2)
    """
    if isinstance(tree, ClassesOnAxes):
        k = tree.k if k is None else k
        tree = tree.tree
    if not isinstance(tree, Tree):
        raise ValueError("this draws the result of cl.agglomerate or cl.typology: pass that")
    above = tree.n if k is None else _inputs.class_count(k, tree.n) - 1
    heights = tree.heights[::-1][:MERGES]
    ax = axes_or_new(ax, height=2.8)
    texts = [say("above the cut"), say("under the cut")]
    _two_kinds_of_bar(ax, range(2, len(heights) + 2), heights, above, texts)
    height = say("rise in the sum of squares") if tree.linkage == "ward" else say("height")
    ax.set(xlabel=say("classes before the merge"), ylabel=fill(height, 26))
    return ax


def _two_kinds_of_bar(
    ax: Axes, places: Sequence[int], heights: Floats, full: int, texts: list[str]
) -> None:
    """Draw the first ``full`` bars filled and the others hollow."""
    ax.bar(places[:full], heights[:full], color=COLORS[0], label=texts[0])
    if full < len(places):
        ax.bar(places[full:], heights[full:], color="white", edgecolor=MUTED, label=texts[1])
        ax.legend(frameon=False)
    ax.set_xticks(places)
    ax.yaxis.set_major_formatter(TickFormatter())
