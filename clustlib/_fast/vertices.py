"""Points as the vertices of a sparse graph: one for each set of equal points, sampled if many."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import dijkstra
from scipy.spatial import KDTree

from .._inputs import Floats, Labels, Seed, Sparse, number_rows
from .hierarchy.links import links_of_points
from .neighbors import edge_matrix, nearest_choices, radial_weights, squared_lengths
from .scaling import power_of_two

NEIGHBORS = 10
SAMPLE = 4_000
MOST_ADDED = 200
FAINTEST = 1e-12  # as a share of a graph's volume, a weight that rounding cannot hide
TINY = 1e-300


@dataclass(frozen=True, eq=False)
class Vertices:
    """Distinct points ``x``, in a safe ``unit``. Individual i follows vertex ``followed[i]``."""

    x: Floats
    copies: Floats
    followed: Labels
    unit: float

    @classmethod
    def of(cls, points: Floats, rng: Seed) -> "Vertices":
        unit, kind = float(power_of_two(points)), number_rows(points)
        _, firsts, copies = np.unique(kind, return_index=True, return_counts=True)
        x = points[firsts] / unit
        if len(x) <= SAMPLE:
            return cls(x, copies.astype(float), kind, unit)
        kept = covering_sample(x, copies / len(points), np.random.default_rng(rng))
        return cls(x[kept], copies[kept].astype(float), KDTree(x[kept]).query(x)[1][kind], unit)

    @cached_property
    def choices(self) -> Sparse:
        """Whom each vertex chooses as its neighbours."""
        return nearest_choices(self.x, min(NEIGHBORS, len(self.x) - 1))

    @cached_property
    def tree(self) -> Floats:
        """The edges (i, j, length) of the minimum spanning tree, from the shortest."""
        return links_of_points(self.x, self.copies, "single")

    def reach(self, rank: int = NEIGHBORS) -> Floats:
        """The distance from each vertex to its neighbour of this rank, or else to the farthest."""
        A = self.choices
        lengths = np.sqrt(squared_lengths(A, self.x))
        rising = np.r_[0, lengths[np.lexsort((lengths, A.tocoo().row))]]
        return rising[np.minimum(A.indptr[:-1] + rank, A.indptr[1:])]

    def graph(self, edges: Floats) -> Sparse:
        """The graph of some edges of the tree, each of weight ½."""
        A = edge_matrix(edges[:, 0], edges[:, 1], len(self.x))
        return (A + A.T) / 2

    def up_to(self, length: float, A: Sparse) -> Sparse:
        """Keep the edges of A that are no longer than this."""
        kept = A.copy()
        kept.data *= squared_lengths(A, self.x) <= length**2
        kept.eliminate_zeros()
        return kept

    def weighted(self, A: Sparse, bandwidth: float) -> Sparse:
        """The graph A under the radial kernel, with an edge for each pair of copies."""
        A = Sparse(A * self.copies * self.copies[:, None])
        W = radial_weights(A, self.x, max(bandwidth, TINY)) + FAINTEST * A.sum() * A.sign()
        return Sparse(W + sparse.diags_array(self.copies * (self.copies - 1)))

    def without(self, left_out: np.ndarray) -> "Vertices":
        """Leave out some vertices. Each follows the kept one that short edges reach first."""
        paths, kept = self.choices + self.graph(self.tree), np.flatnonzero(~left_out)
        paths.data = squared_lengths(paths, self.x) + TINY
        _, _, ends = dijkstra(paths, False, kept, return_predecessors=True, min_only=True)
        followed = np.searchsorted(kept, ends)[self.followed]
        return Vertices(self.x[kept], self.copies[kept], followed, self.unit)


def covering_sample(x: Floats, shares: Floats, rng: np.random.Generator) -> Labels:
    """Draw a sample, and add the small, remote classes that it has missed.

    A point is missed if it is farther from the sample than 99% of the sample's points are from
    their tenth neighbour. The farthest is added first, and then covers the points around it.
    """
    kept = rng.choice(len(x), SAMPLE, replace=False, p=shares).tolist()
    tree = KDTree(x[kept])
    reach = np.quantile(tree.query(x[kept], [11])[0], 0.99)
    gaps = tree.query(x)[0]
    missed = np.flatnonzero(gaps > reach)
    while len(missed) and len(kept) < SAMPLE + MOST_ADDED:
        kept.append(missed[gaps[missed].argmax()])
        gaps[missed] = np.minimum(gaps[missed], np.linalg.norm(x[missed] - x[kept[-1]], axis=1))
        missed = missed[gaps[missed] > reach]
    return np.sort(kept).astype(np.intp)
