"""A small drawing surface for pixel art. Light always comes from the upper left."""

import math
from collections.abc import Mapping

import numpy as np
from PIL import Image, ImageDraw

from tools.art.palette import SHADOW, Colour, Ramp


def noise(x: int, y: int, salt: int = 0) -> float:
    """A fixed value from 0 to 1 for a position, the same on every machine."""
    value = (x * 374761393 + y * 668265263 + salt * 2246822519) & 0xFFFFFFFF
    value = ((value ^ (value >> 13)) * 1274126177) & 0xFFFFFFFF
    return (value ^ (value >> 16)) / 2**32


class Canvas:
    """Its origin may lie inside the picture, so that a prop can rise above the ground that it covers."""

    def __init__(self, width: int, height: int, origin: tuple[int, int] = (0, 0)) -> None:
        self.image = Image.new("RGBA", (width, height))
        self.origin = origin

    def rect(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        if width <= 0 or height <= 0:
            return
        x, y = x + self.origin[0], y + self.origin[1]
        if colour[3] in (0, 255):
            self.image.paste(colour, (x, y, x + width, y + height))
        else:
            self.image.alpha_composite(Image.new("RGBA", (width, height), colour), (x, y))

    def dot(self, x: int, y: int, colour: Colour) -> None:
        self.rect(x, y, 1, 1, colour)

    def line(self, x0: int, y0: int, x1: int, y1: int, colour: Colour) -> None:
        left, top = self.origin
        ImageDraw.Draw(self.image).line((x0 + left, y0 + top, x1 + left, y1 + top), fill=colour)

    def oval(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        for row in range(height):
            half = width / 2 * math.sqrt(1 - ((row + 0.5) * 2 / height - 1) ** 2)
            inset = round(width / 2 - half)
            self.rect(x + inset, y + row, width - 2 * inset, 1, colour)

    def rounded(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        self.rect(x + 1, y, width - 2, 1, colour)
        self.rect(x, y + 1, width, height - 2, colour)
        self.rect(x + 1, y + height - 1, width - 2, 1, colour)

    def panel(self, x: int, y: int, width: int, height: int, tones: Ramp, tone: int = 2) -> None:
        """An outlined face with a lit upper edge."""
        self.rounded(x, y, width, height, tones[0])
        self.rect(x + 1, y + 1, width - 2, height - 2, tones[tone])
        self.rect(x + 1, y + 1, width - 2, 1, tones[min(tone + 1, len(tones) - 1)])

    def block(self, x: int, y: int, width: int, height: int, tones: Ramp, top: int, lid: Ramp = ()) -> None:
        """A box seen from above and in front: `top` rows of lid, and then its face."""
        lid = lid or tones
        self.rect(x + 1, y + 3, width + 1, height - 2, SHADOW)
        self.rounded(x, y, width, height, tones[0])
        self.rect(x + 1, y + 1, width - 2, height - 2, tones[2])
        self.rect(x + 1, y + 1, width - 2, top, lid[3])
        self.rect(x + 1, y + top, width - 2, 1, lid[4])
        self.rect(x + 1, y + top + 1, width - 2, 1, tones[1])

    def ball(self, x: int, y: int, width: int, height: int, tones: Ramp) -> None:
        self.oval(x, y, width, height, tones[0])
        self.oval(x + 1, y + 1, width - 2, height - 2, tones[2])
        self.oval(x + 1, y + 1, width - 3, height - 3, tones[3])
        self.rect(x + width // 3, y + max(1, height // 4), max(1, width // 5), 1, tones[4])

    def stamp(self, x: int, y: int, rows: str, colours: Mapping[str, Colour] | Ramp) -> None:
        """Draws rows of characters, parted by spaces. With a ramp, each digit is one of its tones."""
        if isinstance(colours, tuple):
            colours = {str(index): colour for index, colour in enumerate(colours)}
        for dy, row in enumerate(rows.split()):
            for dx, key in enumerate(row):
                if key in colours:
                    self.dot(x + dx, y + dy, colours[key])

    def paste(self, other: "Canvas", x: int = 0, y: int = 0) -> None:
        corner = (x + self.origin[0] - other.origin[0], y + self.origin[1] - other.origin[1])
        self.image.alpha_composite(other.image, corner)

    def outline(self, colour: Colour | None = None) -> None:
        """Rings what is drawn: with `colour`, or else with a dark shade of each neighbouring pixel."""
        pixels = np.array(self.image)
        ringed, solid = pixels.copy(), pixels[..., 3] == 255
        for shift, axis in ((1, 1), (-1, 1), (-1, 0), (1, 0)):
            edge = np.roll(solid, shift, axis) & ~solid
            shade = np.roll(pixels, shift, axis)[edge] * (0.3, 0.26, 0.3, 1) + (20, 14, 26, 0)
            ringed[edge] = shade if colour is None else colour
        self.image = Image.fromarray(ringed)

    def blank(self) -> "Canvas":
        return Canvas(*self.image.size, self.origin)
