"""Headless Chromium, driven through chromedriver by the W3C WebDriver protocol."""

import json
import os
import re
import shutil
import subprocess
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Iterator

PAGE_DOWN, RIGHT = "\ue00f", "\ue014"
FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update",
         "--disable-smooth-scrolling"]


class Browser:
    def __init__(self, port: str) -> None:
        self.url = f"http://127.0.0.1:{port}/session"
        flags = FLAGS + ["--no-sandbox"] * (os.geteuid() == 0)
        options = {"binary": shutil.which("chromium"), "args": flags}
        wanted = {"goog:chromeOptions": options, "goog:loggingPrefs": {"browser": "SEVERE"}}
        self.url += "/" + self.send("", {"capabilities": {"alwaysMatch": wanted}})["sessionId"]

    def send(self, path: str, body: Any, method: str = "POST") -> Any:
        request = urllib.request.Request(self.url + path, json.dumps(body).encode(), method=method)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request, timeout=300) as reply:
            return json.load(reply)["value"]

    def value(self, expression: str, *arguments: Any) -> Any:
        return self.send("/execute/sync", {"script": f"return {expression}", "args": arguments})

    def wait_for(self, condition: str) -> None:
        deadline = time.monotonic() + 120
        while not self.value(condition):
            assert time.monotonic() < deadline, condition
            time.sleep(0.05)

    def settle(self) -> None:
        """Lets the page handle what is queued, such as a change of its address."""
        script = "requestAnimationFrame(() => setTimeout(arguments[0]))"
        self.send("/execute/async", {"script": script, "args": []})

    def open(self, page: str, fragment: str = "") -> None:
        self.send("/url", {"url": Path(page).resolve().as_uri() + fragment})
        self.settle()

    def back(self) -> None:
        self.send("/back", {})
        self.settle()

    def resize(self, width: int, height: int) -> None:
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.send("/goog/cdp/execute",
                  {"cmd": "Emulation.setDeviceMetricsOverride", "params": size})

    def texts(self, selector: str) -> list[str]:
        found = "[...document.querySelectorAll(arguments[0])].map((node) => node.innerText)"
        return [" ".join(text.split()) for text in self.value(found, selector)]

    def click(self, selector: str, text: str = "") -> None:
        """Clicks the first match that has the text in it."""
        node = self.value("[...document.querySelectorAll(arguments[0])]"
                          ".find((node) => node.textContent.includes(arguments[1]))",
                          selector, text)
        assert node, (selector, text)
        self.value("arguments[0].scrollIntoView({block: 'nearest'})", node)
        self.send(f"/element/{next(iter(node.values()))}/click", {})
        self.settle()

    def press(self, keys: str) -> None:
        strokes = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self.send("/actions", {"actions": [{"type": "key", "id": "keys", "actions": strokes}]})
        self.settle()


@contextmanager
def started() -> Iterator[Browser]:
    """A session, which fails at its end if a page had an error."""
    with subprocess.Popen(["chromedriver", "--port=0"], stdout=subprocess.PIPE,
                          text=True) as driver:
        try:
            ports = (re.search(r"successfully on port (\d+)", line) for line in driver.stdout or [])
            browser = Browser(next(filter(None, ports))[1])
            try:
                yield browser
            finally:
                errors = browser.send("/se/log", {"type": "browser"})
                browser.send("", {}, "DELETE")
                assert not errors, errors
        finally:
            driver.terminate()
