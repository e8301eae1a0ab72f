"""A visitor's line: its details, its reading, its effect and its answer."""

import asyncio
import re

import pytest

from oddville.agents.visitor.reading import Scene, read_line
from oddville.agents.visitor.replying import Exchange, Heard, reply
from oddville.models.interface import ModelInfo, Reply, Scores
from oddville.models.rounds import run_tasks
from oddville.runs import wording
from oddville.runs.forking import later_inputs
from oddville.runs.running import is_complete
from oddville.server.access import Access
from oddville.server.director import ModelChoice
from oddville.world.clock import HOUR
from tests import reader
from tests.doubles import FakeModel, text_of
from tests.server.serving import FIRST_WORDS, PATIENCE, Server, wait_until
from tests.server.viewers import until, viewing
from tests.town import towns

PLACES = {"cafe": "the café", "library": "the library", "park": "the park"}
SCENE = Scene("Ava", ["Ava", "Grace"], PLACES, {}, ["The mill is closing"], 11 * HOUR, 0)


class Scripted(FakeModel):
    """Says Yes to questions with one of `yes` in them, picks `picks`, and writes by the prompt's opening."""

    def __init__(self, yes=(), picks=(), writes=None):
        super().__init__()
        self.yes, self.picks, self.writes = yes, picks, writes or {}

    def _scores(self, request):
        question = request.messages[-1].content.split("\n")[1]
        wanted = {
            *self.picks,
            "Something else",
            "Something about the listener",
            "Yes" if any(word in question for word in self.yes) else "No",
        }
        logprobs = tuple(0.0 if option in wanted else -20.0 for option in reader.listed(request))
        return Scores(logprobs=logprobs, lengths=(1,) * len(logprobs))

    def _reply(self, request):
        return Reply(text=next((text for key, text in self.writes.items() if key in request.prefill), ""))


def read(line, **script):
    return run_tasks(Scripted(**script), [read_line(line, SCENE, True)])[0].fields


def test_a_line_that_passes_no_narrow_question_is_small_talk():
    assert (read("Nice town.")["move"], read("Do you like it?")["move"]) == ("remark", "ask")


def test_a_denial_takes_the_claim_that_the_model_picks_or_else_its_own():
    known = read("No, it stays open!", yes=["not true"], picks=["The mill is closing"])
    assert (known["move"], known["claim"]) == ("deny", "The mill is closing")
    script = {"picks": ["Some other story", "Badly"], "writes": {"rumour": "Grace poisoned the soup."}}
    new = read("Grace never poisoned the soup", yes=["not true"], **script)
    assert (new["claim"], new["about"], new["valence"]) == ("Grace poisoned the soup", "Grace", -0.7)


@pytest.mark.parametrize(
    ("day", "clock", "moment"),
    [
        ("The day after tomorrow", "07:30", (3, "07:30")),
        ("On Friday", "2:30 pm", (5, "14:30")),
        ("Today or tonight", "2:30", (1, "14:30")),
        ("It does not say", "09:00", (2, "09:00")),
        ("Today or tonight", "after lunch", (1, "15:00")),
    ],
)
def test_an_invitation_has_the_place_and_time_that_the_model_read(day, clock, moment):
    line = "I just left the library, come to the park (Friday?)"
    fields = read(
        line,
        yes=["invite"],
        picks=[day, "the park", "The afternoon"],
        writes={"digits": clock, "invited": "a picnic"},
    )
    assert (fields["name"], fields["place"], fields["on_day"], fields["starts"]) == (
        "a picnic",
        "park",
        *moment,
    )


