"""Gathers a map's tilesets and pictures into the map itself, so that a run needs no other file."""

import base64
import re
from pathlib import Path

from oddville.common.errors import InputError
from oddville.common.files.reading import InputFile
from oddville.common.validation import validate
from oddville.common.words import quote
from oddville.world.tiled.schema import MAX_IMAGE_BYTES, Tileset
from oddville.world.tiled.xml_form import read_tiled_file

_SIGNATURES = {
    "png": rb"\x89PNG\r\n\x1a\n",
    "jpeg": rb"\xff\xd8\xff",
    "gif": rb"GIF8[79]a",
    "webp": rb"(?s)RIFF.{4}WEBP",
}
_EMBEDDED = re.compile(r"data:image/(png|jpeg|gif|webp);base64,[A-Za-z0-9+/=]*")


class Gatherer:
    """Reads the files that a map names. Art that is missing costs a warning: the town works without it."""

    def __init__(self, folder: Path | None, source: str) -> None:
        self.folder = folder
        self.source = source
        self.warnings: list[str] = []
        self.first_gids: dict[Path, int] = {}
        self._room = MAX_IMAGE_BYTES

    def tileset(self, tileset: Tileset, folder: Path | None) -> Tileset:
        if tileset.source is not None:
            path = self.find(tileset.source, folder, "tileset")
            if path is None:
                return Tileset(firstgid=tileset.firstgid, name=tileset.source)
            self.first_gids[path.resolve()] = tileset.firstgid
            data = read_tiled_file(InputFile(path))
            tileset = validate(Tileset, data, path).model_copy(update={"firstgid": tileset.firstgid})
            folder = path.parent
        tiles = [tile.model_copy(update={"image": self.image(tile.image, folder)}) for tile in tileset.tiles]
        image = self.image(tileset.image, folder)
        return tileset.model_copy(update={"source": None, "image": image, "tiles": tiles})

    def image(self, name: str, folder: Path | None) -> str:
        """The picture as a data URL, or nothing."""
        if _EMBEDDED.fullmatch(name):
            self._spend(len(name.partition(",")[2].rstrip("=")) * 3 // 4)
            return name
        path = self.find(name, folder, "picture") if name else None
        if path is None:
            return ""
        try:
            with path.open("rb") as file:
                raw = file.read(MAX_IMAGE_BYTES + 1)
        except OSError as error:
            raise InputError(f"{self.source}: {path} cannot be read: {error.strerror}.") from None
        for form, signature in _SIGNATURES.items():
            if re.match(signature, raw):
                self._spend(len(raw))
                return f"data:image/{form};base64,{base64.b64encode(raw).decode()}"
        self.warnings.append(f"{self.source}: {quote(name)} is not a PNG, JPEG, GIF or WebP picture.")
        return ""

    def _spend(self, size: int) -> None:
        self._room -= size
        if self._room < 0:
            raise InputError(f"{self.source}: its pictures pass the limit of {MAX_IMAGE_BYTES // 2**20} MB.")

    def find(self, name: str, folder: Path | None, what: str) -> Path | None:
        written = Path(name.strip().replace("\\", "/"))
        # A map from another computer often names a folder there, and comes with the file beside it.
        for path in (folder / written, folder / written.name) if folder else ():
            try:
                if path.is_file():
                    return path
            except OSError:
                continue
        result = "its objects lack what it gives them" if what == "template" else "it is not drawn"
        self.warnings.append(f"{self.source}: the {what} {quote(name)} was not found, so {result}.")
        return None
