"""The whole export, against FFmpeg encoding the same finished frames to the same size."""

import math
from collections.abc import Callable
from pathlib import Path

from measuring import CHRISTMAS, FFMPEG, Command, export, psnr, race, run, table

HEAD = ["`christmas`, 10 s at 1080p", "Time", "Ratio", "Size", "PSNR"]


def compare(
    folder: Path, ending: str, rival: Callable[[float], str], crf: float, rounds: int
) -> list[list[str]]:
    """`rival` gives FFmpeg's options for a CRF, and the search for an equal size starts at `crf`."""
    frames, ours, theirs = folder / "frames.y4m", folder / f"ours.{ending}", folder / f"theirs.{ending}"

    def encode() -> Command:
        return [*FFMPEG, "-i", frames, *rival(crf).split(), theirs]

    run(export(*CHRISTMAS, frames))
    run(export(*CHRISTMAS, ours))
    tried: set[str] = set()
    while rival(crf) not in tried and len(tried) < 8:
        tried.add(rival(crf))
        run(encode())
        excess = theirs.stat().st_size / ours.stat().st_size
        if abs(excess - 1) < 0.02:
            break
        crf += (6 if ending == "mp4" else 12) * math.log2(excess)
    times = race([export(*CHRISTMAS, ours), encode()], rounds=rounds)
    names = ["snowcast, from the scene", f"`ffmpeg {rival(crf)}`, from finished frames"]
    rows = [
        [
            name,
            f"{time:.2f} s",
            f"{time / times[1]:.2f}x",
            f"{video.stat().st_size / 1e6:.2f} MB",
            f"{psnr(video, frames):.2f} dB",
        ]
        for name, time, video in zip(names, times, [ours, theirs], strict=True)
    ]
    frames.unlink()
    return rows


def h264(folder: Path) -> None:
    table(
        "H.264",
        HEAD,
        compare(folder, "mp4", "-c:v libx264 -preset veryfast -crf {:.1f}".format, 17, rounds=7),
    )


def vp9(folder: Path) -> None:
    options = "-c:v libvpx-vp9 -deadline good -cpu-used 4 -row-mt 1 -b:v 0 -crf {:.0f}"
    table("VP9", HEAD, compare(folder, "webm", options.format, 24, rounds=1))
