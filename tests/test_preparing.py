"""The preparation of a typology's columns, against the same work done by hand in pandas."""

import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import pdist

import clustlib as cl

N = 90
TYPES = np.arange(N) % 3
SCALES = [
    "Strongly disagree|Disagree|Neither agree nor disagree|Agree|Strongly agree",
    "Strongly disagree|Disagree|Somewhat disagree|Neutral|Somewhat agree|Agree|Strongly Agree",
    "Pas du tout d’accord|Plutôt pas d'accord|Plutôt d'accord|Tout à fait d'accord",
    "Très insatisfait(e)|Peu satisfait(e)|Assez satisfait(e)|Très satisfait(e)",
    "Not at all important|Slightly important|Moderately important|Very important",
    "Very poor|Poor|Fair|Good|Excellent",
    "Jamais|Rarement|Parfois|Souvent|Toujours",
    "Pas du tout|Un peu|Beaucoup",
    "1 - Pas du tout|2|3|4 - Tout à fait",
]


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def numbers(rng):
    return pd.DataFrame(rng.normal(size=(N, 2)) + 4 * TYPES[:, None], columns=["x", "y"])


def same_cloud(result, by_hand):
    """Whether the individuals are at the distances that the table made by hand gives."""
    return pdist(result.axes.coordinates) == pytest.approx(pdist(by_hand))


def test_skewed_amounts_are_classified_on_logarithms_and_described_in_their_units(rng):
    logs = pd.DataFrame(rng.normal(size=(N, 6)) + 1.5 * np.eye(3)[TYPES].repeat(2, axis=1))
    amounts = np.exp(logs)
    result = cl.typology(amounts, 3)
    assert same_cloud(result, cl.encode(logs))
    assert result.describe().classes.loc[(0, 0), "overall"] == pytest.approx(amounts[0].mean())
    assert result.predict(amounts).tolist() == result.labels.tolist()
    assert result.axes.project(amounts).to_numpy() == pytest.approx(result.axes.coordinates.values)
    assert "logarithms: 0, 1, 2" in repr(result)
    assert same_cloud(cl.typology(amounts, 3, logarithms=False), cl.encode(amounts))
    with pytest.raises(ValueError, match="not negative"):
        result.predict(-amounts)


def test_logarithms_accept_zeros_and_do_not_depend_on_the_unit(rng):
    amounts = pd.DataFrame(rng.lognormal(2, 1.5, size=(N, 2)).round())
    assert (amounts == 0).any(axis=None)
    result = cl.typology(amounts, 3)
    assert len(result.axes.preparation.logarithms) == 2
    assert same_cloud(cl.typology(amounts / 1000, 3), result.axes.coordinates)


@pytest.mark.parametrize("mark", ["Y", "x", "Oui", 1.0, True, "Bus"])
def test_a_blank_tick_box_means_no(mark, rng):
    ticked = pd.DataFrame(rng.random((N, 4)) < 0.4, columns=list("abcd"))
    table = ticked.map(lambda is_ticked: mark if is_ticked else None)
    result = cl.typology(table, 3)
    assert same_cloud(result, cl.encode(ticked) / 2)
    assert result.describe().classes.loc[(0, "a = yes"), "overall"] == pytest.approx(
        ticked.a.mean()
    )
    assert result.predict(table.iloc[0].to_dict()).tolist() == [result.labels[0]]


@pytest.mark.parametrize("separator", [";", ", ", " | "])
def test_several_answers_weigh_as_one_question(separator, numbers, rng):
    options = np.array(["Bus", "Train", "Cycle (own, hired)", "Car"])
    chosen = rng.random((N, 4)) < 0.4
    chosen[~chosen.any(axis=1), 0] = True
    table = numbers.assign(way=[separator.join(options[row]) for row in chosen])
    result = cl.typology(table, 3)
    assert same_cloud(result, np.hstack([cl.encode(numbers), cl.encode(pd.DataFrame(chosen)) / 2]))
    assert result.axes.eigenvalues.sum() == pytest.approx(3)
    assert "way [Bus]" in result.describe().variables.index
    assert result.predict(table).tolist() == result.labels.tolist()
    with pytest.raises(ValueError, match="unknown category 'Boat'"):
        result.predict({"x": 0, "y": 0, "way": f"Bus{separator}Boat"})
    assert "several_answers" not in cl.typology(table, 3, several_answers=False).choices()
    described = cl.typology(table, 3, illustrative="way").describe()
    assert described.variables.loc["way [Car]", "role"] == "illustrative"


@pytest.mark.parametrize(
    "answers",
    [
        ["Yes, often", "Yes, at times", "No, never"],
        ["Paris, France", "Lyon, France", "Bonn, Germany"],
        ["Good food", "Low price", "Easy access"],
        ["Bon marché", "Bien situé", "Très utile", "Difficile à dire"],
    ],
)
def test_ordinary_categories_are_left_as_they_are(answers, numbers, rng):
    table = numbers.assign(q=rng.choice(answers, N))
    assert same_cloud(cl.typology(table, 3), cl.encode(table))


