"""What residents want changes the town: intentions, commitments, elections and the week."""

from collections import Counter
from itertools import pairwise

import pytest

from oddville.agents.body import routine
from oddville.agents.social import deeds
from oddville.agents.social.records import Claim
from oddville.agents.social.talk import Proposal
from oddville.common.errors import InputError
from oddville.models.interface import Scores
from oddville.runs.summary import summarise
from oddville.simulation.scenario import load_scenario
from oddville.simulation.setup import prepare
from oddville.society import claims, commitments, gatherings, intents, voting
from oddville.world.clock import DAY, HOUR
from tests.doubles import FakeModel
from tests.town import towns
from tests.town.social import chain, wait
from tests.town.towns import CLAIM, RUMOUR, Town

SUPPER = {
    "kind": "intention",
    "to": ["Mia"],
    "host": "a harvest supper",
    "place": "town_hall",
    "starts": "18:00",
}


@pytest.fixture(scope="module")
def days():
    return Town(residents=12, days=3).advance()


def test_a_planted_gathering_is_heard_of_by_word_of_mouth_and_attended(tmp_path):
    reader = towns.run(tmp_path / "run", residents=12, hours=13, speech=False, events=[SUPPER])
    supper = next(one for one in summarise(reader)["gatherings"] if one["name"] == "a harvest supper")
    assert supper["host"] == "Mia"
    assert supper["heard"] >= supper["accepted"] >= 2
    assert supper["attended"] >= 2
    (planned,) = reader.select("events", "WHERE kind = 'gathering_planned' AND resident = 'Mia' AND tick = 0")
    knows = {"Mia"}
    for row in reader.select("events", "WHERE kind = 'gathering_heard' ORDER BY rowid"):
        if row["data"]["meeting"] == planned["id"]:
            assert row["other"] in knows
            knows.add(row["resident"])
    assert len(knows) == supper["heard"] + 1


def test_residents_start_things_themselves_and_each_has_its_cause(days):
    for kind in ("gathering_planned", "promise_broken", "claim_started", "reconciliation"):
        assert days.table("events", kind=kind), kind
    for row in days.table("commitments", status="broken"):
        assert chain(days, row["cause"])[-2:] == ["promise", "promise_broken"]
        assert "intention" in chain(days, row["cause"])
        assert row["reason"]
    ids = {row["id"] for row in days.table("events")}
    assert {row["cause"] for row in days.table("events") + days.table("turns")} <= {"", *ids}


def test_talks_run_from_two_turns_to_ten_and_some_are_in_groups(days):
    lengths = Counter(row["conversation"] for row in days.table("turns"))
    finished = [
        count
        for id, count in lengths.items()
        if id not in {one.id for one in days.engine.state.conversations}
    ]
    assert 2 <= min(finished) < max(finished) <= 10
    assert any(len(row["company"]) > 2 for row in days.table("turns"))
    for row in days.table("turns"):
        assert row["chosen"] in [one["label"] for one in row["candidates"]]


def test_a_choice_to_talk_ends_in_a_talk_or_a_note(days):
    for row in days.table("decisions", kind="chat"):
        name = row["resident"]
        later = [one["tick"] for one in days.table("decisions", resident=name) if one["tick"] > row["tick"]]
        if later:
            talks = [one for one in days.table("turns") if name in one["company"]]
            notes = days.table("events", kind="talk_fell_through", resident=name)
            assert any(row["tick"] <= one["tick"] <= later[0] for one in talks + notes)


def test_a_commitment_enters_the_next_days_plan():
    town = Town(residents=2, start="20:00", hours=13, events=[{**SUPPER, "to": ["Ava"]}]).advance()
    blocks = town.table("plans", resident="Ava")[-1]["blocks"]
    assert [(one["start"], one["end"]) for one in blocks if "supper" in one["label"]] == [
        (18 * HOUR, 20 * HOUR)
    ]
    assert all(earlier["end"] <= later["start"] for earlier, later in pairwise(blocks))


