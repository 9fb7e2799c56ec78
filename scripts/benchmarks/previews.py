"""How long a moved slider takes to reach the studio's canvases, in Chromium."""

import json
import statistics
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

from browser import Browser
from measuring import table

CHANGES = 21
SETTLED = "document.querySelector('#views[data-preview][aria-busy=false]')"

# Moves a slider of the Motion section, and resolves with the milliseconds from its input event to the
# browser's next frame after the new preview is drawn.
MOVE_SLIDER = """(turn) => new Promise((resolve) => {
  const views = document.getElementById("views");
  const sliders = document.querySelectorAll("#design-panel section:first-child [type=range]");
  const slider = sliders[turn % sliders.length];
  const [low, high] = [Number(slider.min), Number(slider.max)];
  slider.dataset.first ??= slider.value;
  slider.value = Number(slider.dataset.first) + (high - low) * (0.04 + turn * 0.008);
  const start = performance.now();
  new MutationObserver((_, observer) => {
    if (views.getAttribute("aria-busy") === "true") return;
    observer.disconnect();
    requestAnimationFrame(() => resolve(performance.now() - start));
  }).observe(views, { attributeFilter: ["data-preview"] });
  slider.dispatchEvent(new Event("input", { bubbles: true }));
})"""

PICTURE = "document.querySelector('canvas').toDataURL()"


def move(browser: Browser, turn: int) -> float:
    return float(browser.evaluate(f"({MOVE_SLIDER})({turn})"))


def latencies(browser: Browser, preset: str) -> list[float]:
    browser.evaluate(f"document.querySelector('[data-preset={json.dumps(preset)}]').click()")
    browser.wait(f"!document.getElementById('editor').hidden && {SETTLED}")
    # On most days of the year, `splash` has no snow for a slider to change.
    browser.evaluate("document.querySelector('#season:not([hidden]) button')?.click()")
    browser.wait(SETTLED)
    times = []
    for turn in range(CHANGES):
        time.sleep(0.9)  # The preview is playing at full size again, as it is before a real change.
        times.append(move(browser, turn))

    # With the clock stopped, only the slider can change the picture.
    browser.evaluate("document.getElementById('play').click()")
    move(browser, CHANGES)
    before = browser.evaluate(PICTURE)
    move(browser, CHANGES * 2)
    if browser.evaluate(PICTURE) == before:
        sys.exit(f"a slider did not change the picture of {preset}")
    browser.evaluate("document.getElementById('play').click(), document.getElementById('to-gallery').click()")
    browser.wait("document.getElementById('editor').hidden")
    return times


def studio(folder: Path) -> None:
    command = [str(Path(sys.argv[1]).resolve()), "studio"]
    with subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            address = server.stdout.readline().decode().strip()
            with Browser(1440, 900, port=urlsplit(address).port) as browser:
                browser.open(address)
                cards = "[...document.querySelectorAll('[data-preset]')]"
                browser.wait(f"{cards}.length && {cards}.every(card => card.querySelector('.loaded'))")
                presets = sorted(browser.evaluate(f"{cards}.map(card => card.dataset.preset)"))
                times = {preset: latencies(browser, preset) for preset in presets}
        finally:
            server.terminate()
    named = {f"`{preset}`": each for preset, each in times.items()}
    named["All"] = [one for each in times.values() for one in each]
    rows = [
        [name, f"{statistics.median(each):.0f} ms", f"{max(each):.0f} ms"] for name, each in named.items()
    ]
    table("Studio", ["From a slider to three previews", "Median", "Slowest"], rows)
