import numpy as np
import pandas as pd
import pytest
from scipy.cluster import hierarchy as scipy_hierarchy
from scipy.spatial.distance import pdist, squareform

import clustlib as cl


def normal(n, p, seed=0):
    return np.random.default_rng(seed).normal(size=(n, p))


def test_tied_heights_are_cut_by_count_or_all_together():
    for unit in (1, 0.1):
        tree = cl.agglomerate(np.arange(6) * unit, "single")
        assert [tree.cut(k=k).max() + 1 for k in range(1, 7)] == [1, 2, 3, 4, 5, 6]
        assert tree.theta(unit) == [[0, 1, 2, 3, 4, 5]]
        assert len(tree.theta(0.99 * unit)) == 6


def test_a_deep_tree_needs_no_recursion():
    tree = cl.agglomerate(np.arange(2000) ** 2, "single")
    assert tree.heights.tolist() == list(range(1, 3998, 2))
    assert tree.cut(k=2).tolist() == [0] * 1999 + [1]
    assert tree.leaf_order().tolist() == list(range(2000))
    assert tree.steps()["class"].iloc[-1] == "0, 1, 2 and 1996 others"


def test_the_ultrametric_and_the_leaf_order_agree_with_scipy():
    points = normal(40, 2)
    tree = cl.agglomerate(points, "average")
    theirs = scipy_hierarchy.cophenet(scipy_hierarchy.linkage(points, "average"))
    np.testing.assert_allclose(tree.ultrametric(), squareform(theirs))
    for k in range(1, 41):
        assert np.count_nonzero(np.diff(tree.cut(k)[tree.leaf_order()])) == k - 1


def test_a_cut_is_an_array_with_names():
    cut = cl.agglomerate(pd.Series([0, 9, 1], index=["Lyon", "Brest", "Nice"])).cut(2)
    assert isinstance(cut, np.ndarray) and cut.tolist() == [0, 1, 0]
    assert cut.by_name.to_dict() == {"Lyon": 0, "Brest": 1, "Nice": 0}


@pytest.mark.parametrize("linkage", ["single", "complete", "average"])
def test_cophenetic_correlation_as_in_scipy(linkage):
    points = pd.DataFrame(normal(30, 2))
    theirs, _ = scipy_hierarchy.cophenet(scipy_hierarchy.linkage(points, linkage), pdist(points))
    tree, backwards = cl.agglomerate(points, linkage), points[::-1]
    for given_as in (
        {"points": backwards},
        {"dissimilarity": cl.euclidean_distances(backwards)},
        {"dissimilarity": pdist(points)},
    ):
        assert tree.cophenetic_correlation(**given_as) == pytest.approx(theirs)


@pytest.mark.parametrize("points", [[0], [0, 1], [0, 1, 2], np.eye(4)])
def test_no_correlation_with_a_constant(points):
    with pytest.raises(ValueError, match="no correlation"):
        cl.agglomerate(points, "single").cophenetic_correlation(points)


def test_a_class_is_named_in_full_up_to_four_members():
    steps = cl.agglomerate([0, 1, 3, 7, 15, 31], "single").steps()
    assert steps["class"].tolist()[2:] == ["0, 1, 2", "0, 1, 2, 3", "0, 1, 2 and 2 others"]


def test_the_cophenetic_correlation_of_huge_distances():
    d = np.array([1, 3, 2]) * 1e200  # u = 1, 2, 2
    found = cl.agglomerate(dissimilarity=d, linkage="single").cophenetic_correlation(
        dissimilarity=d
    )
    assert found == pytest.approx(3**0.5 / 2)
