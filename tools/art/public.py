"""The nine public places: where they stand, their hours and their furniture."""

from tools.art.plan import Prop, Site


def _pair(x: int, y: int, uses: str, label: str, table: str = "round_table", style: int = 0) -> list[Prop]:
    """A small table with a chair on either side."""
    return [
        Prop("chair", x - 1, y, uses, label, "right", style=style),
        Prop(table, x, y, style=style),
        Prop("chair", x + 1, y, uses, label, "left", style=style),
    ]


def _cafe() -> Site:
    table = ("eat, meet, relax", "a café table")
    props = [
        Prop("big_rug", 6, 3, style=1), Prop("cat", 10, 1),
        Prop("coffee_machine", 0, 0, "work", "the coffee machine"), Prop("cupboard", 1, 0),
        Prop("stove", 2, 0, "work", "the stove"), Prop("sink", 3, 0, "work", "the sink"),
        Prop("fridge", 4, 0),
        Prop("bar", 0, 2, "work", "the counter", "down", (1, 4)),
        *(Prop("stool", x, 3, "eat, shop, meet", "the counter") for x in (1, 2, 3)),
        Prop("piano", 6, 0, "play, create", "the piano"), Prop("plant", 8, 0),
        Prop("sofa", 9, 0, "relax, read, meet", "the window seat", "down", (0, 1), style=1),
        *_pair(8, 3, *table), Prop("chair", 8, 2, *table, "down"),
        *_pair(8, 5, *table), *_pair(3, 5, *table), Prop("plant", 0, 6, style=1), Prop("plant", 10, 6),
    ]  # fmt: skip
    return Site("cafe", "the café", 21, 22, 11, 7, props, (5, 6), ("06:30", "22:00"))


def _bakery() -> Site:
    table = ("eat, meet, relax", "a bakery table")
    props = [
        Prop("oven", 0, 0, "work", "the oven"), Prop("sacks", 2, 0),
        Prop("dough_table", 3, 0, "work, create", "the kneading table", users=(0, 1)),
        Prop("bread_shelf", 6, 0, "work", "the bread racks"), Prop("bread_shelf", 7, 0, style=1),
        Prop("bread_shelf", 8, 0, "shop", "the bread shelves"),
        Prop("bread_counter", 0, 3, "work", "the till", "down", (1,)),
        Prop("basket", 3, 3, "shop, eat", "the pastry counter"),
        *_pair(7, 3, *table, style=2), Prop("chair", 7, 2, *table, "down", style=2),
        Prop("chair", 7, 4, *table, style=2), Prop("plant", 0, 5), Prop("sacks", 8, 5),
    ]  # fmt: skip
    return Site("bakery", "the bakery", 23, 38, 9, 6, props, (4, 5), ("05:30", "17:00"))


def _market() -> Site:
    stalls = [(1, 1, "fruit"), (5, 1, "flower"), (9, 1, "fish"), (1, 5, "vegetable"), (9, 5, "cheese")]
    props = [
        Prop("stall", x, y, "work", f"the {goods} stall", "down", (1,), style)
        for style, (x, y, goods) in enumerate(stalls)
    ]
    props += [Prop("mat", x + 1, y + 1, "shop", f"the {goods} stall", style=-1) for x, y, goods in stalls]
    props += [
        *_pair(6, 4, "eat, meet, relax", "the snack table", "barrel"),
        Prop("mat", 5, 2, "shop, meet", "the flower stall", style=-1),
        Prop("crate", 0, 1), Prop("crate", 12, 1, style=1), Prop("barrel", 12, 5), Prop("sacks", 0, 5),
    ]  # fmt: skip
    return Site("market", "the market", 37, 38, 13, 7, props, hours=("07:30", "19:00"))


def _library() -> Site:
    table = ("read, meet", "the reading table")
    props = [
        Prop("big_rug", 5, 3),
        Prop("bookcase", 0, 0, "work", "the archive"), Prop("bookcase", 2, 0, "work", "the stacks", style=1),
        Prop("fireplace", 5, 0), Prop("armchair", 4, 0, "read, relax", "the fireside chair", "down", style=1),
        Prop("armchair", 7, 0, "read, relax", "the fireside chair", "down", style=1), Prop("globe", 8, 0),
        Prop("bookcase", 9, 0, "read", "the bookshelves", style=2),
        Prop("reading_table", 6, 4),
        *(Prop("chair", x, 3, *table, "down") for x in (6, 8)),
        *(Prop("chair", x, 5, *table) for x in (6, 8)),
        Prop("chair", 9, 4, "read, create, work", "the writing desk", "left"),
        Prop("bookcase", 0, 3, style=2), Prop("shelf", 2, 3), Prop("cat", 5, 1, style=1),
        Prop("reception", 0, 5, "work", "the lending desk", "down", (0, 2)),
        Prop("plant", 10, 6), Prop("plant", 10, 2, style=1),
    ]  # fmt: skip
    return Site("library", "the library", 55, 21, 11, 7, props, (4, 5), ("08:30", "20:00"))


