"""The figures of criteria and descriptions show the numbers and the names they were given."""

import numpy as np
import pandas as pd
import pytest

import clustlib as cl

NAMES = ["$a^{$", "_b", "<c>", "=d", "e", "f"]
POINTS = pd.DataFrame({r"$\nope$": [0, 2, 8, 10, 22, 24], "_y": [0, 1] * 3}, index=NAMES)
LABELS = ["$x_$", "$x_$", "_y", "_y", "z", "z"]


def drawn(ax, texts):
    ax.figure.canvas.draw()  # raises if a name is read as a formula
    return [text.get_text().replace(r"\$", "$") for text in texts]


def test_criterion_rings_the_best_k_on_any_column():
    table = cl.inertia_drops([0, 2, 8, 10, 22, 24], 4)
    curve, _, ring = cl.plot.criterion(table, "inertia").lines
    assert 6 * np.asarray(curve.get_ydata()) == pytest.approx([502, 70, 6, 4])
    assert ring.get_xydata()[0] == pytest.approx([3, 1])


def test_criteria_survive_infinite_ratios():
    figure = cl.plot.criteria(cl.choose_k(np.tile(np.eye(3), (4, 1))))
    titles = drawn(figure.axes[0], [ax.title for ax in figure.axes])
    assert [title[-5:] for title in titles[1:]] == ["k = 3"] * 5


def test_silhouette_bars_are_sorted_within_named_classes():
    ax = cl.plot.silhouettes(cl.silhouettes([0, 2, 8, 10, 22, 24], LABELS))
    assert drawn(ax, ax.get_yticklabels()) == ["$x_$", "_y", "z"]
    assert ax.patches[1].get_data().values == pytest.approx([7 / 9, 5 / 7])


@pytest.mark.parametrize("name", ["criteria", "silhouettes"])
def test_raw_points_are_refused_with_the_call_to_make(name):
    with pytest.raises(ValueError, match=r"the result of cl\."):
        getattr(cl.plot, name)(POINTS)
