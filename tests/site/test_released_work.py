"""Today's site, opened by a browser in which a student used the site of release 0.1.0.

The fixture is all that Chromium had stored, after three cards were marked and a cell was added
to a notebook in JupyterLite.
"""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.site.live_page import downloaded
from tests.site.test_lite import file_menu

STORED = json.loads(
    (Path(__file__).parents[1] / "released/0.1.0/browser.storage").read_text(encoding="utf-8")
)


@pytest.fixture
def tab(new_tab, address):
    state = {"origins": [STORED | {"origin": "/".join(address.split("/")[:3])}]}
    tab = new_tab(watch_console=False, service_workers="block", storage_state=state)
    tab.context.route("**/pyodide.js", lambda route: route.fulfill(status=404))
    return tab


@pytest.mark.parametrize("edition", ["", "fr/"])
def test_the_marks_on_the_cards_are_whole(tab, address, edition):
    tab.goto(f"{address}{edition}book/revision/cards.html")
    tab.locator(".deck select[name=pile]").select_option("missed")
    expect(tab.locator(".deck-face")).to_have_attribute("data-card", "n-and-p")
    marks = json.loads(tab.evaluate("localStorage['clustering-cards']"))["marks"]
    assert marks == {"two-families": "known", "n-and-p": "missed", "table-entry": "known"}


def test_the_edited_notebook_is_whole(tab, address):
    [database] = [each for each in STORED["indexedDB"] if each["name"] == "clustlib-notebooks"]
    [[record]] = [store["records"] for store in database["stores"] if store["name"] == "files"]
    tab.goto(f"{address}lite/lab/index.html?path={record['key']}")
    expect(tab.get_by_text("Your edits are kept")).to_be_visible()
    opened = json.loads(downloaded(tab, file_menu(tab, "Download")))
    assert sources(opened) == sources(decoded(record["valueEncoded"])["content"])
    assert "ma propre cellule" in sources(opened)[-1]


def decoded(value):
    """Playwright stores an object as ["o", key, value, …], and an array as ["a", value, …]."""
    if not isinstance(value, list):
        return value
    kind, *parts = map(decoded, value)
    return dict(zip(parts[::2], parts[1::2], strict=True)) if kind == "o" else parts


def sources(notebook):
    return ["".join(cell["source"]) for cell in notebook["cells"]]
