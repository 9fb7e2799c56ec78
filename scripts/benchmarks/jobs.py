"""The Christmas export as a whole: where its time goes, and against the usual ways to make such a video.

The rivals get the finished scenery as a picture, and draw as many flakes on it as plain circles.
"""

import base64
import json
import random
import statistics
import subprocess
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from browser import Browser
from measuring import CHRISTMAS, FFMPEG, START_UP, Command, export, run, snowcast, table

WIDTH, HEIGHT, FRAMES = 1920, 1080, 300
ENCODE = "-c:v libx264 -preset veryfast -crf 17 -pix_fmt yuv420p"

PAGE = """<body style="margin: 0; overflow: hidden; background: url(data:image/png;base64,%s)">
<canvas width="1920" height="1080"></canvas><script>
const context = document.querySelector("canvas").getContext("2d"), flakes = %s;
function draw(time) {
  context.clearRect(0, 0, 1920, 1080);
  context.fillStyle = "#ffffffc0";
  for (const [x, y, radius, falls] of flakes) {
    context.beginPath();
    context.arc(x, (y + falls * time * 1080) %% 1080, radius, 0, 2 * Math.PI);
    context.fill();
  }
}
</script>"""

Flake = tuple[float, float, float, int]


def stages(folder: Path) -> None:
    """Each stage is the processor time of a job that ends with it, less that of one that stops just short."""
    check, tiny = snowcast("check", *CHRISTMAS), ("--size", "64x36")
    commands: list[Command] = [
        START_UP,
        check,
        [*check, *tiny],
        export(*CHRISTMAS, *tiny, "--format", "y4m", "/dev/null"),
        export(*CHRISTMAS, "--format", "y4m", "/dev/null"),
        export(*CHRISTMAS, folder / "stages.mp4"),
    ]
    laps = [[run(command).processor_seconds for command in commands] for _ in range(5)]
    started, composed, tiny_composed, tiny_drawn, drawn, whole = map(
        statistics.median, zip(*laps, strict=True)
    )
    simulated = tiny_drawn - tiny_composed
    times = {
        "Start up and load libraries": started,
        "Read and compose": composed - started,
        "Simulate": simulated,
        "Rasterize to YUV": drawn - composed - simulated,
        "Encode and write": whole - drawn,
    }
    rows = [[name, f"{seconds:.2f} s", f"{seconds / whole:.0%}"] for name, seconds in times.items()]
    table("Stages", ["`christmas` to MP4", "Processor time", "Share"], rows)


def skia_frames(scenery: Path, flakes: Sequence[Flake]) -> Iterator[bytes]:
    import skia  # Only here: a child's peak memory starts from this process's.

    pixels = bytearray(WIDTH * HEIGHT * 4)
    info = skia.ImageInfo.Make(WIDTH, HEIGHT, skia.kBGRA_8888_ColorType, skia.kPremul_AlphaType)
    surface = skia.Surface.MakeRasterDirect(info, pixels)
    canvas = surface.getCanvas()
    canvas.drawImage(skia.Image.open(str(scenery)), 0, 0)
    backdrop, paint = bytes(pixels), skia.Paint(AntiAlias=True, Color=0xC0FFFFFF)
    for frame in range(FRAMES):
        pixels[:] = backdrop
        for x, y, radius, falls in flakes:
            canvas.drawCircle(x, (y + falls * frame / FRAMES * HEIGHT) % HEIGHT, radius, paint)
        yield bytes(pixels)


def chromium_frames(scenery: Path, flakes: Sequence[Flake]) -> Iterator[bytes]:
    page = PAGE % (base64.b64encode(scenery.read_bytes()).decode(), json.dumps(flakes))
    with Browser(WIDTH, HEIGHT) as browser:
        browser.evaluate(f"document.write({json.dumps(page)}), document.close()")
        browser.wait("document.readyState == 'complete'")
        for frame in range(FRAMES):
            browser.evaluate(f"draw({frame / FRAMES})")
            yield base64.b64decode(browser.call("Page.captureScreenshot", format="jpeg", quality=90)["data"])


def piped(frames: Iterator[bytes], source: str, video: Path) -> float:
    start = time.perf_counter()
    command: Command = [*FFMPEG, "-r", "30", *source.split(), "-i", "-", *ENCODE.split(), video]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as encoder:
        assert encoder.stdin
        for frame in frames:
            encoder.stdin.write(frame)
    if encoder.returncode != 0:
        raise RuntimeError(f"ffmpeg could not write {video}")
    return time.perf_counter() - start


def whole_job(folder: Path) -> None:
    scenery, videos = folder / "scenery.png", [folder / f"job-{index}.mp4" for index in range(3)]
    run(snowcast("still", *CHRISTMAS, "--set", "snow.hidden=true", "--set", "far-snow.hidden=true", scenery))
    count = json.loads(subprocess.check_output(export(*CHRISTMAS, "--json", videos[0])))["peakParticles"]
    dice = random.Random(1)
    flakes = [
        (dice.uniform(0, WIDTH), dice.uniform(0, HEIGHT), 1 + 4 * dice.random() ** 4, dice.choice([1, 1, 2]))
        for _ in range(count)
    ]
    raw = f"-f rawvideo -pix_fmt bgra -s {WIDTH}x{HEIGHT}"
    times = {
        "snowcast": run(export(*CHRISTMAS, videos[0])).seconds,
        "Skia, piped to ffmpeg": piped(skia_frames(scenery, flakes), raw, videos[1]),
        "Chromium's screenshots, piped to ffmpeg": piped(
            chromium_frames(scenery, flakes), "-f mjpeg", videos[2]
        ),
    }
    rows = [
        [
            name,
            f"{seconds:.1f} s",
            f"{seconds / times['snowcast']:.1f}x",
            f"{video.stat().st_size / 1e6:.1f} MB",
        ]
        for (name, seconds), video in zip(times.items(), videos, strict=True)
    ]
    table("The whole job", [f"`christmas`, {count:,} particles", "Time", "Ratio", "Size"], rows)
