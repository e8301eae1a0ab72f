"""Draws one frame of a resident. The body is 16 pixels wide, and its soles are in row 22."""

from tools.art import palette as p
from tools.art.canvas import Canvas
from tools.art.hair import BACK, FRONT, SIDE, Views, draw_hair, draw_hat
from tools.art.looks import Look

FRAME_WIDTH, FRAME_HEIGHT = 20, 28
_ORIGIN = (2, 3)
STAND, LEFT_FOOT, RIGHT_FOOT, SIT = range(4)

_NONE = (0, 0, "")
# Drawn in the wearer's accent.
_GARMENTS: dict[str, Views] = {
    "apron": (
        (5, 14, ".3..3. .3333. .3333. 233332 332233 333333"),
        (8, 14, "..3 .33 .33 233 .33 .33"),
        (5, 17, "223322 ..33.."),
    ),
    "dungarees": (
        (5, 14, "2....2 2....2 242242 222222 222221"),
        (5, 14, "...2.. ...2.. ...222 222222 222221"),
        (5, 14, "2....2 .2..2. ..22.. 222222 222221"),
    ),
    "vest": (
        (5, 14, "22..22 22..21 222221 223221 222221"),
        (5, 14, "22222. " * 2 + "122222 " * 3),
        (5, 14, "222221 " * 5),
    ),
    "sash": (
        (5, 14, "22.... .22... ..22.. ...24. ....22"),
        (7, 14, ".22. ..22 ..22 ...2"),
        (5, 14, "....22 ...22. ..22.. .22... 22...."),
    ),
    "tie": ((7, 14, "22 22 21 21"), (10, 14, "2 2 1"), _NONE),
    "scarf": (
        (4, 14, "23333322 .....32. .....32. .....2.."),
        (4, 14, "2333333 32..... 2......"),
        (4, 14, "23333322"),
    ),
    "beads": ((5, 14, "4....4 .4334."), (9, 14, "4. .4"), _NONE),
    "stripes": (
        (5, 15, "444443 ...... 444443"),
        (5, 15, "444443 ...... 444443"),
        (5, 15, "444443 ...... 444443"),
    ),
    "cape": (
        (2, 14, ".2333..3332. .2........2. 22........22 2..........2 2..........2 22........22"),
        (2, 14, "..23333 .232 .232 2332 2322 222"),
        (2, 14, "..23333332.. .2333333332. .2333333332. 233233332332 233233332332 222222222222"),
    ),
}
_SATCHEL: Views = (
    (5, 14, "1..... .1.... ..1... ...1333 ....2422 ....2222"),
    (4, 14, "...1 ...1 .... 333. 242. 222."),
    (4, 14, "......1 .....1. ....1.. 3331... 2222... 2222..."),
)


def _legs(canvas: Canvas, look: Look, view: int, pose: int) -> None:
    cloth = p.SKINS[look.skin][1] if "skirt" in look.wears else look.bottom[2]
    colours = {"l": cloth, "f": look.bottom[1], "s": p.WOOD[1]}
    rows: tuple[str, ...]
    if view == SIDE:
        rows = ("..lll... ..lll... ..lll... ..ssss..", "..llll.. .ff.ll.. sff..ll. s....sss")
        rows += ("..llll.. .ll.ff.. sll..ff. s....sss", "........ .llllll. ..llllls .......s")
        canvas.stamp(4, 19, rows[pose], colours)
    else:
        rows = ("llllll ll..ll ll..ll ss..ss", "llllll ll..ff ll..ss ss....")
        rows += ("llllll ff..ll ss..ll ....ss", "...... llllll ll..ll ss..ss")
        canvas.stamp(5, 19, rows[pose], colours)


