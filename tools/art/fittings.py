"""Draws what makes each public building what it is: ovens, counters, pianos and pews."""

from tools.art import palette as p
from tools.art.canvas import Canvas
from tools.art.furniture import books, cup, legged, open_book, shelving
from tools.art.palette import SHADOW
from tools.art.plan import TILE, Prop

_LOAF = ".1331. 134341 122221"
_FLAMES = (
    "...2...... ..22..2... .2332.22.. .2343233.2 2344434322 2344444432",
    "......2... ..2..22... ..22.232.. 2.3323432. 2334344432 2344444432",
    ".....2.... ....22..2. .2.232.22. .23343232. 2344444332 2344444432",
    "..2....... ..22...2.. .232..22.. .2432333.. 2344343422 2344444432",
)


def _cake(canvas: Canvas, x: int, y: int, icing: p.Ramp) -> None:
    colours = {"i": icing[3], "r": p.RED[2], "s": p.WOOD[1], "c": p.CREAM[4], "w": p.WHITE[2]}
    canvas.stamp(x, y, "...rr... .iiiiii. .iiiiii. .ssssss. .cccccc. wssssssw .wwwwww.", colours)


def _till(canvas: Canvas, x: int, y: int) -> None:
    canvas.stamp(x, y, ".00000. .04440. 0000000 0323230 0232320 0000000", p.STONE)


def _counter(canvas: Canvas, width: int, tones: p.Ramp, lid: p.Ramp) -> None:
    canvas.block(0, -2, width, 17, tones, 8, lid)
    for x in range(3, width - 4, 8):
        canvas.rect(x, 9, 5 - (x + 6 > width), 4, tones[1])


def bar(canvas: Canvas, prop: Prop) -> None:
    _counter(canvas, 80, p.WOOD, p.CREAM)
    _cake(canvas, 4, -3, p.PINK)
    _cake(canvas, 51, -3, p.GOLD)
    _till(canvas, 70, -2)
    for x in (22, 38):
        cup(canvas, x, 1)


def coffee_machine(canvas: Canvas, prop: Prop) -> None:
    canvas.block(0, -4, 16, 17, p.WOOD, 7, p.CREAM)
    canvas.panel(2, -11, 12, 13, p.RED)
    canvas.rect(4, -5, 8, 6, p.SLATE[0])
    canvas.stamp(4, -8, "44.4.4.3", p.WHITE)
    cup(canvas, 6, -2)


def round_table(canvas: Canvas, prop: Prop) -> None:
    canvas.oval(2, 9, 14, 6, SHADOW)
    canvas.stamp(5, 9, "..01.. ..01.. ..01.. .0110. 000000", p.WOOD)
    canvas.ball(0, -2, 16, 13, (p.WOOD, p.WOOD, p.PINK)[prop.style])
    cup(canvas, 3, 3)
    canvas.stamp(
        9, -2, "r.y .g. .b. bbb bbb", {"r": p.RED[2], "y": p.GOLD[3], "g": p.LEAF[2], "b": p.BLUE[3]}
    )


def piano(canvas: Canvas, prop: Prop) -> None:
    canvas.block(1, -11, 30, 24, p.SLATE, 4)
    canvas.rect(3, 2, 26, 5, p.WHITE[4])
    for key in (0, 1, 3, 4, 5, 7, 8, 10, 11):
        canvas.rect(4 + key * 2, 2, 1, 3, p.SLATE[0])
    canvas.rect(2, 7, 28, 1, p.SLATE[0])
    open_book(canvas, 12, -3)
    canvas.stamp(13, 11, "3.3.3", p.GOLD)


