"""The benchmarks. Run them with scripts/bench."""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from drawing import drawing, scaling
from encoders import h264, vp9
from jobs import stages, whole_job
from measuring import CHRISTMAS, SCENES, Command, export, race, run, table
from previews import studio


def memory(folder: Path) -> None:
    durations = ["10s", "30s", "120s"]
    peaks = [run(export(*CHRISTMAS, "--duration", time, folder / "long.mp4")).megabytes for time in durations]
    table("Memory", ["`christmas` at 1080p", *durations], [["Peak", *(f"{peak:.0f} MB" for peak in peaks)]])


def branding(folder: Path) -> None:
    variants: dict[str, list[str | Path]] = {
        "Neither": ["--text", ""],
        "Text": [],
        "Logo": ["--text", "", "--logo", SCENES / "logo.svg"],
    }
    times = race([export(*CHRISTMAS, *extra, folder / "brand.mp4") for extra in variants.values()], rounds=13)
    rows = [
        [name, f"{time:.2f} s", f"{(time / times[0] - 1) * 100:+.1f}%"]
        for name, time in zip(variants, times, strict=True)
    ]
    table("Logo and text", ["`christmas` with", "Time", "Change"], rows)


def weather(folder: Path) -> None:
    rows = []
    for name in ["cloudburst", "snowstorm"]:
        scene, frames = SCENES / f"{name}.yaml", folder / "frames.y4m"
        run(export(scene, frames))
        report = json.loads(subprocess.check_output(export(scene, "--json", folder / "whole.mp4")))
        encoder = report["outputs"][0]["encoder"]
        ours = [word for key, value in encoder["options"].items() for word in (f"-{key}:v", value)]
        encode: Command = [
            "ffmpeg",
            "-v",
            "error",
            "-i",
            frames,
            "-c:v",
            encoder["name"],
            *ours,
            "-f",
            "null",
            "-",
        ]
        times = race(
            [export(scene, "--format", "null"), encode, export(scene, folder / "whole.mp4")], rounds=3
        )
        frames.unlink()
        rows.append([f"`{name}.yaml`", *(f"{time:.2f} s" for time in times), f"{times[0] / times[1]:.2f}x"])
    table("Weather", ["10 s at 1080p", "Rendering", "Encoding", "Whole export", "Rendering / encoding"], rows)


def campaign(folder: Path) -> None:
    rows = []
    for count in [100, 1000]:
        stores = folder / f"{count}.csv"
        stores.write_text("name,text,seed\n" + "".join(f"s{n},Store {n},{n}\n" for n in range(count)))
        options = ["--preset", "snowfall", "--size", "320x180", "--duration", "2s", "--quiet"]
        command: Command = [sys.argv[1], "batch", stores, *options, "--out", f"{folder}/{count}/{{name}}.mp4"]
        first, second = run(command), run(command)
        again = f"{second.seconds:.2f} s ({second.seconds / first.seconds:.1%})"
        rows.append([str(count), f"{first.seconds:.1f} s", f"{first.megabytes:.0f} MB", again])
    table(
        "Campaigns",
        ["Rows of `snowfall`, 2 s at 320x180", "Time", "Peak memory", "Unchanged second run"],
        rows,
    )


SECTIONS: dict[str, Callable[[Path], None]] = {
    "memory": memory,
    "scaling": scaling,
    "export": h264,
    "vp9": vp9,
    "stages": stages,
    "job": whole_job,
    "branding": branding,
    "weather": weather,
    "campaign": campaign,
    "studio": studio,
    "drawing": drawing,
}


def main() -> None:
    wanted = sys.argv[2:] or list(SECTIONS)
    if unknown := [name for name in wanted if name not in SECTIONS]:
        sys.exit(f"there is no section {unknown[0]!r}; choose from {', '.join(SECTIONS)}")
    processor = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text()) or ["unknown processor"]
    print(f"{processor[0]}, {len(os.sched_getaffinity(0))} cores")
    with tempfile.TemporaryDirectory() as folder:
        for name, section in SECTIONS.items():
            if name in wanted:
                section(Path(folder))


if __name__ == "__main__":
    main()
