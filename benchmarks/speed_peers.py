"""The scripts that `benchmarks.speed` times beside photoagent. Each imports only what it needs, as a user's would.

python speed_peers.py pyvips|floor IN OUT QUALITY LONG_EDGE    (a long edge of 0 keeps the size)
"""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def with_pyvips(source: Path, target: Path, quality: int, long_edge: int) -> None:
    import pyvips

    if long_edge:
        image = pyvips.Image.thumbnail(str(source), long_edge)
    else:
        image = pyvips.Image.new_from_file(str(source), access="sequential")
    if image.get_typeof("icc-profile-data"):
        image = image.icc_transform("srgb", embedded=True)
    # Brightness and contrast as one table, saturation and warmth as one matrix: the quick way in libvips.
    tone = (pyvips.Image.identity() * 1.12 - 6).cast("uchar")
    luma, warmth = (0.299, 0.587, 0.114), (1.03, 1, 0.96)
    mix = [[warmth[row] * (1.2 * (row == column) - 0.2 * luma[column]) for column in range(3)] for row in range(3)]
    image.maplut(tone).recomb(mix).cast("uchar").jpegsave(str(target), Q=quality, subsample_mode="on", keep="none")


def codec_only(source: Path, target: Path, quality: int, long_edge: int) -> None:
    import simplejpeg

    pixels = simplejpeg.decode_jpeg(source.read_bytes())
    target.write_bytes(simplejpeg.encode_jpeg(pixels, quality, colorsubsampling="420", fastdct=False))


def main() -> None:
    name, inputs, outputs, quality, long_edge = sys.argv[1:]
    edit = {"pyvips": with_pyvips, "floor": codec_only}[name]
    # One photo per core is quicker than libvips's own threads within one photo, whose codec is serial.
    os.environ["VIPS_CONCURRENCY"] = "1"
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        sources = sorted(Path(inputs).iterdir())
        list(pool.map(lambda path: edit(path, Path(outputs, path.name), int(quality), int(long_edge)), sources))


if __name__ == "__main__":
    main()
