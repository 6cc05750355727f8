import re
from xml.etree import ElementTree

import numpy as np
import pytest
from scipy.spatial.distance import cdist, pdist

from clustlib.course.drills.pictures import SQUARE, graph_picture, tree_picture, zigzag


def read(svg):
    """The place of each text, and the numbers of each path. All must be inside the picture."""
    root = ElementTree.fromstring(svg)
    texts = {t.text: (int(t.get("x")), int(t.get("y"))) for t in root.findall("{*}text")}
    size = np.array(root.get("viewBox").split()[2:], dtype=int)
    assert all((np.array(place) > 0).all() and (place < size).all() for place in texts.values())
    return texts, [list(map(int, re.findall(r"\d+", p.get("d")))) for p in root.findall("{*}path")]


@pytest.mark.parametrize("places", [SQUARE, zigzag(4), zigzag(7)])
def test_each_weight_is_beside_the_middle_of_its_edge(places):
    n = len(places)
    edges = {(i, i + 1): i + 1 for i in range(n - 1)}
    texts, paths = read(graph_picture("", "abcdefg"[:n], edges, places))
    assert pdist(places).min() > 48
    assert min(places)[0] + max(places)[0] == 300
    for (i, j), path in zip(edges, paths, strict=True):
        ends = np.array([places[i], places[j]])
        assert cdist(np.reshape(path, (2, 2)), ends).diagonal() == pytest.approx([12, 12], abs=1)
        middle = np.subtract(texts[str(j)], (0, 5))  # a text is placed by its foot
        assert np.linalg.norm(middle - ends.mean(axis=0)) == pytest.approx(11, abs=1)


def test_a_tree_joins_its_leaves_at_rising_heights():
    texts, (low, high) = read(tree_picture("", "abc", [((0,), (2,), 1), ((0, 2), (1,), 4)]))
    a, b, c = (texts[name][0] for name in "abc")
    assert (a + b, c) == (300, 150)
    assert (low[0], low[3], high[3]) == (a, c, b)
    assert high[:2] == [pytest.approx((a + c) / 2, abs=1), low[2]]
    assert high[2] < texts["4"][1] < low[2] < texts["1"][1] < low[1] == high[4] < texts["a"][1]


@pytest.mark.parametrize(("weight", "texts"), [(1, {"a", "b"}), (2, {"a", "b", "2"})])
def test_weights_are_written_unless_all_are_one(weight, texts):
    assert set(read(graph_picture("", "ab", {(0, 1): weight}, SQUARE[:2]))[0]) == texts
