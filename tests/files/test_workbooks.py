import datetime
import io
import zipfile
from pathlib import Path

import openpyxl
import pandas as pd
import pytest
from odf import opendocument, table, text

import clustlib as cl
from clustlib.files import workbooks

ROWS = [["name", "team", "x"], ["a", "red", 1], ["b", None, 2.5], ["c", "blue", 3]]
MERGED = {"team": ["red", "red", "blue"], "x": [1, 2.5, 3]}


def xlsx(path, merged=(), **cells):
    book = openpyxl.Workbook()
    for row in ROWS:
        book.active.append(row)
    for place, value in cells.items():
        book.active[place] = value
    for cell_range in merged:
        book.active.merge_cells(cell_range)
    book.save(path)
    return path


def ods(path, rows):
    """Each row is (repeats, cells), and each cell a value or (value, attributes)."""
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="data")
    for repeats, cells in rows:
        row = table.TableRow(numberrowsrepeated=repeats)
        for cell in cells:
            value, has = cell if isinstance(cell, tuple) else (cell, {})
            if isinstance(value, int | float):
                has = has | {"valuetype": "float", "value": value}
            element = table.TableCell(**has)
            if value is not None:
                element.addElement(text.P(text=str(value)))
            row.addElement(element)
        sheet.addElement(row)
    book.spreadsheet.addElement(sheet)
    book.save(path)
    return path


@pytest.mark.parametrize("name", ["a.xlsx", "a.ods"])
def test_what_pandas_writes_reads_back(tmp_path, name):
    frame = pd.DataFrame(
        {
            "x": [1.234, None],
            "n": [3, 4],
            "code": ["007", "2A"],
            "ok": [True, False],
            "day": [datetime.datetime(2024, 2, 1, 9, 30), datetime.datetime(2024, 3, 1)],
        },
        index=["Zoé", "Bob"],
    )
    frame.to_excel(tmp_path / name)
    pd.testing.assert_frame_equal(cl.read_table(tmp_path / name), frame, check_dtype=False)


def test_an_xls_file():
    """xlwt wrote it: a merged title, then the rows below, with the first two teams merged."""
    found = cl.read_table(Path(__file__).with_name("teams.xls"))
    days = [pd.Timestamp(2024, 2, day) for day in (1, 2, 3)]
    assert found.index.tolist() == ["Zoé", "b", "c"]
    assert found.to_dict("list") == MERGED | {"ok": [True, False, True], "day": days}


def test_a_merged_cell_fills_its_rows(tmp_path):
    assert cl.read_table(xlsx(tmp_path / "a.xlsx", ["B2:B3"])).to_dict("list") == MERGED
    rows = [ROWS[0], ["a", ("red", {"numberrowsspanned": 2}), 1], *ROWS[2:]]
    assert cl.read_table(ods(tmp_path / "a.ods", [(1, r) for r in rows])).to_dict("list") == MERGED


def test_a_merged_footnote_is_still_a_footnote(tmp_path):
    with pytest.raises(ValueError, match="row 5 is a footnote"):
        cl.read_table(xlsx(tmp_path / "a.xlsx", ["A5:C5"], A5="Source: me"))


def test_a_formula_that_was_never_computed_is_named(tmp_path):
    path = xlsx(tmp_path / "a.xlsx", C4="=C2+C3")
    rows = [(1, row) for row in [*ROWS[:3], ["c", "blue", (None, {"formula": "of:=1+1"})]]]
    for book in (path, ods(tmp_path / "a.ods", rows)):
        with pytest.raises(ValueError, match="cell C4 holds a formula"):
            cl.read_table(book)
        assert len(cl.read_table(book, skip_rows=[4])) == 2
    computed = rewritten(path, lambda xml: xml.replace(b"<v />", b"<v>3.5</v>"))
    assert cl.read_table(computed)["x"].tolist() == [1, 2.5, 3.5]


def rewritten(path, change):
    with zipfile.ZipFile(io.BytesIO(path.read_bytes())) as old, zipfile.ZipFile(path, "w") as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)))
    return path


def test_a_space_in_the_last_cell_costs_nothing(tmp_path):
    assert cl.read_table(xlsx(tmp_path / "a.xlsx", XFD1048576=" ")).shape == (3, 2)
    far = [(1_000_000, [(None, {"numbercolumnsrepeated": 16384})])]
    far += [(1, [(None, {"numbercolumnsrepeated": 16383}), " "])]
    assert cl.read_table(ods(tmp_path / "a.ods", [(1, r) for r in ROWS] + far)).shape == (3, 2)


def test_a_small_workbook_that_expands_is_refused(tmp_path, monkeypatch):
    path = ods(tmp_path / "a.ods", [(100_000, [(1, {"numbercolumnsrepeated": 1000})])])
    with pytest.raises(ValueError, match="past the limit of 10 million cells"):
        cl.read_table(path)
    rows = b"<row>" + b"<c/>" * 10_000_001 + b"</row></sheetData>"
    path = rewritten(xlsx(tmp_path / "b.xlsx"), lambda xml: xml.replace(b"</sheetData>", rows))
    with pytest.raises(ValueError, match="past the limit of 10 million cells"):
        cl.read_table(path)
    monkeypatch.setattr(workbooks, "MAX_UNPACKED", 1000)
    with pytest.raises(ValueError, match="unpacked.*past the limit"):
        cl.read_table(xlsx(tmp_path / "a.xlsx"))


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_one_changed_byte_gives_the_table_or_the_documented_error(tmp_path, kind):
    path = tmp_path / f"a.{kind}"
    data = (xlsx(path) if kind == "xlsx" else ods(path, [(1, r) for r in ROWS])).read_bytes()
    expected, refusals = cl.read_table(path), 0
    for place in range(10, len(data), len(data) // 25):
        path.write_bytes(data[:place] + bytes([data[place] ^ 255]) + data[place + 1 :])
        try:
            assert cl.read_table(path).equals(expected)
        except ValueError as error:
            assert "save it as" in str(error)
            refusals += 1
    assert refusals > 5


def test_malformed_xml_does_not_give_half_a_table(tmp_path):
    path = ods(tmp_path / "a.ods", [(1, row) for row in ROWS])
    with pytest.raises(ValueError, match="damaged"):
        cl.read_table(rewritten(path, lambda xml: xml.replace(b"blue", b"<<")))


def test_a_cell_merged_across_fills_data_but_names_no_column(tmp_path):
    path = xlsx(tmp_path / "a.xlsx", ["C3:D3"], D1="y", D2=7, D4=9)
    assert cl.read_table(path)["y"].tolist() == [7, 2.5, 9]
    with pytest.raises(ValueError, match="gives no name to column 4"):
        cl.read_table(xlsx(tmp_path / "b.xlsx", ["C1:D1"], D2=7, D4=9))


def test_an_escaped_carriage_return_makes_no_second_category(tmp_path):
    path = xlsx(tmp_path / "a.xlsx", B1="my_x000D_\nteam", B3="red_x000D_", B4="pos_x1000_")
    assert cl.read_table(path)["my\nteam"].tolist() == ["red", "red", "pos_x1000_"]
