"""How each resident looks. The two casts are dressed for their ages and jobs; other looks are dealt out."""

import random
from dataclasses import dataclass

from tools.art import palette as p
from tools.art.palette import Ramp


@dataclass(frozen=True)
class Look:
    skin: int
    hair: str
    # A length, and then any of the extras in hair.py.
    cut: str
    top: Ramp
    bottom: Ramp
    # Garments and belongings from figure.py. They share the accent colour.
    wears: str = ""
    accent: Ramp = p.WHITE


CAST = {
    "Ava": Look(1, "dark", "short parted bun", p.WHITE, p.SLATE, "apron skirt", p.TEAL),
    "Aiden": Look(2, "brown", "short parted", p.BLUE, p.SLATE, "top_hat sash moustache", p.RED),
    "Grace": Look(0, "grey", "bob", p.BRICK, p.WOOD, "toque apron skirt"),
    "Ethan": Look(3, "grey", "short", p.WHITE, p.SLATE, "coat tie beard glasses", p.TEAL),
    "Mia": Look(2, "black", "short ponytail", p.GOLD, p.BLUE, "apron band", p.RED),
    "Isabella": Look(1, "auburn", "long curly", p.TEAL, p.TEAL, "nurse_cap skirt"),
    "Lily": Look(0, "blond", "short pigtails", p.PINK, p.RED, "apron skirt"),
    "Lucas": Look(2, "dark", "short", p.WHITE, p.SLATE, "toque scarf moustache", p.RED),
    "Alexander": Look(0, "brown", "short parted", p.CREAM, p.WOOD, "vest glasses", p.GREEN),
    "Benjamin": Look(0, "ginger", "short curly", p.BLUE, p.STONE, "scarf", p.GOLD),
    "Jackson": Look(4, "black", "short spiky", p.PLUM, p.SLATE, "cape", p.GOLD),
    "Emily": Look(0, "brown", "bob", p.GREEN, p.WOOD, "kerchief apron", p.CREAM),
    "Sophia": Look(3, "dark", "long curly", p.GOLD, p.GOLD, "skirt band", p.ORANGE),
    "Jacob": Look(1, "grey", "bald", p.CREAM, p.SOIL, "vest glasses beard", p.ORANGE),
    "Charlotte": Look(4, "grey", "short curly bun", p.PLUM, p.PLUM, "skirt beads", p.GOLD),
    "Henry": Look(0, "white", "bald", p.WHITE, p.SLATE, "apron moustache", p.GOLD),
    "Ella": Look(0, "ginger", "long parted", p.LIME, p.GREEN, "skirt wreath", p.PINK),
    "Chloe": Look(1, "teal", "bob", p.STONE, p.SLATE, "beret stripes", p.PLUM),
    "Amelia": Look(0, "black", "long", p.BLUE, p.STONE, "skirt glasses"),
    "Daniel": Look(1, "brown", "short", p.CREAM, p.GREEN, "straw_hat dungarees beard", p.GREEN),
    "Noah": Look(3, "black", "short curly", p.ORANGE, p.BLUE, "headphones", p.TEAL),
    "Olivia": Look(2, "white", "short parted bun", p.SLATE, p.SLATE, "skirt glasses beads"),
    "Emma": Look(1, "pink", "short spiky", p.SLATE, p.BLUE, "goggles apron", p.WOOD),
    "Oliver": Look(2, "black", "short", p.WHITE, p.WOOD, "cap apron", p.LEAF),
    "William": Look(0, "blond", "short spiky", p.RED, p.BLUE, "stripes"),
    "James": Look(3, "dark", "short ponytail", p.TEAL, p.SOIL, "apron beard", p.BRICK),
    "Jack": Look(0, "white", "short", p.BLUE, p.SLATE, "cap satchel moustache", p.BLUE),
    "Zoe": Look(2, "auburn", "bob parted", p.PLUM, p.SLATE, "skirt glasses scarf", p.PINK),
    "Kenta Takahashi": Look(1, "black", "short parted", p.STONE, p.SLATE, "coat glasses", p.SLATE),
    "Sakura Sato": Look(0, "black", "bob", p.PINK, p.WHITE, "skirt band", p.PINK),
    "Zhang San": Look(1, "black", "short spiky", p.CREAM, p.SLATE, "apron", p.WOOD),
}
SPARE_LOOKS = 97


def spare_looks() -> list[Look]:
    chance = random.Random(31)
    cuts: tuple[str, ...] = (
        "short",
        "short parted",
        "short spiky",
        "short curly",
        "short ponytail",
        "short bun",
        "bob",
    )
    cuts += ("bob parted", "long", "long parted", "long curly", "short pigtails")
    heads = ("", "", "", "", "glasses", "glasses", "cap", "beret", "band", "straw_hat")
    bodies = ("", "", "stripes", "vest", "scarf", "dungarees", "satchel", "skirt", "coat")
    hairs = [*p.HAIRS, "black", "dark", "dark", "brown", "brown"]
    looks = []
    for number in range(SPARE_LOOKS):
        top, accent = chance.sample([*p.CLOTHS, p.CREAM], 2)
        bottom = chance.choice((p.SLATE, p.BLUE, p.WOOD, p.STONE))
        wears = f"{chance.choice(heads)} {chance.choice(bodies)}"
        looks.append(Look(number % 5, chance.choice(hairs), cuts[number % 12], top, bottom, wears, accent))
    return looks
