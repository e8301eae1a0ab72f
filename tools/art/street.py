"""Draws what people have put out of doors: the fountain, stalls, lamps and fences."""

import math

from tools.art import palette as p
from tools.art.canvas import Canvas, noise
from tools.art.furniture import cup, legged
from tools.art.nature import blooms
from tools.art.palette import SHADOW
from tools.art.plan import Prop


def _post(canvas: Canvas, x: int, top: int, bottom: int) -> None:
    canvas.rect(x, bottom - 1, 6, 2, SHADOW)
    canvas.rect(x, top, 3, bottom - top, p.WOOD[0])
    canvas.rect(x + 1, top + 1, 1, bottom - top - 2, p.WOOD[3])


def fountain(canvas: Canvas, prop: Prop, frame: int) -> None:
    canvas.oval(1, 14, 51, 36, SHADOW)
    canvas.oval(-1, 9, 50, 39, p.STONE[0])
    canvas.oval(0, 10, 48, 37, p.STONE[2])
    canvas.oval(-1, 4, 50, 38, p.STONE[0])
    canvas.oval(0, 5, 48, 37, p.STONE[4])
    canvas.oval(4, 8, 40, 30, p.STONE[1])
    canvas.oval(5, 12, 38, 26, p.WATER[2])
    for step in range(20):
        turn, reach = step * math.pi / 10, 9 + (frame * 2 + step % 2 * 4) % 8
        x, y = 23 + round(reach * math.cos(turn)), 25 + round(reach * 0.62 * math.sin(turn))
        canvas.rect(x, y, 2, 1, p.WATER[4 if reach < 13 else 3])
    canvas.ball(18, 22, 12, 7, p.STONE)
    canvas.panel(21, 10, 6, 16, p.STONE, 3)
    canvas.ball(13, 5, 22, 12, p.STONE)
    canvas.oval(15, 6, 18, 7, p.WATER[3])
    canvas.panel(22, -1, 4, 11, p.STONE, 3)
    for side in (-1, 1):
        for step in range(22):
            x, y = round(23.5 + side * step * 0.6), round(-5 - 1.5 * step + 0.135 * step**2)
            if (step - frame) % 4:
                canvas.rect(x, y, 1, 1 + step // 9, p.WATER[4])
    canvas.rect(23, -8 + frame % 2, 2, 8, p.WATER[4])


def bench(canvas: Canvas, prop: Prop) -> None:
    for x in (3, 27):
        canvas.rect(x, 0, 2, 8, p.SLATE[0])
    canvas.panel(1, -3, 30, 4, p.WOOD, 3)
    canvas.panel(1, 1, 30, 4, p.WOOD, 2)
    legged(canvas, 1, 6, 30, 6, p.WOOD, 3)


def lamp(canvas: Canvas, prop: Prop) -> None:
    canvas.oval(5, 11, 10, 4, SHADOW)
    canvas.stamp(5, -8, "..20.. " * 17 + ".0210. .0210. 022110 000000", p.SLATE)
    rows = "...00... ..0220.. .022110. 00000000 .0gwwg0. .0gwwg0. .0gwwg0. .0gggg0. ..0000.."
    canvas.stamp(
        4, -16, rows, {"0": p.SLATE[0], "1": p.SLATE[1], "2": p.SLATE[3], "g": p.GOLD[3], "w": p.GOLD[4]}
    )


def bunting(canvas: Canvas, prop: Prop) -> None:
    """It hangs between the lamps at its two ends."""
    for x in range(10, 102):
        y = -7 + round(5 * math.sin((x - 10) / 92 * math.pi))
        canvas.dot(x, y, p.WOOD[0])
        if x % 7 == 5 and x < 98:
            canvas.stamp(x, y + 1, "33332 .332. .322. ..2..", p.cloth(x // 7))


def fence(canvas: Canvas, prop: Prop) -> None:
    """Its style says which neighbours it has: 1 for the left, 2 for the right."""
    left, right = 0 if prop.style & 1 else 2, 16 if prop.style & 2 else 14
    canvas.rect(left, 13, right - left, 2, SHADOW)
    for y in (6, 10):
        canvas.rect(left, y, right - left, 1, p.CREAM[2])
        canvas.rect(left, y + 1, right - left, 1, p.CREAM[0])
    for x in (2, 10):
        canvas.stamp(x, 2, ".44. " + "4442 " * 9 + "2221 0000", p.CREAM)


def mailbox(canvas: Canvas, prop: Prop) -> None:
    _post(canvas, 8, 6, 15)
    canvas.panel(5, 2, 9, 7, p.cloth(prop.style))
    canvas.rect(7, 5, 5, 1, p.INK)


def board(canvas: Canvas, prop: Prop) -> None:
    for x in (3, 26):
        _post(canvas, x, 0, 14)
    canvas.panel(1, -10, 30, 18, p.WOOD)
    canvas.rect(3, -7, 26, 13, p.OAK[1])
    canvas.panel(-1, -13, 34, 5, p.RED)
    for x, y, tones in ((5, -6, p.CREAM), (13, -3, p.GOLD), (21, -6, p.PINK)):
        canvas.stamp(x, y, "440444 444444 411114 444444 411144 444444 444444", tones)


def signpost(canvas: Canvas, prop: Prop) -> None:
    _post(canvas, 7, -9, 14)
    canvas.stamp(2, -7, "00000000000.. 044444444440. 0411311314440 033333333330. 00000000000..", p.WOOD)
    canvas.stamp(1, -1, "..00000000000 .044444444440 0444113111340 .033333333330 ..00000000000", p.WOOD)


def menu(canvas: Canvas, prop: Prop) -> None:
    for x in (3, 10):
        _post(canvas, x, 8, 15)
    canvas.panel(2, 1, 12, 11, p.WOOD)
    canvas.rect(4, 3, 8, 7, p.SLATE[1])
    canvas.stamp(5, 4, "444.44 ...... 33.333 ...... 3333.3", p.WHITE)


def parasol(canvas: Canvas, prop: Prop) -> None:
    canvas.oval(-3, 7, 26, 10, SHADOW)
    canvas.rect(7, 8, 2, 6, p.SLATE[0])
    canvas.ball(1, 2, 14, 9, p.WHITE)
    canvas.rect(7, -6, 2, 12, p.WOOD[1])
    shade = canvas.blank()
    for row, half in enumerate((2, 5, 7, 9, 10, 11, 12, 12, 12)):
        for x in range(-half, half):
            tones = (
                p.WHITE if math.floor((x + 0.5) / half * 2.5 + 0.5) % 2 else (p.TEAL, p.ORANGE)[prop.style]
            )
            shade.dot(8 + x, row - 12, tones[2 if row > 6 or x > half // 2 else 3])
    shade.outline()
    canvas.paste(shade)


def _goods(canvas: Canvas, x: int, style: int, tray: int) -> None:
    if style == 1:
        blooms(canvas, x, 1, 12, 6, p.cloth(tray * 2))
        return
    canvas.rect(x, 1, 12, 6, p.WHITE[3] if style == 2 else p.WOOD[1])
    if style == 2:
        for y in (1, 4):
            canvas.stamp(x + 1 + y // 4, y, ".23332.2 20333222 .11111.1", (p.BLUE, p.RED, p.STONE)[tray])
    elif style == 4:
        canvas.stamp(
            x + 1,
            0,
            "..333333.. .34444443. .23333332. .22122222. .22222122. ..111111..",
            (p.GOLD, p.ORANGE, p.CREAM)[tray],
        )
    else:
        tones = ((p.RED, p.GOLD, p.ORANGE), (p.LIME, p.PLUM, p.LEAF))[style > 0][tray]
        for y in (0, 3):
            for dx in range(0, 12, 4):
                canvas.stamp(x + dx, y, ".32. 3422 2221 .11.", tones)


def stall(canvas: Canvas, prop: Prop) -> None:
    """The awning is high and shallow, so that the seller shows under it."""
    tones = (p.RED, p.PINK, p.BLUE, p.GREEN, p.ORANGE)[prop.style]
    for x in (0, 45):
        _post(canvas, x, -22, 4)
    canvas.block(0, -1, 48, 16, p.WOOD, 9)
    for tray in range(3):
        _goods(canvas, 3 + tray * 15, prop.style, tray)
    awning = canvas.blank()
    for stripe in range(8):
        colour = p.WHITE if stripe % 2 else tones
        awning.stamp(stripe * 6, -32, "444444 " + "333333 " * 5 + "222222 222222 .2222.", colour)
        canvas.stamp(1 + stripe * 6, 10, ("2222 " * 4) if stripe == 7 else ("222222 " * 4), colour)
    awning.outline()
    canvas.paste(awning)


def crate(canvas: Canvas, prop: Prop) -> None:
    canvas.block(1, 0, 14, 14, p.OAK, 6)
    _goods(canvas, 2, prop.style * 3, 0)
    canvas.rect(2, 10, 12, 1, p.OAK[1])


def barrel(canvas: Canvas, prop: Prop) -> None:
    canvas.oval(3, 10, 14, 6, SHADOW)
    canvas.panel(2, 2, 12, 13, p.WOOD)
    for y in (8, 12):
        canvas.rect(3, y, 10, 1, p.SLATE[2])
    canvas.ball(2, -1, 12, 8, p.WOOD)
    cup(canvas, 6, 1)


def blanket(canvas: Canvas, prop: Prop) -> None:
    for y in range(7):
        for x in range(8):
            canvas.rect(x * 4, 3 + y * 4, 4, 4, (p.CREAM[4], p.RED[4], p.RED[3])[x % 2 + y % 2])
    canvas.block(4, 19, 11, 9, p.OAK, 3)
    canvas.stamp(6, 16, ".00000. 0.....0 0.....0 0.....0", p.OAK)
    canvas.ball(19, 21, 9, 7, p.GOLD)


def swing(canvas: Canvas, prop: Prop) -> None:
    for x in (-2, 31):
        _post(canvas, x, -14, 14)
    for x in (3, 19):
        canvas.rect(x, 13, 11, 2, SHADOW)
        for rope in (x + 1, x + 8):
            canvas.rect(rope, -12, 1, 20, p.CREAM[2])
        canvas.panel(x, 7, 10, 4, p.RED)
    canvas.panel(-3, -15, 38, 4, p.WOOD)


def jetty(canvas: Canvas, prop: Prop) -> None:
    canvas.rect(16, 15, 37, 4, SHADOW)
    for x in (28, 47):
        _post(canvas, x, 10, 20)
    canvas.panel(0, 0, 52, 16, p.WOOD, 3)
    for x in range(4, 50, 4):
        canvas.rect(x, 1, 1, 14, p.WOOD[2])
    canvas.rect(1, 13, 50, 2, p.WOOD[1])


def boat(canvas: Canvas, prop: Prop) -> None:
    canvas.oval(-1, 5, 34, 12, p.WATER[3])
    canvas.oval(0, 3, 32, 13, p.RED[0])
    canvas.oval(1, 3, 30, 12, p.RED[2])
    canvas.oval(0, 1, 32, 11, p.CREAM[3])
    canvas.oval(2, 2, 28, 8, p.WOOD[1])
    for x in (9, 20):
        canvas.rect(x, 2, 3, 8, p.WOOD[3])
    canvas.line(13, 5, 23, 16, p.WOOD[4])


def well(canvas: Canvas, prop: Prop) -> None:
    canvas.block(4, 0, 24, 15, p.COBBLE, 7)
    canvas.rounded(7, 2, 18, 4, p.WATER[0])
    canvas.stamp(
        5,
        9,
        "...1.....1.....1.....1 1111111111111111111111 1.....1.....1.....1... " + "1.....1.....1.....1...",
        p.COBBLE,
    )
    for x in (4, 25):
        _post(canvas, x, -10, 5)
    canvas.stamp(14, -7, "..4.. ..4.. 01110 03220 .000.", p.WOOD)
    canvas.panel(1, -16, 30, 9, p.BRICK)
    for y in (-13, -10):
        canvas.rect(2, y, 28, 1, p.BRICK[1])


def washing(canvas: Canvas, prop: Prop) -> None:
    for x in (0, 45):
        _post(canvas, x, -8, 14)
    canvas.rect(3, -6, 42, 1, p.CREAM[3])
    canvas.rect(7, 12, 36, 2, SHADOW)
    shirt = "33344333 33333333 33333332 ..3332.. ..3332.. ..3332.. ..2222.."
    canvas.stamp(6, -5, shirt, p.cloth(prop.style))
    canvas.stamp(17, -5, "4444444444443 " * 9 + "3333333333332", p.WHITE)
    canvas.stamp(34, -5, "222222 " * 3 + "22..21 " * 6, p.BLUE)


def hive(canvas: Canvas, prop: Prop) -> None:
    legged(canvas, 2, 8, 12, 4, p.WOOD, 3)
    rows = (
        "...0000... ..044330.. .02222110. .04433320. 0222221110 0443333220 0222002110 0333002220 .00000000."
    )
    canvas.stamp(3, 1, rows, p.GOLD)


def hay(canvas: Canvas, prop: Prop) -> None:
    canvas.block(0, 2, 16, 13, p.GOLD, 5)
    for index in range(9):
        canvas.rect(2 + int(noise(index, 1) * 10), 4 + index, 3, 1, p.GOLD[2 if index < 4 else 1])
    for x in (4, 11):
        canvas.rect(x, 3, 1, 11, p.WOOD[1])


def cart(canvas: Canvas, prop: Prop) -> None:
    canvas.rect(24, 6, 9, 2, p.WOOD[0])
    for x in (3, 10, 17):
        canvas.ball(x, -4, 8, 8, p.ORANGE)
    canvas.block(1, 1, 26, 10, p.WOOD, 1)
    canvas.ball(8, 5, 11, 11, p.SOIL)
    canvas.stamp(10, 7, "...0... ...0... ...0... 0004000 ...0... ...0... ...0...", p.WOOD)


def scarecrow(canvas: Canvas, prop: Prop) -> None:
    _post(canvas, 7, 0, 15)
    canvas.rect(-1, 0, 19, 2, p.GOLD[3])
    canvas.panel(1, -1, 15, 4, p.RED)
    canvas.panel(5, 0, 7, 9, p.BLUE)
    canvas.ball(4, -8, 9, 8, p.CREAM)
    canvas.stamp(
        2,
        -12,
        "....00000.... ...0333320... ...0111110... 0003333322000 .00000000000. ............. ....0...0....",
        p.GOLD,
    )


def hopscotch(canvas: Canvas, prop: Prop) -> None:
    for index, (x, y) in enumerate(((4, 38), (4, 30), (0, 22), (8, 22), (4, 14), (0, 6), (8, 6))):
        canvas.panel(x, y, 8, 8, p.COBBLE, 3)
        canvas.rect(x + 3, y + 3, 2, 2, p.cloth(index)[2])