def test_a_reading_changes_nothing_and_a_corrected_one_is_a_logged_input(live):
    line = "I heard that Grace waters the milk"
    reading = live.post("talk/reading", {"resident": "ava", "text": line})
    assert reading["chances"][reading["event"]["move"]] >= 0.5 and later_inputs(live.reader, 0) == []
    event = {key: reading["event"][key] for key in ("kind", "to", "text")} | {
        "claim": "Grace waters the milk"
    }
    said = live.post("talk", {"event": event | {"move": "gossip"}})
    (belief,) = live.reader.rows("beliefs", said["tick"] - 1, said["tick"], "Ava")
    assert (belief["claim"], belief["told_by"]) == (event["claim"], "the visitor")
    assert f"{belief['belief']:.0%}" in said["effects"][0] and len(later_inputs(live.reader, 0)) == 1
    assert [one["question"] for one in live.get("interviews")] == [line]


@pytest.mark.parametrize(("local", "dtype", "reads_ahead"), [(True, "int8", True), (False, "", False)])
def test_typing_has_a_local_model_read_what_the_reply_begins_with(live, local, dtype, reads_ahead):
    def briefings():
        asked = live.model.requests
        return [one.messages[0].content for one in asked if "with a visitor" in one.messages[0].content]

    live.model.info = ModelInfo("fake", local=local, dtype=dtype)
    live.post("talk/typing", {"resident": "ava"})
    assert len(briefings()) == reads_ahead and later_inputs(live.reader, 0) == []
    live.post("talk", {"event": {"kind": "say", "to": ["Ava"], "text": "Fine day.", "move": "remark"}})
    first, last = briefings()[0], briefings()[-1]
    # The town plays on, so only who they are is sure to be the same. Their memory of the line comes late.
    assert first.splitlines()[:2] == last.splitlines()[:2]
    assert last.rindex("whom you know") < last.index("Fine day.")
    assert live.refusal("talk/typing", {"resident": "Nobody"})[0] == 400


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
    # A second try, which depends on the tick, is worded otherwise.
    asked = next(one for one in live.model.requests if one.purpose == "visitor/reply")
    assert ("Accept the invitation" if accepted else "Say no") in asked.messages[-1].content


def test_the_resident_hears_the_visitors_own_words_and_keeps_the_thread(live):
    def say(text):
        return live.post("talk", {"event": {"kind": "say", "to": ["Ava"], "text": text}})

    first = say("I'm Sam. Lovely place you have here.")
    for number in range(12):
        say(f"Line {number}.")
    heard = text_of([one for one in live.model.requests if one.purpose == "visitor/reply"][-1])
    assert (
        heard.index("Lovely place you have here") < heard.rindex(first["answer"]) < heard.rindex("Line 11.")
    )
    kept = [
        row["text"] for row in live.reader.rows("memories", resident="Ava") if row["about"] == "the visitor"
    ]
    assert kept[0] == "A visitor said to me: “I'm Sam. Lovely place you have here.”"
    assert not [row for row in live.reader.rows("beliefs") if row["told_by"] == "the visitor"]


def test_invitations_to_two_places_at_one_hour_are_two_gatherings(live):
    for place in ("park", "cafe"):
        event = {
            "kind": "say",
            "to": ["Ava"],
            "text": "Come!",
            "move": "invite",
            "name": "tea",
            "place": place,
        }
        live.post("talk", {"event": event | {"on_day": 2, "starts": "15:00"}})
    planned = [row["data"] for row in live.reader.rows("events") if row["kind"] == "gathering_planned"]
    assert [one["place"] for one in planned if one["name"] == "tea"] == ["park", "cafe"]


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


def test_with_no_model_an_intention_is_planted_in_the_phrasebooks_words(tmp_path):
    with Server(tmp_path, choice=ModelChoice("none")) as server:
        server.begin(towns.setup(residents=2, start="09:00"))
        typed = "Throw a harvest supper at the café tomorrow at six"
        reading = server.post("talk/reading", {"kind": "intention", "resident": "Ava", "text": typed})
        event = {key: reading["event"][key] for key in ("kind", "to", "place", "starts")}
        event |= {"host": "a harvest supper", "on_day": 2}
        said = server.post("talk", {"event": event, "typed": typed})
        assert (reading["chances"], said["source"], said["question"]) == ({}, "phrasebook", typed)
        (planned,) = (row for row in server.reader.rows("events") if row["kind"] == "gathering_planned")
        assert (planned["data"]["name"], planned["data"]["starts"]) == ("a harvest supper", 33 * HOUR)
        assert server.refusal("talk", {"event": {"kind": "weather", "value": "rain"}})[0] == 400


