import pandas as pd
import pytest

import clustlib as cl


def drawn(ax):
    """The first coordinates of the points of each class of the legend."""
    texts = [text.get_text() for text in ax.get_legend().get_texts()]
    return {t: c.get_offsets()[:, 0].tolist() for t, c in zip(texts, ax.collections, strict=False)}


@pytest.mark.parametrize(
    ("labels", "classes"),
    [
        ([("a", 1), ("b", 2), ("a", 1)], {"('a', 1)": [0, 2], "('b', 2)": [1]}),
        ([(1, 2), (3,), (1, 2)], {"(1, 2)": [0, 2], "(3,)": [1]}),
        ([3, 1, 3], {"class 1": [1], "class 3": [0, 2]}),
        ([True, False, True], {"True": [0, 2], "False": [1]}),
    ],
)
def test_any_labels(labels, classes):
    assert drawn(cl.plot.scatter([0, 1, 2], labels)) == classes


def test_labels_names_and_centres_are_matched_by_name():
    points = pd.DataFrame({"x": [0, 1, 2], "y": [5, 5, 5]}, index=list("abc"))
    labels = pd.Series(["east", "west", "west"], index=list("cba"))
    ax = cl.plot.scatter(points, labels, names=labels, centers=pd.DataFrame({"y": [5], "x": [1]}))
    assert drawn(ax) == {"west": [0, 1], "east": [2]}
    assert [text.get_text() for text in ax.texts] == ["west", "west", "east"]
    assert ax.collections[-1].get_offsets().tolist() == [[1, 5]]


def test_three_columns_are_refused():
    with pytest.raises(ValueError, match="a plane has two"):
        cl.plot.scatter([[0, 1, 2]])
