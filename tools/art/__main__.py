"""Redraws the default map, its tileset and the residents' sheet."""

import argparse
from pathlib import Path
from typing import Any

from PIL import Image

from tools.art.atlas import Atlas
from tools.art.plan import HEIGHT, TILE, WIDTH
from tools.art.residents import residents_sheet, sheet_index
from tools.art.scenery import build_layers
from tools.art.tiled_map import map_text

ROOT = Path(__file__).parents[2]
MAPS = ROOT / "oddville" / "world" / "maps"
FRONTEND = ROOT / "frontend"
TILESET = "oddville-tiles.png"


def picture(atlas: Atlas, layers: list[dict[str, Any]]) -> Image.Image:
    image = Image.new("RGBA", (WIDTH * TILE, HEIGHT * TILE))
    tiles = {gid: Image.fromarray(pixels) for gid, pixels in atlas.tiles.items()}
    for layer in layers:
        for index, gid in enumerate(layer.get("data", ()) if layer["visible"] else ()):
            if gid:
                image.alpha_composite(tiles[gid], (index % WIDTH * TILE, index // WIDTH * TILE))
    return image


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art", description=__doc__)
    parser.add_argument("--picture", type=Path, help="also save the whole town as this PNG")
    options = parser.parse_args()
    atlas = Atlas()
    layers = build_layers(atlas)
    atlas.image().save(MAPS / TILESET, optimize=True)
    (MAPS / "oddville.json").write_text(map_text(layers, atlas.tileset(TILESET)), encoding="utf-8")
    residents_sheet().save(FRONTEND / "public" / "assets" / "residents.png", optimize=True)
    (FRONTEND / "src" / "game" / "residents.json").write_text(sheet_index(), encoding="utf-8")
    if options.picture:
        picture(atlas, layers).save(options.picture)


if __name__ == "__main__":
    main()
