"""Draws the furniture of homes. The origin is the top left of the ground that a prop covers."""

from tools.art import palette as p
from tools.art.canvas import Canvas, noise
from tools.art.palette import SHADOW, Ramp
from tools.art.plan import TILE, Prop

_RUGS = (p.BLUE, p.GREEN, p.TEAL, p.BRICK, p.PLUM)


def cup(canvas: Canvas, x: int, y: int) -> None:
    canvas.stamp(x, y, "wbw. wwww sss.", {"w": p.WHITE[4], "b": p.WOOD[1], "s": p.WHITE[1]})


def open_book(canvas: Canvas, x: int, y: int) -> None:
    canvas.stamp(x, y, "4442444 4142414 4442444 0000000", p.CREAM)


def legged(canvas: Canvas, x: int, y: int, width: int, depth: int, tones: Ramp, legs: int = 4) -> None:
    """A table top on legs."""
    canvas.rect(x + 1, y + depth, width, legs + 1, SHADOW)
    for leg in (x + 1, x + width - 3):
        canvas.rect(leg, y + depth, 2, legs, tones[0])
    canvas.panel(x, y, width, depth, tones, 3)
    canvas.rect(x + 1, y + depth - 3, width - 2, 2, tones[2])


def bed(canvas: Canvas, prop: Prop) -> None:
    ward = prop.kind == "cot"
    frame, quilt = (p.WHITE, p.TEAL) if ward else (p.WOOD, p.cloth(prop.style))
    canvas.rect(2, 2, 16, 28, SHADOW)
    canvas.panel(0, -5, 16, 33, frame)
    canvas.rect(1, 0, 14, 24, p.WHITE[2])
    canvas.rounded(2, 1, 12, 7, p.WHITE[4])
    canvas.rect(3, 7, 10, 1, p.WHITE[1])
    canvas.rect(1, 10, 14, 15, quilt[2])
    for row in range(3):
        for column in range(row % 2, 3, 2):
            canvas.rect(2 + column * 4, 13 + row * 4, 4, 4, quilt[3])
    canvas.rect(14, 12, 1, 13, quilt[1])
    canvas.rect(1, 10, 14, 2, p.WHITE[4])
    canvas.panel(0, 24, 16, 5, frame)


def nightstand(canvas: Canvas, prop: Prop) -> None:
    canvas.block(2, -1, 12, 12, p.WOOD, 4)
    canvas.rect(7, 7, 2, 1, p.GOLD[3])
    canvas.stamp(5, -6, ".1111. .1441. 144431 133321 .1111. ..00.. ..00.. .0000.", p.GOLD)


def books(canvas: Canvas, x: int, y: int, width: int, salt: int) -> None:
    for left in range(0, width - 1, 2):
        tones, height = p.cloth(int(noise(left, y, salt) * 8)), 4 + (noise(left, y, salt + 1) > 0.5)
        if noise(left, y, salt + 2) > 0.1:
            canvas.rect(x + left, y + 5 - height, 2, height, tones[2])
            canvas.rect(x + left + 1, y + 5 - height, 1, height, tones[1])
            canvas.dot(x + left, y + 2, tones[4])


def shelving(canvas: Canvas, width: int, tones: Ramp = p.WOOD) -> list[int]:
    """An empty case. Returns the top of each shelf's opening."""
    canvas.block(0, -16, width, 28, tones, 2)
    for y in (-11, -4, 3):
        canvas.rect(2, y - 1, width - 4, 6, tones[0])
        canvas.rect(1, y + 5, width - 2, 1, tones[3])
    return [-11, -4, 3]


def shelf(canvas: Canvas, prop: Prop) -> None:
    width = prop.size[0] * TILE
    for y in shelving(canvas, width):
        books(canvas, 2, y, width - 4, prop.style % 3)


def cupboard(canvas: Canvas, prop: Prop) -> None:
    for y in shelving(canvas, TILE):
        cup(canvas, 3, y + 2)
        cup(canvas, 9, y + 2)


def sofa(canvas: Canvas, prop: Prop) -> None:
    width, tones = prop.size[0] * TILE, p.cloth(prop.style + 5)
    canvas.rect(2, 6, width - 1, 9, SHADOW)
    canvas.panel(1, -4, width - 2, 12, tones)
    canvas.panel(1, 5, width - 2, 9, tones, 3)
    canvas.rect(2, 11, width - 4, 2, tones[1])
    if width > TILE:
        canvas.rect(TILE, -2, 1, 13, tones[1])
        canvas.panel(5, 1, 7, 6, p.CREAM, 3)
    for x in (0, width - 4):
        canvas.panel(x, 2, 4, 12, tones)


def chair(canvas: Canvas, prop: Prop) -> None:
    canvas.oval(3, 11, 12, 4, SHADOW)
    if prop.facing == "down":
        canvas.panel(3, -2, 10, 9, p.WOOD)
        canvas.stamp(5, 1, ".1..1. .1..1. .1..1.", p.WOOD)
    legged(canvas, 3, 5, 10, 7, p.WOOD, 2)
    canvas.rect(5, 6, 6, 3, p.cloth(prop.style)[2])
    canvas.rect(5, 6, 6, 1, p.cloth(prop.style)[3])
    if prop.facing == "up":
        canvas.panel(3, 8, 10, 5, p.WOOD)
    elif prop.facing != "down":
        canvas.panel(2 if prop.facing == "right" else 11, -1, 3, 13, p.WOOD, 3)


