"""A tab of Chromium that Playwright does not watch, so that its memory and time are a user's.

Playwright has each of its own tabs keep a copy of all that it fetches, which for the site is over
100 MB. It leaves alone a tab in a profile that it did not make.
"""

import itertools
import json
import time
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser

from scripts.site.visiting import KEEP_STILL, PATIENCE_MS

_SECONDS_BETWEEN_LOOKS = 0.5
_FRAME = "document.querySelector('iframe')?.contentDocument"


class UnwatchedTab:
    """Selectors are CSS, and are looked for in the site's frame."""

    def __init__(self, browser: Browser, url: str) -> None:
        self._browser = browser.new_browser_cdp_session()
        self._numbers = itertools.count(1)
        self._replies: list[dict[str, Any]] = []
        self._browser.on(
            "Target.receivedMessageFromTarget",
            lambda event: self._replies.append(json.loads(event["message"])),
        )
        profile = self._browser.send("Target.createBrowserContext")
        tab = self._browser.send("Target.createTarget", {"url": "about:blank", **profile})
        self._session = self._browser.send("Target.attachToTarget", tab)
        self._send("Page.enable")
        self._send("Page.addScriptToEvaluateOnNewDocument", source=KEEP_STILL)
        self._send("Page.navigate", url=url)

    def wait_for(self, selector: str, condition: str = "true") -> str:
        """Wait for an `element` that meets this condition in JavaScript, and return its id."""
        elements = f"[...{_FRAME}?.querySelectorAll({json.dumps(selector)}) ?? []]"
        search = f"{elements}.find((element) => {condition})"
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while time.monotonic() < deadline:
            if found := self._send("Runtime.evaluate", expression=search)["result"].get("objectId"):
                return found
            time.sleep(_SECONDS_BETWEEN_LOOKS)
        raise TimeoutError(f"The page never showed {selector}.")

    def choose_files(self, selector: str, paths: list[Path]) -> None:
        files = [str(path) for path in paths]
        self._send("DOM.setFileInputFiles", files=files, objectId=self.wait_for(selector))

    def click(self, selector: str) -> None:
        click = "function () { this.click(); }"
        element = self.wait_for(selector)
        self._send("Runtime.callFunctionOn", functionDeclaration=click, objectId=element)

    def _send(self, method: str, **params: object) -> dict[str, Any]:
        number = next(self._numbers)
        message = json.dumps({"id": number, "method": method, "params": params})
        self._browser.send("Target.sendMessageToTarget", {"message": message, **self._session})
        while not (reply := next((r for r in self._replies if r.get("id") == number), None)):
            time.sleep(_SECONDS_BETWEEN_LOOKS / 10)
            self._browser.send("Browser.getVersion")  # events arrive only during a call
        return reply["result"]
