import tracemalloc

import numpy as np
import pytest
from scipy.cluster import hierarchy as scipy_hierarchy
from scipy.spatial.distance import cdist, pdist

import clustlib as cl


def normal(n, p, seed=0):
    return np.random.default_rng(seed).normal(size=(n, p))


def awkward_points(kind, n):
    rng = np.random.default_rng(1)
    i = np.arange(n, dtype=float)
    group = rng.integers(0, 7, n)
    return {
        "normal": normal(n, 3),
        "six variables": normal(n, 6),
        "many variables": normal(n, 25),
        "line": i[:, None],
        "squares": i[:, None] ** 2,
        "squares in many variables": np.outer(i**2, np.arange(1, 13)),
        "growing": 1.05 ** i[:, None],
        "grid": np.column_stack([i // 30, i % 30]) / 10,
        "shuffled grid": rng.permutation(np.column_stack([i // 30, i % 30])) / 10,
        "cube": np.column_stack([i // 3**v % 3 for v in range(7)]),
        "repeats": rng.integers(0, 12, (n, 3)),
        "binary": rng.integers(0, 2, (n, 14)),
        "indicators": np.hstack([np.eye(15)[rng.integers(0, 15, n)] for _ in range(3)]),
        "far groups": normal(n, 2) + 100 * normal(7, 2, 1)[group],
        "far groups in many variables": normal(n, 12) + 1e8 * normal(7, 12, 1)[group],
        "clumps": 1e-3 * normal(n, 2) + normal(n // 25 + 1, 2, 1)[np.arange(n) // 25],
        "heavy tails": rng.standard_cauchy((n, 2)),
    }[kind]


KINDS = [
    "normal", "six variables", "many variables", "line", "squares", "squares in many variables",
    "growing", "grid", "shuffled grid", "cube", "repeats", "binary", "indicators", "far groups",
    "far groups in many variables", "clumps", "heavy tails",
]  # fmt: skip


@pytest.mark.parametrize("kind", KINDS)
def test_ward_in_rounds_equals_the_plain_version(kind):
    points = awkward_points(kind, 520)
    plain = cl.agglomerate_by_updates(cdist(points, points), "ward")
    tree = cl.agglomerate(points)
    np.testing.assert_array_equal(tree.children, plain.children)
    np.testing.assert_allclose(tree.heights, plain.heights, rtol=1e-6)


@pytest.mark.parametrize("kind", KINDS)
def test_single_linkage_on_many_points_equals_scipy(kind):
    points = awkward_points(kind, 1_600)
    theirs = scipy_hierarchy.linkage(points, "single")
    ours = cl.agglomerate(points, "single").to_scipy()
    gaps = scipy_hierarchy.cophenet(ours) - scipy_hierarchy.cophenet(theirs)
    assert np.all(np.abs(gaps) <= 1e-9 * scipy_hierarchy.cophenet(theirs))


def test_equidistant_points_end():
    tree = cl.agglomerate(np.eye(150))
    np.testing.assert_allclose(tree.heights, 1)


@pytest.mark.parametrize("linkage", ["ward", "single"])
def test_no_matrix_is_kept(linkage):
    points = normal(8_000, 2)
    tracemalloc.start()
    cl.agglomerate(points, linkage)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20e6  # half the matrix would take 256e6


@pytest.mark.parametrize(
    ("points", "weights"),
    [
        (np.indices((7, 7, 7)).reshape(3, -1).T, np.arange(1, 344)),
        (normal(400, 5), 2 ** np.random.default_rng(0).integers(0, 10, 400)),
        (normal(300, 12) ** 3 / 1000, np.random.default_rng(0).random(300) ** 3 + 0.01),
    ],
)
def test_weighted_ward_in_rounds_equals_the_chain_on_a_matrix(points, weights):
    on_matrix = cl.agglomerate(dissimilarity=pdist(points), weights=weights)
    np.testing.assert_allclose(
        cl.agglomerate(points, weights=weights).to_scipy(), on_matrix.to_scipy()
    )


def test_ward_far_from_the_origin():
    tree = cl.agglomerate(1e15 + np.array([0, 1, 3, 9]))
    np.testing.assert_allclose(tree.heights, [1 / 2, 25 / 6, 529 / 12])  # by hand
