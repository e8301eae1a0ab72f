"""A resident's moment, in the words that prompts and the log use."""

from oddville.agents.body import emotions
from oddville.agents.resident import Resident
from oddville.agents.surroundings import Surroundings
from oddville.world.clock import hhmm

_LACKING = {"fullness": "hungry", "energy": "tired", "social": "lonely", "fun": "bored", "health": "unwell"}


def feelings(resident: Resident) -> str:
    """ "sad and hungry"."""
    lacks = (word for need, word in _LACKING.items() if resident.needs[need] < 0.35)
    return " and ".join(dict.fromkeys((emotions.mood(resident), *lacks)))


def situation(ctx: Surroundings, resident: Resident, when: str = "") -> str:
    rain = " It is raining." if ctx.commons.weather == "rain" else ""
    where = ctx.where(resident, ctx.place_of(resident))
    return f"It is {when or hhmm(ctx.now)} and you are {where}.{rain} You feel {feelings(resident)}."
