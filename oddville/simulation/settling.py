"""Gives each resident a home, a bed and a workplace on this map, and puts them there as the run begins."""

from collections import Counter

from oddville.agents.body import repertoire, routine
from oddville.agents.body.activities import Doing
from oddville.agents.newcomer import new_resident
from oddville.agents.people.population import draw_dispositions
from oddville.agents.resident import Resident
from oddville.simulation.setup import Setup
from oddville.world.clock import DAY, HOUR
from oddville.world.town import Tile, Town


def settle(setup: Setup) -> dict[str, Resident]:
    town = setup.town
    residents = [new_resident(one, setup.wellbeing(one.name), setup.scenario.seed) for one in setup.personas]
    beds = {home.name: _beds(town, home.name) for home in town.homes}
    occupants: Counter[str] = Counter()
    # Those who name a home on this map move in first; the rest fill the emptiest.
    for resident in sorted(residents, key=lambda one: one.persona.home not in beds):
        home = (
            resident.persona.home if resident.persona.home in beds else min(beds, key=occupants.__getitem__)
        )
        assert home is not None
        resident.home = home
        resident.tile = resident.bed = beds[home][occupants[home] % len(beds[home])]
        occupants[home] += 1
        workplace = resident.persona.workplace
        resident.workplace = workplace if workplace is not None and workplace in town.places else home
        scenario = setup.scenario
        resident.without = list(scenario.without)
        resident.attitudes = setup.attitudes(resident.name)
        if scenario.population:
            resident.dispositions = dict(draw_dispositions(scenario.seed, resident.name))
        if "memory" in resident.without:
            resident.long_term = []
        _set_body_clock(resident, scenario.start)
    return {resident.name: resident for resident in residents}


def _beds(town: Town, home: str) -> list[Tile]:
    """The beds, and then the floor."""
    return list(dict.fromkeys([*(bed.spot for bed in town.fixtures(home, "sleep")), *town.floor(home)]))


def _set_body_clock(resident: Resident, start: int) -> None:
    awake_for = (start - resident.persona.routine.wake) % DAY
    resident.wakes_at = start - awake_for
    if awake_for >= routine.waking_minutes(resident):
        morning = resident.wakes_at + DAY
        resident.doing = Doing(repertoire.sleep(resident), resident.bed, start, morning, arrived=True)
        resident.reflected = resident.plan_shaped = True
    else:
        resident.needs["energy"] -= 0.04 * awake_for / HOUR
        if awake_for > routine.MEAL_MINUTES - routine.LEAD:
            resident.needs["fullness"] = 0.85
