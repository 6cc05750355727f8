"""The inertia of a few points: from their centre or another point, and split by partitions."""

from collections.abc import Iterator, Sequence

import numpy as np
from matplotlib.axes import Axes

from ... import _inputs
from ..._inputs import Floats, Labels, PointsLike, check_size
from ..._language import say
from ...inertia import Inertia, decompose_inertia
from ...partitions import all_partitions, format_partition
from ...plot.points import scatter
from ...plot.style import INK, MUTED, class_style, panels
from ..explorer import Explorer, Frame, explore


def huygens(points: PointsLike, other: Sequence[float], names: Sequence[str]) -> None:
    """Join points of the plane to their centre of gravity, and beside that to another point."""
    xy = _inputs.points(points).values
    g, y = xy.mean(axis=0), np.array(other)
    _, axes = panels(1, 2, height=3.1, sharex=True, sharey=True)
    for ax, origin, letter in zip(axes, (g, y), "gy", strict=True):
        for point in xy:
            ax.plot(*np.transpose([origin, point]), color=MUTED, lw=1, zorder=0)
        mean = ((xy - origin) ** 2).sum(axis=1).mean()
        scatter(xy, names=names, equal=False, ax=ax)
        title = say("Mean $d^2$ to ${letter}$: {mean:.2f}", letter=letter, mean=mean)
        ax.set(title=title, aspect="equal")
    axes[1].plot(*np.transpose([g, y]), color=class_style(1)["color"], lw=2.5, ls="--")
    for ax, point, letter, offset in [
        (axes[0], g, "g", (5, -13)),
        (axes[1], g, "g", (5, -13)),
        (axes[1], y, "y", (-12, 4)),
    ]:
        ax.plot(*point, "P", color=INK, markersize=8)
        ax.annotate(f"${letter}$", point, offset, textcoords="offset points")


def inertia_split(points: PointsLike, names: Sequence[str]) -> Explorer:
    """Show the best partition of up to 7 points for each k, and two worse ones for k = 2 and 3."""
    xy = _inputs.points(points).values
    check_size(len(xy), 7, "points", "Draw one partition with cl.plot.scatter.")

    def frames() -> Iterator[Frame]:
        for k in range(1, len(xy) + 1):
            for rank, labels in _three_partitions(xy, k).items():
                split = decompose_inertia(xy, labels)
                figure, (left, right) = panels(1, 2, height=3.2, width_ratios=[4, 1])
                figure.set_layout_engine(None)  # fixed margins keep the frames aligned
                figure.subplots_adjust(left=0.09, right=0.98, bottom=0.15, top=0.97, wspace=0.35)
                _draw_spokes(left, xy, labels, names, split)
                _draw_bar(right, split)
                caption = say(
                    "Classes {classes}: within {split.within:.3f} "
                    "+ between {split.between:.3f} = total {split.total:.3f}.",
                    classes=format_partition(labels, names),
                    split=split,
                )
                yield Frame({say("Classes"): k, say("Partition"): rank}, figure, caption)

    opening = {say("Classes"): 2, say("Partition"): say("the best")}
    return explore(say("The inertia split"), frames(), opening=opening)


def _three_partitions(xy: Floats, k: int) -> dict[str, Labels]:
    # Rounding the key keeps tied partitions in the order in which they are listed.
    ranked = sorted(
        all_partitions(len(xy), k),
        key=lambda labels: -round(decompose_inertia(xy, labels).explained, 9),
    )
    if len(ranked) == 1 or k > 3:
        return {say("the best"): ranked[0]}
    return {
        say("the best"): ranked[0],
        say("a middle one"): ranked[len(ranked) // 2],
        say("the worst"): ranked[-1],
    }


def _draw_spokes(
    ax: Axes, xy: Floats, labels: Labels, names: Sequence[str], split: Inertia
) -> None:
    center = xy.mean(axis=0)
    for point, q in zip(xy, labels, strict=True):
        ax.plot(*np.transpose([point, split.centers[q]]), color=class_style(q)["color"], lw=1)
    for class_center in split.centers:
        ax.plot(*np.transpose([center, class_center]), color=MUTED, ls="--", zorder=0)
    scatter(xy, labels, centers=split.centers, legend=False, ax=ax)
    for name, point in zip(names, xy, strict=True):
        outward = tuple(np.where(point > center, 11, -11))
        ax.annotate(name, point, outward, textcoords="offset points", ha="center", va="center")
    ax.plot(*center, marker="+", color=INK, markersize=12, zorder=4)
    ax.annotate("$g$", center, xytext=(6, -12), textcoords="offset points")
    margin = 0.1 * np.ptp(xy, axis=0).max()
    ax.update_datalim([xy.min(axis=0) - margin, xy.max(axis=0) + margin])
    ax.autoscale_view()


def _draw_bar(ax: Axes, split: Inertia) -> None:
    parts = [
        ("$I_W$", 0, split.within, INK, "white"),
        ("$I_B$", split.within, split.between, "#DDDDDD", INK),
    ]
    for name, bottom, height, color, ink in parts:
        ax.bar(0, height, bottom=bottom, color=color)
        if height > 0.07 * split.total:
            ax.text(0, bottom + height / 2, name, color=ink, ha="center", va="center")
    ax.set(xticks=[], ylabel=say("inertia"), ylim=(0, 1.04 * split.total))
