"""The activities that a resident's life offers, and whether the town allows one just now."""

from oddville.agents.body.activities import Activity
from oddville.agents.memory import goals
from oddville.agents.resident import Resident
from oddville.agents.surroundings import Surroundings
from oddville.world.clock import DAY, HOUR

EATERIES = ("cafe", "bakery")
SHORTEST_VISIT = 20
_USUAL_USE = {"library": "read", "studio": "create", "market": "shop", "park": "exercise", "school": "play"}
_USE_BY_WORD = {
    "read": "read",
    "stud": "read",
    "garden": "garden",
    "plant": "garden",
    "play": "play",
    "paint": "create",
    "draw": "create",
    "sketch": "create",
    "writ": "create",
    "cook": "eat",
    "bak": "eat",
}
SEEK_COMPANY = "look for company"


def place_named(ctx: Surroundings, resident: Resident, name: str | None) -> str:
    """A persona's place on this map; home where the map has none of that name."""
    return name if name in ctx.town.places else resident.home


def meals(ctx: Surroundings, resident: Resident, at: int) -> list[Activity]:
    hour = at % DAY / HOUR
    meal = (
        "breakfast"
        if 4 <= hour < 10.5
        else "lunch"
        if 10.5 <= hour < 15
        else "dinner"
        if hour >= 17
        else "a snack"
    )
    out = [name for name, place in ctx.town.places.items() if place.kind in EATERIES]
    return [Activity(f"eat {meal}", "eat", place, 35, "eat") for place in (resident.home, *out)]


def work(resident: Resident, number: int) -> Activity:
    tasks = resident.persona.tasks or ["get on with my work"]
    return Activity(tasks[number % len(tasks)], "work", resident.workplace, 80, "work")


def pastimes(ctx: Surroundings, resident: Resident) -> list[Activity]:
    wanted = [(pastime.activity, pastime.place) for pastime in resident.persona.pastimes]
    return [_at(ctx, resident, label, "leisure", place) for label, place in wanted or [("relax", "home")]]


def goal_steps(ctx: Surroundings, resident: Resident) -> list[Activity]:
    steps = [
        _at(ctx, resident, goals.step_of(goal), "goal", goal.place) for goal in goals.open_goals(resident)
    ]
    for step in steps:
        step.stakes = 0.25
    return steps


def outings(ctx: Surroundings) -> list[Activity]:
    labels = {"park": ("take a stroll", "exercise"), "cafe": (SEEK_COMPANY, "meet")}
    return [
        Activity(labels[place.kind][0], "walk", name, 40, labels[place.kind][1])
        for name, place in ctx.town.places.items()
        if place.kind in labels
    ]


def clinic_visits(ctx: Surroundings, resident: Resident) -> list[Activity]:
    illness = 1 - resident.needs["health"]
    if max(illness, resident.stress) <= 0.5:
        return []
    clinics = [name for name, place in ctx.town.places.items() if place.kind == "clinic"]
    return [Activity("ask for help", "care", name, 40, "care", stakes=illness) for name in clinics]


def rest(resident: Resident) -> Activity:
    return Activity("put my feet up", "rest", resident.home, 40, "relax")


def sleep(resident: Resident) -> Activity:
    return Activity("sleep", "sleep", resident.home, DAY, "sleep")


def is_open(ctx: Surroundings, activity: Activity, start: int, minutes: int = SHORTEST_VISIT) -> bool:
    place = ctx.town.places.get(activity.place)
    return place is None or (place.is_open(start % DAY) and place.is_open((start + minutes) % DAY))


def in_words(ctx: Surroundings, resident: Resident, activity: Activity) -> str:
    """The activity with its place, as in "read mystery novels at the library"."""
    where = ctx.where(resident, activity.place)
    named = where.split()[-1].lower() in activity.label.lower()
    return activity.label if named or activity.nature.anywhere else f"{activity.label} {where}"


def _at(ctx: Surroundings, resident: Resident, label: str, kind: str, place_name: str) -> Activity:
    place = place_named(ctx, resident, place_name)
    hinted = (
        use for word in label.lower().split() for stem, use in _USE_BY_WORD.items() if word.startswith(stem)
    )
    usual = _USUAL_USE.get(ctx.town.places[place].kind, "create" if kind == "goal" else "relax")
    return Activity(
        label, kind, place, 60, next((use for use in hinted if ctx.town.fixtures(place, use)), usual)
    )
