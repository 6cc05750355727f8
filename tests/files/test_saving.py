import errno
from pathlib import Path

import networkx as nx
import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pandas.testing import assert_frame_equal

import clustlib as cl
from clustlib._results import NamedLabels

TABLE = pd.DataFrame({"=x": [1.234, -2.0], "note": ["@home", "a;b"]}, index=["=1+1", "Zoé"])
FORMATS = [("a.xlsx", "fr"), ("a.csv", "fr"), ("a.csv", "en")]


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("fr", ";'=x;note;class\r\n'=1+1;1,2340;'@home;0\r\nZoé;-2,0;\"a;b\";1\r\n"),
        ("en", ",'=x,note,class\r\n'=1+1,1.2340,'@home,0\r\nZoé,-2.0,a;b,1\r\n"),
    ],
)
def test_the_bytes_of_a_csv_file(tmp_path, language, expected):
    cl.save_classes(TABLE, [0, 1], tmp_path / "a.csv", language=language)
    assert (tmp_path / "a.csv").read_bytes() == b"\xef\xbb\xbf" + expected.encode()


def test_a_workbook_holds_numbers_and_text_but_no_formula(tmp_path):
    cl.save_classes(TABLE, ["+", "#N/A"], tmp_path / "a.XLSX")
    rows = list(openpyxl.load_workbook(tmp_path / "a.XLSX").active)[1:]
    assert [cell.value for cell in rows[0]] == ["=1+1", 1.234, "@home", "+"]
    assert [[cell.data_type for cell in row] for row in rows] == [list("snss")] * 2


@pytest.mark.parametrize(("name", "language"), FORMATS)
def test_a_name_keeps_its_own_apostrophes(tmp_path, name, language):
    names = ["=a", "'=b", "''-c", "'s-Hertogenbosch"]
    cl.save_classes(names, [0, 0, 1, 1], tmp_path / name, language=language)
    assert list(cl.read_table(tmp_path / name).index) == names


@pytest.mark.parametrize(("name", "language"), FORMATS)
@given(data=st.data(), n=st.integers(1, 5))
def test_what_is_saved_reads_back(tmp_path_factory, name, language, data, n):
    def column(values, **options):
        return data.draw(st.lists(values, min_size=n, max_size=n, **options))

    texts = st.text("=+-@$_<>\"',;\t\né ", max_size=4).map(lambda text: f"{text}z".strip())
    table = pd.DataFrame(
        {
            "x": column(st.floats(-1e9, 1e9) | st.sampled_from([np.nan, np.inf, 1.234])),
            "count": column(st.integers(-(10**12), 10**12)),
            "=text": column(texts),
            "code": column(st.sampled_from(["007", "01"])),
            "yes": column(st.booleans()),
            "day": pd.to_datetime(
                column(st.dates(pd.Timestamp(1950, 1, 1).date(), pd.Timestamp(2050, 1, 1).date()))
            ),
        },
        index=pd.Index(column(texts, unique=True), name=data.draw(st.sampled_from([None, "who"]))),
    )
    labels, path = column(st.integers(0, 2)), tmp_path_factory.getbasetemp() / name
    cl.save_classes(table, labels, path, language=language, overwrite=True)
    expected = table.assign(**{"class": labels})
    assert_frame_equal(cl.read_table(path), expected, check_dtype=False, rtol=1e-15, atol=0)


@pytest.mark.parametrize(("name", "language"), FORMATS)
@pytest.mark.parametrize("names", [["a", "b"], [4, 7]])
def test_a_graph_or_a_list_gives_the_row_names(tmp_path, name, language, names):
    for source in (cl.Graph.from_edges(names[:1], names[1:]), names):
        cl.save_classes(source, [1, 0], tmp_path / name, language=language, overwrite=True)
        assert cl.read_table(tmp_path / name)["class"].to_dict() == {names[0]: 1, names[1]: 0}


@pytest.mark.parametrize(
    ("name", "labels", "options", "message"),
    [
        ("old.xlsx", [0, 1], {}, "overwrite=True"),
        ("old.xlsx", [0], {"overwrite": True}, "1 values for 2"),
        ("old.xlsx", ["\x07", "b"], {"overwrite": True}, "control character"),
        ("old.xlsx", [0, 1], {"overwrite": True, "keep_both": True}, "contradict"),
        ("new.xls", [0, 1], {}, "must end in"),
        ("new.csv", [0, 1], {"language": "de"}, "language must be"),
        ("new.csv", [0, 1], {"column": "note"}, "has a column 'note'"),
        ("new.csv", pd.Series({"Zoé": 0, "Zoe": 1}), {}, "lacks the row named '=1"),
        ("new.csv", pd.Series({"Zoe": 1}), {}, "extra row named 'Zoe'"),
        ("new.xlsx", ["\uffff", "b"], {}, "control character"),
        ("new.xlsx", ["a" * 40_000, "b"], {}, "too long"),
        ("nowhere/new.csv", [0, 1], {}, "its folder exists"),
    ],
)
def test_a_refused_save_changes_nothing(tmp_path, name, labels, options, message):
    (tmp_path / "old.xlsx").write_text("precious")
    with pytest.raises(ValueError, match=message):
        cl.save_classes(TABLE, labels, tmp_path / name, **options)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"old.xlsx": "precious"}
    assert list(TABLE) == ["=x", "note"]


