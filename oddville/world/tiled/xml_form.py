"""Tiled's XML files (.tmx, .tsx and .tx), put in the shape of its JSON so that one schema checks both."""

from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from oddville.common.errors import InputError
from oddville.common.files.reading import InputFile
from oddville.world.tiled.schema import Json

_LAYER_TYPES = {
    "layer": "tilelayer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
_LISTS = {"tilesets": "tileset", "objects": "object", "tiles": "tile"}


def is_xml(file: InputFile) -> bool:
    return file.text.lstrip().startswith("<")


def read_tiled_file(file: InputFile) -> Any:
    if not is_xml(file):
        return file.data
    if "<!ENTITY" in file.text:
        raise InputError(f"{file} declares XML entities, which Tiled's files have no use for.")
    try:
        root = ElementTree.fromstring(file.text.lstrip())
        if root.tag == "template":
            return {part.tag: _as_json(part) for part in root}
        return _as_json(root)
    except ElementTree.ParseError as error:
        raise InputError(f"{file} is not valid XML: {error}.") from None
    except RecursionError:
        raise InputError(f"{file} is nested too deeply.") from None


def _as_json(element: Element) -> Json:
    data: Json = dict(element.attrib)
    for key, tag in _LISTS.items():
        if children := element.findall(tag):
            data[key] = list(map(_as_json, children))
    if element.tag in ("map", "group") and (layers := [each for each in element if each.tag in _LAYER_TYPES]):
        data["layers"] = [_as_json(layer) | {"type": _LAYER_TYPES[layer.tag]} for layer in layers]
    for child in element:
        data |= _detail(child)
    return data


def _detail(child: Element) -> Json:
    match child.tag:
        case "properties":
            # A value of several lines is the element's text.
            return {"properties": [{"value": (each.text or "").strip(), **each.attrib} for each in child]}
        case "image":
            colour = child.get("trans", "").lstrip("#")
            return {
                "image": child.get("source", ""),
                "imagewidth": child.get("width", 0),
                "imageheight": child.get("height", 0),
                "transparentcolor": colour and f"#{colour}",
            }
        case "animation":
            return {"animation": [frame.attrib for frame in child]}
        case "ellipse":
            return {"ellipse": True}
        case "polygon" | "polyline":
            points = child.get("points", "").split()
            return {child.tag: [dict(zip("xy", point.split(","), strict=False)) for point in points]}
        case "objectgroup":
            return {"objectgroup": {"objects": [{} for _ in child.findall("object")]}}
        case "data":
            encoding = child.get("encoding")
            chunks = [{**chunk.attrib, "data": _cells(chunk, encoding)} for chunk in child.findall("chunk")]
            cells = {"chunks": chunks} if chunks else {"data": _cells(child, encoding)}
            return {"compression": child.get("compression"), **cells}
    return {}


def _cells(holder: Element, encoding: str | None) -> Any:
    text = holder.text or ""
    if encoding == "base64":
        return text
    ids = text.replace(",", " ").split() if encoding else [tile.get("gid", "0") for tile in holder]
    return [int(gid) if gid.isdecimal() and len(gid) <= 10 else gid for gid in ids]
