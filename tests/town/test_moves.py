"""Each move changes something, whatever its words."""

from dataclasses import replace

import pytest

from oddville.agents.guided.acts.speaking import feasible
from oddville.agents.memory.forming import remember
from oddville.agents.mind import Talk, Utterance
from oddville.agents.social import beliefs, deeds, news, reputation
from oddville.agents.social.pronouns import about_listener, about_them, in_view
from oddville.agents.social.talk import Companion, Proposal
from oddville.common.errors import InputError
from oddville.society import gatherings
from oddville.world.clock import DAY
from tests.town.social import chain, speak, wait
from tests.town.towns import CLAIM, Town

BRIDGE = {"bridge": {"statement": "The town should build a footbridge", "start": 0}}


@pytest.fixture
def town():
    town = Town(residents=5, start="10:00", attitudes=BRIDGE).advance(1)
    town.gather("cafe", "Ava", "Aiden", "Mia")
    town.gather("library", "Grace", "Ethan")
    return town


def moves_of(town, name, other, *lines):
    talk = Talk("", (Companion(other, "mayor", "", "", "calm"),), lines)
    return [one.line for one in feasible(town.ctx.view(town.residents[name]), talk)]


def test_an_insult_costs_liking_and_a_witness_thinks_less_of_it(town):
    aiden, mia = town.residents["Aiden"], town.residents["Mia"]
    before = aiden.tie("Ava").liking, mia.tie("Ava").liking
    speak(town, "Ava", Utterance("insult", "Lovely weather."), "Aiden")
    assert before[0] - aiden.tie("Ava").liking > before[1] - mia.tie("Ava").liking > 0
    assert deeds.grudge(aiden, "Ava").text == "Ava insulted Aiden"
    assert not town.residents["Grace"].deeds
    assert "you insulted me" in [one.facts.get("why") for one in moves_of(town, "Aiden", "Ava")]


@pytest.mark.parametrize(
    ("heard", "replies"),
    [
        (Utterance("tell", facts={"fact": "I lost my hat"}, invites=("outcome",)), {"remark", "ask"}),
        (Utterance("ask", facts={"question": "what is new"}, subject="day"), {"answer"}),
        (Utterance("gossip", facts={"claim": CLAIM}, claim=CLAIM), {"remark"}),
        (Utterance("praise", facts={"why": "you are kind"}), {"thank"}),
    ],
)
def test_what_is_said_to_someone_is_taken_up_before_the_subject_changes(town, heard, replies):
    moves = moves_of(town, "Mia", "Ava", replace(heard, speaker="Ava", to="Mia"))
    assert {one.move for one in moves} == replies


def test_nobody_answers_a_greeting_by_leaving_or_is_sorry_for_what_they_were_not_told(town):
    hello = Utterance("greet", speaker="Ava", to="Mia", facts={"notice": "it is raining"})
    assert "leave" not in [one.move for one in moves_of(town, "Mia", "Ava", hello)]
    story = replace(hello, move="tell", facts={"fact": "I sang", "when": "today"}, valence=-0.5)
    for invites, feeling in ((("outcome",), "interested"), ((), "sorry")):
        moves = moves_of(town, "Mia", "Ava", replace(story, invites=invites))
        assert [one.facts["feeling"] for one in moves if one.move == "remark"] == [feeling]


def test_how_it_turned_out_is_answered_from_the_time_that_had_an_outcome(town):
    mia = town.residents["Mia"]
    mia.short_term.clear()
    for outcome in ("", "they came up shining"):
        remember(town.ctx, mia, "event", "I scrubbed the trays.", 0.4, outcome=outcome)
        wait(town, 180)
    assert [one.outcome for one in mia.short_term] == ["", "they came up shining"]
    asked = Utterance("ask", speaker="Ava", to="Mia", subject="outcome of I scrubbed the trays.")
    assert [one.facts for one in moves_of(town, "Mia", "Ava", asked)] == [{"fact": "they came up shining"}]


