"""Draws what grows: trees, bushes, flowers and crops."""

import math

from tools.art import palette as p
from tools.art.canvas import Canvas, noise
from tools.art.palette import SHADOW, Ramp
from tools.art.plan import APPLE, BIRCH, CHERRY, CYPRESS, MAPLE, PINE, Prop

Clump = tuple[float, float, float]
_CROWN: list[Clump] = [
    (8, -22, 9), (0, -17, 8), (16, -17, 8), (-4, -9, 7), (20, -9, 7), (8, -14, 9),
    (2, -5, 7.5), (14, -4, 7.5),
]  # fmt: skip
_SMALL_CROWN: list[Clump] = [(8, -15, 8), (1, -9, 7), (15, -9, 7), (4, -3, 6.5), (12, -3, 6.5), (8, -8, 6)]
_SLIM_CROWN: list[Clump] = [(8, 4, 6), (8, -2, 6.5), (8, -8, 5.5), (8, -13, 4), (8, -17, 2.5)]


def foliage(canvas: Canvas, clumps: list[Clump], tones: Ramp, salt: int = 0) -> None:
    """Overlapping clumps with scalloped edges, each lit on its own and all lit as one mass."""
    leaves = canvas.blank()
    top, bottom = min(y - r for _, y, r in clumps), max(y + r for _, y, r in clumps)
    for number, (cx, cy, radius) in enumerate(clumps):
        for y in range(int(cy - radius) - 2, int(cy + radius) + 2):
            for x in range(int(cx - radius) - 2, int(cx + radius) + 2):
                dx, dy = (x + 0.5 - cx) / radius, (y + 0.5 - cy) / radius
                if math.hypot(dx, dy) > 0.97 + 0.07 * math.sin(math.atan2(dy, dx) * radius + number + salt):
                    continue
                light = -0.3 * dx - 0.62 * dy + 0.9 * (0.5 - (y - top) / (bottom - top)) - (x - 8) * 0.012
                light += (noise((x + y // 2 % 2) // 2, y // 2, salt) - 0.5) * 0.42
                leaves.dot(x, y, tones[1 + (light > -0.36) + (light > 0.17) + (light > 0.66)])
    leaves.outline(tones[0])
    canvas.paste(leaves)


def blooms(canvas: Canvas, x: int, y: int, width: int, height: int, petals: Ramp) -> None:
    for dy in range(height):
        for dx in range(width):
            canvas.dot(x + dx, y + dy, p.LEAF[1 + int(noise(dx, dy, 1) * 3)])
    for row, dy in enumerate(range(-1, height - 1, 3)):
        for dx in range(row % 2 * 2, width - 1, 4):
            tones = p.WHITE if noise(dx, dy, 2) > 0.75 else petals
            canvas.stamp(x + dx, y + dy + (noise(dx, dy, 3) > 0.5), "43 32", tones)


def _pine(canvas: Canvas) -> None:
    needles = canvas.blank()
    for top, height, half in ((-9, 17, 14), (-18, 16, 11), (-26, 14, 8), (-32, 11, 5)):
        for row in range(height):
            reach = max(1, round(half * (row + 2) / height) - row % 3 // 2)
            for x in range(-reach, reach):
                hem = height - 1 - 3 * (x / half) ** 2 - (x % 4 in (0, 3))
                if row <= hem:
                    light = (
                        -x / half * 0.7 + row / height * 0.7 + (noise(x, (row + top) // 2, 5) - 0.5) * 0.45
                    )
                    tone = 1 + (light > 0.2) + (light > 0.72) + (light > 1.22)
                    needles.dot(8 + x, top + row, p.PINE[tone])
                    if top < -9 and row + 1 > hem:
                        needles.dot(8 + x, top + row + 1, p.PINE[0])
    needles.outline(p.PINE[0])
    canvas.paste(needles)


def tree(canvas: Canvas, prop: Prop) -> None:
    canvas.oval(*((1, 9, 17, 7) if prop.style == CYPRESS else (-4, 7, 29, 11)), SHADOW)
    trunk = "..032110.. " * 5 + "..032210.. ..031210.. ..032110.. ..032110.. .03221110. 0320210110 .00.00.00."
    canvas.stamp(3, 3, trunk, p.WOOD)
    canvas.rect(6, 3, 4, 4, SHADOW)
    if prop.style == PINE:
        _pine(canvas)
        return
    tones = {BIRCH: p.LIME, CHERRY: p.PINK, MAPLE: p.ORANGE}.get(prop.style, p.LEAF)
    crown = {BIRCH: _SMALL_CROWN, APPLE: _SMALL_CROWN, CYPRESS: _SLIM_CROWN}.get(prop.style, _CROWN)
    foliage(canvas, crown, tones, prop.style)
    if prop.style == APPLE:
        for x, y in ((5, -16), (12, -12), (-1, -8), (7, -7), (16, -6), (2, -1), (11, -1)):
            canvas.stamp(x, y, "42 21", p.RED)
    if prop.style == CHERRY:
        for x, y in ((-6, 12), (-2, 17), (17, 15), (22, 10), (12, 19)):
            canvas.stamp(x, y, "43", p.PINK)


def bush(canvas: Canvas, prop: Prop) -> None:
    canvas.oval(1, 9, 16, 7, SHADOW)
    foliage(canvas, [(8, 6, 5), (5, 10, 4.2), (11, 10, 4.2)], p.LEAF, 2)
    if prop.style % 8 < 6:
        for x, y in ((5, 4), (10, 5), (3, 9), (7, 8), (11, 10)):
            canvas.stamp(x, y, "43 32", (p.WHITE, p.PINK, p.GOLD, p.BLUE, p.RED, p.PLUM)[prop.style % 8])


def flowers(canvas: Canvas, prop: Prop) -> None:
    petals = (p.RED, p.GOLD, p.PINK, p.WHITE, p.PLUM, p.ORANGE, p.BLUE, p.PINK)[prop.style % 8]
    for x, y in ((1, 1), (9, 2), (5, 6), (11, 7)):
        canvas.stamp(x - 1, y + 3, "..1.. 3.1.3 .212.", p.LEAF)
        canvas.stamp(x, y, "343 232 .2.", petals)


def duck(canvas: Canvas, prop: Prop, frame: int) -> None:
    tones = (p.WHITE, p.GOLD)[prop.style]
    colours = {"w": tones[4], "s": tones[2], "k": p.INK, "o": p.ORANGE[2]}
    grown = "..ww...... .wkww..... oowww..... ..ww....w. ..wwwwwww. .wwwsswww. ..ssssss.."
    rows = "...... ...... .ww... okw..w .wwwww ..sss." if prop.style else grown
    canvas.oval(3 - frame // 2, 9, 11 + frame // 2 * 2 - 4 * prop.style, 4, p.WATER[3])
    canvas.stamp(3, 4 + prop.style + (frame + prop.style) % 4 // 2, rows, colours)


def rock(canvas: Canvas, prop: Prop) -> None:
    canvas.oval(2, 10, 14, 5, SHADOW)
    rows = "....00000... ..00344330.. .0344333320. 033333322210 032332222110 022222211110 .0000000000."
    canvas.stamp(2, 6, rows, p.STONE)


def stump(canvas: Canvas, prop: Prop) -> None:
    canvas.oval(2, 10, 14, 5, SHADOW)
    rows = "..000000.. .04444440. .04333340. .02444420. .02212110. .02212110. 0221221110 .00000000."
    canvas.stamp(3, 6, rows, p.WOOD)
    canvas.stamp(11, 11, ".rr. rwrr .ww.", {"r": p.RED[2], "w": p.CREAM[4]})


def log(canvas: Canvas, prop: Prop) -> None:
    canvas.block(3, 5, 27, 9, p.WOOD, 2)
    canvas.ball(1, 5, 8, 9, p.OAK)
    canvas.stamp(14, 5, ".3443. 232232", p.LIME)
    canvas.rect(12, 10, 12, 1, p.WOOD[1])


def lily(canvas: Canvas, prop: Prop) -> None:
    canvas.stamp(2, 4, ".2333. 23343. 2333.. .11221", p.LIME)
    canvas.stamp(9, 10, ".233. 23332 .111.", p.LIME)
    if prop.style % 2 == 0:
        canvas.stamp(3, 3, "4.4 343 .2.", p.PINK)


def reeds(canvas: Canvas, prop: Prop) -> None:
    for x, height in ((3, 7), (6, 11), (9, 9), (12, 6)):
        canvas.rect(x, 14 - height, 1, height, p.LEAF[1 + x % 2])
        canvas.dot(x + 1, 12, p.LEAF[2])
        if height > 6:
            canvas.stamp(x, 12 - height, "21 21 21", p.WOOD)


def flower_bed(canvas: Canvas, prop: Prop) -> None:
    canvas.block(0, 2, 32, 13, p.COBBLE, 8)
    blooms(canvas, 2, 2, 28, 8, (p.RED, p.PLUM, p.GOLD)[prop.style])


def plot(canvas: Canvas, prop: Prop) -> None:
    canvas.block(0, 1, 48, 30, p.WOOD, 26)
    canvas.rect(2, 3, 44, 23, p.SOIL[2])
    for y in (3, 11, 19):
        canvas.rect(2, y + 5, 44, 2, p.SOIL[1])
        canvas.rect(2, y + 1, 44, 1, p.SOIL[3])
        for x in range(4, 44, 8):
            if prop.style == 0:
                canvas.stamp(x, y - 1, ".1221. 134431 234332 123321 .0110.", p.LIME)
            elif prop.style == 1:
                canvas.stamp(x, y - 2, "3.4.3 .333. ..2..", p.LEAF)
                canvas.stamp(x + 1, y + 1, "332 221 .1.", p.ORANGE)
            elif prop.style == 2:
                canvas.stamp(x, y - 3, "..3... .3432. 23332. .2322. 12221. ..1...", p.LEAF)
                canvas.stamp(x, y - 1, "32.... 22.32. ...21.", p.RED)
            elif (x + y) % 16 == 7:
                canvas.stamp(x, y, ".13231. 1432321 1323221 .11111.", p.ORANGE)
                canvas.stamp(x + 3, y - 1, "23", p.LEAF)
            else:
                canvas.stamp(x + 1, y + 1, "33.3 2332 .2..", p.LEAF)


def plant(canvas: Canvas, prop: Prop) -> None:
    canvas.oval(4, 10, 11, 4, SHADOW)
    canvas.stamp(
        4, 6, "00000000 04333320 .022210. .032210. .032210. ..0000..", (p.BRICK, p.BLUE)[prop.style % 2]
    )
    foliage(canvas, [(8, -2, 3.5), (5.5, 2, 3.5), (10.5, 2, 3.5)], (p.LEAF, p.LIME)[prop.style % 2], 1)
