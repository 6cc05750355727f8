import matplotlib.pyplot as plt
import numpy as np
import pytest
from bs4 import BeautifulSoup

from clustlib.course.explorer import Frame, explore


def frames(caption="step"):
    return (Frame({"Step": i}, plt.figure(), f"{caption} {i}") for i in range(3))


def test_the_opening_frame_stands_without_script_and_all_captions_are_text():
    figure = explore("Title", frames(), opening={"Step": 1})
    html = BeautifulSoup(figure.html, "html.parser")
    assert html.img["alt"] == html.figcaption.text == "step 1"
    assert repr(figure).splitlines() == ["Title", "[0] step 0", "[1] step 1", "[2] step 2"]
    assert plt.get_fignums() == []


def test_captions_stay_text():
    html = BeautifulSoup(explore("<i>", frames('"><b>x</b>')).html, "html.parser")
    assert html.b is None and html.i is None
    assert html.figcaption.text == '"><b>x</b> 0'


def test_a_heavy_figure_is_refused():
    figure = plt.figure(figsize=(6, 9))
    figure.figimage(np.random.default_rng(0).random((1260, 840)), cmap="gray")
    with pytest.raises(ValueError, match="fewer frames"):
        explore("Noise", [Frame({"Step": 0}, figure, "noise")])


def test_an_unknown_opening_is_refused():
    with pytest.raises(ValueError, match="no frame"):
        explore("Title", frames(), opening={"Step": 9})
