"""From the click to the first verdict of an exercise: in its page, and in JupyterLite.

The site is served on loopback, so a cold start costs no time on the network. Its bytes are counted.
"""

import json
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from book._ext.browser import FLAGS, find_chromium, serving

from .harness import Row, Skipped

SITE = Path(__file__).parents[1] / "_build" / "html"
CHAPTER = "book/partitioning/moving-centres.html"
EXERCISE = "moving_centres.by_hand"
VERDICT = "No answer yet"


def in_the_page(tab: Page, starter: str) -> None:
    tab.locator(f"#cell-{starter} .live-run").click()
    tab.locator(f"#cell-{starter} .live-output").get_by_text(VERDICT).wait_for()


def in_jupyterlite(tab: Page, starter: str) -> None:
    """The shortest way there: the set-up cell, the chapter's imports, then the exercise."""
    tab.get_by_role("link", name="Open in JupyterLite").click()
    tab.locator(".jp-Notebook-ExecutionIndicator[data-status=idle]").wait_for()
    for text in ("%load_ext", "from clustlib.course import", EXERCISE):
        cell = tab.locator(".jp-CodeCell", has_text=text).first
        while "[ ]" in cell.locator(".jp-InputPrompt").inner_text():  # ignored with no kernel yet
            cell.locator(".cm-content").click()
            tab.keyboard.press("Control+Enter")
            tab.wait_for_timeout(200)
    exercise = tab.locator(".jp-CodeCell", has_text=EXERCISE)
    exercise.locator(".jp-OutputArea").get_by_text(VERDICT).wait_for()


def visits(address: str, way: Callable[[Page, str], None]) -> Iterator[tuple[float, float]]:
    """Yield the seconds and the megabytes of a first visit, then of one with a full cache."""
    with TemporaryDirectory() as profile, sync_playwright() as playwright:
        browser = playwright.chromium.launch_persistent_context(
            profile, executable_path=find_chromium(), args=FLAGS
        )
        browser.set_default_timeout(300_000)
        paths: set[str] = set()
        browser.on("request", lambda r: paths.add(r.url.removeprefix(address).split("?")[0]))
        for visit in ("cold", "warm"):
            tab = browser.new_page()
            tab.goto(address + CHAPTER, wait_until="networkidle")
            tab.evaluate("MathJax.startup.promise")
            if visit == "warm":  # or the first visit's verdict would still be in the notebook
                tab.evaluate("void indexedDB.deleteDatabase('clustlib-notebooks')")
            cells = json.loads(tab.locator("#live-cells").text_content() or "")["cells"]
            paths.clear()
            start = time.perf_counter()
            way(tab, next(cell["id"] for cell in cells if cell["exercise"] == EXERCISE))
            seconds = time.perf_counter() - start
            files = [SITE / path for path in paths if len(path) < 250]
            tab.close()
            yield seconds, sum(file.stat().st_size for file in files if file.is_file()) / 1e6
        browser.close()


def run() -> Iterator[Row]:
    if not (SITE / "lite/static/pyodide").exists() or not find_chromium():
        raise Skipped("it needs Chromium, and a site built with PYODIDE_DIR")
    with serving(SITE) as address:
        ours, theirs = list(visits(address, in_the_page)), list(visits(address, in_jupyterlite))
    sizes = f"{ours[0][1]:.0f} MB to download, against {theirs[0][1]:.0f} MB"
    yield Row("click to verdict, cold", ours[0][0], "JupyterLite", theirs[0][0], note=sizes)
    yield Row("click to verdict, warm", ours[1][0], "JupyterLite", theirs[1][0])
