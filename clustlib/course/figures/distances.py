"""The figures on distances."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.patches import Ellipse

from ..._language import say
from ...plot.points import scatter
from ...plot.style import COLORS, INK, MUTED, panels
from ..explorer import Explorer, Frame, explore


def units_and_neighbours(
    birds: pd.DataFrame, species: pd.Series, bird: Any, grams: Sequence[int], count: int = 25
) -> Explorer:
    """Surround a bird's nearest neighbours, as the unit of mass (column 2) changes."""
    center = birds.loc[bird].to_numpy()

    def frames() -> Iterator[Frame]:
        for unit in grams:
            distances = np.hypot(*((birds.to_numpy() - center) / [1, unit]).T)
            radius = np.sort(distances)[count] * (1 + 1e-9)  # tied birds are all let in
            near = (distances <= radius) & (birds.index != bird)
            figure, ax = panels()
            scatter(birds, species, equal=False, ax=ax)
            ax.set(xlim=ax.get_xlim(), ylim=ax.get_ylim())
            ax.set(xlabel=say("bill length (mm)"), ylabel=say("body mass (g)"))
            ax.add_patch(Ellipse(center, 2 * radius, 2 * radius * unit, fill=False, color=INK))
            ax.scatter(*birds[near].to_numpy().T, s=42, facecolors="none", edgecolors=INK, lw=0.7)
            ax.scatter(*center, s=190, marker="*", color=INK, edgecolors="white", zorder=3)
            alike = (species[near] == species[bird]).sum()
            caption = say(
                "A gap of {unit:,} g counts as much as 1 mm. Of the {near} birds "
                "nearest to the starred {species}, {alike} are of its species.",
                unit=unit,
                near=near.sum(),
                species=species[bird],
                alike=alike,
            )
            yield Frame({say("Unit of mass (g)"): unit}, figure, caption)

    return explore(say("The nearest neighbours depend on the unit"), frames())


def unit_circles(correlation: float) -> Figure:
    """The points at distance 1 from the origin, for Minkowski's distances and for Mahalanobis's."""
    angles = np.linspace(0, 2 * np.pi, 401)
    circle = np.array([np.cos(angles), np.sin(angles)])
    root = np.linalg.cholesky([[1, correlation], [correlation, 1]])
    figure, (left, right) = panels(1, 2, height=3.7)
    for r, name, line in [(1, "$d_1$", "--"), (2, "$d_2$", "-"), (np.inf, r"$d_\infty$", ":")]:
        left.plot(*circle / np.linalg.norm(circle, r, axis=0), line, label=name)
    right.scatter(*root @ np.random.default_rng(0).normal(size=(2, 150)), s=5, color=MUTED)
    right.plot(*circle, color=COLORS[1], label="$d_2$")
    right.plot(*root @ circle, "-.", color=INK, label="Mahalanobis")
    for ax, reach in [(left, 1.3), (right, 2.3)]:
        ax.set(xlim=(-reach, reach), ylim=(-reach, reach), aspect="equal")
        ax.set(xlabel=say("variable 1"), ylabel=say("variable 2"))
        place = {"loc": "lower center", "bbox_to_anchor": (0.5, 1), "columnspacing": 0.8}
        ax.legend(ncols=3, frameon=False, **place)
    return figure
