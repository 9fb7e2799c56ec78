"""The benchmarks. Run them with scripts/bench."""

import json
import math
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from measuring import Command, psnr, race, run, table
from studio import studio

SCENES = Path(__file__).parent
CHRISTMAS = ("--preset", "christmas")


def export(*arguments: str | Path) -> Command:
    return [sys.argv[1], "export", "--quiet", *arguments]


def veryfast(source: Path, crf: float, output: Path) -> Command:
    settings = ["-c:v", "libx264", "-preset", "veryfast", "-crf", f"{crf:.2f}"]
    return ["ffmpeg", "-nostdin", "-v", "error", "-y", "-i", source, *settings, output]


def drawing(_: Path) -> None:
    import rivals  # Only here: a child's peak memory starts from this process's.

    frames = 600
    swarm = export(SCENES / "swarm.yaml", "--duration", "20s", "--threads", "1", "--format", "null")
    ours = race([swarm])[0] / frames
    rows = [["snowcast", f"{ours * 1e3:.1f} ms", ""]]
    rows += [[name, f"{time * 1e3:.1f} ms", f"{time / ours:.1f}x"] for name, time in rivals.measure().items()]
    table("Drawing", ["20,000 flakes, one thread", "A frame", "Against snowcast"], rows)


def whole_export(folder: Path) -> None:
    frames, ours, theirs = folder / "frames.y4m", folder / "ours.mp4", folder / "theirs.mp4"
    run(export(*CHRISTMAS, frames))
    run(export(*CHRISTMAS, ours))
    crf = 22.0
    for _ in range(8):
        run(veryfast(frames, crf, theirs))
        excess = theirs.stat().st_size / ours.stat().st_size
        if abs(excess - 1) < 0.02:
            break
        crf += 5 * math.log2(excess)
    times = race([export(*CHRISTMAS, ours), veryfast(frames, crf, theirs)], rounds=7)
    names = ["snowcast, from the scene", f"`ffmpeg -preset veryfast -crf {crf:.1f}`, from finished frames"]
    rows = [
        [
            name,
            f"{time:.2f} s",
            f"{time / times[1]:.2f}x",
            f"{video.stat().st_size / 1e6:.2f} MB",
            f"{psnr(video, frames):.1f} dB",
        ]
        for name, time, video in zip(names, times, [ours, theirs], strict=True)
    ]
    frames.unlink()
    table("Export", ["`christmas`, 10 s at 1080p", "Time", "Ratio", "Size", "PSNR"], rows)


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
    "export": whole_export,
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
