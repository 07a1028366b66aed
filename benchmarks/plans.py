"""Common instructions on 12 MP photos, beside the codec alone, with the step that takes longest in each.

Every figure is a whole process with an empty cache. Needs the u2net weights, and GNU `time` on the PATH.
"""

import sys
import tempfile
from pathlib import Path

from benchmarks.common import PHOTOAGENT, data_parser, print_table, time_process
from benchmarks.speed import QUALITY, enlarged
from photoagent_cli.store.trace import read_traces

PHOTOS = 6
INSTRUCTIONS = [
    "film look",
    "enhance and sharpen",
    'add the text "Sale" at the bottom',
    "less noise",
    "save as webp",
    "remove the background",
    "blur the background",
    "white background, centre the product in a square, add a shadow",
    "make these in navy",
]


def main() -> None:
    sources = sorted((data_parser(__doc__).parse_args().data / "products").iterdir())
    with tempfile.TemporaryDirectory() as folder:
        photos, floor_out = Path(folder, "in"), Path(folder, "floor")
        for each in (photos, floor_out):
            each.mkdir()
        for source in sources[3 :: len(sources) // PHOTOS][:PHOTOS]:
            (photos / source.name).write_bytes(enlarged(source))
        peers = Path(__file__).with_name("speed_peers.py")
        floor = time_process([sys.executable, peers, "floor", photos, floor_out, str(QUALITY), "0"]).seconds
        rows = []
        for number, instruction in enumerate(INSTRUCTIONS):
            out = Path(folder, f"out-{number}")
            state = {"PHOTOAGENT_CACHE_DIR": f"{out}-cache", "PHOTOAGENT_MEMORY": "false"}
            # Exit status 1 also means that a photo waits for review.
            timing = time_process([PHOTOAGENT, "edit", instruction, photos, "-o", out, "--yes"], state, check=False)
            (trace,) = read_traces(out).values()
            if trace.failed:
                raise SystemExit(f"{instruction}: {trace.failed}")
            name, (runs, seconds) = max(trace.step_times().items(), key=lambda step: step[1][1])
            slowest = f"{name}, {seconds / runs:.2f} s"
            rows.append(
                [instruction, timing.seconds, f"{timing.seconds / floor:.0f}x", round(timing.peak_megabytes), slowest]
            )
    print_table([f"{PHOTOS} photos", "seconds", "over the floor", "peak MB", "slowest step, each"], rows)


if __name__ == "__main__":
    main()