def test_forgiving_ends_the_grudge_and_gives_back_most_of_the_liking(town):
    aiden = town.residents["Aiden"]
    before = aiden.tie("Ava").liking
    speak(town, "Ava", Utterance("insult"), "Aiden")
    speak(town, "Ava", Utterance("apologise"), "Aiden")
    speak(town, "Aiden", Utterance("forgive"), "Ava")
    assert deeds.grudge(aiden, "Ava") is deeds.guilt(town.residents["Ava"], "Aiden") is None
    assert aiden.tie("Ava").liking == pytest.approx(before, abs=0.05)
    assert chain(town, town.table("events", kind="reconciliation")[0]["id"]) == [
        "conversation",
        "quarrel",
        "reconciliation",
    ]


def test_what_a_witness_saw_becomes_a_claim_that_changes_a_hearers_tie(town):
    speak(town, "Ava", Utterance("insult"), "Aiden")
    ethan, _ = town.gather("park", "Ethan", "Mia")
    town.residents["Mia"].ties["Ethan"] = town.residents["Mia"].ties["Ava"]
    gossip = next(one for one in moves_of(town, "Mia", "Ethan") if one.move == "gossip")
    assert gossip.facts == {"claim": "Ava insulted Aiden", "source": "my own eyes"}
    speak(town, "Mia", gossip, "Ethan")
    assert chain(town, town.table("events", kind="claim_started")[0]["id"]) == [
        "conversation",
        "quarrel",
        "claim_started",
    ]
    belief = ethan.beliefs[gossip.claim]
    for belief.believes, lower in ((True, True), (False, False)):
        reputation.update(town.ctx, ethan, gossip.claim)
        assert (ethan.tie("Ava").liking < 0.099) == lower == (reputation.standing(town.ctx, ethan, "Ava") < 0)


def test_whoever_hears_a_story_about_themselves_holds_it_against_the_teller(town):
    speak(town, "Ava", Utterance("gossip", claim="Mia takes the spoons", about="Mia", valence=-0.6), "Aiden")
    assert deeds.grudge(town.residents["Mia"], "Ava").text == "Ava spread a story about Mia"


def test_a_rumour_is_not_told_back_and_goes_stale(town):
    aiden = town.residents["Aiden"]
    speak(town, "Ava", Utterance("gossip", claim=CLAIM), "Aiden", "Mia")
    aiden.beliefs[CLAIM].believes = True
    news.refresh(town.ctx, aiden, CLAIM)
    assert [name for name in ("Ava", "Mia", "Ethan") if news.worth_telling(town.ctx, aiden, name)] == [
        "Ethan"
    ]
    assert not news.worth_telling(town.ctx, aiden, "Ethan", ["Ethan", "Ava"])
    wait(town, 2 * DAY)
    assert not news.worth_telling(town.ctx, aiden, "Ethan")


def test_a_story_that_everyone_tells_is_less_worth_telling(town):
    aiden, interests = town.residents["Aiden"], []
    for teller in ("Ava", "Ava", "Mia"):
        speak(town, teller, Utterance("gossip", claim=CLAIM), "Aiden")
        aiden.beliefs[CLAIM].believes = True
        news.refresh(town.ctx, aiden, CLAIM)
        interests.append(news.interest(town.ctx, aiden, CLAIM))
    assert [one / interests[0] for one in interests] == pytest.approx([1, 1, 0.6], abs=0.02)


def test_the_source_that_is_named_is_the_real_teller(town):
    speak(town, "Ava", Utterance("gossip", claim=CLAIM), "Aiden")
    aiden, ava = town.residents["Aiden"], town.residents["Ava"]
    aiden.beliefs[CLAIM].believes = True
    news.refresh(town.ctx, aiden, CLAIM)
    told = [
        next(one for one in moves_of(town, *pair) if one.claim)
        for pair in (("Aiden", "Isabella"), ("Ava", "Lucas"))
    ]
    assert [one.facts.get("source") for one in told] == ["Ava", None]
    assert beliefs.stance(ava.beliefs[CLAIM])