def hearth(canvas: Canvas, prop: Prop, frame: int) -> None:
    tones = p.BRICK if prop.kind == "oven" else p.COBBLE
    canvas.block(7, -26, 18, 16, tones, 2)
    canvas.block(0, -14, 32, 27, tones, 4, p.COBBLE if prop.kind == "oven" else p.WOOD)
    for row, y in enumerate(range(-6, 12, 4)):
        canvas.rect(1, y, 30, 1, tones[1])
        for x in range(3 + row % 2 * 4, 31, 8):
            canvas.rect(x, y + 1, 1, min(3, 11 - y), tones[1])
    canvas.oval(6, -5, 20, 16, tones[4])
    canvas.oval(8, -3, 16, 12, p.SLATE[0])
    canvas.rect(8, 3, 16, 7, p.SLATE[0])
    canvas.stamp(11, 3, _FLAMES[frame], p.ORANGE)
    canvas.rect(6, 10, 20, 2, p.COBBLE[3])


def sacks(canvas: Canvas, prop: Prop) -> None:
    canvas.oval(1, 9, 16, 6, SHADOW)
    for x, y in ((6, -1), (0, 3)):
        canvas.ball(x, y + 1, 10, 11, p.CREAM)
        canvas.stamp(x + 3, y - 1, "0330 .00.", p.CREAM)
        canvas.rect(x + 3, y + 6, 4, 2, p.BLUE[2])


def dough_table(canvas: Canvas, prop: Prop) -> None:
    legged(canvas, 0, -2, 32, 13, p.WOOD)
    canvas.oval(3, 0, 15, 7, p.CREAM[3])
    canvas.ball(6, 0, 8, 6, p.CREAM)
    canvas.stamp(19, 3, "..44444.. 112222211", p.OAK)


def bread_shelf(canvas: Canvas, prop: Prop) -> None:
    for row, y in enumerate(shelving(canvas, TILE)):
        for x in (2, 8):
            canvas.stamp(x, y + 2, _LOAF, (p.ORANGE, p.GOLD, p.OAK)[(row + prop.style) % 3])


def bread_counter(canvas: Canvas, prop: Prop) -> None:
    _counter(canvas, 48, p.PINK, p.CREAM)
    _till(canvas, 3, -2)
    _cake(canvas, 37, -3, p.PINK)
    for x in (14, 21, 28):
        canvas.stamp(x, 2, _LOAF, p.ORANGE)


def basket(canvas: Canvas, prop: Prop) -> None:
    _counter(canvas, 16, p.PINK, p.CREAM)
    for x in (3, 6, 9):
        canvas.stamp(x, -5, ".3. 342 332 432 332 342", p.ORANGE)
    canvas.panel(2, 0, 12, 5, p.OAK, 1)


def globe(canvas: Canvas, prop: Prop) -> None:
    canvas.oval(3, 9, 12, 4, SHADOW)
    canvas.stamp(4, 4, "...01... ...01... ...01... ...01... ...01... .001100. 00000000", p.WOOD)
    canvas.ball(2, -6, 12, 12, p.WATER)
    canvas.stamp(4, -4, ".33..... 333..33. .32.3332 ..2..32. ..22.2.. ..2.....", p.LIME)


def reading_table(canvas: Canvas, prop: Prop) -> None:
    legged(canvas, 0, -1, 48, 14, p.WOOD, 3)
    canvas.rect(3, 1, 42, 8, p.GREEN[1])
    open_book(canvas, 5, 3)
    open_book(canvas, 36, 4)
    canvas.stamp(20, -4, ".111111. 13443321 11111111", p.LIME)
    canvas.stamp(22, -1, ".32. .32. .32. 3221", p.GOLD)


def reception(canvas: Canvas, prop: Prop) -> None:
    _counter(canvas, 48, *((p.WOOD, p.OAK), (p.TEAL, p.WHITE))[prop.style])
    open_book(canvas, 5, 1)
    books(canvas, 19, -2, 10, 4)
    canvas.stamp(38, 1, "..2.. .343. 23332 00000", p.GOLD)


def big_desk(canvas: Canvas, prop: Prop) -> None:
    _counter(canvas, 32, (p.WOOD, p.WHITE, p.SOIL)[prop.style], (p.WOOD, p.WHITE, p.WOOD)[prop.style])
    canvas.rect(3, 0, 14, 5, p.GREEN[1])
    open_book(canvas, 6, 1)
    books(canvas, 23, -2, 6, 2)
    if prop.style == 2:
        canvas.ball(12, 8, 8, 6, p.GOLD)


