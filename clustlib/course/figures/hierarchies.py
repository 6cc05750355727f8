"""The figures of chapter 8."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from ...hierarchy import agglomerate
from ...linkages import LINKAGES
from ...plot.points import scatter
from ...plot.style import panels
from ...plot.trees import dendrogram
from ...validation import Floats, Seed
from ..explorer import Explorer, Frame, explore


def bridged_groups(*, rng: Seed = 0) -> Floats:
    """Made-up points: two groups of 24, then a bridge of 9 between them, then one stray point."""
    generator = np.random.default_rng(rng)
    groups = generator.normal(0, 0.6, (48, 2)) + np.repeat([[0, 0], [4, 3]], 24, axis=0)
    bridge = np.linspace([0.8, 0.6], [3.2, 2.4], 9) + generator.normal(0, 0.04, (9, 2))
    return np.vstack([groups, bridge, [0.5, 3.5]])


def cut_the_tree(points: Any, counts: tuple[int, ...] = (2, 3, 4, 5)) -> Explorer:
    """Show each linkage's dendrogram, cut into k classes, beside the points of the plane."""

    def frames() -> Iterator[Frame]:
        for linkage in LINKAGES:
            tree = agglomerate(points, linkage)
            for k in counts:
                figure, (left, right) = panels(1, 2)
                figure.set_layout_engine("none")  # the axes stay still from frame to frame
                left.set_position((0.1, 0.16, 0.4, 0.8))
                right.set_position((0.6, 0.16, 0.38, 0.8))
                labels = tree.cut(k)
                dendrogram(tree, k=k, legend=False, ax=left)
                scatter(points, labels, legend=False, ax=right)
                sizes = ", ".join(map(str, np.bincount(labels)))
                caption = (
                    f"{linkage.capitalize()} linkage, cut between the heights "
                    f"{tree.heights[-k]:.2f} and {tree.heights[1 - k]:.2f}: classes of {sizes}."
                )
                yield Frame({"Linkage": linkage, "Classes": k}, figure, caption)

    return explore("A tree cut beside its points", frames())
