"""Spectral clustering of a graph, in the five steps of notes 3."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..graphs import Graph, as_graph, components
from ..moving_centers import kmeans
from ..validation import Floats, Labels, Seed, as_class_count
from .eigenpairs import laplacian_eigenpairs, suits_sparse_solver


@dataclass(frozen=True, eq=False, repr=False)
class SpectralClustering:
    """The classes ``labels``, the smallest ``eigenvalues`` of L_norm, and the ``embedding`` T."""

    labels: Labels
    eigenvalues: Floats
    embedding: Floats

    def __repr__(self) -> str:
        sizes = np.bincount(self.labels).tolist()
        first = self.eigenvalues[: len(sizes) + 1]
        values = ", ".join(f"{value:.4g}" if value > 1e-9 else f"{value:.1g}" for value in first)
        return (
            f"Spectral clustering of {len(self.labels):,} individuals, with k = {len(sizes)}\n"
            f"  class sizes: {', '.join(map(str, sizes))}\n"
            f"  first eigenvalues: {values}"
        )


def spectral_clustering(graph: Any, k: int, *, rng: Seed = 0) -> SpectralClustering:
    """Split the vertices into k classes, by k-means on the first eigenvectors of L_norm.

    k must be at least the number of connected components. The result holds k + 10 eigenvalues
    where n allows, or k + 1 for a large sparse graph. Such a graph is never made dense, and
    n × k may reach 20 million; otherwise the limit is 10,000 vertices.

    >>> path = Graph.from_edges("abcde", "bcdef")
    >>> spectral_clustering(path, 2).labels.tolist()
    [0, 0, 0, 1, 1, 1]
    """
    graph = as_graph(graph)  # 1. the similarities W
    k = _as_enough_classes(k, graph)
    eigenvalues, vectors = laplacian_eigenpairs(graph, _how_many(graph, k))  # 2. L_norm, and
    U = vectors[:, :k]  # 3. the eigenvectors of its k smallest eigenvalues
    _refuse_hidden_components(graph, k, eigenvalues)
    T = normalize_rows(U)  # 4. rows of length 1
    labels = kmeans(T, k, rng=rng).labels  # 5. k-means on those rows
    return SpectralClustering(labels, eigenvalues, T)


def normalize_rows(U: Floats) -> Floats:
    """Divide each row by its Euclidean length, which ``hypot`` finds however small it is."""
    return U / np.hypot.reduce(U, axis=1, initial=0, keepdims=True)


def _as_enough_classes(k: Any, graph: Graph) -> int:
    count, pieces = as_class_count(k, graph.n), components(graph).max() + 1
    if count < pieces:
        raise ValueError(
            f"the graph has {pieces} components, and nothing in it says how to group them into "
            f"k = {count}: choose k ≥ {pieces}, or cluster one component (see cl.components)"
        )
    return count


def _how_many(graph: Graph, k: int) -> int:
    """Enough eigenvalues to see the gap, and more where they cost nothing."""
    return min(graph.n, k + 1 if suits_sparse_solver(graph, k + 1) else k + 10)


def _refuse_hidden_components(graph: Graph, k: int, eigenvalues: Floats) -> None:
    if k < graph.n and eigenvalues[k] == 0 and components(graph).max() + 1 < k:
        raise ValueError(
            f"some weights are lost in rounding, so the graph acts as if it had more than {k} "
            "components: choose a larger k, or a similarity that falls off more slowly"
        )
