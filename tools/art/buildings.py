"""Paints the roofless buildings: floors, walls, windows and shop fronts."""

from dataclasses import dataclass

from tools.art import palette as p
from tools.art.canvas import Canvas, noise
from tools.art.nature import blooms
from tools.art.palette import SHADOW, Ramp
from tools.art.plan import TILE, Light, Site

_WALL = 7


@dataclass(frozen=True)
class Finish:
    floor: str
    floor_tones: Ramp
    paper: Ramp
    front: str
    front_tones: Ramp
    # The top of the walls, in the colour that the roof would have.
    cap: Ramp
    awning: Ramp = ()


_FINISHES = {
    "cafe": Finish("boards", p.OAK, p.GREEN, "brick", p.BRICK, p.TEAL, p.TEAL),
    "bakery": Finish("checks", p.SAND, p.PINK, "timber", p.CREAM, p.BRICK, p.RED),
    "library": Finish("parquet", p.OAK, p.TEAL, "stone", p.COBBLE, p.PINE),
    "school": Finish("boards", p.OAK, p.GOLD, "brick", p.BRICK, p.RED),
    "clinic": Finish("tiles", p.WHITE, p.TEAL, "siding", p.WHITE, p.BLUE, p.BLUE),
    "studio": Finish("boards", p.SAND, p.WHITE, "siding", p.PINK, p.ORANGE, p.GOLD),
    "town_hall": Finish("marble", p.CREAM, p.BLUE, "stone", p.STONE, p.SLATE),
}
_FRONTS = (
    ("timber", p.CREAM),
    ("brick", p.BRICK),
    ("siding", p.WHITE),
    ("stone", p.COBBLE),
    ("siding", p.SAND),
)
_EMBLEMS = {
    "cafe": ("..w.w.. ....... wwwww.. wwwwwww wwwww.w wwwwww. .www...", p.TEAL),
    "bakery": ("....... ..ggg.. .gwgwg. ggwgwgg ggggggg .ggggg. .......", p.WOOD),
    "library": ("....... www.www wwwgwww wwwgwww wwwgwww ..ggg.. .......", p.PLUM),
    "school": ("...g... ..ggg.. .ggggg. .ggggg. .ggggg. ggggggg ...w...", p.GREEN),
    "clinic": ("..www.. ..www.. wwwwwww wwwwwww wwwwwww ..www.. ..www..", p.GREEN),
    "studio": (".wwww.. wrwwgw. wwwwwww wbww..w wwww..w .wrwww. ..www..", p.WOOD),
    "town_hall": ("...g... .ggggg. ggggggg .w.w.w. .w.w.w. .w.w.w. ggggggg", p.BLUE),
}


def _finish(site: Site) -> Finish:
    if site.kind != "home":
        return _FINISHES[site.kind]
    number = site.style
    paper = (p.GREEN, p.PINK, p.CREAM, p.BLUE, p.SAND, p.PLUM, p.TEAL)[number % 7]
    cap = (p.STONE, p.BRICK, p.WOOD, p.SLATE, p.BRICK, p.GREEN)[number % 6]
    floor = "parquet" if number % 4 == 0 else "boards"
    return Finish(floor, p.SAND if number % 3 == 2 else p.OAK, paper, *_FRONTS[number % 5], cap)


