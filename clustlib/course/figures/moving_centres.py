"""Chapter 7: moving centres, half a round at a time."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from scipy.spatial.distance import cdist

from ..._fast.lloyd import rounds as move_centers
from ...inertia import squared_norms
from ...plot.points import scatter
from ...plot.style import INK, MUTED, panels
from ...validation import Floats, Labels, as_points
from ..explorer import Explorer, Frame, explore


def moving_centers(points: Any, starts: Mapping[str, Any]) -> Explorer:
    """Show every half-round from each named list of centres, for points in a plane."""
    xy = as_points(points)

    def frames() -> Iterator[Frame]:
        for name, start in starts.items():
            for step, (ax, caption) in enumerate(_half_rounds(xy, as_points(start, "starts"))):
                yield Frame({"Start": name, "Step": step}, ax.figure, caption)

    opening = {"Start": next(iter(starts)), "Step": 2}
    return explore("Moving centres, step by step", frames(), opening=opening)


def _half_rounds(xy: Floats, before: Floats) -> Iterator[tuple[Axes, str]]:
    # The rounds keep the numbers of the starting centres, so a centre keeps its colour.
    rounds = list(move_centers(xy, before, np.ones(len(xy))))
    yield _draw(xy, None, before, before), "The starting centres, each in the region nearest to it."
    for number, (labels, after) in enumerate(rounds, start=1):
        assigned, moved = (squared_norms(xy - c[labels]).mean() for c in (before, after))
        yield (
            _draw(xy, labels, before, before),
            f"Round {number}: each point joins its nearest centre. J = {assigned:.3f}.",
        )
        end = " No point will change class: this is a fixed point." * (number == len(rounds))
        yield (
            _draw(xy, labels, before, after),
            f"Round {number}: each centre moves to the mean of its class. J = {moved:.3f}.{end}",
        )
        before = after


def _draw(xy: Floats, labels: Labels | None, before: Floats, after: Floats) -> Axes:
    figure, ax = panels(height=3.2)
    figure.set_layout_engine(None)  # fixed margins: the frames stay aligned, and draw faster
    figure.subplots_adjust(left=0.1, right=0.98, bottom=0.14, top=0.98)
    scatter(xy, labels, centers=after, legend=False, equal=False, ax=ax)
    if labels is None:
        ax.collections[0].set_color(MUTED)
    for old, new in zip(before, after, strict=True):
        ax.plot(*np.transpose([old, new]), color=INK, lw=1.2)
    margin = 0.08 * np.ptp(xy, axis=0).max()
    low, high = xy.min(axis=0) - margin, xy.max(axis=0) + margin
    grid = np.meshgrid(*np.linspace(low, high, 80).T)
    distances = cdist(after, np.dstack(grid).reshape(-1, 2), "sqeuclidean").reshape(-1, 80, 80)
    for q, own in enumerate(distances):
        lead = np.delete(distances, q, axis=0).min(axis=0, initial=own.max() + 1) - own
        ax.contour(*grid, lead, [0], colors=MUTED, linewidths=1, zorder=0)
    ax.set_aspect("equal")
    return ax
