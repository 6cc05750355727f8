from itertools import combinations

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


def test_class_profiles_put_each_value_in_its_cell():
    description = cl.describe_classes(POINTS, LABELS)
    ax = cl.plot.class_profiles(description)
    rows, columns = drawn(ax, ax.get_yticklabels()), drawn(ax, ax.get_xticklabels())
    assert sorted(rows) == sorted(POINTS.columns)
    for (i, j), value in np.ndenumerate(ax.images[0].get_array()):
        assert value == description.loc[(columns[j], rows[i]), "test value"]


def test_class_profiles_give_every_class_its_turn():
    table = pd.DataFrame(
        {"a": [9, 9, 0, 0, 0, 0], "b": [8, 9, 0, 0, 0, 0], "c": [0, 1, 0, 1, 1, 3]}
    )
    ax = cl.plot.class_profiles(cl.describe_classes(table, LABELS), rows=2)
    assert drawn(ax, ax.get_yticklabels()) == ["a", "c"]


def test_class_profiles_of_a_shortened_description_leave_blanks():
    zoo = cl.datasets.zoo()
    description = cl.describe_classes(zoo.drop(columns="type"), zoo["type"], top=1)
    assert len(cl.plot.class_profiles(description).texts) == 7


@pytest.mark.parametrize("columns", [1, 2])
def test_principal_plane_names_the_rows_of_a_short_table(columns):
    ax = cl.plot.principal_plane(cl.principal_components(POINTS.iloc[:, :columns]), LABELS)
    assert drawn(ax, ax.texts) == NAMES
    assert drawn(ax, ax.get_legend().get_texts()) == ["$x_$", "_y", "z"]
    assert ax.get_xlabel() == "PC1 (100% of the inertia)"


def test_the_names_of_two_close_points_do_not_overlap():
    points = pd.DataFrame([[0, 0], [0.1, 0], [9, 3]], index=["Clermont", "Vichy", "Nice"])
    ax = cl.plot.principal_plane(cl.principal_components(points))
    drawn(ax, ax.texts)
    assert not ax.texts[0].get_window_extent().overlaps(ax.texts[1].get_window_extent())


def overlaps(ax):
    ax.figure.canvas.draw()
    boxes = [text.get_window_extent() for text in ax.texts]
    return sum(a.overlaps(b) for a, b in combinations(boxes, 2))


@pytest.mark.parametrize("top", [None, 4])
def test_a_yes_or_no_variable_has_one_row(top):
    house = cl.datasets.house_votes()
    party = house.pop("party")
    ax = cl.plot.class_profiles(cl.describe_classes(house, party, top=top))
    rows = drawn(ax, ax.get_yticklabels())
    assert len({row.split(" = ")[0] for row in rows}) == len(rows) == (top or 16)
    full = cl.describe_classes(house, party)["test value"].unstack("class")
    assert np.allclose(ax.images[0].get_array(), full.loc[rows, party.unique()])


def test_35_names_are_all_written_and_none_hides_another():
    names = [f"Athlete {i}" for i in range(35)]
    points = pd.DataFrame(np.random.default_rng(0).normal(size=(35, 4)), names)
    ax = cl.plot.principal_plane(cl.principal_components(points))
    assert (drawn(ax, ax.texts), overlaps(ax)) == (names, 0)


def test_the_figures_of_a_typology_draw_its_numbers():
    result = cl.typology(cl.datasets.penguins(), 3, axes=3, illustrative=["species", "year"])
    bars = cl.plot.scree(result).containers
    shares = 100 * result.axes.inertia["share"].to_numpy()
    assert [list(bar.datavalues) for bar in bars] == [list(shares[:3]), list(shares[3:])]
    above = cl.plot.merge_heights(result).containers[0]
    assert list(above.datavalues) == list(result.tree.heights[:-3:-1])
    circle = cl.plot.correlation_circle(result, plane=(1, 3), language="fr")
    tips = [line.get_xydata()[1] for line in circle.lines if line.get_label() == "illustrative"]
    assert np.allclose(tips, result.supplementary.correlations[["PC1", "PC3"]])
    assert circle.get_ylabel().startswith("Axe 3")
    assert (len(circle.texts), overlaps(circle)) == (5, 0)
    categories = cl.plot.category_map(result)
    assert {"Gentoo", "Dream", "male"} <= set(drawn(categories, categories.texts))
    assert overlaps(categories) == 0
    legend = cl.plot.principal_plane(result, language="fr").get_legend()
    assert [text.get_text() for text in legend.texts] == ["classe 0", "classe 1", "classe 2"]


def test_a_crowded_map_says_how_many_categories_it_names():
    ax = cl.plot.category_map(cl.principal_axes(cl.datasets.house_votes()))
    assert ax.texts and f"{len(ax.texts)} of 34 are named" in ax.get_xlabel()
    assert overlaps(ax) == 0
    assert all(" = " in text or text in ("democrat", "republican") for text in drawn(ax, ax.texts))


@pytest.mark.parametrize(
    "name", ["class_profiles", "principal_plane", "scree", "category_map", "merge_heights"]
)
def test_raw_points_are_refused_with_the_call_to_make(name):
    with pytest.raises(ValueError, match=r"the result of cl\."):
        getattr(cl.plot, name)(POINTS)


def test_long_questions_keep_the_words_that_tell_them_apart():
    start = "How often do you take part in the following activity: "
    table = pd.DataFrame({start + "chess": list("aabb"), start + "sailing": list("cddd")})
    ax = cl.plot.class_profiles(cl.describe_classes(table, [0, 0, 1, 1]))
    chess, sailing = drawn(ax, ax.get_yticklabels())
    assert chess.startswith("…following activity: chess")
    assert sailing.startswith("…activity: sailing")