def _school() -> Site:
    props = [
        Prop("big_rug", 6, 3, style=2),
        Prop("mat", 3, 0, "work", "the blackboard", "down", style=-1), Prop("globe", 0, 0),
        Prop("big_desk", 5, 1, "work", "the teacher's desk", "down"),
        Prop("bookcase", 7, 0, "work, read", "the class library", style=1),
        Prop("easel", 10, 0, "create, work", "the art corner"), Prop("plant", 9, 0, style=1),
        Prop("toys", 10, 3, "play", "the toy chest"), Prop("plant", 0, 6), Prop("shelf", 10, 6),
        Prop("cushion", 7, 4, "play, relax, meet", "the story rug", "down"),
        Prop("cushion", 9, 4, "play, relax, eat", "the story rug", "down", style=2),
        Prop("cushion", 8, 5, "play, relax, meet", "the story rug", "up", style=3),
    ]  # fmt: skip
    for x, y in ((1, 2), (2, 2), (4, 2), (1, 4), (2, 4), (4, 4)):
        props += [Prop("school_desk", x, y), Prop("stool", x, y + 1, "read, work", "a school desk")]
    return Site("school", "the school", 22, 50, 11, 7, props, (5,), ("07:30", "17:00"))


def _clinic() -> Site:
    props = [
        Prop("cot", 0, 0, "care", "a clinic bed"), Prop("screen", 1, 0),
        Prop("cot", 2, 0, "care", "a clinic bed"),
        Prop("mat", 1, 1, "work", "the bedside", "left", style=-1),
        Prop("medicine", 4, 0, "work", "the medicine cabinet"), Prop("sink", 5, 0, "work", "the basin"),
        Prop("big_desk", 7, 1, "work", "the doctor's desk", "down", style=1),
        Prop("stool", 7, 2, "care", "the consulting chair", style=1),
        Prop("reception", 6, 4, "work", "the reception desk", "down", (2,), 1),
        *(Prop("chair", x, 4, "care, meet, read", "the waiting room", "down", style=3) for x in (0, 1, 2)),
        Prop("plant", 3, 0), Prop("plant", 8, 5, style=1), Prop("rug", 0, 4, style=0),
    ]  # fmt: skip
    return Site("clinic", "the clinic", 56, 35, 9, 6, props, (3, 4), ("07:30", "18:00"))


def _studio() -> Site:
    table = ("create, meet", "the craft table")
    props = [
        Prop("easel", 0, 0, "work, create", "an easel"),
        Prop("easel", 2, 0, "work, create", "an easel", style=1),
        Prop("canvases", 3, 0), Prop("statue", 4, 0, "work, create", "the sculpture"),
        Prop("wheel", 6, 0, "work, create", "the potter's wheel"),
        Prop("piano", 7, 0, "work, create, play", "the piano", users=(1,)),
        Prop("craft_table", 1, 3), *(Prop("stool", x, 4, *table, style=2) for x in (1, 3)),
        Prop("stool", 2, 2, *table, "down", style=2), Prop("stool", 0, 3, *table, "right", style=2),
        *(Prop("mat", x, 3, "exercise, relax", "a dance mat", "down", style=x) for x in (6, 7)),
        Prop("plant", 8, 5, style=1), Prop("canvases", 0, 5), Prop("statue", 8, 2),
        Prop("spill", 1, 1), Prop("spill", 4, 2, style=3), Prop("spill", 2, 5, style=5),
    ]  # fmt: skip
    return Site("studio", "the studio", 58, 9, 9, 6, props, (4, 5), ("08:30", "22:00"))


def _town_hall() -> Site:
    props = [
        Prop("runner", 6, 3), Prop("flag", 4, 0), Prop("flag", 9, 0),
        Prop("big_desk", 6, 1, "work", "the mayor's desk", "down", style=2),
        Prop("cabinet", 0, 0, "work", "the town records"), Prop("cabinet", 1, 0),
        Prop("bookcase", 12, 0, "work, read", "the town archive"),
        Prop("big_desk", 0, 3, "work", "the clerk's desk", "down"),
        Prop("big_desk", 12, 3, "work", "the treasurer's desk", "down", (1,)),
        Prop("plant", 2, 0), Prop("plant", 11, 0), Prop("statue", 0, 5), Prop("globe", 13, 5),
        Prop("plant", 0, 7, style=1), Prop("plant", 13, 7, style=1),
    ]  # fmt: skip
    for x, y in ((3, 4), (8, 4), (3, 6), (8, 6)):
        props.append(
            Prop("pew", x, y, "meet, relax", "a bench in the hall", "up", (1, 2) if x < 6 else (0, 1))
        )
    return Site("town_hall", "the town hall", 36, 15, 14, 8, props, (6, 7), ("08:00", "21:00"))


def _park() -> Site:
    garden = ("garden, work", "the vegetable patch")
    props = [
        Prop("plot", 0, 1, *garden, users=(0, 2)), Prop("plot", 0, 5, *garden, users=(0, 2), style=1),
        Prop("bench", 5, 1, "relax, read, meet", "a park bench", "down", (0, 1)),
        Prop("bench", 8, 1, "relax, read, meet, create", "a park bench", "down", (0, 1)),
        Prop("blanket", 6, 4, "eat, relax, meet", "the picnic blanket", "down", (0, 1)),
        Prop("swing", 11, 1, "play", "the swings", "down", (0, 1)),
        Prop("mat", 9, 4, "exercise", "the lawn", "down", style=1),
        Prop("mat", 9, 5, "exercise", "the lawn", "down", style=2),
        Prop("mat", 10, 5, "exercise, play", "the lawn", "down", style=3),
        Prop("flower_bed", 5, 7, "garden, work", "the flower bed", "down"),
        Prop("jetty", 12, 7, "relax, play", "the jetty", "right", (2,)),
    ]  # fmt: skip
    return Site("park", "the park", 52, 46, 15, 9, props, hours=("05:30", "23:00"))


def public_places() -> list[Site]:
    return [_cafe(), _bakery(), _market(), _library(), _school(), _clinic(), _studio(), _town_hall(), _park()]
