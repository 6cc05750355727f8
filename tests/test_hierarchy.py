from itertools import combinations, product

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.cluster import hierarchy as scipy_hierarchy
from scipy.sparse.csgraph import minimum_spanning_tree
from scipy.spatial.distance import cdist, pdist, squareform

import clustlib as cl

LINKAGES = ["single", "complete", "average", "ward"]
each_linkage = pytest.mark.parametrize("linkage", LINKAGES)
tied_points = st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), min_size=1, max_size=9)


def normal(n, p, seed=0):
    return np.random.default_rng(seed).normal(size=(n, p))


def assert_same_tree(tree, other):
    np.testing.assert_array_equal(tree.children, other.children)
    np.testing.assert_allclose(tree.heights, other.heights, rtol=1e-9)


def sum_of_squares(points, labels):
    return sum(
        ((points[labels == q] - points[labels == q].mean(0)) ** 2).sum() for q in set(labels)
    )


@each_linkage
def test_points_and_matrices_give_the_tree_of_scipy(linkage):
    points = normal(300, 4)
    theirs = scipy_hierarchy.linkage(points, linkage)
    d = cdist(points, points)
    for tree in (
        cl.agglomerate(points, linkage),
        cl.agglomerate(dissimilarity=d, linkage=linkage),
        cl.agglomerate(dissimilarity=pdist(points), linkage=linkage),
        cl.agglomerate_by_updates(d, linkage),
    ):
        np.testing.assert_allclose(tree.to_scipy(), theirs, rtol=1e-9)
    for k in (1, 2, 7, 300):
        labels = scipy_hierarchy.cut_tree(theirs, k)[:, 0] if k < 300 else range(300)
        np.testing.assert_array_equal(tree.cut(k=k), cl.as_labels(labels))


@each_linkage
@given(points=tied_points)
def test_every_version_follows_the_definition_through_ties(linkage, points):
    d = cdist(points, points)
    plain = cl.agglomerate_by_definition(d, linkage)
    assert_same_tree(cl.agglomerate_by_updates(d, linkage), plain)
    for tree in (cl.agglomerate(points, linkage), cl.agglomerate(dissimilarity=d, linkage=linkage)):
        np.testing.assert_allclose(tree.ultrametric(), plain.ultrametric(), atol=1e-12)
        assert cl.check_ultrametric(tree.ultrametric())
        assert [tree.cut(k=k).max() + 1 for k in range(1, tree.n + 1)] == [*range(1, tree.n + 1)]
        if linkage != "single":
            assert_same_tree(tree, plain)


@each_linkage
@given(st.lists(st.integers(0, 9), min_size=15, max_size=15))
def test_any_dissimilarity_follows_the_definition(linkage, entries):
    d = squareform(entries)
    tree = cl.agglomerate(dissimilarity=d, linkage=linkage)
    plain = cl.agglomerate_by_definition(d, linkage)
    np.testing.assert_allclose(tree.ultrametric(), plain.ultrametric(), atol=1e-12)


def test_ward_by_hand():
    tree = cl.agglomerate([0, 1, 3, 6])
    np.testing.assert_allclose(tree.heights, [1 / 2, 25 / 6, 49 / 3])
    assert tree.cut(k=2).tolist() == [0, 0, 0, 1]


def test_ward_heights_add_up_to_the_sum_of_squares():
    points = normal(200, 3)
    tree = cl.agglomerate(points)
    for k in (1, 3, 40):
        assert tree.heights[: 200 - k].sum() == pytest.approx(sum_of_squares(points, tree.cut(k)))


@each_linkage
def test_units_and_offsets_change_no_merge_even_with_ties(linkage):
    iris = cl.datasets.iris().iloc[:, :4]
    whole = (iris * 10).round().astype(np.uint8)
    tree = cl.agglomerate(whole, linkage)
    for points in (iris, iris / 2.54, iris + 100, iris * 1e-100, iris * 1e100, whole + 1e12):
        np.testing.assert_array_equal(cl.agglomerate(points, linkage).children, tree.children)


def test_extreme_units():
    for unit in (1e-200, 1e200):
        tree = cl.agglomerate(np.array([0, 1, 3]) * unit, "average")
        np.testing.assert_allclose(tree.heights / unit, [1, 2.5])
        with pytest.raises(ValueError, match="change their unit"):
            cl.agglomerate(np.array([0, 1, 3]) * unit)


