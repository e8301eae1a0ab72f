"""Gathers a map's tilesets and pictures into the map itself, so that a run needs no other file."""

import base64
import re
from pathlib import Path
from xml.etree import ElementTree

from oddville.common.errors import InputError
from oddville.common.files.reading import read_text
from oddville.common.files.structured import parse_data
from oddville.common.validation import validate
from oddville.common.words import quote
from oddville.world.tiled.schema import MAX_IMAGE_BYTES, Json, Tileset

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
        self._room = MAX_IMAGE_BYTES

    def tileset(self, tileset: Tileset) -> Tileset:
        folder = self.folder
        if tileset.source is not None:
            path = self._find(tileset.source, folder, "tileset")
            if path is None:
                return Tileset(firstgid=tileset.firstgid, name=tileset.source)
            text = read_text(path)
            data = _from_tsx(text, path) if text.lstrip().startswith("<") else parse_data(text, str(path))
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
        path = self._find(name, folder, "picture") if name else None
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

    def _find(self, name: str, folder: Path | None, what: str) -> Path | None:
        written = Path(name.strip().replace("\\", "/"))
        # A map from another computer often names a folder there, and comes with the file beside it.
        for path in (folder / written, folder / written.name) if folder else ():
            try:
                if path.is_file():
                    return path
            except OSError:
                continue
        self.warnings.append(f"{self.source}: the {what} {quote(name)} was not found, so it is not drawn.")
        return None


def _from_tsx(text: str, path: Path) -> Json:
    """Tiled saves a tileset as XML unless it is told otherwise."""
    if "<!ENTITY" in text:
        raise InputError(f"{path} declares XML entities, which a tileset has no use for.")
    try:
        root = ElementTree.fromstring(text.lstrip())
    except ElementTree.ParseError as error:
        raise InputError(f"{path} is not valid XML: {error}.") from None
    tiles = [
        {
            "id": tile.get("id"),
            **_tsx_image(tile),
            "animation": [frame.attrib for frame in tile.findall("animation/frame")],
            "properties": [entry.attrib for entry in tile.findall("properties/property")],
        }
        for tile in root.findall("tile")
    ]
    return {**root.attrib, **_tsx_image(root), "tiles": tiles}


def _tsx_image(parent: ElementTree.Element) -> Json:
    image = parent.find("image")
    if image is None:
        return {}
    return {
        "image": image.get("source", ""),
        "imagewidth": image.get("width", 0),
        "imageheight": image.get("height", 0),
        "transparentcolor": f"#{image.get('trans', '').lstrip('#')}" if image.get("trans") else "",
    }
