"""The main path of the live cells in the two other engines: Firefox's and Safari's."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import suppress
from urllib.request import Request, urlopen

import pytest

from tests.site.live_page import CHAPTER, EXERCISE, LONG, RIGHT

pytestmark = pytest.mark.usefixtures("offline_pyodide")
FIGURE = "import scipy.linalg, matplotlib.pyplot as p; p.plot(scipy.linalg.inv([[2]])); 6 * 7"
LOOP = "print('started'); any(False for _ in iter(int, 1))"


class Firefox:
    def __init__(self, tab):
        self.tab, self.visit, self.value = tab, tab.goto, tab.evaluate

    def click(self, selector):
        self.tab.locator(selector).click()

    def retype(self, selector, text):
        self.tab.locator(selector).press("ControlOrMeta+a")
        self.tab.keyboard.type(text)


class WebKit:
    """Playwright drives only its own build of WebKit, so we speak WebDriver to Debian's."""

    def __init__(self, url):
        self.url = url
        self.url += "/" + self.post("", capabilities={})["sessionId"]

    def post(self, path, **body):
        with urlopen(Request(self.url + path, json.dumps(body).encode())) as response:
            return json.load(response)["value"]

    def element(self, selector):
        (id,) = self.post("/element", using="css selector", value=selector).values()
        return f"/element/{id}"

    def visit(self, url):
        self.post("/url", url=url)

    def value(self, script):
        return self.post("/execute/sync", script=f"return {script}", args=[])

    def click(self, selector):
        centre = "scrollIntoView({block: 'center', behavior: 'instant'})"
        self.value(f"document.querySelector('{selector}').{centre}")
        self.post(f"{self.element(selector)}/click")

    def retype(self, selector, text):
        self.post(f"{self.element(selector)}/value", text=f"\ue009a\ue000{text}")  # Ctrl+A first


@pytest.fixture
def firefox(playwright):
    if not (path := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("needs Firefox")
    started = playwright.firefox.launch(
        channel="moz-firefox",
        executable_path=path,
        firefox_user_prefs={"network.dns.disabled": True},
    )
    tab = started.new_page()
    tab.set_default_timeout(LONG)
    yield Firefox(tab)
    started.close()


@pytest.fixture
def webkit():
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        pytest.skip("needs WebKitWebDriver and Xvfb")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    with subprocess.Popen(command, start_new_session=True) as driver:
        try:
            yield until(lambda: WebKit(f"http://127.0.0.1:{port}/session"))
        finally:
            os.killpg(driver.pid, signal.SIGTERM)


def until(attempt):
    deadline = time.monotonic() + LONG / 1000
    while time.monotonic() < deadline:
        with suppress(OSError):
            if result := attempt():
                return result
        time.sleep(0.3)
    return attempt()


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_solve_draw_stop_and_reload(engine, request, address):
    tab = request.getfixturevalue(engine)
    tab.visit(f"{address}{CHAPTER}.html")
    cells = json.loads(tab.value("document.getElementById('live-cells').textContent"))["cells"]
    cell = next(f"#cell-{each['id']}" for each in cells if each["exercise"] == EXERCISE)

    def shows(part, text):
        script = f"document.querySelector('{cell} {part}')?.outerHTML ?? ''"
        assert until(lambda: text in tab.value(script)), tab.value(script)

    def run(source):
        tab.click(f"{cell} .cm-content")
        tab.retype(f"{cell} .cm-content", source)
        tab.click(f"{cell} .live-run")

    shows(".live-run", "Run")
    tab.click(f"{cell} pre")
    shows(".cm-content", "check")
    run(RIGHT)
    shows(".live-output", "Right")
    run(FIGURE)
    shows(".live-output", "42")
    shows(".live-output img", "image/png")
    run(LOOP)
    shows(".live-output", "started")
    tab.click(f"{cell} .live-run")
    shows(".live-status", "Stopped")
    tab.visit(f"{address}{CHAPTER}.html")
    shows(".live-badge", "Solved")
    shows(".cm-content", "started")