def _body(canvas: Canvas, look: Look, view: int, pose: int) -> None:
    wears, skin, top = look.wears.split(), p.SKINS[look.skin], look.top
    pale = top in (p.WHITE, p.CREAM)
    cloth, shade = (top[4], top[2]) if pale else (top[2], top[1])
    canvas.rect(5, 14, 6, 5, cloth)
    canvas.rect(10, 14, 1, 5, top[3] if pale else cloth)
    canvas.rect(5, 19, 6, 1, look.bottom[1])
    if "skirt" in wears:
        canvas.stamp(4, 18, ".111111. 22322321 22322321" if pose != SIT else ".111111. 22322321", look.bottom)
    if "coat" in wears:
        canvas.rect(4 + (view == SIDE), 18, 8 - 2 * (view == SIDE), 3 - (pose == SIT), cloth)
        if view == FRONT:
            canvas.rect(7, 14, 2, 6, shade)
    elif view == FRONT:
        canvas.rect(7, 14, 2, 1, skin[1])
    swing = {LEFT_FOOT: 1, RIGHT_FOOT: -1}.get(pose, 0)
    colours = {"c": cloth, "d": shade, "h": skin[2]}
    if view != SIDE:
        canvas.stamp(3, 14, ".c " + "cd " * (3 - (swing > 0)) + "hh", colours)
        canvas.stamp(11, 14, "d. " + "dd " * (3 - (swing < 0)) + "hh", colours)
    for worn in wears:
        if worn in _GARMENTS:
            canvas.stamp(*_GARMENTS[worn][view], look.accent)
    if view == SIDE:
        arm = {0: "..dd.. ..dd.. ..dd.. ..hh..", 1: "..dd.. .dd... hh....", -1: "..dd.. ...dd. ....hh"}
        canvas.stamp(5, 15, arm[-1 if pose == SIT else swing], colours)
    if "satchel" in wears:
        canvas.stamp(*_SATCHEL[view], p.WOOD)


def _face(canvas: Canvas, look: Look, view: int, asleep: bool) -> None:
    wears, skin, hair = look.wears.split(), p.SKINS[look.skin], p.HAIRS[look.hair]
    canvas.stamp(3, 4, "..222222.. .22222222. " + "2222222221 " * 7 + ".12222211.", skin)
    if view == BACK:
        return
    blush = p.faded(p.RED[3], 110)
    for eye, cheek in ((5, 4), (10, 10)) if view == FRONT else ((10, 8),):
        if "glasses" in wears and not asleep:
            canvas.rect(eye - 1, 9, 3, 2, p.WATER[4])
            canvas.rect(eye - 1, 8, 3, 1, p.SLATE[2])
            canvas.rect(7, 9, 2, 1, p.SLATE[2])
        elif look.skin > 2 and not asleep:
            canvas.rect(eye + (1 if eye > 7 and view == FRONT else -1), 9, 1, 2, p.CREAM[2])
        canvas.rect(*((eye - (eye < 7), 10, 2, 1) if asleep else (eye, 9, 1, 2)), p.HAIRS["black"][0])
        canvas.rect(cheek, 11, 2, 1, blush)
    if "beard" in wears:
        canvas.stamp(
            *(
                (3, 11, "22......21 222....221 .22222221. ...2211...")
                if view == FRONT
                else (6, 11, "22..... 22222.. .222222 ...221.")
            ),
            hair,
        )
    canvas.rect(*((7, 12, 2, 1) if view == FRONT else (11, 12, 2, 1)), p.faded(p.RED[0], 130))
    if "moustache" in wears:
        canvas.stamp(*((5, 11, "..22.. 122221") if view == FRONT else (10, 11, "..22 1222")), hair)


def _finished(canvas: Canvas) -> Canvas:
    canvas.outline()
    return canvas


def figure(look: Look, view: int, pose: int) -> Canvas:
    canvas = Canvas(FRAME_WIDTH, FRAME_HEIGHT, _ORIGIN)
    _legs(canvas, look, view, pose)
    upper = canvas.blank()
    _body(upper, look, view, pose)
    _face(upper, look, view, asleep=False)
    draw_hair(upper, look, view)
    draw_hat(upper, look, view)
    # The body rises with each step, and sinks onto a seat.
    canvas.image.alpha_composite(upper.image, (0, {STAND: 0, SIT: 1}.get(pose, -1)))
    return _finished(canvas)


def sleeper(look: Look) -> Canvas:
    """Only the head, without its hat: the bed's quilt does the rest."""
    canvas = Canvas(FRAME_WIDTH, FRAME_HEIGHT, _ORIGIN)
    _face(canvas, look, FRONT, asleep=True)
    draw_hair(canvas, look, FRONT)
    canvas.rect(-2, 14, FRAME_WIDTH, 10, p.CLEAR)
    return _finished(canvas)