@pytest.mark.parametrize("scale", SCALES)
def test_ordered_answers_are_ranked_and_no_opinion_is_missing(scale, numbers, rng):
    answers = [*scale.split("|"), "Je ne sais pas", "I don't know"]
    ranks = rng.integers(len(answers), size=N)
    table = numbers.assign(q=np.array(answers)[ranks])
    by_hand = numbers.assign(q=np.where(ranks < len(answers) - 2, ranks, np.nan))
    result = cl.typology(table, 3)
    assert same_cloud(result, cl.encode(by_hand, missing="mean"))
    assert f"q = {answers[0]}" in result.describe().classes.loc[0].index
    assert result.predict(table).tolist() == result.labels.tolist()


def test_ordered_categories_keep_their_order(numbers, rng):
    ranks = rng.integers(4, size=N)
    table = numbers.assign(q=pd.Categorical.from_codes(ranks, list("dacb"), ordered=True))
    assert same_cloud(cl.typology(table, 3), cl.encode(numbers.assign(q=ranks)))
    assert same_cloud(cl.typology(table, 3, ordered=False), cl.encode(table))


def test_constants_and_identifiers_are_named_and_set_aside(numbers, rng):
    useless = {
        "year": 2024,
        "country": ["France"] * (N - 5) + [None] * 5,
        "empty": np.nan,
        "row": np.sort(rng.permutation(120)[:N]),
        "shuffled": rng.permutation(N) + 500,
        "Customer ID": rng.permutation(10**5)[:N],
        "name": [f"Name {i}" for i in range(N)],
    }
    table = numbers.assign(**useless)
    result = cl.typology(table, 3)
    assert list(result.active) == ["x", "y"]
    assert "year, country, empty" in result.choices()["constants"]
    assert "row, shuffled, Customer ID, name" in result.choices()["identifiers"]
    assert result.predict(numbers).tolist() == result.labels.tolist()
    assert "row" in cl.typology(table[["x", "row"]], 3, drop_columns=False).active
    incomes = np.sort(rng.permutation(10**5)[:N])
    assert "income" in cl.typology(numbers.assign(income=incomes), 3).active


def test_an_illustrative_column_of_names_is_set_aside(rng):
    table = pd.DataFrame({"x": rng.normal(size=600), "name": [f"n{i}" for i in range(600)]})
    for given in (table, table.astype({"name": "category"})):
        result = cl.typology(given, 2, illustrative=["name"])
        assert result.describe().variables.index.tolist() == ["x"]
        assert "name." in result.choices()["identifiers"]


@pytest.mark.parametrize("blank", [[0, 7], [N - 2, N - 1]])
def test_rows_with_no_answer_get_no_class(blank, numbers, tmp_path):
    table = numbers.assign(box=np.where(TYPES == 0, "Y", None), age=TYPES + 20)
    table.loc[blank, ["x", "y", "box"]] = np.nan
    result = cl.typology(table, 3, illustrative="age", weights=1 + TYPES)
    by_hand = cl.typology(
        table.drop(blank), 3, illustrative="age", weights=np.delete(1 + TYPES, blank)
    )
    assert result.by_name.equals(by_hand.by_name)
    assert result.unclassified.tolist() == blank
    assert "2 rows answer no active question" in repr(result)
    assert np.flatnonzero(result.predict(table) == -1).tolist() == blank
    saved = pd.read_csv(cl.save_classes(table, result, tmp_path / "c.csv", language="en"))
    assert np.flatnonzero(saved["class"].isna()).tolist() == blank
    assert len(cl.typology(table, 3, illustrative="age", drop_rows=False).labels) == N


def test_the_column_of_weights_is_never_a_variable(numbers, rng):
    table = numbers.assign(w=rng.lognormal(size=N))
    for weights in ("w", table.w, table.w / table.w.sum(), table.w.to_numpy(), list(table.w)):
        assert list(cl.typology(table, 3, weights=weights, illustrative=None).active) == ["x", "y"]
        assert list(cl.principal_axes(table, weights=weights).links.index) == ["x", "y"]


def test_a_new_category_may_be_a_number_or_its_text(numbers):
    for codes in (TYPES.astype(str), pd.Categorical(TYPES)):
        result = cl.typology(numbers.assign(code=codes), 3)
        for code in (1, 1.0, "1"):
            assert result.predict({"x": 4, "y": 4, "code": code}).tolist() == [result.labels[1]]


def test_the_map_leaves_out_rare_categories(numbers):
    table = numbers.assign(q=np.array(["left", "middle", "right"], object)[TYPES])
    table.loc[0, "q"] = "typo"
    result = cl.typology(table.assign(other=table.q + "s"), 3, illustrative="other")
    names = {text.get_text() for text in cl.plot.category_map(result).texts}
    assert names == {"left", "middle", "right", "lefts", "middles", "rights"}
