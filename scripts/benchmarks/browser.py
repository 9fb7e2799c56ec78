"""Headless Chromium with one tab, driven over a pipe with the DevTools protocol."""

import base64
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

NOBODY = 65534
FLAGS = [
    "--headless",
    "--remote-debugging-pipe",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--force-color-profile=srgb",
    "--disable-gpu",
]


class Browser:
    """Use it in a `with` statement. It reaches files, and `port` of 127.0.0.1 if that is given."""

    def __init__(self, width: int = 1440, height: int = 900, port: int | None = None) -> None:
        self._profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._serial, self._unread = 0, b""
        self._session: str | None = None
        home = self._profile.name
        user: list[str] = []
        if os.geteuid() == 0:  # Chromium's sandbox does not run as root.
            user = ["setpriv", f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups"]
            os.chown(home, NOBODY, NOBODY)
        # The first rule that matches a host decides.
        rules = ([f"MAP 127.0.0.1:{port} 127.0.0.1:{port}"] if port else []) + ["MAP * ~NOTFOUND"]
        own = [f"--user-data-dir={home}", f"--host-resolver-rules={', '.join(rules)}"]
        redirect = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh"]
        no_bus = {"DBUS_SYSTEM_BUS_ADDRESS": "disabled:", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        self._process = subprocess.Popen(
            [*redirect, *user, "chromium", *FLAGS, *own, "about:blank"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={"PATH": os.environ["PATH"], "HOME": home, **no_bus},
        )
        target = self.call("Target.createTarget", url="about:blank")["targetId"]
        self._session = self.call("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]
        self.call("Page.enable")
        self.resize(width, height)

    def __enter__(self) -> "Browser":
        return self

    def __exit__(self, *_: object) -> None:
        self._process.communicate()  # It quits when its pipe closes.
        self._profile.cleanup()

    def call(self, method: str, **parameters: Any) -> Any:
        requests, replies = self._process.stdin, self._process.stdout
        assert requests and replies
        self._serial += 1
        message = {"id": self._serial, "method": method, "params": parameters}
        if self._session:
            message["sessionId"] = self._session
        requests.write(json.dumps(message).encode() + b"\0")
        requests.flush()
        while True:
            while b"\0" not in self._unread:
                if not (more := os.read(replies.fileno(), 1 << 20)):
                    raise RuntimeError(f"Chromium quit during {method}")
                self._unread += more
            text, _, self._unread = self._unread.partition(b"\0")
            reply = json.loads(text)
            if reply.get("id") != self._serial:
                continue
            if "error" in reply:
                raise RuntimeError(f"{method}: {reply['error']}")
            return reply["result"]

    def resize(self, width: int, height: int, scale: float = 1) -> None:
        metrics = {"width": width, "height": height, "deviceScaleFactor": scale, "mobile": False}
        self.call("Emulation.setDeviceMetricsOverride", **metrics)

    def open(self, address: str) -> None:
        if error := self.call("Page.navigate", url=address).get("errorText"):
            raise RuntimeError(f"could not open {address}: {error}")
        self.wait("document.readyState == 'complete'")

    def evaluate(self, expression: str) -> Any:
        """The value of a JavaScript expression, awaited if it is a promise."""
        reply = self.call("Runtime.evaluate", expression=expression, awaitPromise=True, returnByValue=True)
        if "exceptionDetails" in reply:
            raise RuntimeError(reply["result"].get("description", reply["exceptionDetails"]))
        return reply["result"].get("value")

    def wait(self, condition: str, seconds: float = 60) -> None:
        deadline = time.monotonic() + seconds
        while not self.evaluate(f"Boolean({condition})"):
            if time.monotonic() > deadline:
                raise TimeoutError(f"it never became true that {condition}")
            time.sleep(0.02)

    def screenshot(self, png: Path) -> None:
        png.write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))
