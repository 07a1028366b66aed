# /// script
# requires-python = ">=3.11"
# dependencies = ["mitsuba==3.9.1", "mitsuba-oidn==0.1.2", "numpy", "pillow"]
# ///
"""Render the product shots in samples/ and their exact masks: `uv run scripts/render_samples.py [NAME...]`.

Every shape is a grid of points made here, so the pictures are the project's own. Y is up and the floor is at 0.
"""

import argparse
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import mitsuba as mi
import mitsuba_oidn
import numpy as np
from numpy.typing import NDArray
from PIL import Image

Array = NDArray[Any]
Points = Sequence[Sequence[float]] | Array
Plugin = dict[str, Any]
# A surface as rows x columns x XYZ, and its material.
Part = tuple[Array, Plugin]

SAMPLES = Path(__file__).parent.parent / "samples"
TURN = np.linspace(0, 2 * np.pi, 241)


@dataclass(frozen=True)
class Shot:
    product: list[Part]
    setting: list[Part]
    camera: tuple[float, float, float]
    target: tuple[float, float, float]
    size: tuple[int, int]


def linear(color: str) -> Array:
    encoded = np.frombuffer(bytes.fromhex(color.removeprefix("#")), np.uint8) / 255
    return np.where(encoded < 0.04045, encoded / 12.92, ((encoded + 0.055) / 1.055) ** 2.4)


def material(color: str, roughness: float, *, pattern: Array | None = None, **more: float) -> Plugin:
    """`pattern` multiplies the colour across the surface."""
    base: Plugin = {"type": "rgb", "value": linear(color).tolist()}
    if pattern is not None:
        texels = np.clip(pattern[..., None] * linear(color), 0, 1).astype(np.float32)
        base = {"type": "bitmap", "bitmap": mi.Bitmap(texels), "raw": True}
    surface = {"type": "principled", "base_color": base, "roughness": roughness, **more}
    return {"type": "twosided", "surface": surface}


def noise(rows: int, columns: int, seed: int) -> Array:
    """Smooth values around 0 with this many random cells, as a 1024 px texture."""
    cells = np.random.default_rng(seed).standard_normal((rows, columns), np.float32)
    return np.asarray(Image.fromarray(cells).resize((1024, 1024), Image.Resampling.BICUBIC))


def wood(color: str) -> Plugin:
    rings = np.sin(np.linspace(0, 260, 1024)[:, None] + 4 * noise(14, 4, 1))
    return material(color, 0.45, pattern=1 + 0.07 * rings + 0.07 * noise(400, 10, 2) + 0.07 * noise(24, 3, 3))


def rounded(corners: Points) -> Array:
    """A smooth curve near these points, by Chaikin's corner cutting."""
    points = np.array(corners, float)
    for _ in range(4):
        cuts = np.stack([0.75 * points[:-1] + 0.25 * points[1:], 0.25 * points[:-1] + 0.75 * points[1:]], 1)
        points = np.concatenate([points[:1], cuts.reshape(-1, points.shape[1]), points[-1:]])
    return points


def lathe(profile: Points, swell: Array | float = 1) -> Array:
    """Turn (radius, height) points about the vertical axis. `swell` scales the radius at each angle."""
    radius, height = rounded(profile).T[..., None]
    x, z = radius * swell * np.sin(TURN), -radius * swell * np.cos(TURN)
    return np.stack([x, np.broadcast_to(height, x.shape), z], -1)


def tube(path: Points, radius: float | tuple[float, float], flatten: float = 1) -> Array:
    """A tube along a path, tapering if there are two radii. `flatten` scales its depth."""
    centre = rounded(path)
    along = np.gradient(centre, axis=0)
    across = np.cross(along, [0, 0, 1])
    across /= np.linalg.norm(across, axis=1, keepdims=True)
    deep = np.cross(across, along / np.linalg.norm(along, axis=1, keepdims=True))
    angle = TURN[::8, None]
    ring = np.cos(angle) * across[:, None] + flatten * np.sin(angle) * deep[:, None]
    travelled = np.linalg.norm(centre - centre[0], axis=1)
    radii = np.interp(travelled, [0, travelled.max()], np.broadcast_to(radius, 2))
    return np.asarray(centre[:, None] + ring * radii[:, None, None])