def test_keep_both_takes_the_first_free_name(tmp_path):
    (tmp_path / "a.csv").write_text("annotated")
    paths = [cl.save_classes(TABLE, [0, q], tmp_path / "a.csv", keep_both=True) for q in (1, 2)]
    assert [path.name for path in paths] == ["a (2).csv", "a (3).csv"]
    assert [cl.read_table(path)["class"].tolist() for path in paths] == [[0, 1], [0, 2]]
    assert (tmp_path / "a.csv").read_text() == "annotated"


def test_a_full_disk_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def write_half(path, data):
        path.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "old.csv").write_text("precious")
    monkeypatch.setattr(Path, "write_bytes", write_half)
    with pytest.raises(ValueError, match="No space left"):
        cl.save_classes(TABLE, [0, 1], tmp_path / "old.csv", overwrite=True)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"old.csv": "precious"}


@pytest.mark.parametrize(("name", "language"), FORMATS)
@pytest.mark.parametrize("index", [list("abcde"), None])
def test_some_rows_are_saved_by_name(tmp_path, name, language, index):
    table = pd.DataFrame({"x": [0, None, 10, 1, 11]}, index=index)
    points = table.dropna().iloc[::-1]
    series = pd.Series([0, 1, 0, 1], index=points.index)
    for labels in (series, series.to_dict(), NamedLabels(series.to_numpy(), points.index)):
        cl.save_classes(table, labels, tmp_path / name, language=language, overwrite=True)
        assert cl.read_table(tmp_path / name)["class"].fillna(-1).tolist() == [1, -1, 0, 1, 0]


def test_renumbered_labels_are_not_matched_by_name(tmp_path):
    table, labels = pd.DataFrame({"x": [0, None, 10]}), pd.Series([0, 1])
    with pytest.raises(ValueError, match="renumbered"):
        cl.save_classes(table, labels, tmp_path / "a.csv")
    saved = cl.save_classes(table, labels.reindex(table.index), tmp_path / "a.csv")
    assert cl.read_table(saved)["class"].fillna(-1).tolist() == [0, 1, -1]


@pytest.mark.parametrize(("name", "language"), FORMATS)
def test_long_identifiers_keep_every_digit(tmp_path, name, language):
    ids = [1234567890123456789, 1234567890123456788]
    table = pd.DataFrame({"id": ids}, index=ids)
    found = cl.read_table(cl.save_classes(table, [0, 1], tmp_path / name, language=language))
    assert found.index.tolist() == found["id"].tolist() == list(map(str, ids))


def test_a_full_disk_inside_openpyxl_is_the_documented_error(tmp_path, monkeypatch):
    def fail(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(openpyxl.Workbook, "save", fail)
    with pytest.raises(ValueError, match="was not saved"):
        cl.save_classes(TABLE, [0, 1], tmp_path / "a.xlsx")


def test_labels_renumbered_after_dropna_never_reach_the_wrong_rows(tmp_path):
    for gaps in range(1, 31):  # each set of incomplete rows among five
        table = pd.DataFrame({"x": [np.nan if gaps >> i & 1 else i for i in range(5)]})
        labels = table.dropna().reset_index(drop=True)["x"]  # each row's class is its own value
        for classes in (labels, labels[::-1]):
            try:
                saved = cl.save_classes(table, classes, tmp_path / "a.csv", overwrite=True)
            except ValueError as error:
                assert "renumbered" in str(error) and not labels.index.equals(table.dropna().index)
            else:
                assert pd.read_csv(saved, sep=";", decimal=",")["class"].equals(table["x"])


def test_each_level_of_the_names_gets_a_column(tmp_path):
    index = pd.MultiIndex.from_tuples([("setosa", 0), ("setosa", 1)], names=["species", None])
    table = pd.DataFrame({("petal", "mean"): [4, 5]}, index=index)
    saved = cl.save_classes(table, pd.Series([7], index[1:]), tmp_path / "a.csv")
    lines = ["species;level 2;petal mean;class", "setosa;0;4;", "setosa;1;5;7"]
    assert saved.read_text("utf-8-sig").splitlines() == lines


def test_any_graph_is_saved_by_its_vertices(tmp_path):
    for graph in (cl.Graph.from_edges("a", "b").to_igraph(), nx.Graph(["ab"])):
        saved = cl.save_classes(graph, {"b": 0, "a": 1}, tmp_path / "a.csv", overwrite=True)
        assert saved.read_text("utf-8-sig").split() == [";class", "a;1", "b;0"]
