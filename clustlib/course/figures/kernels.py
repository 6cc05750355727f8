"""Interactive figures for kernels."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from matplotlib.collections import LineCollection

from ..._language import say
from ...comparison import compare
from ...graphs import components
from ...kernels import kernel_matrix, kernel_spectral_clustering, radial_kernel
from ...neighbors import epsilon_graph, neighbor_graph
from ...plot.points import scatter
from ...plot.spectra import spectrum
from ...plot.style import MUTED, panels
from ..explorer import Explorer, Frame, explore

VISIBLE = 0.005  # the lightest edge that is drawn


def spiral_bandwidths(points: Any, truth: Any, bandwidths: Sequence[float]) -> Explorer:
    """The graph, the two classes and the spectrum that each bandwidth gives in a plane."""
    xy = np.asarray(points, dtype=float)

    def frames() -> Iterator[Frame]:
        for bandwidth in bandwidths:
            kernel = radial_kernel(bandwidth)
            result = kernel_spectral_clustering(xy, 2, kernel=kernel)
            W = kernel_matrix(xy, kernel)
            edges = np.argwhere(np.triu(W > VISIBLE, k=1))
            figure, (left, right) = panels(1, 2, height=3.0, width_ratios=[3, 2])
            widths = 0.25 + W[edges[:, 0], edges[:, 1]]
            left.add_collection(LineCollection(list(xy[edges]), lw=widths, color=MUTED, zorder=0))
            title = say("σ = {sigma:g}", sigma=bandwidth)
            scatter(points, result.labels, legend=False, title=title, ax=left)
            spectrum(result.eigenvalues[:6], 2, ax=right)
            index = round(compare(result.labels, truth).adjusted_rand, 2) + 0.0
            second, third = result.eigenvalues[1:3]
            caption = say(
                "With σ = {sigma:g}, λ₂ = {second:.3g} and λ₃ = {third:.3g}. "
                "The adjusted Rand index against the spirals is {index:.2f}.",
                sigma=bandwidth,
                second=second,
                third=third,
                index=index,
            )
            yield Frame({say("Bandwidth"): bandwidth}, figure, caption)

    opening = {say("Bandwidth"): bandwidths[len(bandwidths) // 2]}
    return explore(say("The bandwidth on the spirals"), frames(), opening=opening)


def three_graphs() -> Explorer:
    """The ε-graph and the two neighbour graphs of a dense group beside a sparse one."""
    group = np.repeat([0, 1], [25, 15])
    grids = [*np.ndindex(5, 5), *np.ndindex(5, 3)]
    moved = grids + np.random.default_rng(0).uniform(-0.3, 0.3, (40, 2))
    xy = np.where(group[:, None] == 0, 0.3 * moved + [0, 0.4], moved + np.array([2.1, 0]))
    graphs = [(say("ε-graph"), r, epsilon_graph(xy, radius=r)) for r in (0.4, 0.8, 1.2, 1.6)]
    for name, mutual in [(say("neighbour graph"), False), (say("mutual graph"), True)]:
        graphs += [(name, m, neighbor_graph(xy, m, mutual=mutual)) for m in (1, 2, 4, 8)]

    def frames() -> Iterator[Frame]:
        for name, value, graph in graphs:
            i, j, weights = graph.edges()
            ax = scatter(xy, group, legend=False, ax=panels(1, 1, height=2.8)[1])
            lines = list(np.stack([xy[i], xy[j]], axis=1))
            ax.add_collection(LineCollection(lines, lw=1.2 * weights, color=MUTED, zorder=0))
            caption = say(
                "Edges: {edges}. Edges between the two groups: {across}. Components: {pieces}.",
                edges=len(i),
                across=int((group[i] != group[j]).sum()),
                pieces=int(components(graph).max() + 1),
            )
            yield Frame({say("Graph"): name, say("ε or m"): value}, ax.figure, caption)

    opening = {say("Graph"): say("neighbour graph"), say("ε or m"): 4}
    return explore(say("Three graphs of near points"), frames(), opening=opening)
