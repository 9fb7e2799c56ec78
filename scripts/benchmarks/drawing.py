"""Simulating and drawing: against other rasterizers, and against itself as the job grows."""

import json
import os
import statistics
from pathlib import Path

from measuring import CHRISTMAS, SCENES, START_UP, Command, export, race, run, snowcast, table

SWARM = SCENES / "swarm.yaml"
DISCARD = ("--format", "null")


def drawing(folder: Path) -> None:
    import rivals  # Only here: a child's peak memory starts from this process's.

    size = f"{rivals.SPRITE}x{rivals.SPRITE}"
    layer = {"type": "image", "source": str(SCENES / "bauble.svg"), "width": rivals.SPRITE}
    scene, sprite = folder / "sprite.json", folder / "sprite.png"
    scene.write_text(
        json.dumps({"size": size, "design": size, "background": "transparent", "layers": [layer]})
    )
    run(snowcast("still", scene, sprite))
    cases: list[tuple[rivals.Kind, str, int]] = [
        ("swarm", "20,000 flakes", 1200),
        ("sprites", "4,000 turned pictures", 150),
        ("streaks", "10,000 streaks", 600),
    ]
    rows = []
    for kind, title, frames in cases:
        ours = export(SCENES / f"{kind}.yaml", "--duration", f"{frames // 30}s", "--threads", "1", *DISCARD)
        laps = [(run(ours).seconds / frames, rivals.measure(kind, sprite)) for _ in range(3)]
        own = statistics.median(time for time, _ in laps)
        ratios = {name: statistics.median(lap[name] / time for time, lap in laps) for name in laps[0][1]}
        cells = [
            f"{own * ratios[name] * 1e3:.0f} ms, {ratios[name]:.1f}x" if name in ratios else ""
            for name in ["Blend2D", "Skia", "Cairo"]
        ]
        rows.append([f"`{kind}.yaml`, {title}", f"{own * 1e3:.1f} ms", *cells])
    table("Drawing", ["A frame, on one thread", "snowcast", "Blend2D", "Skia", "Cairo"], rows)


def scaling(folder: Path) -> None:
    def threads(command: Command) -> list[Command]:
        return [[*command, "--threads", count] for count in ["1", "2"]]

    million = snowcast("still", SCENES / "million.yaml")
    cores = [str(core) for core in sorted(os.sched_getaffinity(0))]
    video = export(*CHRISTMAS, folder / "cores.mp4")
    pairs: dict[str, list[Command]] = {
        "`swarm.yaml`, 20 s": threads(export(SWARM, "--duration", "20s", *DISCARD)),
        "`christmas`, 30 s": threads(export(*CHRISTMAS, "--duration", "30s", *DISCARD)),
        "One still of `million.yaml`": threads([*million, *DISCARD]),
        "The same, written as PNG": threads([*million, folder / "million.png"]),
        "`christmas` to MP4, held to that many cores": [
            ["taskset", "--cpu-list", ",".join(cores[:count]), *video] for count in [1, 2]
        ],
    }
    rows = []
    for name, pair in pairs.items():
        one, two, idle = race([*pair, START_UP], rounds=9)
        gains = [f"{one / two:.2f}x", f"{(one - idle) / (two - idle):.2f}x"]
        rows.append([name, f"{one:.2f} s", f"{two:.2f} s", *gains])
    table("Threads", ["Job", "One", "Two", "Gain", "Without start-up"], rows)

    growth: dict[str, list[list[str]]] = {
        "Particles, 20,000 to 200,000": [[], ["--set", "snow.birthRate=10"]],
        "Pixels, 1214x683 to 3840x2160": [["--size", "1214x683"], ["--size", "4k"]],
        "Duration, 10 s to 100 s": [[], ["--duration", "100s"]],
    }
    rows = []
    for name, options in growth.items():
        small, large = race(
            [export(SWARM, "--duration", "10s", *each, *DISCARD) for each in options], rounds=3
        )
        rows.append([name, f"{small:.2f} s", f"{large:.2f} s", f"{large / small:.1f}x"])
    table("Ten times the work", ["`swarm.yaml`", "Before", "After", "Cost"], rows)

    peaks = [
        run([*million, *DISCARD]),
        run(export(SCENES / "million.yaml", "--duration", "2s", folder / "m.mp4")),
    ]
    table(
        "A million particles",
        ["", "Still", "MP4"],
        [["Peak", *(f"{each.megabytes:.0f} MB" for each in peaks)]],
    )