def test_a_watched_town_is_worded_to_its_end_and_a_viewer_is_sent_the_words(tmp_path):
    async def watch(server):
        async with viewing(server) as viewer:
            await viewer.play_to(server, 89)
            await until(lambda: not wording.waiting(server.reader) and not server.runner.showing.finishing)
            await viewer.watch(server, 0, 60, epoch=2)
            await until(lambda: viewer.updates[-1]["epoch"] == 2 and viewer.chunks[-1]["last"] == 89)
            opening = max(number for number, chunk in enumerate(viewer.chunks) if chunk["opening"])
            return [line for chunk in viewer.chunks[opening:] for line in chunk["utterances"]]

    with Server(tmp_path) as server:
        server.begin(towns.setup(residents=20, start="17:00", hours=1.5))
        shown = {line["text"] for line in asyncio.run(watch(server))}
        by_model = {row["text"] for row in server.reader.rows("utterances") if row["source"] == "model"}
        assert by_model and by_model <= shown
        assert is_complete(server.reader)


def test_only_the_owner_is_sent_a_reply_while_it_is_written(tmp_path):
    async def watch(server):
        async with viewing(server, token="sesame") as owner, viewing(server) as guest:
            server.model.may_write.clear()
            line = {"event": {"kind": "say", "to": ["Ava"], "text": "Hello."}}
            said = asyncio.create_task(asyncio.to_thread(server.post, "talk", line))
            await until(lambda: owner.updates and owner.updates[-1]["status"]["saying"])
            assert owner.updates[-1]["status"]["saying"] == {"resident": "Ava", "text": FIRST_WORDS}
            server.model.may_write.set()
            assert (await said)["answer"]
            await until(lambda: not owner.updates[-1]["status"]["saying"])
            assert guest.updates and not any(update["status"]["saying"] for update in guest.updates)

    with Server(tmp_path, access=Access(token="sesame"), lead=1) as server:
        asyncio.run(watch(server.begin(towns.setup(residents=1, start="09:00"))))


def test_wording_gives_way_to_a_job_and_is_finished_afterwards(tmp_path):
    with Server(tmp_path, lead=200) as server:
        server.model.may_write.clear()
        server.begin(towns.setup(residents=20, start="17:00", hours=1))
        assert server.model.has_written.wait(PATIENCE)
        assert server.runner.call(lambda: wording.waiting(server.reader)).result(PATIENCE) > 0
        server.model.may_write.set()
        wait_until(lambda: is_complete(server.reader))
        assert not server.runner.showing.failure and not wording.waiting(server.reader)


@pytest.mark.parametrize(("read", "is_told"), [("suki.", True), ("None", False), ("Bo", False)])
def test_a_name_that_was_given_at_the_start_stands_beside_each_later_line(read, is_told):
    town = towns.Town(
        Scripted([], writes={"The stranger's own name": read, "Ava": "Of course."}), residents=1
    )
    thread = [Exchange(0, "hey, suki here", "Hello."), *[Exchange(0, "Nice day.", "Yes.")] * 12]
    town.do(reply(town.ctx.view(town.residents["Ava"]), Heard("Who am I?", "ask"), thread))
    assert re.findall("name is (.*)", town.model.requests[-1].messages[-1].content) == ["Suki."] * is_told


def test_a_name_keeps_the_capitals_that_it_was_given_with():
    town = towns.Town(Scripted([], writes={"own name": "McKay", "Ava": "Of course."}), residents=1)
    town.do(reply(town.ctx.view(town.residents["Ava"]), Heard("Bye."), [Exchange(0, "I'm McKay.", "Hi.")]))
    assert "name is McKay." in town.model.requests[-1].messages[-1].content
