"""Debian's Firefox and WebKit, which Playwright cannot drive, through their WebDriver commands."""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from urllib.error import HTTPError
from urllib.request import Request, urlopen

PATIENCE = 180
SELECT_ALL = "\ue009a"
# Each command's name in Firefox's Marionette, and its path over HTTP.
PATHS = {
    "Navigate": "url",
    "ExecuteScript": "execute/sync",
    "FindElement": "element",
    "ElementClick": "element/{id}/click",
    "ElementSendKeys": "element/{id}/value",
}


class Tab:
    def __init__(self, send):
        self.send = send

    def visit(self, url):
        self.send("Navigate", url=url)

    def value(self, script):
        return self.send("ExecuteScript", script=f"return {script}", args=[])

    def element(self, selector):
        (id,) = self.send("FindElement", using="css selector", value=selector).values()
        return id

    def click(self, selector):
        centre = "scrollIntoView({block: 'center', behavior: 'instant'})"
        self.value(f"document.querySelector('{selector}').{centre}")
        self.send("ElementClick", id=self.element(selector))

    def retype(self, selector, text):
        for keys in (SELECT_ALL, text):
            self.send("ElementSendKeys", id=self.element(selector), text=keys)


def until(attempt):
    """Try until there is a result: a browser takes time to listen, and a page to change."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(ConnectionError):
            if result := attempt():
                return result
        time.sleep(0.3)
    return attempt()


@contextmanager
def firefox(profile):
    port = _free_port()
    preferences = f'user_pref("marionette.port", {port});\nuser_pref("network.dns.disabled", true);'
    (profile / "user.js").write_text(preferences)
    with _running("firefox-esr", "--headless", "--marionette", "--profile", profile):
        stream = until(lambda: socket.create_connection(("127.0.0.1", port))).makefile("rwb")

        def receive():
            return json.loads(stream.read(int(b"".join(iter(lambda: stream.read(1), b":")))))

        def send(command, **parameters):
            message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
            stream.write(b"%d:%s" % (len(message), message))
            stream.flush()
            *_, error, result = receive()
            assert error is None, error
            return result.get("value")

        receive()
        send("NewSession")
        yield Tab(send)


@contextmanager
def webkit():
    port = _free_port()

    def post(path, body):
        request = Request(f"http://127.0.0.1:{port}/{path}", json.dumps(body).encode())
        try:
            with urlopen(request) as response:
                return json.load(response)["value"]
        except HTTPError as error:
            raise AssertionError(error.read()) from None

    with _running("xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"):
        until(lambda: socket.create_connection(("127.0.0.1", port))).close()
        session = f"session/{post('session', {'capabilities': {}})['sessionId']}"
        yield Tab(lambda command, **body: post(f"{session}/{PATHS[command].format(**body)}", body))


@contextmanager
def _running(*command):
    with subprocess.Popen(command, start_new_session=True) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]
