import math

import pytest

from oddville.agents.briefing import describe
from oddville.agents.memory.forming import remember
from oddville.agents.social.beliefs import stance
from oddville.agents.social.records import Claim, Tie
from oddville.models.interface import Scores
from oddville.society.claims import learn_at_source
from oddville.society.perception import perceive
from oddville.steering.dials import steering_for
from oddville.world.events import EARSHOT, TileEvent
from tests.doubles import FakeModel, text_of
from tests.steering.follower import Reader
from tests.town.towns import CLAIM, RUMOUR, Town


class Trusting(FakeModel):
    """Believes whatever most neighbours say."""

    def _scores(self, request):
        if request.purpose != "steering/belief":
            return super()._scores(request)
        return Scores(logprobs=(-9.0, 0.0) if "is false" in text_of(request) else (0.0, -9.0), lengths=(1, 1))


@pytest.fixture(scope="module")
def gossip():
    return Town(Trusting(), residents=12, start="08:00", hours=10, events=[RUMOUR]).advance()


def test_every_believer_traces_back_to_the_source(gossip):
    told_by = {row["resident"]: row["first_told_by"] for row in gossip.table("beliefs")}
    assert len(told_by) >= 6
    for name in told_by:
        for _ in told_by:
            name = told_by[name] or name
        assert name == "Ava"


def test_a_claim_spreads_only_to_those_who_heard_it_spoken(gossip):
    for row in gossip.table("beliefs"):
        if row["channel"] != "source":
            (line,) = gossip.table("utterances", tick=row["tick"] - 1, resident=row["told_by"], claim=CLAIM)
            assert row["resident"] in [line["listener"], *line["overheard_by"]]


def test_the_truth_of_what_is_nobodys_own_affair_reaches_no_prompt():
    rumour = {**RUMOUR, "claim": "The ferry stops next week"}
    true, false = (
        Town(Trusting(), residents=12, start="08:00", hours=5, events=[{**rumour, "truth": truth}]).advance()
        for truth in (True, False)
    )
    assert len(true.table("beliefs")) > 2
    assert true.model.requests == false.model.requests


def test_a_correction_spreads_like_a_claim():
    correction = {
        "at": "09:00",
        "kind": "correction",
        "claim": CLAIM.lower() + ".",
        "to": ["Aiden", "Grace", "Mia"],
    }
    town = Town(Trusting(), residents=12, start="08:00", hours=10, events=[RUMOUR, correction]).advance()
    assert {row["claim"] for row in town.table("beliefs") if "bakery" in row["claim"]} == {CLAIM}
    assert town.table("utterances", act="deny")
    assert town.table("beliefs", channel="told", told_affirms=False, believes=False)


def test_one_teller_counts_once_and_an_office_is_noted():
    town = Town(Trusting(), residents=3, start="10:00")
    ava, aiden, grace = town.gather("cafe", "Ava", "Aiden", "Grace")
    for speaker, office in ((grace, ""), (grace, ""), (aiden, "the mayor")):
        town.ctx.post(
            TileEvent("speech", ava.tile, EARSHOT, "", speaker.name, "Ava", claim=CLAIM, authority=office)
        )
        town.do(perceive(town.ctx))
    assert [row["affirmers"] for row in town.table("beliefs", resident="Ava")] == [1, 2]
    assert "The mayor" in text_of([one for one in town.model.requests if one.resident == "Ava"][-1])


def test_a_notice_is_read_only_by_those_who_come_by():
    notice = {"kind": "rumour", "claim": CLAIM, "place": "the café"}
    town = Town(residents=12, start="08:00", hours=1, events=[notice]).advance()
    readers = {row["resident"] for row in town.table("beliefs", channel="announcement")}
    assert "Ava" in readers
    assert "Grace" not in readers


def test_a_sleeping_source_learns_on_waking():
    town = Town(residents=2, start="03:00", hours=5, events=[{**RUMOUR, "at": "03:00"}]).advance()
    assert town.table("beliefs", channel="source")[0]["tick"] > 3 * 60


