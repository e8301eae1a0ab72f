"""The parts of Tiled's JSON format that a town reads, and the limits on them."""

from typing import Annotated, Any, Literal

import pydantic
from pydantic import AliasChoices, BeforeValidator, Field

from oddville.common.words import normalise_key

MAX_SIDE = 512
MAX_TILE_PIXELS = 256
MAX_LAYERS = 128
MAX_CELLS = 8_000_000
MAX_OBJECTS = 20_000
MAX_PLACES = 1_000
MAX_TILESETS = 64
MAX_IMAGE_BYTES = 16 * 2**20

Json = dict[str, Any]
Pixels = Annotated[float, Field(ge=-1e7, le=1e7)]
TilePixels = Annotated[int, Field(ge=1, le=MAX_TILE_PIXELS)]
Count = Annotated[int, Field(ge=0, lt=2**32)]


def _by_name(value: object) -> object:
    """Tiled saves custom properties as a list. Before version 1.2 it saved a mapping."""
    if isinstance(value, list) and all(isinstance(entry, dict) for entry in value):
        value = {str(entry.get("name")): entry.get("value") for entry in value}
    if isinstance(value, dict):
        return {normalise_key(name): given for name, given in value.items() if given not in (None, "")}
    return value


Properties = Annotated[Json, BeforeValidator(_by_name)]


class _Part(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(allow_inf_nan=False, defer_build=True)


class Vertex(_Part):
    x: Pixels
    y: Pixels


class MapObject(_Part):
    id: int = 0
    name: str = ""
    # Tiled 1.9 alone calls this "class".
    type: str = Field("", validation_alias=AliasChoices("type", "class"))
    x: Pixels = 0
    y: Pixels = 0
    width: Pixels = 0
    height: Pixels = 0
    rotation: float = 0
    gid: Count = 0
    visible: bool = True
    ellipse: bool = False
    polygon: list[Vertex] | None = None
    polyline: list[Vertex] | None = None
    template: str | None = None
    properties: Properties = Field(default_factory=dict)


class Chunk(_Part):
    x: int = 0
    y: int = 0
    width: Count
    height: Count
    data: Any


class Layer(_Part):
    type: Literal["tilelayer", "objectgroup", "imagelayer", "group"]
    name: str = ""
    visible: bool = True
    opacity: float = Field(1, ge=0, le=1)
    offsetx: Pixels = 0
    offsety: Pixels = 0
    properties: Properties = Field(default_factory=dict)
    data: Any = None
    compression: str | None = None
    chunks: list[Chunk] | None = None
    objects: list[MapObject] = Field(default_factory=list, max_length=MAX_OBJECTS)
    image: str = ""
    layers: list["Layer"] = Field(default_factory=list, max_length=MAX_LAYERS)


class AnimationFrame(_Part):
    tileid: Count
    duration: Count


class CollisionShapes(_Part):
    objects: list[Any] = Field(default_factory=list)


class TileInfo(_Part):
    id: Count
    type: str = Field("", validation_alias=AliasChoices("type", "class"))
    objectgroup: CollisionShapes = Field(default_factory=CollisionShapes)
    image: str = ""
    animation: list[AnimationFrame] = Field(default_factory=list)
    properties: Properties = Field(default_factory=dict)


class Tileset(_Part):
    firstgid: Count = 1
    source: str | None = None
    name: str = ""
    image: str = ""
    imagewidth: Count = 0
    imageheight: Count = 0
    tilewidth: Count = 0
    tileheight: Count = 0
    tilecount: Count = 0
    columns: Count = 0
    margin: Count = 0
    spacing: Count = 0
    transparentcolor: str = ""
    objectalignment: str = "unspecified"
    tiles: list[TileInfo] = Field(default_factory=list)

    @pydantic.field_validator("tiles", mode="before")
    @classmethod
    def _listed(cls, value: object) -> object:
        # Before Tiled 1.2, tiles were keyed by their ids.
        if isinstance(value, dict) and all(isinstance(tile, dict) for tile in value.values()):
            return [{**tile, "id": number} for number, tile in value.items()]
        return value


class Template(_Part):
    object: MapObject
    tileset: Tileset | None = None


class Map(_Part):
    orientation: Literal["orthogonal"] = "orthogonal"
    infinite: bool = False
    width: Count
    height: Count
    tilewidth: TilePixels
    tileheight: TilePixels
    backgroundcolor: str = ""
    layers: list[Layer] = Field(max_length=MAX_LAYERS)
    tilesets: list[Tileset] = Field(default_factory=list, max_length=MAX_TILESETS)


def written_properties(values: Json) -> list[Json]:
    return [
        {"name": name, "type": "bool" if isinstance(value, bool) else "string", "value": value}
        for name, value in values.items()
    ]