def stool(canvas: Canvas, prop: Prop) -> None:
    canvas.oval(3, 10, 12, 4, SHADOW)
    canvas.stamp(4, 9, "01....10 01....10 01....10", p.WOOD)
    canvas.ball(3, 3, 10, 8, p.cloth(prop.style))


def cushion(canvas: Canvas, prop: Prop) -> None:
    canvas.ball(2, 5, 12, 9, p.cloth(prop.style))


def table(canvas: Canvas, prop: Prop) -> None:
    legged(canvas, 0, -1, 16, 12, p.WOOD)
    canvas.rect(3, 0, 10, 10, p.CREAM[4])
    canvas.rect(3, 8, 10, 1, p.cloth(prop.style)[3])
    canvas.stamp(
        5, 1, ".r.g.. rrggo. bbbbbb .bbbb.", {"r": p.RED[2], "g": p.LIME[3], "o": p.ORANGE[3], "b": p.BLUE[2]}
    )


def desk(canvas: Canvas, prop: Prop) -> None:
    legged(canvas, 0, 0, 16, 12, p.WOOD)
    open_book(canvas, 2, 3)
    canvas.stamp(11, -2, "..w .w. .w. kk. kk.", {"w": p.WHITE[4], "k": p.BLUE[0]})


def stove(canvas: Canvas, prop: Prop) -> None:
    canvas.block(0, -4, 16, 17, p.SLATE, 7)
    canvas.panel(3, 6, 10, 6, p.SLATE, 1)
    canvas.stamp(5, 8, "233232 122221", p.ORANGE)
    canvas.stamp(2, -6, "..00... .0430.0 0433200 032220. .0000..", p.RED)
    canvas.oval(10, -1, 4, 3, p.SLATE[0])


def sink(canvas: Canvas, prop: Prop) -> None:
    canvas.block(0, -4, 16, 17, p.CREAM, 7, p.WHITE)
    canvas.rounded(3, -2, 10, 5, p.WHITE[1])
    canvas.rect(4, 0, 8, 2, p.WATER[3])
    canvas.stamp(7, -6, "111 1.1 1.. 1..", p.STONE)
    canvas.stamp(6, 5, "..1.. ..1.. 0.1.0 ..1.. ..1.. ..1.. ..1..", p.CREAM)


def fridge(canvas: Canvas, prop: Prop) -> None:
    canvas.block(1, -14, 14, 27, p.WHITE, 4)
    canvas.rect(2, -2, 12, 1, p.WHITE[1])
    canvas.stamp(11, -6, "0 0 0 . . . 0 0 0 0", p.WHITE)
    canvas.stamp(4, 2, "33 33", p.GOLD)


def easel(canvas: Canvas, prop: Prop) -> None:
    canvas.oval(2, 10, 14, 4, SHADOW)
    for top, foot in ((6, 2), (7, 3), (8, 12), (9, 13)):
        canvas.line(top, -9, foot, 12, p.WOOD[1])
    canvas.panel(1, -7, 14, 13, p.CREAM, 4)
    canvas.rect(3, -5, 10, 8, (p.BLUE, p.ORANGE)[prop.style % 2][4])
    canvas.stamp(3, -1, "..33...... .3332..22. 3332222222 2222222222", (p.LEAF, p.PLUM)[prop.style % 2])
    canvas.stamp(9, -4, "22 22", p.GOLD)
    canvas.rect(1, 5, 14, 2, p.WOOD[1])


def rug(canvas: Canvas, prop: Prop) -> None:
    width, height = prop.size[0] * TILE, prop.size[1] * TILE
    tones = p.RED if prop.kind == "runner" else _RUGS[prop.style % len(_RUGS)]
    canvas.rounded(3, 3, width - 6, height - 6, tones[1])
    canvas.rect(5, 5, width - 10, height - 10, p.CREAM[2] if prop.kind == "rug" else p.GOLD[2])
    canvas.rect(6, 6, width - 12, height - 12, tones[2])
    for y in range(14, height - 12, 16):
        for x in range(14, width - 12, 16):
            canvas.stamp(x - 1, y - 1, "..33.. .3..3. 3.44.3 3.44.3 .3..3. ..33..", tones)


def cat(canvas: Canvas, prop: Prop) -> None:
    canvas.oval(2, 9, 14, 5, SHADOW)
    rows = ".0..0........ 03003000000.. 033330323230. 0133103333330 0344323333320 .000011112220 .....0000000."
    canvas.stamp(2, 5, rows, (p.ORANGE, p.STONE)[prop.style])


def spill(canvas: Canvas, prop: Prop) -> None:
    canvas.stamp(2, 3, ".33..3 3333.. .33...", p.cloth(prop.style))
    canvas.stamp(9, 10, "3.33 ..33", p.cloth(prop.style + 1))


def mat(canvas: Canvas, prop: Prop) -> None:
    """A style below zero only marks a place to stand."""
    if prop.style >= 0:
        tones = p.cloth(prop.style + 2)
        canvas.rounded(2, 1, 12, 15, tones[1])
        canvas.rect(3, 2, 10, 12, tones[3])
        canvas.rect(3, 4, 10, 1, tones[4])
        canvas.rect(3, 11, 10, 1, tones[4])
