"""The built site, served under a sub-path to a Chromium that can reach nothing else."""

from functools import cache
from pathlib import Path
from urllib.parse import urlparse

import pytest
from playwright.sync_api import expect

from book._ext.browser import NO_CHROMIUM, chromium, find_chromium, serving
from book._ext.pages import notebook_pages, reading_order

ROOT = Path(__file__).parents[2]
expect.set_options(timeout=30_000)


def pytest_generate_tests(metafunc):
    if "docname" in metafunc.fixturenames:
        metafunc.parametrize("docname", reading_order(ROOT), ids=lambda name: Path(name).name)
    if "chapter" in metafunc.fixturenames:
        chapters = [page for page in pages_with_cells() if page.docname != "book/index"]
        metafunc.parametrize("chapter", chapters, ids=lambda page: page.name)
    if "live_page" in metafunc.fixturenames:
        metafunc.parametrize("live_page", pages_with_cells(), ids=lambda page: page.name)


@cache
def pages_with_cells():
    pages = notebook_pages(ROOT)
    return [page for page in pages if any("id" in cell.metadata for _, cell in page.code_cells())]


@pytest.fixture(scope="session")
def site():
    if not (ROOT / "_build/html/lite/lab/index.html").exists():
        pytest.skip("needs the built site: run `make` first")
    return ROOT / "_build" / "html"


@pytest.fixture(scope="session")
def address(site):
    with serving(site.parent) as root:
        yield f"{root}{site.name}/"


@pytest.fixture(scope="session")
def browser(site):
    if not find_chromium():
        pytest.skip(NO_CHROMIUM)
    with chromium() as started:
        yield started


@pytest.fixture
def new_tab(browser):
    """Open tabs. The test fails if one logs an error, misses a file or makes an outside request.

    ``stand_ins`` gives, for an outside address, the file that answers in its place.
    """
    contexts, faults, answered = [], [], set()

    def note_request(request):
        url = urlparse(request.url)
        if (
            url.scheme.startswith("http")
            and url.hostname != "127.0.0.1"
            and request.url not in answered
        ):
            faults.append(f"outside request: {request.url}")

    def note_message(message):
        if message.type == "error":
            faults.append(f"{message.text} at {message.location['url']}")

    def open_tab(watch_console=True, stand_ins=None, **options):
        contexts.append(browser.new_context(**options))
        contexts[-1].set_default_timeout(120_000)
        contexts[-1].on("request", note_request)
        for url, file in (stand_ins or {}).items():
            answered.add(url)
            reply = {"path": file, "headers": {"Access-Control-Allow-Origin": "*"}}
            contexts[-1].route(url, lambda route, _, reply=reply: route.fulfill(**reply))
        tab = contexts[-1].new_page()
        if watch_console:
            tab.on("console", note_message)
            tab.on("pageerror", lambda error: faults.append(str(error)))
        return tab

    yield open_tab
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def student_file(site):
    """Find the notebook that is handed out for a chapter."""
    return lambda name: next((site / "notebooks").glob(f"??-{name}.ipynb"))


@pytest.fixture(scope="session")
def offline_pyodide(site):
    if not (site / "lite/static/pyodide/pyodide.js").exists():
        pytest.skip("needs a site that was built with PYODIDE_DIR (see docs/maintaining.md)")
