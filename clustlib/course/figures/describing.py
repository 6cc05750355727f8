"""The figures of the chapter on describing classes."""

import re
from collections.abc import Iterator, Sequence
from statistics import NormalDist

import numpy as np
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from ... import _inputs
from ..._inputs import PointsLike
from ..._language import say
from ...mixed import mixed_classification
from ...plot.points import scatter
from ...plot.style import COLORS, INK, MUTED, class_style, panels
from ..explorer import Explorer, Frame, explore

DRAWS = 2_000


def normal_law() -> Figure:
    """Draw the standard normal curve, with the area between −2 and 2."""
    figure, ax = panels(height=2.4)
    t = np.linspace(-4, 4, 401)
    density = np.exp(-(t**2) / 2) / np.sqrt(2 * np.pi)
    tail = NormalDist().cdf(-2)
    ax.plot(t, density, color=INK)
    ax.fill_between(t, density, where=abs(t) <= 2, color=COLORS[5], alpha=0.6)
    ax.text(0, 0.15, say("area {area:.3f}", area=1 - 2 * tail), ha="center")
    for side in (-1, 1):
        text = say("area {area:.3f}", area=tail)
        ax.annotate(
            text, (2.3 * side, 0.01), (3 * side, 0.12), ha="center", arrowprops={"arrowstyle": "-"}
        )
    ax.set(xlabel="$t$", ylabel=say("density"), ylim=(0, 0.42))
    return figure


def random_classes(
    values: PointsLike, gap: float, sizes: Sequence[int] = (2, 5, 10, 20, 50, 150)
) -> Explorer:
    """Show the means of random classes of each size, beside a class whose mean is off by gap."""
    x = _inputs.points(values).values[:, 0]
    n, rng = len(x), np.random.default_rng(0)
    orders = rng.permuted(np.tile(x, (DRAWS, 1)), axis=1)
    edges = x.mean() + x.std() * np.linspace(-2.2, 2.2, 111)
    setting = say("Size of the class")

    def frames() -> Iterator[Frame]:
        for size in sizes:
            deviation = np.sqrt((n - size) / (n - 1) * x.var() / size)
            figure, ax = panels(height=2.8)
            counts = np.histogram(orders[:, :size].mean(axis=1), edges)[0]
            ax.stairs(counts, edges, fill=True, color=COLORS[5], label=say("random classes"))
            ax.axvline(x.mean() + gap, color=COLORS[1], linestyle="--", label=say("our class"))
            ax.set(xlabel=say("mean of the class"), ylabel=say("number of draws"))
            ax.legend(frameon=False, loc="upper right")
            caption = say(
                "The mean of a random class of {size} has the standard deviation {deviation:.0f}. "
                "A difference of {gap:g} has the test value {value:.1f}.",
                size=size,
                deviation=deviation,
                gap=gap,
                value=gap / deviation,
            )
            yield Frame({setting: size}, figure, re.sub(r"-(?=\d)", "−", caption))

    title = say("One difference, for classes of several sizes")
    return explore(title, frames(), opening={setting: sizes[len(sizes) // 2]})


def shrink_and_join(points: PointsLike, k: int, groups: int) -> Figure:
    """Draw the groups of a mixed classification in the plane, then its final classes."""
    x = _inputs.points(points).values
    result = mixed_classification(x, k, groups=groups)
    group, cut = result.stages["group"].to_numpy(), result.stages["cut"].to_numpy()
    figure, (left, right) = panels(1, 2, height=2.9, sharex=True, sharey=True)
    for number in range(result.tree.n):
        members, style = x[group == number], class_style(cut[group == number][0])
        center = members.mean(axis=0)
        rays = LineCollection([[center, point] for point in members], color=MUTED, linewidth=0.4)
        left.add_collection(rays)
        left.scatter(*center, s=3 * len(members), zorder=3, **style)
    left.set_title(say("{count} groups, joined by Ward", count=result.tree.n))
    left.set(xlabel="variable 1", ylabel="variable 2")
    scatter(x, result.labels, legend=False, equal=False, ax=right)
    right.set(title=say("after consolidation"), ylabel="")
    for ax in (left, right):
        ax.set_aspect("equal")
    return figure


def turning_axis(points: PointsLike, angles: Sequence[int] = range(0, 180, 20)) -> Explorer:
    """Show the projection of a plane cloud on a line through its centre, at each angle."""
    x = _inputs.points(points).values
    x = x - x.mean(axis=0)
    reach, total = 1.15 * np.hypot(*x.T).max(), x.var(axis=0).sum()
    lines = {a: np.array([np.cos(np.radians(a)), np.sin(np.radians(a))]) for a in angles}
    kept = {angle: (x @ u).var() for angle, u in lines.items()}
    turn = np.linspace(0, np.pi, 91)
    curve = (x @ [np.cos(turn), np.sin(turn)]).var(axis=0)

    def frames() -> Iterator[Frame]:
        for angle, u in lines.items():
            feet = np.outer(x @ u, u)
            figure, (left, right) = panels(1, 2, height=2.9)
            left.axline((0, 0), tuple(u), color=INK, linewidth=1)
            left.add_collection(LineCollection(list(np.stack([x, feet], 1)), color=MUTED, lw=0.7))
            left.plot(*x.T, "o", color=COLORS[0], markersize=4)
            left.plot(*feet.T, "s", color=COLORS[1], markersize=3)
            left.set(xlim=(-reach, reach), ylim=(-reach, reach), aspect="equal")
            left.set(xlabel=say("first variable"), ylabel=say("second variable"))
            right.plot(np.degrees(turn), curve, color=MUTED)
            right.plot(angle, kept[angle], "s", color=COLORS[1])
            right.set(
                xlabel=say("angle (degrees)"), ylabel=say("inertia on the line"), ylim=(0, total)
            )
            caption = say(
                "At {angle}°, the line keeps {share:.0%} of the inertia.",
                angle=angle,
                share=kept[angle] / total,
            )
            yield Frame({"Angle": angle}, figure, caption)

    best = max(kept, key=kept.__getitem__)
    return explore(say("The inertia that a line keeps"), frames(), opening={"Angle": best})
