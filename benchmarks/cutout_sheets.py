"""Cut out the held-out product shots, and write each beside its original, on white and on dark, to judge by eye."""

from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks.common import data_parser, print_table
from benchmarks.split import photos
from photoagent_cli.doubts import Doubt
from photoagent_cli.imaging.blending import flatten
from photoagent_cli.imaging.decode import load_photo
from photoagent_cli.imaging.foreground import foreground
from photoagent_cli.imaging.photo import Photo
from photoagent_cli.settings import load_settings
from photoagent_cli.tools.context import Context
from photoagent_cli.tools.declaration import SubjectParams
from photoagent_cli.tools.subject.choice import subject_backends
from photoagent_cli.tools.subject.find import find_subject

BACKDROPS = ((255, 255, 255), (20, 40, 70))


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("out", type=Path, help="a folder for the pictures")
    parser.add_argument("--photos", type=Path, nargs="+", help="cut out these in place of the held-out shots")
    arguments, settings, rows = parser.parse_args(), load_settings(), []
    arguments.out.mkdir(parents=True, exist_ok=True)
    for path in arguments.photos or photos(arguments.data, held_out=True, folders=("shots", "products")):
        photo, context = load_photo(path), Context(settings, subject_backends(SubjectParams(), settings))
        mask = find_subject(photo, SubjectParams(), context)
        cutout = Photo(foreground(Photo(photo.pixels, subject=mask)), alpha=mask)
        views = [photo.pixels, *(flatten(cutout, color).pixels for color in BACKDROPS)]
        Image.fromarray(np.hstack(views)).save(arguments.out / path.name, quality=95)
        rows.append([path.stem, context.confidence, " ".join(Doubt.of(doubt).code for doubt in context.doubts)])
    print_table(["photo", "confidence", "doubts"], rows)


if __name__ == "__main__":
    main()