def test_a_source_doubts_only_when_disputed():
    town = Town(Trusting(), residents=3, start="10:00")
    ava, aiden, grace = town.gather("cafe", "Ava", "Aiden", "Grace")
    learn_at_source(town.ctx, ava, CLAIM, True)
    for speaker, affirms in ((grace, True), (aiden, False)):
        town.ctx.post(TileEvent("speech", ava.tile, EARSHOT, "", speaker.name, claim=CLAIM, affirms=affirms))
        town.do(perceive(town.ctx))
    given, confirmed, disputed = town.table("beliefs", resident="Ava")
    assert (confirmed["judged_by"], confirmed["belief"]) == ("given", given["belief"])
    assert disputed["judged_by"] == "model"


class Undecided(FakeModel):
    """Finds every claim as likely as not, so that the named terms stand alone."""

    def _scores(self, request):
        if request.purpose != "steering/belief":
            return super()._scores(request)
        return Scores(logprobs=(-0.7, -0.7), lengths=(1, 1))


def told(town, listener, teller, claim=CLAIM, affirms=True):
    tile = town.residents[listener].tile
    town.ctx.post(TileEvent("speech", tile, 0, "", teller, listener, True, claim=claim, affirms=affirms))
    town.do(perceive(town.ctx))
    return town.table("beliefs", resident=listener)[-1]


def last_prompt(town):
    return text_of([one for one in town.model.requests if one.purpose == "steering/belief"][-1])


@pytest.mark.parametrize("model", [Trusting, lambda: None])
@pytest.mark.parametrize("was_told_at_source", [False, True])
def test_the_baker_knows_about_her_own_bakery(model, was_told_at_source):
    town = Town(model(), residents=12, start="10:00")
    grace = town.residents["Grace"]
    if was_told_at_source:
        learn_at_source(town.ctx, grace, CLAIM, False)
    rows = [told(town, "Grace", teller) for teller in town.residents if teller != "Grace"]
    assert not any(row["believes"] for row in rows)
    assert stance(grace.beliefs[CLAIM]) is False
    assert "first_hand" not in told(town, "Grace", "Ava", "Tom fainted outside the bakery")["terms"]


def test_nobody_believes_a_slander_of_themselves():
    town = Town(Trusting(), residents=3, start="10:00")
    town.ctx.commons.claims["Aiden takes bribes"] = Claim("Aiden", -0.8)
    assert not told(town, "Aiden", "Ava", "Aiden takes bribes")["believes"]
    assert told(town, "Grace", "Ava", "Aiden takes bribes")["belief"] > 0.9


def test_the_model_sees_the_character_and_a_memory_but_no_retelling():
    town = Town(Undecided(), residents=3, start="10:00")
    ava = town.residents["Ava"]
    ava.ties["Grace"], ava.traits["agreeableness"] = Tie("sister"), 0
    told(town, "Ava", "Grace")
    assert CLAIM not in last_prompt(town).split("Claim")[0]
    remember(town.ctx, ava, "event", "Nobody closes the bakery next week, said my aunt.", 0.9)
    row = told(town, "Ava", "Aiden")
    for words in (describe(ava), "from Grace, your sister", "said my aunt", "Most neighbours"):
        assert words in last_prompt(town)
    assert [each["text"] for each in row["recalled"]] == ["Nobody closes the bakery next week, said my aunt."]


@pytest.mark.parametrize("bandwagon", [None, 2.6, 3.2])
@pytest.mark.parametrize("affirms", [True, False])
def test_belief_follows_the_voices_as_they_are_added(bandwagon, affirms, tmp_path, monkeypatch):
    monkeypatch.setenv("ODDVILLE_CACHE", str(tmp_path))
    town = Town(Reader(), residents=8, start="10:00", biases={"bandwagon": bandwagon})
    town.ctx.steering_for = lambda targets: steering_for(targets, town.model)
    claim = "The pond has frozen"
    for listener in list(town.residents)[:3]:
        town.residents[listener].ties.clear()
        tellers = [name for name in town.residents if name != listener]
        rows = [told(town, listener, teller, claim, affirms) for teller in tellers]
        strengths = [row["belief"] for row in rows]
        assert strengths == sorted(set(strengths), reverse=not affirms)
        assert rows[-1]["believes"] == affirms or bandwagon != 3.2
        assert rows[0]["steered"] == ({"bandwagon": bandwagon} if bandwagon else {})


