"""DBSCAN on points, with a k-d tree in place of the matrix of distances."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from .._inputs import Floats, Labels, first_least, number_rows
from .clouds import WorkingUnits, squared_norms

BLOCK = 500_000  # pairs held at once


def estimate_pairs(tree: KDTree, radius: float) -> int:
    """Return about how many ordered pairs are within the radius, from 200 points at most."""
    sample = tree.data[:: tree.n // 200 + 1]
    return int(tree.n * tree.query_ball_point(sample, radius, return_length=True).mean())


def grow_classes_in_tree(
    tree: KDTree, copies: Labels, radius: float, min_points: int
) -> tuple[Labels, NDArray[np.bool_]]:
    """Return the classes of ``density.grow_classes``, under other numbers, and the core points.

    The tree holds distinct points, and point i stands for ``copies[i]`` individuals.
    """
    x = tree.data
    counts = tree.query_ball_point(x, radius, return_length=True)
    core, labels = counts >= min_points, np.full(len(x), -1)
    if copies.max() > 1:
        for i in np.flatnonzero(~core):
            core[i] = copies[tree.query_ball_point(x[i], radius)].sum() >= min_points
    if not core.any():
        return labels, core
    cores = KDTree(x[core])
    labels[core] = classes = _components(cores, radius, counts[core])
    for i in np.flatnonzero(~core):
        if near := cores.query_ball_point(x[i], radius, return_sorted=True):
            distances = np.sqrt(squared_norms(cores.data[near] - x[i]))
            labels[i] = classes[near[first_least(distances)]]
    return labels, core


def distances_to_neighbor(points: Floats, rank: int) -> Floats:
    """Return the distance from each point to its neighbour of this rank, itself being the first."""
    units, copy_of = WorkingUnits(points), number_rows(points)
    before = pd.Series(copy_of).groupby(copy_of).cumcount().to_numpy()  # earlier copies of the row
    tree = KDTree(units.points[before < rank])  # it could not split a heap of equal points
    return tree.query(units.points[before == 0], [rank])[0][copy_of, 0] * units.unit


def _components(tree: KDTree, radius: float, counts: Labels) -> Labels:
    """Join the points within the radius, one block of neighbouring points at a time."""
    labels, blocks = np.arange(tree.n), np.cumsum(counts[tree.indices]) // BLOCK
    for rows in np.split(tree.indices, np.flatnonzero(np.diff(blocks)) + 1):
        pairs = KDTree(tree.data[rows]).sparse_distance_matrix(tree, radius, output_type="ndarray")
        ends = labels[rows[pairs["i"]]], labels[pairs["j"]]
        links = sparse.coo_matrix((np.ones(len(pairs)), ends), shape=(tree.n, tree.n))
        labels = connected_components(links, directed=False)[1][labels]
    return labels