@pytest.mark.parametrize(("own", "direction"), [(0.4, 1), (-0.8, -1)])
def test_an_argument_draws_a_near_view_in_and_drives_a_far_one_off(town, own, direction):
    town.residents["Ava"].attitudes["bridge"], town.residents["Aiden"].attitudes["bridge"] = 0.9, own
    speak(town, "Ava", Utterance("argue", attitude="bridge"), "Aiden")
    (row,) = town.table("attitudes", resident="Aiden", other="Ava")
    assert direction * (row["value"] - own) > 0


def test_comfort_relieves_stress_and_praise_earns_liking(town):
    aiden = town.residents["Aiden"]
    aiden.stress = 0.8
    speak(town, "Ava", Utterance("comfort"), "Aiden")
    liking = aiden.tie("Ava").liking
    speak(town, "Ava", Utterance("praise"), "Aiden")
    assert aiden.stress < 0.6
    assert aiden.tie("Ava").liking > liking


def test_a_mind_can_propose_a_gathering_of_its_own(town):
    picnic = Proposal("a picnic", "park", town.ctx.now + 300)
    speak(town, "Ava", Utterance("invite", proposal=picnic), "Aiden")
    (meeting,) = town.ctx.commons.meetings.values()
    speak(town, "Aiden", Utterance("accept", meeting=meeting.id), "Ava")
    (row,) = town.table("commitments")
    assert (row["resident"], row["to"], row["what"], row["status"]) == (
        "Aiden",
        "Ava",
        "go to Ava's picnic",
        "made",
    )
    speak(town, "Aiden", Utterance("decline", meeting=meeting.id), "Ava")
    assert town.table("commitments")[1]["status"] == "withdrawn"
    assert not town.residents["Aiden"].commitments


@pytest.mark.parametrize(
    "line",
    [
        Utterance("invite", proposal=Proposal("a ball", "the moon", 10**4)),
        Utterance("invite", proposal=Proposal("a ball", "park", 0)),
        Utterance("accept", meeting="unheard of"),
        Utterance("argue", attitude="taxes"),
        Utterance("campaign", candidate="Ava"),
        Utterance("gossip"),
    ],
)
def test_a_move_that_cannot_be_made_is_noted_and_changes_nothing(town, line):
    speak(town, "Ava", line, "Aiden")
    assert town.table("turns")[-1]["act"] == "remark"
    assert len(town.table("events", kind="infeasible_move")) == 1
    assert not town.ctx.commons.meetings


def test_an_unknown_act_is_refused_by_name(town):
    with pytest.raises(InputError, match="Did you mean 'apologise'"):
        speak(town, "Ava", Utterance("apologize"), "Aiden")


def test_hearers_remember_the_content_and_not_stray_words(town):
    speak(
        town, "Ava", Utterance("tell", "I burned down the bakery.", facts={"fact": "I lost a spoon"}), "Aiden"
    )
    assert town.residents["Aiden"].short_term[-1].text == "Ava told me: “I lost a spoon.”"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Jack broke a promise to come to Ida's supper", "you broke a promise to come to my supper"),
        ("Ida waters the milk", "I water the milk"),
        ("Jack is rude to Ida", "you are rude to me"),
        ("Jack tries to cheat Jackson", "you try to cheat Jackson"),
        ("Ida watches Jack's house", "I watch your house"),
    ],
)
def test_a_sentence_is_put_in_the_speakers_view(text, said):
    assert in_view(text, "Ida", "Jack") == said


def test_what_was_heard_is_turned_round():
    assert about_listener("I helped you find my hat") == "you helped me find your hat"
    assert about_listener("you were kind when I was ill") == "I was kind when you were ill"


def test_a_residents_own_words_for_a_plan_are_reported_of_them():
    assert about_them("treat myself to a trip down the mine") == "treat themselves to a trip down the mine"
    town = Town(residents=2, start="10:00")
    proposal = Proposal("mend my boat", "park", town.ctx.now + 120, kind="favour")
    gatherings.arrange(town.ctx, town.residents["Ava"], proposal)
    assert (
        town.advance(1)
        .table("events", kind="favour_planned")[0]["text"]
        .startswith("Ava needs help to mend their boat")
    )
