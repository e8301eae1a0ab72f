import os
import subprocess
import sys

import pytest

from oddville.agents.body.activities import Activity
from oddville.agents.memory import episodes, goals, verbs
from oddville.agents.memory.chroma import VectorStore
from oddville.agents.memory.forming import consolidate, remember
from oddville.agents.memory.timing import when
from oddville.agents.voice import interviewing
from oddville.runs.interview import unsteered_candidates
from oddville.society import changes
from oddville.world.clock import DAY, HOUR, Clock
from tests.doubles import FakeEmbedder, FakeModel
from tests.town.towns import Town


@pytest.fixture
def town():
    town = Town(FakeModel(), residents=6, start="10:00")
    town.ava = town.gather("cafe", "Ava")[0]
    yield town
    town.ctx.index.close()


def sleep(town):
    consolidate(town.ctx, town.ava)
    town.ctx.clock = Clock(town.ctx.now + DAY)


def talk(town, name, valence=0.1):
    text = f"I talked with {name}."
    return remember(town.ctx, town.ava, "chat", text, 0.2, valence, name, who=[name], cause="a talk")


@pytest.mark.parametrize(
    ("at", "words"),
    [
        (8 * DAY + 14 * HOUR - 5, "just now"),
        (8 * DAY + 9 * HOUR, "this morning"),
        (7 * DAY + 23 * HOUR, "yesterday"),
        (5 * DAY, "on Saturday"),
        (-365 * DAY, "long ago"),
        (8 * DAY + 17 * HOUR + 45, "today at a quarter to six"),
        (9 * DAY + 17 * HOUR, "tomorrow at five"),
        (11 * DAY + 7 * HOUR + 30, "on Friday at half past seven in the morning"),
    ],
)
def test_a_moment_in_words(at, words):
    assert when(8 * DAY + 14 * HOUR, at) == words


def test_verbs_change_their_form():
    phrases = [
        "feed the ducks",
        "chop onions",
        "tidy up",
        "tie knots",
        "see Ida",
        "water it",
        "dance",
        "读书",
    ]
    assert ", ".join(map(verbs.past, phrases)) == (
        "fed the ducks, chopped onions, tidied up, tied knots, saw Ida, watered it, danced, 读书"
    )


def test_an_episode_has_who_where_when_why_and_outcome(town):
    step = Activity("draw plans for a second café", "goal", "cafe", 60)
    memory = episodes.record(town.ctx, town.ava, step, 60, ["Mia"])
    talked = talk(town, "Mia")
    sleep(town)
    words = episodes.in_words(town.ctx, town.ava, memory, details=True)
    assert words.startswith(
        "Yesterday, I drew plans for a second café with Mia there, because I want to open a second"
    )
    assert memory.outcome and memory.outcome in words
    assert episodes.in_words(town.ctx, town.ava, talked) == "Yesterday at the café, I talked with Mia."
    assert episodes.as_told(town.ctx, town.ava, talked, "Mia")["fact"] == "we talked"


def test_recall_goes_by_person_time_and_meaning(town):
    for name in ("Ethan", "Grace"):
        remember(town.ctx, town.ava, "event", f"{name} found a purple heron.", 0.5, about=name)
        sleep(town)

    def recalled(**limits):
        found = town.ctx.index.recall(town.ava, ["purple heron"], town.ctx.now, **limits)
        return [one.memory.about for one in found]

    assert recalled() == ["Grace", "Ethan"]
    assert recalled(person="Ethan") == recalled(span=range(DAY)) == ["Ethan"]


def test_chroma_rules_out_what_is_far_and_keeps_residents_apart():
    heron, kettle = FakeEmbedder().embed(["purple heron", "broken kettle"])
    store = VectorStore()
    store.hold("Ida", {1: heron, 2: kettle})
    store.hold("Tom", {3: heron})
    assert store.search("Ida", [heron, kettle], 0.5) == [{1}, {2}]
    store.hold("Ida", {2: kettle})
    assert store.search("Ida", [heron], 0.5) == [set()]
    store.close()