@each_linkage
def test_weights_count_individuals(linkage):
    points, counts = normal(120, 2), np.random.default_rng(0).integers(1, 30, 120) ** 2 // 60 + 1
    repeated = scipy_hierarchy.linkage(np.repeat(points, counts, axis=0), linkage)
    for tree in (
        cl.agglomerate(points, linkage, weights=counts),
        cl.agglomerate(dissimilarity=cdist(points, points), linkage=linkage, weights=counts),
    ):
        np.testing.assert_allclose(tree.to_scipy()[:, 2], repeated[-119:, 2])


def test_kruskal_gives_a_minimum_spanning_tree_and_single_linkage():
    d = squareform(pdist(normal(40, 2)))
    edges = cl.kruskal(d)
    theirs = zip(*minimum_spanning_tree(d).nonzero(), strict=True)
    assert {edge[:2] for edge in edges} == {tuple(sorted(edge)) for edge in theirs}
    heights = cl.agglomerate(dissimilarity=d, linkage="single").heights
    assert [edge[2] for edge in edges] == heights.tolist()


def test_tied_merges_of_single_linkage_join_neighbours():
    points = np.random.default_rng(0).permutation(list(product(range(4), repeat=2)))
    tree, d = cl.agglomerate(points, "single"), cdist(points, points)
    for k in range(1, 16):
        before, after = tree.cut(k + 1), tree.cut(k)
        pairs = combinations(range(16), 2)
        assert (
            min(d[i, j] for i, j in pairs if after[i] == after[j] and before[i] != before[j]) == 1
        )


@each_linkage
def test_names_are_kept_and_inputs_left_alone(linkage):
    table = pd.DataFrame({"x": [0.0, 5, 1]}, index=["Lyon", "Brest", "Nice"])
    d = cl.euclidean_distances(table)
    before = table.copy(), d.copy()
    for tree in (cl.agglomerate(table, linkage), cl.agglomerate(dissimilarity=d, linkage=linkage)):
        assert tree.theta(1) == [["Lyon", "Nice"], ["Brest"]]
        assert tree.steps().iloc[1, :2].tolist() == ["Lyon, Nice", "Brest"]
    assert table.equals(before[0]) and d.equals(before[1])


@each_linkage
def test_one_point_and_equal_points(linkage):
    alone = cl.agglomerate([[1, 2]], linkage)
    assert alone.cut(k=1).tolist() == [0] and alone.to_scipy().shape == (0, 4)
    assert cl.agglomerate([[7, 0.0], [7, -0.0], [7, 0.0]], linkage).theta(0) == [[0, 1, 2]]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: cl.agglomerate(squareform(pdist(normal(4, 2)))), "dissimilarity="),
        (lambda: cl.agglomerate(), "one of the two"),
        (lambda: cl.agglomerate([0, 1], dissimilarity=[[0]]), "one of the two"),
        (lambda: cl.agglomerate([0, 1], "ward.D2"), "linkage must be"),
        (lambda: cl.agglomerate([0, np.nan]), "row 1"),
        (lambda: cl.agglomerate([]), "no rows"),
        (lambda: cl.agglomerate(cl.datasets.iris()), "species"),
        (lambda: cl.agglomerate(dissimilarity=[[0, 1], [2, 0]]), "not symmetric"),
        (lambda: cl.agglomerate(dissimilarity=np.eye(2)), "similarity"),
        (lambda: cl.agglomerate([0, 1], weights=[1, 0]), "weight 1"),
        (lambda: cl.agglomerate(np.arange(20_001), "average"), "need no matrix"),
        (lambda: cl.agglomerate(normal(200_001, 10)), "cl.kmeans"),
        (lambda: cl.agglomerate_by_definition(np.zeros((101, 101)), "ward"), "cl.agglomerate"),
        (lambda: cl.agglomerate([0, 1]).cut(), "one of the two"),
        (lambda: cl.agglomerate([0, 1]).cut(k=0), "at least 1"),
        (lambda: cl.agglomerate([0, 1]).cut(k=3), "only 2"),
        (lambda: cl.agglomerate([0, 1]).cut(height=np.nan), "height must be"),
    ],
)
def test_refusals(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@pytest.mark.parametrize("method", [cl.agglomerate_by_definition, cl.agglomerate_by_updates])
def test_only_ward_refuses_distances_that_cannot_be_squared(method):
    d = [1e200, 3e200, 2e200]
    assert method(d, "single").heights.tolist() == [1e200, 2e200]
    with pytest.raises(ValueError, match="squar"):
        method(d, "ward")