def hoop(centre: Sequence[float], radius: float, thickness: float) -> Array:
    angle = np.linspace(0, 2.2 * np.pi, 14)
    return tube(np.stack([np.cos(angle), np.sin(angle), 0 * angle], 1) * radius + centre, thickness)


def turned(parts: list[Part], degrees: float) -> list[Part]:
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return [(grid @ np.array([[cos, 0, -sin], [0, 1, 0], [sin, 0, cos]]), finish) for grid, finish in parts]


def sheet(profile: Points, half_width: float) -> Array:
    """Extrude (height, depth) points sideways."""
    return np.array([[(x, y, z) for x in (-half_width, half_width)] for y, z in profile])


def sweep(color: str) -> list[Part]:
    """A roll of studio paper that curves from the floor up the wall."""
    paper = rounded([(0, 9), (0, 0), (0, -2.5), (0, -4.5), (2, -4.5), (3.5, -4.5), (5, -4.5)])
    return [(sheet(paper, 9), material(color, 1, specular=0.1))]


def mug() -> Shot:
    glaze, white = material("#c0252b", 0.14), material("#f1ede4", 0.15)
    outside = [(0.56, 0.07), (0.66, 0.1), (0.72, 0.3), (0.74, 0.9), (0.74, 1.5)]
    inside = [(0.74, 1.5), (0.74, 1.56), (0.67, 1.56), (0.67, 1.4), (0.66, 0.4), (0.6, 0.2), (0, 0.2)]
    handle = [(0.7, 1.22, 0), (1.0, 1.36, 0), (1.33, 1.2, 0), (1.33, 0.75, 0), (1.0, 0.42, 0), (0.69, 0.38, 0)]
    parts = [
        (lathe([(0, 0), (0.56, 0), (0.58, 0.01), (0.58, 0.09)]), material("#d9c8ad", 0.8)),
        (lathe(outside), glaze),
        (lathe(inside), white),
        (tube(handle, 0.07, flatten=1.7), glaze),
    ]
    return Shot(turned(parts, -15), sweep("#d5d3d0"), (0.4, 3.4, 7), (0.4, 0.75, 0), (800, 800))


def stool(color: str) -> Shot:
    weave = 1 + 0.07 * noise(260, 1024, 4) + 0.04 * noise(40, 120, 5)
    cloth = material(color, 0.9, pattern=weave, specular=0.15, sheen=0.4, sheen_tint=0.7)
    pleats = 0.94 + 0.07 * np.abs(np.sin(10 * TURN)) ** 0.6
    piping = [(0.87, 1.62), (0.915, 1.62), (0.915, 1.67), (0.87, 1.67)]
    parts = [
        (lathe([(0.8, 1.0), (0.9, 1.02), (0.92, 1.3), (0.9, 1.61), (0.8, 1.65)], pleats), cloth),
        (lathe(piping), cloth),
        (lathe([(0.88, 1.66), (0.84, 1.76), (0.5, 1.84), (0.15, 1.82), (0.04, 1.75)]), cloth),
        (lathe([(0.08, 1.76), (0.08, 1.82), (0, 1.83)]), cloth),
        (lathe([(0, 0.92), (0.84, 0.92), (0.87, 0.93), (0.87, 1.01), (0.8, 1.02)]), wood("#5e3d28")),
    ]
    leg = [
        (tube([(0.58, 0.96, 0), (0.785, 0.15, 0)], (0.08, 0.047)), wood("#5e3d28")),
        (tube([(0.783, 0.16, 0), (0.821, 0.01, 0)], (0.049, 0.04)), material("#c9c9cc", 0.3, metallic=1)),
    ]
    parts += [part for degrees in (28, 118, 208, 298) for part in turned(leg, degrees)]
    return Shot(parts, sweep("#d8cdc4"), (-0.1, 3.3, 7.4), (-0.1, 0.88, 0), (720, 860))


