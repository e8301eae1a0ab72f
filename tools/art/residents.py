"""Packs every look's frames into the sheet that the viewer draws residents from."""

import json

from PIL import Image, ImageOps

from tools.art.figure import FRAME_HEIGHT, FRAME_WIDTH, figure, sleeper
from tools.art.hair import BACK, FRONT, SIDE
from tools.art.looks import CAST, SPARE_LOOKS, Look, spare_looks

FACINGS = ("down", "right", "up", "left")
POSES = ("stand", "left foot", "right foot", "sit")
FRAMES_PER_LOOK = len(FACINGS) * len(POSES) + 1
COLUMNS = 3 * FRAMES_PER_LOOK
ROWS = -(-(len(CAST) + SPARE_LOOKS) * FRAMES_PER_LOOK // COLUMNS)


def _frames(look: Look) -> list[Image.Image]:
    """Each pose for each facing, and then asleep."""
    frames = [figure(look, view, pose).image for view in (FRONT, SIDE, BACK) for pose in range(len(POSES))]
    frames += [ImageOps.mirror(frame) for frame in frames[len(POSES) : 2 * len(POSES)]]
    return [*frames, sleeper(look).image]


def residents_sheet() -> Image.Image:
    sheet = Image.new("RGBA", (COLUMNS * FRAME_WIDTH, ROWS * FRAME_HEIGHT))
    frames = (frame for look in (*CAST.values(), *spare_looks()) for frame in _frames(look))
    for number, frame in enumerate(frames):
        sheet.paste(frame, (number % COLUMNS * FRAME_WIDTH, number // COLUMNS * FRAME_HEIGHT))
    return sheet


def sheet_index() -> str:
    """What the viewer needs to find a frame in the sheet."""
    index = {
        "frameWidth": FRAME_WIDTH,
        "frameHeight": FRAME_HEIGHT,
        "columns": COLUMNS,
        "rows": ROWS,
        "facings": FACINGS,
        "poses": POSES,
        "names": list(CAST),
        "spareLooks": SPARE_LOOKS,
    }
    return json.dumps(index, indent=2) + "\n"