@pytest.mark.parametrize("host_came", [True, False])
def test_a_broken_promise_is_held_against_one_only_by_someone_who_was_there(host_came):
    town = Town(residents=2, start="10:00").advance(1)
    ctx, ava, aiden = town.ctx, *town.residents.values()
    meeting = intents.host(ctx, ava, Proposal("a picnic", "park", ctx.now + HOUR))
    gatherings.hear_of(ctx, aiden, meeting, "Ava", meeting.cause)
    gatherings.promise(ctx, aiden, meeting, "Ava")
    meeting.host_came, aiden.commitments[0].remembered = host_came, False
    wait(town, 4 * HOUR)
    commitments.keep_time(ctx)
    assert [(row["kept"], row["reason"]) for table, row in ctx.rows if table == "commitments"][1] == (
        False,
        "forgot",
    )
    assert (ava.tie("Aiden").trust < 0) == bool(deeds.grudge(ava, "Aiden")) == host_came
    assert not ctx.commons.meetings and not aiden.commitments and not aiden.invitations


class SaysYesTo(FakeModel):
    def __init__(self, words):
        super().__init__()
        self.words = words

    def _scores(self, request):
        if request.purpose != "visitor/reading":
            return super()._scores(request)
        is_yes = self.words in request.messages[-1].content.partition("Is it a plan")[2]
        return Scores(logprobs=(0.0, -9.0) if is_yes else (-9.0, 0.0))


@pytest.mark.parametrize(
    ("text", "reading", "kind", "person"),
    [
        ("bury the hatchet with Grace", "make peace", "make_up", "Grace"),
        ("put Ethan on his guard against Grace", "warn others", "warn", "Grace"),
        ("get Grace to lend a hand with a cake", "someone's help", "favour", "Grace"),
        ("never say sorry to Grace", "nothing", "visit", "Grace"),
        ("make up with Grace", None, "visit", "Grace"),
        ("learn to juggle", "make peace", "pursue", ""),
    ],
)
def test_an_intention_in_free_words_is_read_by_the_model_and_reaches_only_its_owner(
    text, reading, kind, person
):
    wish = {"kind": "intention", "to": ["Mia"], "text": text}
    town = Town(reading and SaysYesTo(reading), residents=5, events=[wish]).advance(1)
    assert {
        name: [(one.kind, one.person) for one in resident.intentions]
        for name, resident in town.residents.items()
        if resident.intentions
    } == {"Mia": [(kind, person)]}


def test_someone_who_means_to_make_up_seeks_the_other_out():
    wish = {"kind": "intention", "to": ["Mia"], "make_up_with": "Ethan"}
    town = Town(residents=5, start="08:00", hours=14, events=[wish]).advance()
    apology = town.table("events", kind="apology", resident="Mia", other="Ethan")[0]
    assert chain(town, apology["id"]) == ["intention_planted", "intention", "apology"]


@pytest.mark.parametrize(
    ("event", "message"),
    [
        ({"to": ["Mia"]}, "exactly one of"),
        ({"to": ["Mia"], "host": "a ball", "text": "dance"}, "exactly one of"),
        ({"host": "a ball"}, "needs 'to'"),
        ({"to": ["Mia"], "make_up_with": "Mia"}, "someone other"),
        ({"to": ["Mia"], "host": "a ball", "place": "moon"}, "no place called"),
    ],
)
def test_a_bad_intention_is_refused(event, message):
    with pytest.raises(InputError, match=message):
        towns.setup(residents=5, events=[{"kind": "intention", **event}])


@pytest.mark.parametrize(
    ("event", "warning"),
    [
        ({**SUPPER, "on_day": 4}, "after the run ends"),
        ({**SUPPER, "at": "19:00", "on_day": 1}, "before the intention itself"),
        ({**SUPPER, "place": "bakery"}, "usually closed"),
        ({"kind": "party", "at": "01:00"}, "nobody can come"),
    ],
)
def test_a_meeting_that_is_ill_timed_gets_a_warning(event, warning):
    assert warning in " ".join(towns.setup(residents=5, events=[event]).warnings)


