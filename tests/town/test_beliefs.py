import pytest

from oddville.agents.social.beliefs import learn_at_source
from oddville.agents.social.perception import perceive
from oddville.models.interface import Scores
from oddville.world.events import EARSHOT, TileEvent
from tests.doubles import FakeModel, text_of
from tests.town.towns import CLAIM, RUMOUR, Town


class Trusting(FakeModel):
    """Believes whatever most neighbours say."""

    def _scores(self, request):
        if request.purpose != "steering/belief":
            return super()._scores(request)
        return Scores(
            logprobs=(-9.0, 0.0) if "it is false" in text_of(request) else (0.0, -9.0), lengths=(1, 1)
        )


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


def test_the_truth_reaches_no_prompt(gossip):
    true = Town(
        Trusting(), residents=12, start="08:00", hours=10, events=[{**RUMOUR, "truth": True}]
    ).advance()
    assert true.model.requests == gossip.model.requests


def test_a_correction_spreads_like_a_claim():
    correction = {
        "at": "09:00",
        "kind": "correction",
        "claim": CLAIM.lower() + ".",
        "to": ["Aiden", "Grace", "Mia"],
    }
    town = Town(Trusting(), residents=12, start="08:00", hours=10, events=[RUMOUR, correction]).advance()
    assert {row["claim"] for row in town.table("beliefs")} == {CLAIM}
    assert town.table("utterances", act="debunk")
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
