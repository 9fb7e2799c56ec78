"""Other rasterizers drawing the flakes of swarm.yaml, each on one thread.

They draw plain antialiased circles, which is less work than our soft discs, and they simulate nothing.
Python's share of the time is left out: Skia and Cairo replay a recording, and Blend2D, whose binding cannot
record, has the time of the same calls outside the frame taken off.
"""

import random
import time
from collections.abc import Callable
from typing import NamedTuple

import blend2d
import cairo
import skia

WIDTH, HEIGHT = 1920, 1080
BACKGROUND = (0x1A, 0x40, 0x80)

Draw = Callable[[], None]


class Flake(NamedTuple):
    x: float
    y: float
    radius: float
    alpha: int


def swarm() -> list[Flake]:
    """20,000 flakes with the scene's spread of size and alpha."""
    dice = random.Random(1)
    return [
        Flake(
            dice.uniform(0, WIDTH),
            dice.uniform(0, HEIGHT),
            4.5 * dice.uniform(0.45, 1.55),
            round(0xA0 + 255 * dice.uniform(-0.3, 0.3)),
        )
        for _ in range(20_000)
    ]


def seconds(draw: Draw) -> float:
    """The fastest of several frames."""
    times = []
    for _ in range(9):
        start = time.thread_time()
        draw()
        times.append(time.thread_time() - start)
    return min(times)


def blend2d_seconds(flakes: list[Flake]) -> float:
    image = blend2d.Image(WIDTH, HEIGHT)

    def frame(flakes: list[Flake]) -> Draw:
        def draw() -> None:
            context = blend2d.Context(image)
            context.set_fill_style_rgba(*BACKGROUND)
            context.fill_all()
            for x, y, radius, alpha in flakes:
                context.set_fill_style_rgba(255, 255, 255, alpha)
                context.fill_circle(x, y, radius)
            context.end()

        return draw

    # This also takes off Blend2D's own work of building and clipping each circle, which favours it.
    calls = seconds(frame([flake._replace(x=-100.0) for flake in flakes])) - seconds(frame([]))
    return seconds(frame(flakes)) - calls


def skia_seconds(flakes: list[Flake]) -> float:
    recorder = skia.PictureRecorder()
    canvas = recorder.beginRecording(skia.Rect(WIDTH, HEIGHT))
    canvas.clear(skia.Color(*BACKGROUND))
    for x, y, radius, alpha in flakes:
        canvas.drawCircle(x, y, radius, skia.Paint(AntiAlias=True, Color=skia.Color(255, 255, 255, alpha)))
    picture = recorder.finishRecordingAsPicture()
    surface = skia.Surface(WIDTH, HEIGHT)
    return seconds(lambda: surface.getCanvas().drawPicture(picture))


def cairo_seconds(flakes: list[Flake]) -> float:
    recording = cairo.RecordingSurface(cairo.CONTENT_COLOR, cairo.Rectangle(0, 0, WIDTH, HEIGHT))
    context = cairo.Context(recording)
    context.set_source_rgb(*(channel / 255 for channel in BACKGROUND))
    context.paint()
    for x, y, radius, alpha in flakes:
        context.set_source_rgba(1, 1, 1, alpha / 255)
        context.arc(x, y, radius, 0, 6.283185307179586)
        context.fill()
    target = cairo.Context(cairo.ImageSurface(cairo.FORMAT_RGB24, WIDTH, HEIGHT))
    target.set_operator(cairo.OPERATOR_SOURCE)
    target.set_source_surface(recording)
    return seconds(target.paint)


def measure() -> dict[str, float]:
    """Seconds a frame, by library."""
    flakes = swarm()
    return {"Blend2D": blend2d_seconds(flakes), "Skia": skia_seconds(flakes), "Cairo": cairo_seconds(flakes)}
