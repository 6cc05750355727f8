"""Interactive figures for the spectral clustering of a graph."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.colors import LinearSegmentedColormap, TwoSlopeNorm
from matplotlib.figure import Figure

from ..._inputs import Floats, LabelsLike
from ..._language import say
from ...comparison import compare
from ...cuts import cut
from ...graphs import Graph
from ...layouts import graph_layout
from ...partitions import as_labels
from ...plot import networks
from ...plot.matrices import heatmap
from ...plot.points import scatter
from ...plot.spectra import spectrum
from ...plot.style import COLORS, INK, MUTED, panels
from ...random_graphs import block_model
from ...spectral import eigengap, laplacian, laplacian_eigenpairs, spectral_clustering
from ..explorer import Explorer, Frame, explore

HEIGHT = 2.9
SIGNED = LinearSegmentedColormap.from_list("signed", [COLORS[0], "white", COLORS[1]], N=255)


def spectral_steps(graphs: Mapping[str, Graph]) -> Explorer:
    """The five steps of spectral clustering into two classes, on each of the named graphs."""
    frames = (
        Frame(
            {say("Graph"): name, say("Step"): step},
            figure,
            say("Step {step}. {caption}", step=step, caption=caption),
        )
        for name, graph in graphs.items()
        for step, (figure, caption) in enumerate(_five_steps(graph), start=1)
    )
    return explore(say("The five spectral steps"), frames, opening={say("Step"): 5})


def blurring_blocks(size: int, inside: float, between: Sequence[float]) -> Explorer:
    """Two blocks of ``size`` vertices and their spectrum, for each probability ``between`` them."""
    blocks, setting = np.repeat([0, 1], size), say("Probability between blocks")

    def frames() -> Iterator[Frame]:
        for chance in between:
            graph = block_model([size, size], [[inside, chance], [chance, inside]])
            result = spectral_clustering(graph, 2)
            values = result.eigenvalues[:10]
            figure, (left, right) = panels(1, 2, height=HEIGHT)
            heatmap(graph.weights.toarray(), colorbar=False, title=say("Edges, in W"), ax=left)
            left.set(xlabel=say("vertex"), ylabel=say("vertex"))
            spectrum(values, eigengap(values), title=say("First ten eigenvalues"), ax=right)
            right.set_ylim(-0.05, 1)
            caption = say(
                "λ₂ = {second:.2f} and λ₃ = {third:.2f}; the largest gap suggests k = {k}. "
                "With k = 2, the adjusted Rand index against the blocks is {index:.2f}.",
                second=values[1],
                third=values[2],
                k=eigengap(values),
                index=round(compare(blocks, result.labels).adjusted_rand, 2) + 0,
            )
            yield Frame({setting: float(chance)}, figure, caption)

    opening = {setting: between[len(between) // 4]}
    return explore(say("The spectrum of two blocks"), frames(), opening=opening)


def cut_edges(graph: Graph, partitions: Mapping[str, LabelsLike]) -> Figure:
    """Partitions of one graph side by side, with the edges that each cuts in black."""
    positions = graph_layout(graph)
    i, j, _ = graph.edges()
    figure, axes = panels(1, len(partitions), height=2.6, squeeze=False)
    for ax, (name, labels) in zip(axes[0], partitions.items(), strict=True):
        codes = as_labels(labels)
        networks.graph(graph, codes, positions=positions, names=False, legend=False, ax=ax)
        ax.set_title(name, fontsize=11)
        ax.collections[0].set_alpha(0.4)
        segments = np.stack([positions[i], positions[j]], axis=1)[codes[i] != codes[j]]
        ax.add_collection(LineCollection(list(segments), colors=INK, linewidths=1, zorder=0.5))
    return figure


def _five_steps(graph: Graph) -> Iterator[tuple[Any, str]]:
    """The figure and the caption of each step: what it starts from, and what it gives."""
    positions, W = graph_layout(graph), graph.weights.toarray()
    names = graph.names if graph.n <= 12 else None
    result = spectral_clustering(graph, 2)
    U, T = laplacian_eigenpairs(graph, 2)[1], result.embedding

    def draw_graph(ax: Axes, labels: Any, title: str) -> None:
        shown = names is not None
        networks.graph(
            graph, labels, positions=positions, names=shown, title=title, legend=False, ax=ax
        )

    def draw_matrix(ax: Axes, values: Floats, title: str) -> None:
        heatmap(values, title=title, names=names, annotate=False, colorbar=True, ax=ax)
        if names is None:
            ax.set(xticks=[], yticks=[], xlabel=say("vertex"), ylabel=say("vertex"))

    figure, (left, right) = panels(1, 2, height=HEIGHT)
    draw_graph(left, None, say("The graph"))
    draw_matrix(right, W, "W")
    yield (
        figure,
        say("The {m} edges fill the {n} × {n} matrix W.", m=len(graph.edges()[2]), n=graph.n),
    )

    figure, (left, right) = panels(1, 2, height=HEIGHT)
    L = laplacian(W)
    draw_matrix(left, W, "W")
    draw_matrix(right, L, say("Normalised Laplacian"))
    # Each sign has its own scale, or the small negative entries would be invisible.
    image = right.images[0]
    image.set(cmap=SIGNED, norm=TwoSlopeNorm(0, L.min(), 1))
    image.colorbar.set_ticks([L.min(), 0, 1], labels=[say("−{size:.2f}", size=-L.min()), "0", "1"])
    caption = say(
        "The diagonal is 1, and each edge gives a negative entry, down to {least:.2f}.",
        least=L.min(),
    )
    yield figure, caption

    figure, (left, right) = panels(1, 2, height=HEIGHT)
    first, second = result.eigenvalues[:2]
    spectrum(result.eigenvalues, 2, title=say("Smallest eigenvalues"), ax=left)
    _draw_rows(right, U, None, "U")
    caption = say(
        "The eigenvectors of {first:.3g} and {second:.3g} give each vertex a point.",
        first=first,
        second=second,
    )
    yield figure, caption

    figure, (left, right) = panels(1, 2, height=HEIGHT)
    lengths = np.linalg.norm(U, axis=1)
    _draw_rows(left, U, None, "U")
    _draw_rows(right, T, None, "T")
    caption = say(
        "The rows, of lengths {least:.2f} to {most:.2f}, are moved to the unit circle.",
        least=lengths.min(),
        most=lengths.max(),
    )
    yield figure, caption

    figure, (left, right) = panels(1, 2, height=HEIGHT)
    _draw_rows(left, T, result.labels, "T")
    draw_graph(right, result.labels, say("The classes"))
    caption = say(
        "k-means finds classes of {sizes[0]} and {sizes[1]}. The weight between them is {cut:g}.",
        sizes=np.bincount(result.labels),
        cut=cut(graph, result),
    )
    yield figure, caption


def _draw_rows(ax: Axes, rows: Floats, labels: Any, matrix: str) -> None:
    """The rows of U or T as points, beside the unit circle."""
    angles = np.linspace(-np.pi / 2, np.pi / 2, 60)
    ax.plot(np.cos(angles), np.sin(angles), color=MUTED, linewidth=0.8, zorder=0)
    title = say("Rows of {matrix}", matrix=matrix)
    scatter(rows, labels, title=title, legend=False, equal=False, ax=ax)
    ax.set(xlim=(0, 1.1), ylim=(-1.1, 1.1), aspect="equal")
    ax.set(xlabel=say("column 1"), ylabel=say("column 2"))
    ax.set_xticks([0, 1])