def test_a_party_that_is_over_is_no_news_to_a_sleeper():
    party = {"kind": "party", "at": "01:00", "to": ["Ava"]}
    town = Town(residents=2, start="00:00", hours=8, events=[party]).advance()
    assert not [row for row in town.table("memories") if "There is a party" in row["text"]]


def test_an_election_has_a_campaign_a_rival_and_a_count():
    stand = {"kind": "intention", "to": ["Mia"], "stand_for": "mayor", "starts": "19:00"}
    town = Town(FakeModel(), residents=8, start="08:00", hours=12, speech=False, events=[stand]).advance()
    (result,) = town.table("events", kind="election_result")
    ballots = Counter(row["outcome"]["voted_for"] for row in town.table("choices", kind="election"))
    assert ballots == {name: count for name, count in result["data"]["votes"].items() if count}
    assert ballots.total() == 8
    assert len(town.table("events", kind="campaign_heard")) >= 3
    assert town.table("choices", kind="election", resident="Mia")[0]["outcome"]["voted_for"] == "Mia"


def test_a_scandal_counts_against_a_candidate_only_with_those_who_believe_it():
    stand = {"kind": "intention", "to": ["Aiden"], "stand_for": "mayor"}
    town = Town(residents=2, events=[stand]).advance(1)
    ctx, ava = town.ctx, town.residents["Ava"]
    (election,) = ctx.commons.elections.values()
    ctx.commons.claims["Aiden stole the money"] = Claim("Aiden", -0.8)
    before = sum(voting.regard(ctx, ava, election, "Aiden").values())
    for believes in (True, False):
        claims.learn_at_source(ctx, ava, "Aiden stole the money", believes)
        assert (sum(voting.regard(ctx, ava, election, "Aiden").values()) < before - 2) == believes


def test_a_ring_of_ties_spreads_a_rumour_more_slowly_than_a_complete_graph():
    def heard(kind):
        runs = (
            Town(
                residents=12, start="08:00", hours=4, seed=seed, network={"kind": kind}, events=[RUMOUR]
            ).advance()
            for seed in range(4)
        )
        return sum(len({row["resident"] for row in town.table("beliefs", claim=CLAIM)}) for town in runs)

    assert heard("ring") < heard("complete")


def test_days_differ_through_the_week():
    def at_work(weekday):
        town = Town(start="11:00", hours=1, weekday=weekday).advance(30)
        return {
            name
            for name, one in town.residents.items()
            if any(block.activity.kind == "work" for block in one.plan)
        }

    assert len(at_work("monday")) == 26  # Two are retired.
    assert 3 <= len(at_work("saturday")) <= 14
    assert "Jacob" not in at_work("sunday")


def test_a_persona_names_its_own_days_off():
    town = Town(personas=[{"name": "Kit", "routine": {"days_off": ["tuesday"]}}])
    off = [routine.is_day_off(town.ctx, town.residents["Kit"], day * DAY + 600) for day in range(8)]
    assert off == [False, True, *[False] * 6]


@pytest.mark.parametrize("name", ["party", "election"])
def test_the_bundled_scenarios_need_no_warning(name):
    assert not prepare(load_scenario(name)).warnings


def test_a_visitors_line_takes_effect():
    lines = [
        {"kind": "say", "to": ["Ava"], "text": "You bore me.", "move": "insult"},
        {"kind": "say", "to": ["Ava"], "text": "They are shutting it.", "move": "gossip", "claim": CLAIM},
        {
            "kind": "say",
            "to": ["Ava"],
            "text": "Do come.",
            "move": "invite",
            "name": "a ball",
            "place": "park",
        },
    ]
    town = Town(residents=2, start="10:00", events=lines).advance(2)
    ava = town.residents["Ava"]
    assert ava.tie("the visitor").liking < 0
    assert town.table("beliefs", resident="Ava", told_by="the visitor")
    assert [one.wants_to_go is not None for one in ava.invitations.values()] == [True]
    town.advance(2 * DAY)
    assert town.table("events", kind="gathering_held")
