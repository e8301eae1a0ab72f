"""A visitor's line: its details, its reading, its effect and its answer."""

import pytest

from oddville.agents.visitor import details
from oddville.agents.visitor.reading import Scene, read_line
from oddville.models.rounds import run_tasks
from oddville.runs.forking import later_inputs
from oddville.server.director import ModelChoice
from oddville.world.clock import HOUR
from tests.doubles import FakeEmbedder, FakeModel
from tests.server.serving import Server
from tests.town import towns

PLACES = {"cafe": "the café", "town_hall": "the town hall", "park": "the park"}


@pytest.mark.parametrize(
    ("line", "day", "starts"),
    [
        ("Come along", 1, "18:00"),
        ("tomorrow at five", 2, "17:00"),
        ("at 10", 2, "10:00"),
        ("tonight at 10", 1, "22:00"),
        ("on Friday, 7:30pm", 5, "19:30"),
        ("Monday morning", 8, "10:00"),
        ("at 07:15 tomorrow", 2, "07:15"),
        ("at 12 pm", 1, "12:00"),
        ("bring 3 apples at 19:00", 1, "19:00"),
    ],
)
def test_a_time_is_read_as_people_say_it(line, day, starts):
    assert details.time_in(line, 11 * HOUR, 0) == {"on_day": day, "starts": starts}


@pytest.mark.parametrize(
    ("line", "occasion", "place"),
    [
        ("Come to my birthday party at the Cafe tomorrow", "a birthday party", "cafe"),
        ("Come to the park for an evening walk!", "an evening walk", "park"),
        ("Let's have lunch", "lunch", None),
        ("Meet me at the town hall", "a get-together", "town_hall"),
    ],
)
def test_an_occasion_is_told_from_its_place(line, occasion, place):
    assert (details.occasion_in(line, PLACES), details.place_in(line, PLACES)) == (occasion, place)


def test_a_denial_finds_its_claim_and_an_opposite_claim_is_not_taken_for_it(monkeypatch):
    def claim_read(line, move):
        def sure(*_):
            return {move: 1.0}
            yield

        monkeypatch.setattr("oddville.agents.visitor.reading.sort", sure)
        scene = Scene("Ava", ["Ava"], PLACES, {}, ["The mill is closing"], 0, 0)
        return run_tasks(FakeModel(), [read_line(line, scene, FakeEmbedder().embed)])[0].fields["claim"]

    assert claim_read("No, the old mill isn't closing!", "deny") == "The mill is closing"
    assert claim_read("Did you hear that the mill is not closing?", "gossip") == "The mill is not closing"


def test_a_reading_changes_nothing_and_a_corrected_one_is_a_logged_input(live):
    line = "I heard that Grace waters the milk"
    reading = live.post("talk/reading", {"resident": "ava", "text": line})
    assert sum(reading["chances"].values()) == pytest.approx(1) and later_inputs(live.reader, 0) == []
    event = {key: reading["event"][key] for key in ("kind", "to", "text", "claim", "about")}
    assert (event["claim"], event["about"]) == ("Grace waters the milk", "Grace")
    said = live.post("talk", {"event": event | {"move": "gossip"}})
    (belief,) = live.reader.rows("beliefs", said["tick"] - 1, said["tick"], "Ava")
    assert (belief["claim"], belief["told_by"]) == (event["claim"], "the visitor")
    assert f"{belief['belief']:.0%}" in said["effects"][0] and len(later_inputs(live.reader, 0)) == 1
    assert [one["question"] for one in live.get("interviews")] == [line]


def test_the_reply_is_to_say_what_the_resident_really_decided(live):
    event = {
        "kind": "say",
        "to": ["Ava"],
        "text": "Come!",
        "move": "invite",
        "name": "a picnic",
        "place": "park",
    }
    said = live.post("talk", {"event": event})
    (choice,) = (row for row in live.reader.rows("choices", resident="Ava") if row["kind"] == "gathering")
    accepted = choice["outcome"]["accepted"]
    assert said["effects"][-1] == ("Ava means to come." if accepted else "Ava does not mean to come.")
    asked = next(
        one for one in reversed(live.model.requests) if "your picnic" in str(one.messages) + one.prefill
    )
    assert ("accept" if accepted else "decline") in (str(asked.messages[-1]) + asked.prefill).lower()


@pytest.mark.parametrize(
    "move", ["remark", "ask", "deny", "argue", "praise", "apologise", "complain", "insult"]
)
def test_every_move_gets_its_exchange(talkative, move):
    event = {
        "kind": "say",
        "to": ["Ava"],
        "text": "Well now.",
        "move": move,
        "claim": "It is so",
        "attitude": "bridge",
    }
    before = len(talkative.model.requests)
    said = talkative.post("talk", {"event": event})
    assert (said["move"], said["silent"], said["kept"]) == (move, False, True)
    assert len(talkative.model.requests) > before


@pytest.fixture(scope="module")
def talkative(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("talkative"), lead=1) as server:
        attitudes = {"bridge": {"statement": "The town should build a bridge"}}
        yield server.begin(towns.setup(residents=1, start="09:00", attitudes=attitudes))


def test_with_no_model_an_intention_is_planted_without_words(tmp_path):
    with Server(tmp_path, choice=ModelChoice("none")) as server:
        server.begin(towns.setup(residents=2, start="09:00"))
        typed = "Throw a harvest supper at the café tomorrow at six"
        reading = server.post("talk/reading", {"kind": "intention", "resident": "Ava", "text": typed})
        event = {key: reading["event"][key] for key in ("kind", "to", "host", "place", "on_day", "starts")}
        said = server.post("talk", {"event": event, "typed": typed})
        assert (reading["chances"], said["answer"], said["question"]) == ({}, None, typed)
        (planned,) = (row for row in server.reader.rows("events") if row["kind"] == "gathering_planned")
        assert (planned["data"]["name"], planned["data"]["starts"]) == ("a harvest supper", 33 * HOUR)
        assert server.refusal("talk", {"event": {"kind": "weather", "value": "rain"}})[0] == 400
