"""The report's pictures. Each is named by its content, so a second report makes only the new ones."""

import json
import re
from contextlib import suppress
from pathlib import Path

from photoagent_cli.engine.render import read_source
from photoagent_cli.errors import PhotoError
from photoagent_cli.files import write_whole
from photoagent_cli.imaging.decode import decode
from photoagent_cli.imaging.encode import encode_photo
from photoagent_cli.imaging.geometry import shrink_to
from photoagent_cli.imaging.signatures import identify
from photoagent_cli.settings import Settings
from photoagent_cli.store.hashing import hash_bytes, hash_file

THUMBNAIL_EDGE = 720
_OWN_NAME = re.compile(r"[0-9a-f]{24}\.(jpg|png|webp)")


class Assets:
    def __init__(self, folder: Path, settings: Settings) -> None:
        self._folder, self._settings = folder, settings
        self._present = {file.stem: file.name for file in folder.glob("pictures/*") if _OWN_NAME.fullmatch(file.name)}
        self._used: set[str] = set()
        # The hash of each mask as it was offered, which tells a corrected one.
        self._manifest = folder / "masks" / ".offered.json"
        self._masks: dict[str, str] = {}
        with suppress(OSError, ValueError):
            self._masks = dict(json.loads(self._manifest.read_bytes()))

    def thumbnail(self, file: Path, checksum: str) -> str | None:
        """None if the file is gone, or is no longer the one with this hash."""
        if name := self._present.get(checksum[:24]):
            return self._link(name)
        try:
            header, data = read_source(file, self._settings.max_megapixels)
            if hash_bytes(data) != checksum:
                return None
            reduce = next((each for each in (8, 4, 2) if max(header.width, header.height) >= each * THUMBNAIL_EDGE), 1)
            photo = decode(data, max_megapixels=self._settings.max_megapixels, reduce=reduce).frames[0]
        except (PhotoError, OSError):
            return None
        small, is_opaque = shrink_to(photo, THUMBNAIL_EDGE), photo.alpha is None
        data = encode_photo(small, "jpeg" if is_opaque else "webp", quality=84, metadata=False)
        return self._stored(f"{checksum[:24]}.{'jpg' if is_opaque else 'webp'}", data)

    def picture(self, data: bytes) -> str:
        return self._stored(f"{hash_bytes(data)[:24]}.{'png' if identify(data) == 'png' else 'jpg'}", data)

    def mask(self, photo_name: str, data: bytes | None) -> str | None:
        """Named as its photo, as a folder of masks needs. One that the user has painted on is never replaced."""
        # With the photo's extension, since a.jpg and a.png are two photos.
        name = f"masks/{photo_name}.png"
        file = self._folder / name
        if not file.resolve().is_relative_to(self._folder.resolve()):
            return None
        if data and (not file.exists() or hash_file(file) == self._masks.get(name) != hash_bytes(data)):
            write_whole(file, data)
            self._masks[name] = hash_bytes(data)
        return name if file.exists() else None

    def _stored(self, name: str, data: bytes) -> str:
        if (stem := name.partition(".")[0]) not in self._present:
            write_whole(self._folder / "pictures" / name, data)
            self._present[stem] = name
        return self._link(name)

    def _link(self, name: str) -> str:
        self._used.add(name)
        return f"pictures/{name}"

    def drop_unused(self) -> None:
        for name in set(self._present.values()) - self._used:
            (self._folder / "pictures" / name).unlink(missing_ok=True)

    def close(self) -> None:
        if self._masks:
            write_whole(self._manifest, json.dumps(self._masks).encode())