def school_desk(canvas: Canvas, prop: Prop) -> None:
    legged(canvas, 1, 2, 14, 10, p.TEAL)
    open_book(canvas, 4, 4)


def toys(canvas: Canvas, prop: Prop) -> None:
    canvas.ball(1, -2, 7, 7, p.RED)
    canvas.stamp(8, -4, "22..22 233332 303303 334433 .3333. 233332", p.WOOD)
    canvas.block(0, 2, 16, 12, p.BLUE, 2)
    canvas.stamp(5, 7, "..3.. 33333 .333. .3.3.", p.GOLD)


def screen(canvas: Canvas, prop: Prop) -> None:
    canvas.stamp(3, 6, "0........0 " * 5, p.WHITE)
    canvas.panel(2, -9, 12, 17, p.TEAL, 4)
    for x in (5, 8, 11):
        canvas.rect(x, -7, 1, 14, p.TEAL[3])


def medicine(canvas: Canvas, prop: Prop) -> None:
    for y in shelving(canvas, TILE, p.WHITE):
        for x in (3, 7, 11):
            canvas.stamp(x, y + 1, "44 33 44 22", p.cloth(x // 4 + y))


def cabinet(canvas: Canvas, prop: Prop) -> None:
    canvas.block(1, -10, 14, 23, p.OAK, 4)
    for y in (-4, 1, 6):
        canvas.stamp(2, y + 1, "....4444.... .....00..... ............ ............ 111111111111", p.OAK)


def canvases(canvas: Canvas, prop: Prop) -> None:
    for index, (x, y) in enumerate(((1, -6), (5, -2), (2, 3))):
        canvas.panel(x, y, 11, 10, p.CREAM, 4)
        canvas.rect(x + 2, y + 2, 7, 6, p.cloth(index)[3])
        canvas.oval(x + 3, y + 3, 4, 4, p.cloth(index + 2)[2])


def statue(canvas: Canvas, prop: Prop) -> None:
    canvas.block(2, 2, 12, 11, p.STONE, 4)
    canvas.ball(2, -2, 12, 7, p.WHITE)
    canvas.ball(4, -9, 8, 9, p.WHITE)
    canvas.stamp(6, -5, "1..1", p.WHITE)


def wheel(canvas: Canvas, prop: Prop) -> None:
    canvas.block(2, 4, 12, 9, p.WOOD, 2)
    canvas.ball(1, 0, 14, 8, p.STONE)
    canvas.stamp(4, -4, ".011110. ..0320.. .033220. 04332210 03322210 .032210. ..0000..", p.BRICK)


def craft_table(canvas: Canvas, prop: Prop) -> None:
    legged(canvas, 0, -1, 48, 14, p.OAK, 3)
    for index, x in enumerate((4, 30)):
        canvas.rect(x, 2, 9, 6, p.WHITE[4])
        canvas.stamp(x + 2, 3, ".22.. 2332. .2..1 ...11", p.cloth(index))
    for index, x in enumerate((16, 20, 24, 42)):
        canvas.stamp(x, 1 + index % 2 * 3, "333 121 121", p.cloth(index + 1))


def flag(canvas: Canvas, prop: Prop) -> None:
    canvas.stamp(5, 9, ".2332. 011110", p.GOLD)
    canvas.rect(7, -21, 2, 30, p.GOLD[1])
    canvas.panel(2, -19, 12, 19, p.RED)
    canvas.stamp(4, -14, "..3333.. .33..33. 33....33 33....33 .33..33. ..3333..", p.GOLD)
    canvas.stamp(3, -1, "3.3.33.3.3", p.GOLD)


def pew(canvas: Canvas, prop: Prop) -> None:
    legged(canvas, 0, 3, 48, 9, p.WOOD, 3)
    canvas.rect(2, 4, 44, 4, p.BLUE[2])
    canvas.rect(2, 4, 44, 1, p.BLUE[3])
    canvas.panel(0, 9, 48, 5, p.WOOD)
