"""A group talks between two private ballots, and a fact travels only by being said."""

import pytest

import oddville
from oddville.agents.voice.directing import Worded
from oddville.common.errors import InputError
from oddville.experiments.study.file import load_study
from oddville.runs.outcomes.over_time import curves
from oddville.runs.reader import RunReader
from tests.doubles import FakeEmbedder, FakeModel, text_of

MEMBERS = ["Ava", "Mia", "Grace", "Ethan"]
CRACK = "The beams of the barn are cracked"
COUNCIL = {
    "kind": "discussion",
    "name": "council",
    "to": MEMBERS,
    "question": "Where do we hold the dance?",
    "options": ["The barn", "The school"],
    "brief": "The barn is cheap.",
    "favours": "the barn",
    "facts": {"Mia": [{"text": CRACK, "favours": "The school"}]},
}
TOWN = {"residents": 8, "start": "10:00", "hours": 0.75, "model": "none"}


@pytest.fixture(autouse=True)
def no_real_embedder(monkeypatch):
    monkeypatch.setattr("oddville.runs.answering.Embedder", FakeEmbedder)


@pytest.fixture
def outspoken(monkeypatch):
    monkeypatch.setattr("oddville.simulation.discussions.turns._OF_USE", 30.0)


def hold(out, town=(), **changes):
    return oddville.run(TOWN, out=out, events=[COUNCIL | changes], **dict(town))


def talk_of(run):
    turns = run.table("turns")
    return turns[turns.conversation == "0-council"]


def test_members_meet_and_speak_in_order_between_two_private_ballots(tmp_path, outspoken):
    run = hold(tmp_path)
    talk, ballots, states = talk_of(run), run.table("answers"), run.table("states")
    assert list(talk.resident) == MEMBERS * 2
    assert list(talk.tick.diff().dropna()) == [1] * 7
    assert talk.place.nunique() == 1
    assert list(zip(ballots["item"], ballots.resident, strict=True)) == [
        (when, name) for when in ("before", "after") for name in MEMBERS
    ]
    assert set(ballots.survey) == {"council"}
    assert not states.groupby("resident").activity.last().str.contains("council").any()
    heard = run.table("beliefs").query("claim == @CRACK and tick <= @talk.tick.max()")
    assert set(zip(heard.resident, heard.told_by, strict=True)) == {
        (name, "" if name == "Mia" else "Mia") for name in MEMBERS
    }
    assert curves(RunReader(tmp_path))[-1]["council_facts_shared"] == 1


@pytest.mark.parametrize("is_said", [True, False])
def test_a_fact_reaches_the_others_prompts_only_if_it_is_said(tmp_path, monkeypatch, is_said):
    monkeypatch.setattr("oddville.simulation.discussions.turns._OF_USE", 30.0 if is_said else -30.0)
    model = FakeModel()
    hold(tmp_path, {"model": model, "hours": 0.1, "speech": False})
    ballots = [one for one in model.requests if COUNCIL["question"] in text_of(one) and one.resident]
    assert all(COUNCIL["brief"] in text_of(one) for one in ballots)
    assert {one.resident for one in model.requests if CRACK in text_of(one)} - {""} == set(
        MEMBERS if is_said else ["Mia"]
    )


def test_with_no_talk_an_unchanged_mind_casts_the_same_ballot_and_no_fact_travels(tmp_path):
    run = hold(tmp_path, {"hours": 0.02}, rounds=0)
    ballots = run.table("answers").pivot(index="resident", columns="item", values="answer")
    assert list(ballots.before) == list(ballots.after)
    assert set(run.table("beliefs").resident) == {"Mia"}
    assert curves(RunReader(tmp_path))[-1]["council_facts_shared"] == 0


def test_pooled_facts_turn_a_verdict_and_the_outcomes_are_the_shares_of_the_ballots(tmp_path, outspoken):
    facts = {name: [{"text": f"{name} found rot in the barn", "favours": "The school"}] for name in MEMBERS}
    scenario = TOWN | {"residents": 6, "hours": 0.05, "events": [COUNCIL | {"to": [], "facts": {}}]}
    names = oddville.run(scenario, out=tmp_path / "cast").table("residents").resident[:4]
    facts = dict(zip(names, facts.values(), strict=True))
    study = {
        "scenario": scenario,
        "seeds": 6,
        "factors": {"facts": {"none": {}, "spread": {"events.0.facts": facts}}},
    }
    tables = oddville.study(study, out=tmp_path / "study")
    means = tables.runs.groupby("facts")[["council_the_barn", "council_the_barn_before"]].mean()
    assert means.council_the_barn["none"] > 0.8
    assert means.council_the_barn["spread"] < 0.2 < means.council_the_barn_before["spread"]
    last = tables.runs.iloc[-1]
    ballots = oddville.open_run(tmp_path / "study" / last.run).table("answers").query("item == 'before'")
    assert last.council_the_school_before == pytest.approx((ballots.answer == "The school").mean(), abs=1e-6)
    assert "found rot in the barn" in (tmp_path / "study/report.html").read_text(encoding="utf-8")


def test_a_fork_in_mid_discussion_goes_on_alike(tmp_path):
    run = hold(tmp_path / "run", {"start": "09:58", "hours": 1.5}, at="10:30", rounds=8, order="random")
    assert run.table("turns").query("conversation == '32-council'").tick.max() > 60
    fork = run.fork(60, out=tmp_path / "fork")
    for table in ("turns", "answers"):
        assert fork.table(table).equals(run.table(table))


def test_the_open_mind_says_its_line_in_its_own_words(tmp_path, monkeypatch):
    def say(speaker, earlier, cue, seed):
        return Worded(f"Line {len(earlier) + 1}. {cue.plain}", 1)
        yield

    monkeypatch.setattr("oddville.agents.voice.directing.say", say)
    talk = talk_of(hold(tmp_path, {"model": FakeModel(), "mind": "open", "hours": 0.05}, rounds=1))
    assert [text[:7] for text in talk.text] == [f"Line {number}." for number in (1, 2, 3, 4)]
    assert set(talk.source) == {"model"}


def test_a_failed_call_is_a_missing_ballot(tmp_path):
    run = hold(tmp_path, {"model": FakeModel(lambda request: True), "hours": 0.05, "speech": False})
    assert list(run.table("answers").value.isna()) == [True] * 8


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"to": ["Ava", "Grace"]}, "Mia has facts, but is no member"),
        ({"to": ["Mia"]}, "2 to 50 members"),
        ({"favours": "The bran"}, "Did you mean 'The barn'"),
        ({"options": ["Yes", "yes!"]}, "must differ"),
    ],
)
def test_mistakes_are_named(tmp_path, changes, message):
    with pytest.raises(InputError, match=message):
        hold(tmp_path, **changes)


def test_with_no_model_and_nothing_declared_it_warns_of_chance():
    scenario = TOWN | {"events": [COUNCIL | {"favours": None, "facts": {}}]}
    (warning,) = load_study("study.yaml", data={"scenario": scenario, "seeds": 1, "arms": {"a": {}}}).warnings
    assert "pure chance" in warning