def _floor_tone(pattern: str, x: int, y: int) -> int:
    if pattern == "checks":
        return 3 + (x // 8 + y // 8) % 2
    if pattern == "marble":
        inset = abs((x + 8) % 16 - 8) + abs((y + 8) % 16 - 8) < 3
        return 1 if inset else 2 if x % 16 == 0 or y % 16 == 0 else 3
    if pattern == "tiles":
        return 2 if x % 8 == 7 or y % 8 == 7 else 3
    if pattern == "parquet":
        across = y if (x // 16 + y // 16) % 2 else x
        return 2 if across % 4 == 3 or x % 16 == 15 or y % 16 == 15 else 3
    joint = (x + (0, 19, 9, 26)[y // 4 % 4]) % 32
    return 2 if y % 4 == 3 or joint == 0 else 4 if y % 4 == 0 and 0 < joint < 4 else 3


def _front_tone(pattern: str, x: int, y: int) -> int:
    if pattern == "siding":
        return (3, 3, 3, 2)[y % 4]
    if pattern == "timber":
        return 3
    width, height = (8, 4) if pattern == "brick" else (8, 5)
    along = (x + y // height % 2 * width // 2) % TILE
    if y % height == height - 1 or along % width == 0:
        return 1
    return 2 + (noise(along // width, y // height, 4) > 0.45)


def _window(canvas: Canvas, x: int, y: int, height: int) -> None:
    canvas.rect(x, y, 10, height, p.WOOD[0])
    canvas.rect(x + 1, y + 1, 8, height - 2, p.WATER[3])
    canvas.stamp(x + 1, y + 1, "2222222. .44..4.. 44......", p.WATER)
    canvas.rect(x + 4, y + 1, 2, height - 2, p.CREAM[4])
    canvas.rect(x + 1, y + height // 2, 8, 1, p.CREAM[4])


def _back_wall(canvas: Canvas, site: Site, finish: Finish) -> None:
    width, paper = site.width * TILE, finish.paper
    canvas.rect(0, -25, width, 25, paper[4])
    for x in range(2, width, 8):
        for y in (-21, -15):
            canvas.stamp(x + (y == -15) * 4, y, "3 3" if site.style % 2 else "33 33", paper)
    canvas.rect(0, -9, width, 9, paper[3])
    canvas.rect(0, -10, width, 1, p.CREAM[4])
    canvas.rect(0, -9, width, 1, paper[2])
    canvas.rect(0, -2, width, 2, p.WOOD[1])
    canvas.rect(0, -25, width, 2, SHADOW)
    tall = {"shelf", "bookcase", "bread_shelf", "oven", "fireplace", "medicine", "flag", "fridge", "cupboard"}
    covered = {x for prop in site.props if prop.y == 0 and prop.kind in tall for x, _ in prop.tiles()}
    if site.kind == "school":
        covered |= {1, 2, 3, 4, 5}
        canvas.panel(20, -22, 72, 19, p.WOOD)
        canvas.rect(22, -20, 68, 14, p.PINE[1])
        canvas.stamp(
            26, -18, ".4...44....44 4.4..4.4..4.. 444..44...4.. 4.4..4.4..4.. 4.4..44....44", p.WHITE
        )
        canvas.stamp(
            58, -16, "4.....4.....44. 4..4..4..44...4 4.444.4......4. 4..4..4..44.4.. 4.....4.....444", p.GOLD
        )
    for column in sorted(set(range(site.width)) - covered):
        x = column * TILE
        if column % 3 == 1:
            _window(canvas, x + 3, -22, 12)
            curtain = p.cloth(site.style + len(site.name))
            canvas.stamp(
                x + 1,
                -22,
                "3232......2323 3232......2323 323........323 32..........23" + " 32..........23" * 7,
                curtain,
            )
        elif noise(column, site.style, site.x) > 0.35:
            canvas.rect(x + 3, -21, 10, 8, p.WOOD[1])
            canvas.rect(x + 4, -20, 8, 6, p.BLUE[4])
            canvas.stamp(x + 4, -18, ".22..... 2222.33. 22233333 33333333", p.cloth(column + site.style))


def _front_wall(canvas: Canvas, site: Site, finish: Finish) -> list[Light]:
    width, top = site.width * TILE, site.height * TILE
    for y in range(14):
        for x in range(-_WALL, width + _WALL):
            canvas.dot(x, top + 2 + y, finish.front_tones[_front_tone(finish.front, x, y)])
    if finish.front == "timber":
        for x in range(-1, width + 1, TILE):
            canvas.rect(x, top + 2, 2, 14, p.WOOD[1])
    canvas.rect(-_WALL, top + 13, width + 2 * _WALL, 2, p.STONE[1])
    canvas.rect(-_WALL, top + 15, width + 2 * _WALL, 1, p.STONE[0])
    canvas.rect(-_WALL, top + 2, width + 2 * _WALL, 2, SHADOW)
    for x in (-_WALL, width + _WALL - 1):
        canvas.rect(x, top, 1, 16, finish.front_tones[0])
    lights: list[Light] = []
    columns = [*range(site.door[0] - 2, -1, -2), *range(site.door[-1] + 2, site.width, 2)]
    for column in columns:
        x = column * TILE
        _window(canvas, x + 3, top + 4, 9)
        shaded = 3 if finish.awning else 0
        glass = (site.x * TILE + x + 4, site.y * TILE + top + 5 + shaded, 8, 6 - shaded // 2)
        lights.append(("window", *glass))
        if finish.awning:
            for stripe in range(5):
                tones = p.WHITE if stripe % 2 else finish.awning
                canvas.stamp(x - 2 + stripe * 4, top + 2, "2222 3333 3333 3333 2222 .11.", tones)
        else:
            for side in (x, x + 13):
                canvas.stamp(side, top + 4, "111 " + "232 " * 7 + "111", finish.cap)
            canvas.stamp(x + 2, top + 13, "033333333330 022222222220 .0000000000.", p.WOOD)
            blooms(canvas, x + 3, top + 11, 10, 2, p.cloth(site.style + 7))
    return lights


def _cap(canvas: Canvas, site: Site, tones: Ramp) -> None:
    width, height = site.width * TILE, site.height * TILE
    ring = canvas.blank()
    ring.rounded(-_WALL, -32, width + 2 * _WALL, height + 34, tones[0])
    ring.rect(1 - _WALL, -31, width + 2 * _WALL - 2, height + 32, tones[2])
    for x in range(0, width + 1, 8):
        ring.rect(x, -31, 1, height + 32, tones[1])
    for y in range(-24, height - 4, 8):
        ring.rect(1 - _WALL, y, width + 2 * _WALL - 2, 1, tones[1])
    ring.rect(1 - _WALL, -31, width + 2 * _WALL - 2, 1, tones[3])
    ring.rect(1 - _WALL, -31, 1, height + 32, tones[3])
    ring.rect(width + 1, -25, 1, height + 23, tones[3])
    ring.rect(0, height - 3, width + 1, 1, tones[3])
    ring.rect(-1, -26, width + 2, height + 23, tones[0])
    ring.rect(0, -25, width, height + 21, p.CLEAR)
    left, span = site.door[0] * TILE, len(site.door) * TILE
    ring.rect(left - 1, height - 4, span + 2, 6, tones[0])
    ring.rect(left, height - 4, span, 6, p.CLEAR)
    canvas.paste(ring)


def _doorway(canvas: Canvas, site: Site, finish: Finish) -> None:
    left, span, top = site.door[0] * TILE, len(site.door) * TILE, site.height * TILE
    canvas.rect(left - 3, top + 2, span + 6, 14, p.WOOD[0])
    canvas.rect(left - 2, top + 2, span + 4, 13, p.WOOD[3])
    canvas.rect(left, top, span, 16, finish.floor_tones[2])
    canvas.rounded(left + 2, top + 2, span - 4, 8, finish.cap[1])
    canvas.rect(left + 4, top + 4, span - 8, 4, finish.cap[2])
    canvas.rect(left, top, 2, 13, SHADOW)
    canvas.panel(left - 2, top + 12, span + 4, 8, p.COBBLE, 3)
    canvas.rect(left - 1, top + 17, span + 2, 2, p.COBBLE[1])
    if site.kind in _EMBLEMS:
        rows, board = _EMBLEMS[site.kind]
        colours = {"w": p.CREAM[4], "g": p.GOLD[3], "r": p.RED[2], "b": p.BLUE[2]}
        canvas.panel(left + span + 4, top + 3, 11, 11, board, 1)
        canvas.stamp(left + span + 6, top + 5, rows, colours)
    canvas.stamp(
        left - 9, top + 4, ".00. 0000 0gg0 0ww0 0gg0 .00.", {"0": p.SLATE[0], "g": p.GOLD[3], "w": p.GOLD[4]}
    )


def paint_building(floors: Canvas, walls: Canvas, site: Site) -> list[Light]:
    """Returns the lights in its windows."""
    finish = _finish(site)
    width, height = site.width * TILE, site.height * TILE
    floor = Canvas(width, height)
    for y in range(height):
        for x in range(width):
            floor.dot(x, y, finish.floor_tones[_floor_tone(finish.floor, x, y)])
    floor.rect(0, 0, width, 3, SHADOW)
    floor.rect(0, 3, 3, height - 3, SHADOW)
    floors.paste(floor, site.x * TILE, site.y * TILE)
    shell = Canvas(width + 2 * TILE, height + 4 * TILE, (TILE, 2 * TILE))
    shell.rect(width + _WALL, -22, 6, height + 38, SHADOW)
    shell.rect(-2, height + 16, width + _WALL + 8, 3, SHADOW)
    _back_wall(shell, site, finish)
    lights = _front_wall(shell, site, finish)
    _cap(shell, site, finish.cap)
    _doorway(shell, site, finish)
    walls.paste(shell, site.x * TILE, site.y * TILE)
    return lights
