"""Brightness, contrast, saturation and warmth on 12 MP JPEGs, against mogrify, pyvips and the codec alone.

Every figure is a whole process on all cores, with an empty cache, writing JPEG at quality 90 and 4:2:0.
Needs ImageMagick's `mogrify` and GNU `time` on the PATH.
"""

import io
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyvips
import yaml
from PIL import Image, ImageCms, ImageOps, JpegImagePlugin

from benchmarks.common import PHOTOAGENT, Timing, data_parser, print_table, time_process

SIZE = (4000, 3000)
QUALITY = 90
STEPS = [
    {"tool": "brightness_contrast", "params": {"brightness": 10, "contrast": 15}},
    {"tool": "saturation", "params": {"amount": 20}},
    {"tool": "color_temperature", "params": {"warmth": 15}},
]
MOGRIFY_STEPS = ["-brightness-contrast", "3x8", "-modulate", "100,120", "-color-matrix", "1.03 0 0 0 1 0 0 0 0.96"]


@dataclass(frozen=True)
class Case:
    is_p3: bool = False
    long_edge: int = 0


CASES = {"untagged": Case(), "p3": Case(is_p3=True), "1600": Case(long_edge=1600)}


@dataclass(frozen=True)
class Job:
    """One case on one folder, and each tool's way of doing it."""

    case: Case
    inputs: Path
    work: Path

    @property
    def outputs(self) -> Path:
        return self.work / "out"

    def reset(self) -> None:
        shutil.rmtree(self.work, ignore_errors=True)
        self.outputs.mkdir(parents=True)

    def photoagent(self) -> Timing:
        resize = [{"tool": "crop_resize", "params": {"long_edge": self.case.long_edge}}] if self.case.long_edge else []
        recipe = self.work / "recipe.yaml"
        recipe.write_text(yaml.safe_dump({"steps": STEPS + resize, "output": {"format": "jpeg", "quality": QUALITY}}))
        state = {"PHOTOAGENT_HOME": str(self.work / "home"), "PHOTOAGENT_CACHE_DIR": str(self.work / "home/cache")}
        return time_process([PHOTOAGENT, "run", recipe, self.inputs, "-o", self.outputs], state)

    def mogrify(self) -> Timing:
        """One single-threaded process per core, which is quicker than ImageMagick's own threads."""
        edge, before = self.case.long_edge, []
        if edge:
            before += ["-define", f"jpeg:size={edge}x{edge * SIZE[1] // SIZE[0]}", "-resize", f"{edge}x{edge}"]
        if self.case.is_p3:
            profile = self.work / "srgb.icc"
            profile.write_bytes(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
            before += ["-profile", str(profile)]
        sources, cores = sorted(self.inputs.iterdir()), os.cpu_count() or 1
        listing = self.work / "sources"
        listing.write_text("\0".join(map(str, sources)))
        spread = ["xargs", "-0", "-a", str(listing), "-P", str(cores), "-n", str(-(-len(sources) // cores))]
        jpeg = ["-quality", str(QUALITY), "-sampling-factor", "4:2:0", "-define", "jpeg:optimize-coding=false"]
        command = [*spread, "mogrify", "-path", str(self.outputs), *before, *MOGRIFY_STEPS, *jpeg]
        return time_process(command, {"MAGICK_THREAD_LIMIT": "1"})

    def script(self, name: str) -> Timing:
        script = Path(__file__).with_name("speed_peers.py")
        arguments = [name, self.inputs, self.outputs, QUALITY, self.case.long_edge]
        return time_process([sys.executable, script, *map(str, arguments)])

    def best(self, run: Callable[[], Timing], repeats: int) -> Timing:
        timings = []
        for _ in range(repeats):
            self.reset()
            timings.append(run())
            self.verify()
        return min(timings, key=lambda timing: timing.seconds)

    def verify(self) -> None:
        """A tool that skipped a photo, or wrote a cheaper JPEG, would look fast."""
        _, *settings = jpeg_settings(jpeg_bytes(Image.new("RGB", (8, 8)), QUALITY))
        for source in self.inputs.iterdir():
            if jpeg_settings((self.outputs / source.name).read_bytes()) != (self.case.long_edge or SIZE[0], *settings):
                raise SystemExit(f"{source.name} was written with another size or other JPEG settings")


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("--cases", nargs="+", choices=[*CASES, "many"], default=[*CASES, "many"])
    parser.add_argument("--photos", type=int, default=48, help="the case `many` takes ten times as many")
    parser.add_argument("--repeats", type=int, default=3, help="the quickest run counts")
    options = parser.parse_args()
    if missing := [program for program in ("mogrify", "time") if not shutil.which(program)]:
        parser.error(f"not on the PATH: {', '.join(missing)}")

    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        originals = [enlarged(path) for path in sorted((options.data / "products").iterdir())[: options.photos]]

        def job(case: Case, count: int) -> Job:
            return Job(case, write_inputs(originals, count, case.is_p3, scratch), scratch / "work")

        names = [name for name in options.cases if name in CASES]
        rows = [[name, *compare(job(CASES[name], options.photos), options.repeats)] for name in names]
        if rows:
            seconds = [f"{tool}, s" for tool in ("photoagent", "mogrify", "pyvips", "floor")]
            print_table(["case", *seconds, "faster than mogrify", "faster than pyvips", "time over the floor"], rows)
        if "many" in options.cases:
            rows = [run_twice(job(Case(), count)) for count in (options.photos, 10 * options.photos)]
            print_table(["photos", "first run, s", "second run, s", "second over first", "peak memory, MB"], rows)


def compare(job: Job, repeats: int) -> list[object]:
    runs = [job.photoagent, job.mogrify, lambda: job.script("pyvips")]
    ours, mogrify, vips = (job.best(run, repeats).seconds for run in runs)
    ratios = [f"{mogrify / ours:.2f}x", f"{vips / ours:.2f}x"]
    if job.case.long_edge:
        return [ours, mogrify, vips, "", *ratios, ""]
    floor = job.best(lambda: job.script("floor"), repeats).seconds
    return [ours, mogrify, vips, floor, *ratios, f"{ours / floor:.2f}x"]


def run_twice(job: Job) -> list[object]:
    first, second = job.best(job.photoagent, 1), job.photoagent()
    count = len(list(job.inputs.iterdir()))
    return [count, first.seconds, second.seconds, f"{second.seconds / first.seconds:.1%}", round(first.peak_megabytes)]


def enlarged(path: Path) -> bytes:
    """A product photo as a 12 MP JPEG. Enlarging leaves it smooth and quick to code, so it gets a sensor's grain."""
    with Image.open(path) as image:
        pixels = np.asarray(ImageOps.fit(image.convert("RGB"), SIZE, Image.Resampling.BICUBIC), np.int16)
    grain = np.random.default_rng(0).integers(-3, 4, (*SIZE[::-1], 1), np.int16)
    return jpeg_bytes(Image.fromarray((pixels + grain).clip(0, 255).astype(np.uint8)), 92)


def jpeg_bytes(image: Image.Image, quality: int) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "JPEG", quality=quality, subsampling="4:2:0")
    return buffer.getvalue()


def jpeg_settings(data: bytes) -> tuple[int, int, object]:
    """Width, chroma subsampling and quantization tables."""
    image = JpegImagePlugin.JpegImageFile(io.BytesIO(data))
    return image.width, JpegImagePlugin.get_sampling(image), vars(image)["quantization"]


def write_inputs(originals: list[bytes], count: int, is_p3: bool, scratch: Path) -> Path:
    """Pictures repeat, but a comment makes each file's bytes its own, so no cache can answer for another."""
    folder = scratch / f"{count}-{'p3' if is_p3 else 'untagged'}"
    folder.mkdir(exist_ok=True)
    profile = segment(0xE2, b"ICC_PROFILE\0\1\1" + display_p3()) if is_p3 else b""
    for index in range(count):
        data = originals[index % len(originals)]
        after_jfif = 4 + int.from_bytes(data[4:6])
        comment = segment(0xFE, f"photo {index}".encode())
        (folder / f"{index:04}.jpg").write_bytes(data[:after_jfif] + profile + comment + data[after_jfif:])
    return folder


def segment(marker: int, payload: bytes) -> bytes:
    return bytes([0xFF, marker]) + (len(payload) + 2).to_bytes(2) + payload


def display_p3() -> bytes:
    swatch = pyvips.Image.black(1, 1, bands=3).copy(interpretation="srgb")
    return bytes(swatch.icc_transform("p3", input_profile="srgb").get("icc-profile-data"))


if __name__ == "__main__":
    main()
