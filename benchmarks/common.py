"""What the benchmarks share: their command line, tables, picture metrics and whole-process timing."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from skimage.color import deltaE_ciede2000
from skimage.metrics import peak_signal_noise_ratio, structural_similarity

from photoagent_cli.imaging.color import to_lab
from photoagent_cli.imaging.photo import Array, to_unit

PHOTOAGENT = str(Path(sys.executable).with_name("photoagent"))


@dataclass(frozen=True)
class Timing:
    seconds: float
    cpu_seconds: float
    # Of the largest single process.
    peak_megabytes: float


def data_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, help="the folder that holds products/, people/, masks/ and sr/")
    return parser


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Markdown. Floats get two decimals; format a cell yourself for anything else."""
    for row in (header, ["---"] * len(header), *rows):
        cells = (f"{cell:.2f}" if isinstance(cell, float | np.floating) else str(cell) for cell in row)
        print(f"| {' | '.join(cells)} |")
    print(flush=True)


def delta_e(first: Array, second: Array) -> Array:
    """CIEDE2000 for each pair of sRGB colours, given as uint8, uint16 or floats from 0 to 1."""
    labs = np.broadcast_arrays(*(to_lab(_unit(colors)) for colors in (first, second)))
    return np.asarray(deltaE_ciede2000(*labs))


def psnr(truth: Array, result: Array) -> float:
    return float(peak_signal_noise_ratio(_unit(truth), _unit(result), data_range=1))


def ssim(truth: Array, result: Array) -> float:
    channel_axis = 2 if truth.ndim == 3 else None
    return float(structural_similarity(_unit(truth), _unit(result), data_range=1, channel_axis=channel_axis))


def time_process(
    command: Sequence[str | Path], environment: Mapping[str, str] | None = None, *, check: bool = True
) -> Timing:
    """Run a command to its end, with `environment` added to ours. Needs GNU time: a child that we fork ourselves
    would report our own memory as its peak."""
    with tempfile.TemporaryDirectory() as scratch:
        report = Path(scratch, "usage")
        started = time.perf_counter()
        process = subprocess.run(
            ["time", "--quiet", "--format=%U %S %M", f"--output={report}", *command],
            env={**os.environ, **(environment or {})},
            capture_output=True,
            text=True,
        )
        seconds = time.perf_counter() - started
        if check and process.returncode:
            raise SystemExit(f"{command[0]} exited with {process.returncode}:\n{process.stderr[-2000:]}")
        user, system, kibibytes = map(float, report.read_text().split())
    return Timing(seconds, user + system, kibibytes * 1024 / 10**6)


def _unit(values: Array) -> Array:
    return to_unit(values) if values.dtype.kind == "u" else values
