"""The figures of the front page."""

import numpy as np
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

import clustlib as cl
from clustlib._language import say

from ...plot.style import COLORS, INK, MUTED, class_style, panels


def tangled_classes(points: np.ndarray, labels: np.ndarray) -> Figure:
    """Draw points by class, each joined to its nearest neighbours."""
    figure, ax = panels(height=2.7)
    i, j, _ = cl.as_graph(cl.neighbor_graph(points, 7)).edges()
    colors = [COLORS[a] if a == b else MUTED for a, b in zip(labels[i], labels[j], strict=True)]
    edges = np.stack([points[i], points[j]], axis=1)
    ax.add_collection(LineCollection(list(edges), colors=colors, linewidths=0.4, alpha=0.5))
    for q in np.unique(labels):
        ax.scatter(*points[labels == q].T, s=3.5, linewidths=0, **class_style(q))
    ax.set(aspect="equal", xmargin=0.01, ymargin=0.02)
    ax.set_axis_off()
    return figure


def spirals_rings_and_moons() -> np.ndarray:
    """Simulate seven groups of points that no straight line separates."""
    rng = np.random.default_rng(0)

    def curve(n: int, center: complex, radii: list[float], turns: list[float]) -> np.ndarray:
        t = np.linspace(0, 1, n) ** (0.7 if radii[0] < radii[1] else 1)
        radius, turn = np.interp(t, [0, 1], radii), np.interp(t, [0, 1], turns)
        z = center + radius * np.exp(2j * np.pi * turn)
        return np.column_stack([z.real, z.imag]) + rng.normal(scale=0.032, size=(n, 2))

    arms = [curve(330, 0, [0.3, 1.7], [arm / 3, arm / 3 + 0.95]) for arm in range(3)]
    rings = [curve(280, -2.85, [0.85, 0.85], [0, 1]), curve(130, -2.85, [0.35, 0.35], [0, 1])]
    moons = [
        curve(160, 2.8 - 0.3j, [0.7, 0.7], [-0.25, 0.25]),
        curve(160, 3.1 + 0.4j, [0.7, 0.7], [0.25, 0.75]),
    ]
    return np.vstack([*arms, *rings, *moons])


def three_ideas() -> Figure:
    """A relation, centres and a graph: one small result of each part of the course."""
    figure, (left, middle, right) = panels(1, 3, height=2.15)
    animals = cl.datasets.zoo().drop(columns="type").iloc[::4]
    order = np.argsort(cl.aggregate(animals).labels, kind="stable")
    alike = 1 - np.asarray(cl.matching_dissimilarity(animals))
    left.imshow(alike[np.ix_(order, order)], cmap="Blues", vmin=0.3)

    noise = np.random.default_rng(1).normal(scale=0.8, size=(60, 2))
    points = np.repeat([[0, 0], [2, 4], [4.5, 0.5]], 20, axis=0) + noise
    found = cl.kmeans(points, 3)
    spokes = np.stack([points, found.centers[found.labels]], axis=1)
    middle.add_collection(LineCollection(list(spokes), colors=MUTED, linewidths=0.5, zorder=0))
    for q, center in enumerate(found.centers):
        middle.scatter(*points[found.labels == q].T, s=12, linewidths=0, **class_style(q))
        middle.scatter(*center, s=60, edgecolors=INK, **class_style(q))

    graph = cl.datasets.karate()
    places, (i, j, _) = np.asarray(cl.graph_layout(graph)), graph.edges()
    edges = np.stack([places[i], places[j]], axis=1)
    right.add_collection(LineCollection(list(edges), colors=MUTED, linewidths=0.5, zorder=0))
    sides = cl.spectral_clustering(graph, 2).labels
    for q in range(2):
        right.scatter(*places[sides == q].T, s=24, linewidths=0, **class_style(q))

    titles = [say("I. Agreement"), say("II. Centres"), say("III. Links")]
    for ax, title in zip(figure.axes, titles, strict=True):
        ax.set_title(title, fontsize=13)
        ax.set_axis_off()
    return figure
