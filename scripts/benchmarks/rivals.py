"""Other rasterizers drawing the particles of swarm.yaml, sprites.yaml and streaks.yaml, each on one thread.

They draw plain antialiased shapes, which is less work than our soft ones, and they simulate nothing.
Python's share of the time is left out: Skia and Cairo replay a recording, and Blend2D, whose binding cannot
record, has the time of the same calls outside the frame taken off. That binding cannot draw a picture.
"""

import math
import random
import time
from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

import blend2d
import cairo
import skia

WIDTH, HEIGHT = 1920, 1080
BACKGROUND = (0x1A, 0x40, 0x80)
STREAK = (3, 36)
SPRITE = 32

Draw = Callable[[], None]
Kind = Literal["swarm", "sprites", "streaks"]


class Particle(NamedTuple):
    x: float
    y: float
    radius: float
    radians: float
    alpha: int


def particles(kind: Kind) -> list[Particle]:
    """As many as the scene has alive, with its spread of size, angle and alpha."""
    dice = random.Random(1)
    count = {"swarm": 20_000, "sprites": 4_000, "streaks": 10_000}[kind]
    return [
        Particle(
            dice.uniform(0, WIDTH),
            dice.uniform(0, HEIGHT),
            4.5 * dice.uniform(0.45, 1.55),
            math.radians(dice.uniform(-20, -10) if kind == "streaks" else dice.uniform(0, 360)),
            0xE0 if kind == "sprites" else round(0xA0 + 255 * dice.uniform(-0.3, 0.3)),
        )
        for _ in range(count)
    ]


def seconds(draw: Draw) -> float:
    """The fastest of several frames."""
    times = []
    for _ in range(5):
        start = time.thread_time()
        draw()
        times.append(time.thread_time() - start)
    return min(times)


def blend2d_seconds(kind: Kind) -> float:
    image = blend2d.Image(WIDTH, HEIGHT)
    width, length = STREAK

    def frame(drawn: list[Particle]) -> Draw:
        def draw() -> None:
            context = blend2d.Context(image)
            context.set_fill_style_rgba(*BACKGROUND)
            context.fill_all()
            for x, y, radius, radians, alpha in drawn:
                context.set_fill_style_rgba(255, 255, 255, alpha)
                if kind == "swarm":
                    context.fill_circle(x, y, radius)
                    continue
                context.save()
                context.translate(x, y)
                context.rotate(radians)
                context.fill_rect(-width / 2, -length / 2, width, length)
                context.restore()
            context.end()

        return draw

    # This also takes off Blend2D's own work of building and clipping each shape, which favours it.
    inside = particles(kind)
    calls = seconds(frame([one._replace(x=-100.0) for one in inside])) - seconds(frame([]))
    return seconds(frame(inside)) - calls


def skia_seconds(kind: Kind, sprite: Path) -> float:
    recorder = skia.PictureRecorder()
    canvas = recorder.beginRecording(skia.Rect(WIDTH, HEIGHT))
    canvas.clear(skia.Color(*BACKGROUND))
    image = skia.Image.open(str(sprite)).makeRasterImage()
    width, length = STREAK
    for x, y, radius, radians, alpha in particles(kind):
        paint = skia.Paint(AntiAlias=kind != "sprites", Color=skia.Color(255, 255, 255, alpha))
        if kind == "swarm":
            canvas.drawCircle(x, y, radius, paint)
            continue
        canvas.save()
        canvas.translate(x, y)
        canvas.rotate(math.degrees(radians))
        if kind == "sprites":
            canvas.drawImage(
                image, -SPRITE / 2, -SPRITE / 2, skia.SamplingOptions(skia.FilterMode.kLinear), paint
            )
        else:
            canvas.drawRect(skia.Rect.MakeXYWH(-width / 2, -length / 2, width, length), paint)
        canvas.restore()
    picture = recorder.finishRecordingAsPicture()
    surface = skia.Surface(WIDTH, HEIGHT)
    return seconds(lambda: surface.getCanvas().drawPicture(picture))


def cairo_seconds(kind: Kind, sprite: Path) -> float:
    recording = cairo.RecordingSurface(cairo.CONTENT_COLOR, cairo.Rectangle(0, 0, WIDTH, HEIGHT))
    context = cairo.Context(recording)
    context.set_source_rgb(*(channel / 255 for channel in BACKGROUND))
    context.paint()
    image = cairo.ImageSurface.create_from_png(str(sprite))
    width, length = STREAK
    for x, y, radius, radians, alpha in particles(kind):
        context.identity_matrix()
        context.translate(x, y)
        context.rotate(0 if kind == "swarm" else radians)
        if kind == "sprites":
            context.set_source_surface(image, -SPRITE / 2, -SPRITE / 2)
            context.get_source().set_filter(cairo.FILTER_BILINEAR)
            context.paint_with_alpha(alpha / 255)
            continue
        context.set_source_rgba(1, 1, 1, alpha / 255)
        if kind == "swarm":
            context.arc(0, 0, radius, 0, math.tau)
        else:
            context.rectangle(-width / 2, -length / 2, width, length)
        context.fill()
    target = cairo.Context(cairo.ImageSurface(cairo.FORMAT_RGB24, WIDTH, HEIGHT))
    target.set_operator(cairo.OPERATOR_SOURCE)
    target.set_source_surface(recording)
    return seconds(target.paint)


def measure(kind: Kind, sprite: Path) -> dict[str, float]:
    """Seconds a frame, by library. `sprite` is a PNG of the scene's picture, at the size that it is drawn."""
    times = {} if kind == "sprites" else {"Blend2D": blend2d_seconds(kind)}
    return times | {"Skia": skia_seconds(kind, sprite), "Cairo": cairo_seconds(kind, sprite)}
