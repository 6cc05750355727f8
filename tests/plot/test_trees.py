from itertools import pairwise

import numpy as np
import pandas as pd
import pytest
from matplotlib.colors import to_rgba

import clustlib as cl
from clustlib.plot.style import class_style
from clustlib.plot.trees import dendrogram


def test_branches_by_hand():
    ax = dendrogram(cl.agglomerate([0, 5, 1], "single"), k=2)
    assert [text.get_text() for text in ax.get_xticklabels()] == ["0", "2", "1"]
    assert [line.tolist() for line in ax.collections[0].get_segments()] == [
        [[0, 0], [0, 1], [0.5, 1]],
        [[1, 0], [1, 1], [0.5, 1]],
        [[0.5, 1], [0.5, 4], [1.25, 4]],
        [[2, 0], [2, 4], [1.25, 4]],
    ]
    assert ax.lines[0].get_ydata()[0] == 2.5


@pytest.mark.parametrize("horizontal", [False, True])
def test_colours_and_shapes_are_those_of_the_cut(horizontal):
    tree = cl.agglomerate(np.random.default_rng(0).normal(size=(15, 2)))
    ax = dendrogram(tree, k=4, horizontal=horizontal)
    leaves = [int(t.get_text()) for t in (ax.yaxis if horizontal else ax.xaxis).get_ticklabels()]
    labels, along = tree.cut(4)[leaves], int(horizontal)
    branches, *marks = ax.collections
    for q, mark in enumerate(marks):
        assert mark.get_offsets()[:, along].tolist() == np.flatnonzero(labels == q).tolist()
        assert tuple(mark.get_facecolor()[0]) == to_rgba(class_style(q)["color"])
    feet = [
        (line[0], color)
        for line, color in zip(branches.get_segments(), branches.get_colors(), strict=True)
    ]
    found = {int(foot[along]): tuple(color) for foot, color in feet if foot[1 - along] == 0}
    assert found == {i: to_rgba(class_style(q)["color"]) for i, q in enumerate(labels)}


@pytest.mark.parametrize("n", [15, 60])
def test_names_stay_text_and_do_not_overlap(n):
    names = [f"_town ${i}^$" for i in range(n)]
    ax = dendrogram(cl.agglomerate(pd.DataFrame({"x": np.arange(n) ** 1.5}, index=names)), k=3)
    ax.figure.canvas.draw()
    texts = ax.get_yticklabels()
    assert sorted(text.get_text().replace("\\$", "$") for text in texts) == sorted(names)
    rows = [text.get_window_extent().y0 for text in texts]
    assert min(a - b for a, b in pairwise(rows)) >= texts[0].get_size() * ax.figure.dpi / 72


def test_a_deep_tree_is_drawn_without_its_names():
    ax = dendrogram(cl.agglomerate(np.arange(2000) ** 2, "single"), height=3990)
    ax.figure.canvas.draw()
    assert ax.get_xlabel() == "2\u202f000 individuals" and not ax.get_xticklabels()
    assert ax.get_legend().get_texts()[0].get_text() == "class 0 (1\u202f996)"


def test_weighted_leaves_count_their_individuals():
    x = np.r_[np.arange(60), 1000 + np.arange(40)]
    ax = dendrogram(cl.agglomerate(x, weights=[20] * 60 + [3] * 40), k=2)
    assert ax.get_xlabel() == "1\u202f320 individuals in 100 groups"
    legend = [text.get_text() for text in ax.get_legend().get_texts()]
    assert legend == ["class 0 (1\u202f200)", "class 1 (120)"]


def test_a_single_leaf():
    assert dendrogram(cl.agglomerate([3]), k=1).collections[0].get_segments() == []


def test_refusals():
    with pytest.raises(ValueError, match="2 names for 3 individuals"):
        dendrogram(cl.agglomerate([0, 1, 3]), names="ab")
    with pytest.raises(ValueError, match="cl.agglomerate"):
        dendrogram(np.zeros((2, 4)))
