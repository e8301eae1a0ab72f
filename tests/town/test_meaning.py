import pytest

from oddville.common.errors import InputError
from oddville.models.interface import Scores
from oddville.society.meaning import PURPOSE
from tests import reader
from tests.doubles import FakeModel, text_of
from tests.town.towns import Town, setup

QUIET = {"kind": "everyday_offers", "per_day": 0}
CLAIM = "The bakery closes next week"
RUMOUR = {"at": "09:00", "kind": "rumour", "claim": CLAIM, "to": ["Ava"]}
THEFT = {"at": "09:00", "kind": "rumour", "claim": "Ethan steals from the till"}
BRIDGE = {"bridge": {"statement": "The town should build a footbridge", "start": 0.9}}


class Reading(FakeModel):
    """In a reading, it picks the option paired with the first set of phrases that the prompt holds."""

    def __init__(self, *rules):
        super().__init__()
        self.rules = rules

    def _scores(self, request):
        if request.purpose != PURPOSE:
            return super()._scores(request)
        held = (picked for *phrases, picked in self.rules if all(one in text_of(request) for one in phrases))
        picked = next(held, "No")
        logprobs = tuple(0.0 if picked in option else -9.0 for option in reader.listed(request))
        return Scores(logprobs=logprobs, lengths=(1,) * len(logprobs))


def vote(proposal, **keys):
    return {"at": "09:10", "kind": "vote", "proposal": proposal, "hours": 0.5, "appeal": 0, **keys}


def in_favour(model, /, *events, **keys):
    town = Town(model, residents=12, start="09:00", events=[QUIET, *events], **keys).advance(45)
    return [row["outcome"]["in_favour"] for row in town.table("choices", kind="vote")]


def test_claims_in_other_words_stay_apart_with_their_own_truth():
    first, second = "The school opens a new library next year", "The school is not open"
    events = [{**RUMOUR, "claim": claim, "truth": True} for claim in (first, second)]
    assert Town(residents=3, start="09:00", events=events).advance(2).engine.state.truths == {
        first: True,
        second: True,
    }


@pytest.mark.parametrize("kind", ["correction", "warning"])
def test_a_correction_or_a_warning_names_its_claim_or_is_refused_with_the_candidates(kind):
    against = {"at": "09:00", "kind": kind, "claim": "The bakery is staying open"}
    with pytest.raises(InputError, match=f"item 2: .*nobody claims.*{CLAIM}"):
        setup(residents=3, start="09:00", events=[RUMOUR, against])
    events = [RUMOUR, {**against, "claim": f"{CLAIM.lower()}."}]
    assert list(Town(residents=3, start="09:00", events=events).advance(2).engine.state.truths) == [CLAIM]


@pytest.mark.parametrize("truth", [True, False])
def test_people_know_their_own_affairs(truth):
    rumour = {**THEFT, "about": "Ethan", "valence": -0.9, "truth": truth}
    town = Town(residents=12, start="09:00", events=[rumour]).advance(3)
    assert [row["believes"] for row in town.table("beliefs", resident="Ethan")] == [truth]


def test_the_model_reads_whom_a_rumour_is_about_and_how_it_reflects_on_them():
    model = Reading(("worse of Ethan", "Yes"), ("Whose behaviour", "Ethan"))
    rumour = {**RUMOUR, "claim": "Mia says that Ethan steals"}
    (known,) = (
        Town(model, residents=12, start="09:00", events=[rumour])
        .advance(1)
        .engine.ctx.commons.claims.values()
    )
    assert (known.about, known.valence < -0.9) == ("Ethan", True)


@pytest.mark.parametrize(("news", "sign"), [("bad", 1), ("good", -1)])
def test_a_scandal_moves_a_vote_as_the_model_reads_the_proposal(news, sign):
    model, known = (
        Reading((f"{news} news for Ethan", "Yes")),
        {"about": "Ethan", "valence": -0.9, "to": ["all"]},
    )
    votes = in_favour(model, {**THEFT, **known, "truth": True}, vote("send Ethan to the city"))
    assert sign * (sum(votes) - 6) >= 3
    assert len({text_of(one) for one in model.requests if one.purpose == PURPOSE}) == 2


@pytest.mark.parametrize(("side", "sign"), [("supports", 1), ("against", -1)])
def test_an_attitude_moves_a_vote_as_the_model_reads_it(side, sign):
    votes = in_favour(Reading(("footbridge", side)), vote("span the river"), attitudes=BRIDGE)
    assert sign * (sum(votes) - 6) >= 4


def test_with_no_model_the_scenario_says_what_a_proposal_means():
    with pytest.raises(InputError, match=r"concerns Aiden.*hurts"):
        setup(residents=12, model="none", events=[vote("sack the mayor")])
    with pytest.raises(InputError, match=r"attitudes: \{bridge: 1\}"):
        setup(residents=12, model="none", attitudes=BRIDGE, events=[vote("span the river")])
    ayes, noes = (
        sum(in_favour(None, vote("span the river", attitudes=given), attitudes=BRIDGE))
        for given in ({"bridge": 1}, "bridge: -1")
    )
    assert ayes - noes >= 8


def test_demand_falls_with_the_price():
    def bought(price):
        sale = {"at": "09:01", "kind": "sale", "price": price, "frame": "gain"}
        events = [QUIET, {"kind": "money", "amount": 5000}, sale]
        rows = Town(residents=28, start="09:00", events=events).advance(12).table("choices", kind="sale")
        return sum(row["candidates"][0]["probability"] for row in rows) / len(rows)

    shares = [bought(price) for price in (2, 20, 200, 2000)]
    assert shares == sorted(shares, reverse=True)
    assert shares[0] - shares[-1] > 0.5


def test_the_model_reads_a_posts_tone_claim_and_side():
    model = Reading(
        ("collapsed", "negative", "Yes"),
        ("collapsed", "mainly do", "claims"),
        ("mainly do", "feeling"),
        ("collapsed", "View", "against"),
        ("View", "else"),
    )
    feed = {"kind": "feed", "writing": False, "posts": ["A bridge like ours collapsed", "Hello all"]}
    posts = Town(model, residents=3, start="09:00", attitudes=BRIDGE, events=[feed]).advance(2).table("posts")
    assert [(row["valence"] < -0.9, row["claim"], row["attitude"], row["position"]) for row in posts] == [
        (True, "A bridge like ours collapsed", "bridge", -0.7),
        (False, "", "", None),
    ]


def test_a_trait_that_a_study_sets_is_not_contradicted():
    (ava,) = setup(residents=1, people={"Ava": {"traits": {"agreeableness": 10}}}).personas
    assert ava.description == ""
    cast = [{"name": "Al", "description": "Al trusts nobody.", "traits": {"agreeableness": 1}}]
    (al,) = setup(personas=cast, people={"Al": {"traits": {"agreeableness": 10}}}).personas
    assert al.description == "Al trusts nobody. Al's character has changed since then."
