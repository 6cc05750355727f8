import numpy as np
import pandas as pd
import pytest

from clustlib.plot.matrices import heatmap


def texts(items):
    return [item.get_text() for item in items]


def test_labels_sort_the_cells_and_the_names_together_and_frame_each_class():
    matrix = np.arange(9).reshape(3, 3)
    ax = heatmap(matrix, names="abc", labels=["x", "y", "x"])
    assert ax.images[0].get_array().tolist() == [[0, 2, 1], [6, 8, 7], [3, 5, 4]]
    assert texts(ax.get_xticklabels()) == texts(ax.get_yticklabels()) == ["a", "c", "b"]
    assert [(*block.get_xy(), block.get_width()) for block in ax.patches] == [
        (-0.5, -0.5, 2),
        (1.5, 1.5, 1),
    ]


def test_labels_and_columns_are_matched_by_name():
    table = pd.DataFrame(np.arange(9).reshape(3, 3), list("abc"), list("abc"))[list("cab")]
    ax = heatmap(table, labels={"b": 1, "a": 0, "c": 0})
    assert ax.images[0].get_array().tolist() == [[0, 2, 1], [6, 8, 7], [3, 5, 4]]


def test_sorted_rows_without_names_keep_their_own_numbers():
    assert texts(heatmap(np.eye(3), labels=[0, 1, 0]).get_yticklabels()) == ["0", "2", "1"]


def test_signed_values_are_centred_on_zero_and_written_briefly():
    ax = heatmap([[-1234, 1e-15], [1 / 3, 2]])
    assert ax.images[0].get_clim() == (-1234, 1234)
    assert texts(ax.texts) == ["−1234", "0", "0.333", "2"]


def test_a_data_frame_brings_its_names_which_stay_text():
    table = pd.DataFrame([[1, 2]], index=pd.Index([r"$\bad$"], name="kind"), columns=["x", "y"])
    ax = heatmap(table, title="$^$")
    ax.figure.canvas.draw()
    assert texts(ax.get_yticklabels()) == [r"\$\bad\$"]
    assert ax.get_ylabel() == "kind"


def test_a_large_matrix_gets_a_scale_unless_it_is_a_relation():
    ax = heatmap(np.arange(1600).reshape(40, 40))
    assert (len(ax.texts), len(ax.figure.axes)) == (0, 2)
    assert len(heatmap(np.eye(40)).figure.axes) == 1


def test_refusals():
    with pytest.raises(ValueError, match="3 names"):
        heatmap(np.eye(2), names="abc")
    with pytest.raises(ValueError, match="square"):
        heatmap(np.ones((2, 3)), labels=[0, 1])
