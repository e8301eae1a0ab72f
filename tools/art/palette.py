"""The one palette. A ramp runs from outline to highlight, cooler in shade and warmer in light."""

Colour = tuple[int, int, int, int]
Ramp = tuple[Colour, ...]


def ramp(codes: str) -> Ramp:
    return tuple((int(code[:2], 16), int(code[2:4], 16), int(code[4:], 16), 255) for code in codes.split())


def faded(colour: Colour, alpha: int) -> Colour:
    return (*colour[:3], alpha)


GRASS = ramp("3a7047 58994e 74b158 80bb5d a6d470")
LEAF = ramp("1f4440 2c6647 3f8a4a 62ad52 9bd06a")
LIME = ramp("2b5240 457d43 69a346 93c451 c8e279")
PINE = ramp("173a3f 1f5548 2d7352 479461 79b877")
SAND = ramp("8a6446 b8925f d4b27e e2c592 f2deb0")
SOIL = ramp("3d2830 573835 71493a 8c5f45 a97c56")
COBBLE = ramp("756a72 a59892 c2b5a7 d1c5b4 e2d8c6")
STONE = ramp("454058 736f88 9d9aab c3c0c6 e6e2dc")
SLATE = ramp("231e32 35324b 4a4a66 666a86 8d93a8")
WATER = ramp("27507e 3a82b4 469bc8 6cc0dc d2f2f2")
WOOD = ramp("46292c 734434 9c6440 c48b54 e2b578")
OAK = ramp("6e4636 b07f50 cf9f66 dbae74 ecc890")
CREAM = ramp("7a5f58 c4ab94 e6d3b3 f5e9cf fffaf0")
WHITE = ramp("5c5a78 a9b0c6 d3d9e4 eef1f4 ffffff")
RED = ramp("5e2238 9c3341 d04d48 ec7a62 f8b08c")
BRICK = ramp("55282f 8a4239 ad5b45 c77958 e0a684")
ORANGE = ramp("6e3030 b85a30 e48338 f5ab4e fcd888")
GOLD = ramp("75492c c08a34 e9b944 f8dc68 fff4b8")
GREEN = ramp("24473f 3b7350 5a9a62 8cbf84 c6e0b4")
TEAL = ramp("1c4252 26707a 39a09c 72c8b6 bce8d8")
BLUE = ramp("262c5c 364c94 4c74c0 7ea4de bcd6f2")
PLUM = ramp("37234f 5c3a7e 8658a8 b088c8 dcc0e4")
PINK = ramp("74345a b85a80 e487a2 f5b4c0 fde0de")

SKINS = (
    ramp("8a5048 e8b096 fbd5b8"),
    ramp("7d4a3a d9a074 f0c294"),
    ramp("633a30 b87a50 d39c6a"),
    ramp("4a2a28 8e5838 ad7448"),
    ramp("301c22 5f3a2c 7c4e36"),
)
HAIRS = {
    "black": ramp("1a1526 262236 37334c 555270"),
    "dark": ramp("2a1a22 3f2728 5a392f 7a513c"),
    "brown": ramp("3d2428 66402e 8a5a38 ad7a4a"),
    "auburn": ramp("4a1f28 7c3028 a64a30 c86c40"),
    "ginger": ramp("6e3030 b85a30 e07e38 f5a552"),
    "blond": ramp("75492c c99a48 ecc668 fae69c"),
    "grey": ramp("454058 807c92 a8a5b4 cfccd2"),
    "white": ramp("5c5a78 b5b8ca e0e2ea ffffff"),
    "pink": PINK[:4],
    "teal": TEAL[:4],
}

INK: Colour = (42, 31, 54, 255)
SHADOW = faded((34, 36, 72, 255), 64)
CLEAR: Colour = (0, 0, 0, 0)
CLOTHS = (RED, BLUE, GOLD, TEAL, PLUM, ORANGE, GREEN, PINK)


def cloth(style: int) -> Ramp:
    return CLOTHS[style % len(CLOTHS)]