def bottle() -> Shot:
    steel = material("#d4d6d9", 0.28, metallic=1)
    body = [(0.41, 0.1), (0.41, 0.6), (0.41, 1.3), (0.41, 1.55), (0.24, 1.75), (0.23, 1.84)]
    cap = [(0.22, 1.91), (0.265, 1.91), (0.265, 1.95), (0.265, 2.08), (0.265, 2.11), (0.2, 2.11), (0, 2.11)]
    bail = [(-0.26, 2, 0), (-0.33, 2.02, 0), (-0.33, 2.4, 0), (0.33, 2.4, 0), (0.33, 2.02, 0), (0.26, 2, 0)]
    parts = [
        (lathe([(0, 0), (0.36, 0), (0.41, 0), (0.412, 0.05), (0.412, 0.11)]), steel),
        (lathe(body), material("#1f5fa8", 0.36)),
        (lathe([(0.23, 1.83), (0.245, 1.84), (0.245, 1.9), (0.22, 1.92)]), steel),
        (lathe(cap), wood("#d2a869")),
        (tube(bail, 0.022), steel),
    ]
    rows, columns = np.indices((1024, 1024))
    grout = (rows % 64 < 2) | ((columns + rows // 64 % 2 * 48) % 96 < 2)
    tiles = material("#dfe3dc", 0.3, pattern=np.where(grout, 0.5, 1 + 0.03 * noise(16, 11, 6)))
    kitchen = [(sheet([(0, 4), (0, -1.8)], 4.5), wood("#b88a5c")), (sheet([(0, -1.8), (6, -1.8)], 4.5), tiles)]
    return Shot(turned(parts, 18), turned(kitchen, -14), (0.25, 2.4, 8.4), (0.25, 1.15, 0), (720, 900))


def handbag() -> Shot:
    leather = material("#b5623a", 0.42, pattern=1 + 0.04 * noise(300, 900, 7) + 0.025 * noise(12, 30, 8))
    trim, gold = material("#3a2219", 0.45), material("#f0c674", 0.22, metallic=1)
    oblong = (np.abs(np.sin(TURN)) ** 5 + np.abs(np.cos(TURN)) ** 5) ** -0.2

    def panel(profile: Points) -> Array:
        grid = lathe(profile, oblong)
        grid[..., 2] *= 0.42 - 0.14 * grid[..., 1]
        return grid

    parts = [
        (panel([(0, 0), (0.95, 0), (1.02, 0), (1.025, 0.08), (1.02, 0.16), (1, 0.17)]), trim),
        (panel([(1.01, 0.15), (1.01, 0.5), (0.94, 1.0), (0.88, 1.3), (0.86, 1.36), (0.7, 1.37), (0, 1.37)]), leather),
        (panel([(0.88, 1.25), (0.9, 1.26), (0.895, 1.29), (0.87, 1.3)]), trim),
        (hoop((0, 0.82, 0.3), 0.085, 0.017), gold),
    ]
    arch = [(-0.42, 1.13, 0.26), (-0.44, 1.6, 0.22), (-0.26, 2.08, 0.15)]
    handle = [(tube(arch + [(-x, y, z) for x, y, z in reversed(arch)], 0.034), trim)]
    for x in (-0.42, 0.42):
        handle += [(hoop((x, 1.08, 0.258), 0.06, 0.014), gold)]
        handle += [(tube([(x, 1.04, 0.262), (x, 0.6, 0.332), (x, 0.15, 0.405)], 0.045, flatten=0.3), trim)]
    parts += handle + turned(handle, 180)
    return Shot(turned(parts, 24), sweep("#8fb5a3"), (0.15, 2.3, 7.6), (0.15, 0.98, 0), (900, 720))


SHOTS: dict[str, Callable[[], Shot]] = {
    "mug": mug,
    "stool-mustard": partial(stool, "#d39a1c"),
    "stool-teal": partial(stool, "#1d7a80"),
    "bottle": bottle,
    "handbag": handbag,
}


def meshes(parts: list[Part], folder: Path) -> Plugin:
    shapes = {}
    for grid, finish in parts:
        rows, columns = grid.shape[:2]
        uv = np.stack(np.meshgrid(np.linspace(0, 1, columns), np.linspace(0, 1, rows)), -1)
        corner = np.arange(rows * columns).reshape(rows, columns)[:-1, :-1].reshape(-1, 1)
        triangles = np.concatenate([corner + step for step in ([0, 1, columns], [1, columns + 1, columns])])
        header = [
            "ply",
            "format binary_little_endian 1.0",
            f"element vertex {rows * columns}",
            *(f"property float {name}" for name in "xyzuv"),
            f"element face {len(triangles)}",
            "property list int int vertex_indices",
            "end_header\n",
        ]
        vertices = np.concatenate([grid, uv], -1).astype("<f4")
        faces = np.insert(triangles, 0, 3, axis=1).astype("<i4")
        path = folder / f"part{len(list(folder.iterdir()))}.ply"
        path.write_bytes("\n".join(header).encode() + vertices.tobytes() + faces.tobytes())
        shapes[path.stem] = {"type": "ply", "filename": str(path), "bsdf": finish}
    return shapes


def softbox(origin: Sequence[float], half_size: Sequence[float], radiance: float) -> Plugin:
    place = mi.ScalarTransform4f().look_at(origin, [0, 1, 0], [0, 1, 0]).scale([*half_size, 1])
    return {"type": "rectangle", "to_world": place, "emitter": {"type": "area", "radiance": radiance}}


def render(shot: Shot, contents: Plugin, integrator: Plugin, samples: int) -> Array:
    film = {"width": shot.size[0], "height": shot.size[1], "pixel_format": "rgba", "rfilter": {"type": "box"}}
    camera = {
        "type": "perspective",
        "fov": 23,
        "fov_axis": "y",
        "to_world": mi.ScalarTransform4f().look_at(shot.camera, shot.target, [0, 1, 0]),
        "film": {"type": "hdrfilm", **film},
        "sampler": {"type": "multijitter", "sample_count": samples},
    }
    scene = mi.load_dict({"type": "scene", "integrator": integrator, "camera": camera, **contents})
    return np.array(mi.render(scene))


def photograph(shot: Shot, samples: int) -> tuple[Array, Array]:
    """The sRGB picture and the product's cover of each pixel, both from 0 to 1."""
    lights = {
        "room": {"type": "constant", "radiance": 0.33},
        "key": softbox((-5.5, 4.6, 4.5), (1.6, 3.6), 8.5),
        "edge": softbox((6.5, 3, 1.5), (0.6, 2.6), 6),
    }
    with tempfile.TemporaryDirectory() as folder:
        product, setting = meshes(shot.product, Path(folder)), meshes(shot.setting, Path(folder))
        light = render(shot, product | setting | lights, {"type": "path", "max_depth": 4}, samples)
        guides = render(shot, product | setting, {"type": "aov", "aovs": "a:albedo,n:sh_normal"}, 4)
        cover = render(shot, product, {"type": "depth"}, 2 * samples)[..., 3]
    passes = (light[..., :3], guides[..., -6:-3].clip(0, 1), guides[..., -3:])
    clean = mitsuba_oidn.denoise(*map(np.ascontiguousarray, passes), hdr=True).clip(0)
    # Highlights roll off, as a camera's do.
    clean = np.where(clean < 0.7, clean, 0.7 + 0.3 * np.tanh((clean - 0.7) / 0.3))
    return np.where(clean < 0.0031308, 12.92 * clean, 1.055 * clean ** (1 / 2.4) - 0.055), cover


def main() -> None:
    parser = argparse.ArgumentParser(description="Render the sample photos and their masks.")
    parser.add_argument("names", nargs="*", default=list(SHOTS), metavar="NAME", help=", ".join(SHOTS))
    parser.add_argument("--samples", type=int, default=12, help="light paths per pixel")
    options = parser.parse_args()
    mi.set_variant("scalar_rgb")
    mi.set_log_level(mi.LogLevel.Error)
    (SAMPLES / ".masks").mkdir(parents=True, exist_ok=True)
    for name in options.names:
        picture, mask = (
            Image.fromarray(np.rint(values.clip(0, 1) * 255).astype(np.uint8))
            for values in photograph(SHOTS[name](), options.samples)
        )
        picture.save(SAMPLES / f"{name}.jpg", quality=93, subsampling=0, optimize=True)
        mask.save(SAMPLES / ".masks" / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