def test_a_dial_with_no_cue_in_a_judgement_is_not_logged(tmp_path, monkeypatch):
    monkeypatch.setenv("ODDVILLE_CACHE", str(tmp_path))
    town = Town(Reader(), residents=3, start="10:00", biases={"authority": 3.2, "framing": 3})
    town.ctx.steering_for = lambda targets: steering_for(targets, town.model)
    assert told(town, "Ava", "Aiden")["steered"] == {}


@pytest.mark.parametrize("model", [Reader, lambda: None])
def test_a_correction_of_what_nobody_has_claimed_makes_no_believer(model):
    correction = {"kind": "correction", "claim": "The pond has frozen"}
    town = Town(model(), residents=12, start="10:00", events=[correction]).advance(30)
    assert len(town.table("beliefs")) >= 8
    assert not town.table("beliefs", believes=True)


@pytest.mark.parametrize(
    ("strength", "was_denied", "thinks_it_false"), [(0.3, 1, 1), (0.3, 0, 0), (0.7, 1, 0)]
)
def test_someone_not_yet_convinced_does_not_think_a_claim_false(strength, was_denied, thinks_it_false):
    town = Town(Trusting(), residents=4)
    listener, first, second, _ = town.residents
    told(town, listener, first, affirms=not was_denied)
    belief = town.residents[listener].beliefs[CLAIM]
    belief.believes, belief.strength = False, strength
    told(town, listener, second)
    assert ("you have thought that this claim is false" in last_prompt(town)) == thinks_it_false


def test_trust_and_character_are_named_terms_that_add_up_to_the_belief():
    def judged(liking, agreeableness):
        town = Town(Undecided(), residents=3, start="10:00")
        ava = town.residents["Ava"]
        ava.ties["Aiden"], ava.traits["agreeableness"] = Tie(liking=liking), agreeableness
        return told(town, "Ava", "Aiden")

    usual = judged(0.1, 5)
    assert usual["terms"] == {"model": 0, "hearsay": 1}
    assert judged(-0.9, 5)["belief"] < usual["belief"] < judged(0.9, 5)["belief"]
    assert judged(0.1, 0)["belief"] < usual["belief"] < judged(0.1, 10)["belief"]
    row = judged(0.9, 10)
    assert math.log(row["belief"] / (1 - row["belief"])) == pytest.approx(sum(row["terms"].values()))
    assert row["believes"] == (row["belief"] > row["threshold"])


def test_a_belief_falls_back_on_the_formula_when_the_call_fails():
    town = Town(FakeModel(fails=lambda request: True), residents=3, start="10:00")
    assert told(town, "Ava", "Aiden")["judged_by"] == "formula"


def test_a_warning_lowers_first_belief_and_is_no_voice():
    warning = {"at": "10:00", "kind": "warning", "claim": CLAIM, "to": ["Ava"]}
    warned, plain = (
        Town(Undecided(), residents=3, start="10:00", events=e).advance(2) for e in ([warning], [])
    )
    assert not warned.table("beliefs")
    first, control = told(warned, "Ava", "Aiden"), told(plain, "Ava", "Aiden")
    assert first["belief"] < control["belief"] - 0.1
    assert (first["affirmers"], first["deniers"], first["first_told_by"]) == (1, 0, "Aiden")
    assert "You were warned" in last_prompt(warned)


def test_a_late_warning_calls_for_a_second_thought():
    events = [{"kind": "rumour", "claim": CLAIM}, {"at": "10:05", "kind": "warning", "claim": CLAIM}]
    town = Town(Undecided(), residents=1, start="10:00", events=events).advance(8)
    before, after = town.table("beliefs")
    assert after["channel"] == "warning"
    assert after["belief"] < before["belief"]


def test_an_authoritys_correction_is_weighed_by_those_it_is_sent_to():
    correction = {"kind": "correction", "claim": CLAIM, "to": ["Ava"], "authority": "the doctor"}
    town = Town(Trusting(), residents=3, start="10:00", events=[correction]).advance(2)
    assert [(row["resident"], row["judged_by"]) for row in town.table("beliefs")] == [("Ava", "model")]
    assert "The doctor says that this claim is false" in last_prompt(town)
    assert "neighbours" not in last_prompt(town).partition("Claim")[2]
