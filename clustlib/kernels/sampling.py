"""Which points become vertices: one for each set of equal points, and a sample if they are many."""

import numpy as np
from scipy.spatial import KDTree

from .._inputs import number_rows
from ..distances import power_of_two
from ..validation import Floats, Labels, check_size

SAMPLE = 2_000
SAMPLE_PER_CLASS = 40
MAX_CLASSES = 100
MAX_STRAYS = 200


def choose_vertices(
    points: Floats, k: int, rng: np.random.Generator
) -> tuple[Floats, Floats, Labels]:
    """Return the vertices, the number of copies of each, and the vertex that each point follows."""
    instead = "Use spectral_clustering(neighbor_graph(points), k)"
    check_size(k, MAX_CLASSES, "classes for an automatic bandwidth", instead)
    copy_of = number_distinct(points, k)
    _, firsts, copies = np.unique(copy_of, return_index=True, return_counts=True)
    size = max(SAMPLE, SAMPLE_PER_CLASS * k)
    if len(firsts) <= size:
        return points[firsts], copies.astype(np.float64), copy_of
    distinct = points[firsts] / power_of_two(points)
    kept = covering_sample(distinct, copies / len(points), size, rng)
    followed = KDTree(distinct[kept]).query(distinct)[1]
    return points[firsts[kept]], copies[kept].astype(np.float64), followed[copy_of]


def covering_sample(points: Floats, shares: Floats, size: int, rng: np.random.Generator) -> Labels:
    """Draw a sample, and add the small, remote classes that it has missed.

    A point is missed if it is farther from the sample than 99% of the sample's points are from
    their tenth neighbour. The farthest is added first, and then covers the points around it.
    """
    kept = rng.choice(len(points), size, replace=False, p=shares).tolist()
    tree = KDTree(points[kept])
    reach = np.quantile(tree.query(points[kept], [11])[0], 0.99)
    gaps = tree.query(points)[0]
    missed = np.flatnonzero(gaps > reach)
    while len(missed) and len(kept) < size + MAX_STRAYS:
        kept.append(missed[gaps[missed].argmax()])
        to_new = np.linalg.norm(points[missed] - points[kept[-1]], axis=1)
        gaps[missed] = np.minimum(gaps[missed], to_new)
        missed = missed[gaps[missed] > reach]
    return np.sort(kept).astype(np.intp)


def number_distinct(points: Floats, k: int) -> Labels:
    """Give equal points the same number, and require at least k different ones."""
    copy_of = number_rows(points)
    if k > (distinct := int(copy_of.max()) + 1):
        raise ValueError(
            f"k = {k} classes for only {distinct} distinct "
            f"point{'s' * (distinct > 1)}: choose k ≤ {distinct}"
        )
    return copy_of