def test_chroma_ignores_an_env_file_and_other_clients(tmp_path):
    (tmp_path / ".env").write_text("CHROMA_API_IMPL=nothing", encoding="utf-16")
    script = """
import os, numpy
from oddville.agents.memory.chroma import VectorStore
VectorStore().hold("Ida", {1: numpy.ones(3)})
os.remove(".env")
import chromadb
chromadb.EphemeralClient(chromadb.Settings(anonymized_telemetry=False, allow_reset=True))
VectorStore().hold("Ida", {1: numpy.ones(3)})
"""
    path = os.pathsep.join(map(os.path.abspath, sys.path))
    subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, env={**os.environ, "PYTHONPATH": path}, check=True
    )


def reflect(town):
    town.do(changes.reflect(town.ctx, town.ava))
    return town.table("events", kind="insight")


def test_reflection_cites_memories_changes_a_tie_and_keeps_no_words_of_the_model(town):
    cited, before = [talk(town, "Mia", 0.3), talk(town, "Mia", 0.3)], town.ava.tie("Mia").liking
    (insight,) = reflect(town)
    (words,) = town.table("events", kind="reflection")
    assert sorted(insight["data"]["cites"]) == [memory.id for memory in cited]
    assert town.ava.tie("Mia").liking > before
    assert words["cause"] == insight["id"]
    assert town.ava.long_term[-1].text == "I enjoy Mia's company."
    assert not any(words["text"] in row["text"] for row in town.table("memories"))
    assert len(reflect(town)) == 1


def test_reflection_moves_an_attitude(town):
    town.ava.attitudes["mill"], town.ctx.commons.statements["mill"] = 0.0, "We need a mill"
    for name in ("Mia", "Grace"):
        remember(town.ctx, town.ava, "chat", f"{name} argued.", 0.3, who=[name], topic="mill", stance=0.8)
    assert reflect(town)[0]["data"]["changes"] == "attitude"
    assert town.ava.attitudes["mill"] > 0


def test_a_lonely_day_changes_tomorrow(town):
    for text in ("I swept.", "I dusted."):
        remember(town.ctx, town.ava, "event", text, 0.2)
    reflect(town)
    assert town.ava.resolutions == {"look for company": 1.0}


def test_goals_are_met_or_given_up(town):
    first, second = town.ava.persona.goals
    while first in goals.open_goals(town.ava):
        goals.take_step(town.ctx, town.ava, first, 60, went_well=True)
    for _ in range(5):
        remember(town.ctx, town.ava, "event", "I read.", 0.3, -0.5, topic=second.text)
        goals.take_step(town.ctx, town.ava, second, 60, went_well=False)
    reflect(town)
    assert [town.ava.goals[one.text].status for one in (first, second)] == ["met", "given_up"]
    assert (
        town.table("events", kind="goal_given_up")[0]["cause"]
        == town.table("events", kind="insight")[0]["id"]
    )


def test_they_know_whom_they_talked_to_however_full_the_day(town):
    talk(town, "Mia")
    for number in range(10):
        remember(town.ctx, town.ava, "event", f"Wonder {number}.", 0.9)
    remember(town.ctx, town.ava, "chat", "I overheard Grace tell Ethan: “Hello.”", 0.9, about="Grace")
    sleep(town)
    me = town.ctx.view(town.ava)
    assert interviewing.company(me) == ["I have talked with nobody today.", "I talked with Mia yesterday."]


def test_an_unchanged_mind_gives_an_unchanged_answer(town):
    answers = set()
    for tick in range(8):
        town.ctx.clock = Clock(10 * HOUR, tick)
        me = town.ctx.view(town.ava)
        asked = interviewing.question_for(me, "Pick one.", ["Red", "Green", "Blue", "Grey"])
        answers.add(town.do(town.ctx.minds["Ava"].answer(me, asked)).text)
    assert len(answers) == 1


def test_unsteered_candidates_keep_their_own_order():
    def chances(options, swapped):
        question = {"messages": [["user", "Well?"]], "prefill": "", "priors": None, "weight": 1.0}
        question |= {"options": options, "swapped": swapped}
        row = {"question": question, "steered": {"bandwagon": 3}, "candidates": [{"parts": {}}] * 2}
        return [one["probability"] for one in unsteered_candidates(row, FakeModel())]

    assert chances([" go", " stay"], False) == chances([" stay", " go"], True) != [0.5, 0.5]
