from dataclasses import replace

import pytest

from oddville.agents import router
from oddville.agents.body import emotions, needs
from oddville.agents.body.activities import Activity, Opportunity
from oddville.agents.memory import forming as memory
from oddville.agents.newcomer import new_resident
from oddville.personas.persona import Persona, Traits
from oddville.society import daily, encounters
from oddville.society.perception import perceive
from oddville.world.clock import DAY
from oddville.world.events import EARSHOT, TileEvent
from tests.doubles import FakeModel
from tests.town.towns import Town


def person(**traits):
    return new_resident(Persona(name="Kit", traits=Traits(**traits)))


def share_of_system2(stress, stakes):
    town = Town(FakeModel(), start="17:00").advance(10)
    town.do(town.engine.tick())
    town.rows.clear()
    for resident in town.residents.values():
        resident.stress, resident.load, resident.conversation = stress, 0.0, ""
        town.ctx.minds[resident.name].state.pending_route = None
        outing = Activity("meet the inspector", "event", "town_hall", 30, "meet", stakes=stakes, appeal=5)
        resident.opportunities = [Opportunity(town.ctx.now, town.ctx.now + 60, outing)]
        town.do(daily.decide(town.ctx, resident))
    return len(town.table("decisions", system=2)) / len(town.residents)


def test_high_stakes_send_choices_to_system_2():
    high, none = (share_of_system2(stress=0.1, stakes=stakes) for stakes in (0.9, 0.0))
    assert high > 0.8
    assert high - none > 0.3


def test_stress_sends_choices_to_system_1():
    assert share_of_system2(stress=0.95, stakes=0.5) < 0.2
    assert share_of_system2(stress=0.05, stakes=0.5) > 0.7


def test_the_router_names_what_decided():
    kit = person()
    assert router.route(kit, router.pressures_on(kit, 0.9, 0), 0.5).reason == "something at stake"
    kit.stress = 1.0
    assert router.route(kit, router.pressures_on(kit, 0.5, 0), 0.5).reason == "too stressed to think"


def test_three_speakers_in_one_tick_leave_three_attributed_memories():
    town = Town(FakeModel(), residents=5, start="10:00")
    ava, *speakers = town.gather("cafe", "Ava", "Aiden", "Grace", "Ethan")
    (mia,) = town.gather("library", "Mia")
    for speaker in speakers:
        town.ctx.post(TileEvent("speech", speaker.tile, EARSHOT, f"Line {speaker.name}", speaker.name, "Ava"))
    town.do(perceive(town.ctx))
    assert [(one.about, one.text) for one in ava.short_term] == [
        (name, f"{name} told me: “Line {name}”") for name in ("Aiden", "Grace", "Ethan")
    ]
    assert speakers[0].short_term[0].text == "I overheard Grace tell Ava: “Line Grace”"
    assert not mia.short_term


def test_walls_stop_sound():
    town = Town(residents=2, start="10:00")
    cafe = town.ctx.town.places["cafe"]
    inside = town.place("Ava", (cafe.x, cafe.y + 1))
    town.ctx.post(TileEvent("speech", (cafe.x - 2, cafe.y + 1), EARSHOT, "Psst", "Aiden", "Ava"))
    town.do(perceive(town.ctx))
    assert not inside.short_term


def test_people_who_are_apart_never_talk():
    town = Town(residents=2, start="10:00")
    town.gather("cafe", "Ava")
    town.gather("library", "Aiden")
    town.residents["Ava"].doing.activity.person = "Aiden"
    assert not encounters.mingle(town.ctx)
    town.gather("cafe", "Aiden", "Ava")
    town.residents["Ava"].doing.activity.person = "Aiden"
    assert len(encounters.mingle(town.ctx)) == 1


@pytest.mark.parametrize(("tick", "talks"), [(10, 1), (30, 0)])
def test_one_talk_breaks_the_silence_on_a_runs_first_beat(tick, talks):
    town = Town(residents=6, start="10:00")
    town.gather("cafe", "Ava", "Aiden", "Mia")
    town.gather("library", *sorted(town.residents.keys() - {"Ava", "Aiden", "Mia"}))
    town.ctx.clock = replace(town.ctx.clock, tick=tick)
    assert len(encounters.mingle(town.ctx)) == talks


def test_the_big_five_colour_an_event_and_it_fades():
    calm, nervous = person(neuroticism=1), person(neuroticism=9)
    resting = emotions.resting_emotions(nervous)["fear"]
    assert resting > emotions.resting_emotions(calm)["fear"]
    for one in (calm, nervous):
        emotions.feel(one, fear=0.4)
    assert nervous.emotions["fear"] > calm.emotions["fear"] + 0.3
    assert emotions.mood(nervous) == "anxious"
    emotions.fade(nervous, DAY)
    assert nervous.emotions["fear"] == pytest.approx(resting, abs=0.01)


def test_moods_spread_through_speech():
    town = Town(residents=3, start="10:00")
    ava, aiden, grace = town.gather("cafe", "Ava", "Aiden", "Grace")
    before = {one.name: emotions.valence(one) for one in (aiden, grace)}
    town.ctx.post(TileEvent("speech", ava.tile, EARSHOT, "Awful.", "Ava", "Aiden", valence=-0.9))
    town.do(perceive(town.ctx))
    drops = [before[one.name] - emotions.valence(one) for one in (aiden, grace)]
    assert drops[0] > drops[1] > 0


def test_hunger_makes_eating_urgent():
    kit = person()
    fed = needs.urge(kit, "eat")
    kit.needs["fullness"] = 0.05
    assert needs.urge(kit, "eat") > 4 * fed


def test_recall_ranks_by_relevance_importance_and_recency():
    town = Town(FakeModel(), residents=1)
    ava, ctx = town.residents["Ava"], town.ctx

    def best(*memories):
        ava.long_term, ava.short_term = [], []
        for text, impact, age in memories:
            memory.remember(ctx, ava, "event", text, impact)
            ava.short_term[-1].at -= age
        memory.consolidate(ctx, ava)
        return [found.memory.text for found in ctx.index.recall(ava, ["purple heron"], ctx.now)]

    assert best(("purple heron flew", 0.5, DAY), ("purple heron swam", 0.5, 0))[0] == "purple heron swam"
    assert best(("purple heron flew", 0.9, 0), ("purple heron swam", 0.3, 0))[0] == "purple heron flew"
    assert best(("heron cake tastes awful", 0.5, 0), ("purple heron swam", 0.5, 0))[0] == "purple heron swam"
    assert best(("broken kettle", 1.0, 0)) == []


def test_a_memory_reaches_what_residents_say():
    planted = {"kind": "memory", "text": "A heron stole my hat.", "impact": 1, "valence": -0.6}
    town = Town(FakeModel(), residents=12, hours=12, events=[planted]).advance()
    assert any("heron stole my hat" in row["text"] for row in town.table("utterances"))
