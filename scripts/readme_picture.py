"""Draw the README's picture with the product itself: `python -m scripts.readme_picture`."""

import subprocess
import sys
import tempfile
from pathlib import Path

from photoagent_cli.agent.contact_sheet import contact_sheet
from photoagent_cli.imaging.decode import load_photo
from photoagent_cli.imaging.encode import encode_photo

ROOT = Path(__file__).parents[1]
EDITS = {
    "handbag": "把背景换成纯白，主体居中，裁成 800x800",
    "bottle": "light grey background, add a shadow, centre the product in a square",
    "stool-mustard": "make it burgundy",
    "mug": "change the red to sage",
}


def main() -> None:
    originals, results = [], []
    with tempfile.TemporaryDirectory() as folder:
        for name, instruction in EDITS.items():
            source, result = ROOT / "samples" / f"{name}.jpg", Path(folder, f"{name}.png")
            command = [sys.executable, "-m", "photoagent_cli", "edit", instruction, source, "-o", result, "--yes"]
            subprocess.run(command, check=True)
            originals.append(load_photo(source))
            results.append(load_photo(result))
    sheet = contact_sheet([originals, results], 360)
    (ROOT / "docs" / "pictures" / "before-and-after.jpg").write_bytes(encode_photo(sheet, "jpeg", quality=88))


if __name__ == "__main__":
    main()
