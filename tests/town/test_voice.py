import re
from dataclasses import replace

import pytest

from oddville.agents.social.content import FACTS, Content
from oddville.agents.voice import adapters, checks
from oddville.agents.voice.building import build
from oddville.agents.voice.guessing import likely_words
from oddville.agents.voice.lines import Cue, written_lines
from oddville.agents.voice.speaking import say, spoken_words
from oddville.agents.voice.straying import strays
from oddville.common.errors import InputError
from oddville.models.edits import check_edits, locate
from oddville.models.interface import DEFAULT_MODEL, UNSTEERED, Edit, ModelInfo, Reply, Steering
from oddville.runs.calls import call_row
from tests.doubles import FakeModel, text_of
from tests.town.towns import Town

GOSSIP = Content("gossip", {"claim": "The ferry is late", "source": "Grace"})
INVITE = Content("invite", {"what": "my picnic", "place": "in the park", "when": "tomorrow at five"})
KNOWN = checks.Known({"Ava", "Aiden", "Grace", "Ethan"}, ["the park", "the café"])
ADAPTER, DIAL = (Steering((Edit(name, name, 1.0),)) for name in ("voice", "dial"))


class Scripted(FakeModel):
    def __init__(self, *lines):
        super().__init__()
        self.lines = list(lines)

    def _reply(self, request):
        return Reply(text=self.lines.pop(0))


def spoken(content, *lines, adapter=UNSTEERED, times=1):
    town = Town(Scripted(*lines), residents=4)
    town.ctx.steering_for = lambda targets: adapter if targets == adapters.VOICE else DIAL
    town.residents["Ava"].biases["bandwagon"] = 3.0
    me = town.ctx.view(town.residents["Ava"])
    return [town.do(say(me, content, "Aiden", [])) for _ in range(times)][-1], town.model.requests


@pytest.mark.parametrize(
    ("content", "line", "wrong", "missing"),
    [
        (GOSSIP, "Aiden, Grace says the ferry is late.", [], []),
        (GOSSIP, "I heard it from Ava: the ferry is late.", ["Ava"], ["Grace"]),
        (GOSSIP, "Aiden told me the ferry is late.", ["Aiden"], ["Grace"]),
        (GOSSIP, "By the grace of luck, the ferry is late.", [], ["Grace"]),
        (INVITE, "Good morning! My picnic is tomorrow at five in the park.", [], []),
        (INVITE, "My picnic is tomorrow at seven in the park.", ["seven"], ["five"]),
        (INVITE, "My picnic is today at five in the park.", ["today"], ["tomorrow"]),
        (INVITE, "My picnic is tomorrow at five at the cafe.", ["cafe"], ["in the park"]),
    ],
)
def test_names_places_and_times_are_checked(content, line, wrong, missing):
    assert checks.check(line, Cue(content, "", "Aiden"), KNOWN) == checks.Faults(wrong, missing)


def test_a_sound_line_takes_one_request_with_the_adapter_beside_the_dials():
    words, (request,) = spoken(GOSSIP, " Grace says the ferry is late.", adapter=ADAPTER)
    assert words == "Grace says the ferry is late."
    assert request.steering == ADAPTER + DIAL
    assert len(text_of(request)) < 120


def test_a_wrong_line_is_tried_again_and_never_spoken():
    assert spoken(GOSSIP, "Ava says it is late.", "Grace says it is late.")[0] == "Grace says it is late."
    assert spoken(GOSSIP, "Ava says it is late.", "Ethan says it is late.")[0] == ""


def test_only_a_model_with_an_adapter_is_held_to_its_content():
    free, plain = (
        "Grace (of all people) swears on my cat that the ferry is late!",
        "Grace says the ferry is late.",
    )
    words, (request,) = spoken(GOSSIP, free)
    assert words == free
    assert [message.role for message in request.messages].count("assistant") == 2
    assert spoken(GOSSIP, free, plain, adapter=ADAPTER)[0] == plain


def test_a_denial_has_to_deny():
    deny, flat = Content("deny", {"claim": "The ferry is late"}), "The ferry is late."
    assert spoken(deny, flat, "The ferry is not late.")[0] == "The ferry is not late."
    assert spoken(deny, flat, flat, flat, adapter=ADAPTER)[0] == ""


def test_a_line_just_heard_in_town_is_tried_again():
    same, fresh = "Grace says the ferry is late.", "Grace told me the ferry is late."
    assert spoken(GOSSIP, same, same, fresh, adapter=ADAPTER, times=2)[0] == fresh


def test_a_cut_off_line_keeps_only_whole_sentences():
    assert spoken_words(Reply(text=" Good day. I was about to", truncated=True)) == "Good day."
    assert spoken_words(Reply(text="I was about to", truncated=True)) == ""


def test_the_written_lines_cover_every_move_and_pass_their_own_check():
    lines = written_lines()
    assert {line.cue.content.move for line in lines} >= {*FACTS, "think", "diary", "reply", "unknown", "hear"}
    for line in lines:
        assert not checks.check(line.words, line.cue, checks.Known({line.cue.listener} - {""})).wrong, line
        allowed = [key.rstrip("?") for key in FACTS.get(line.cue.content.move, line.cue.content.facts)]
        assert set(line.cue.content.facts) <= set(allowed), line
    assert strays("Grace says the ferry sank at the hospital.", Cue(GOSSIP, "", "Aiden"))


def test_the_written_lines_name_no_bundled_resident():
    written = " ".join(f"{line.words} {line.cue}" for line in written_lines())
    assert not set(re.findall(r"\w+", written)) & set(Town(residents=28).residents)


def test_a_run_goes_on_with_the_adapter_that_it_began_with(tmp_path, monkeypatch):
    torch = pytest.importorskip("torch")
    from oddville.steering.store import write_tensors

    monkeypatch.setenv("ODDVILLE_CACHE", str(tmp_path))
    info = ModelInfo("someone/model", "abcdef123456")
    assert adapters.adapter_for(info) == UNSTEERED
    path = adapters.built_folder(info) / "one.safetensors"
    write_tensors(path, {"0.shift": torch.ones(2)}, {"model": info.name, "revision": info.revision})
    first = adapters.adapter_for(info)
    recorded = Steering((replace(first.edits[0], path=""),))
    assert adapters.adapter_for(info, recorded) == first
    assert adapters.adapter_for(info, UNSTEERED) == UNSTEERED
    path.unlink()
    with pytest.raises(InputError, match="began with the voice adapter"):
        adapters.adapter_for(info, recorded)


@pytest.mark.parametrize("model", ["none", "openai:gpt-4o"])
def test_only_a_local_model_is_trained(model):
    with pytest.raises(InputError, match="Only a local model"):
        build(model, 1)


def test_the_default_model_has_a_bundled_adapter(tmp_path, monkeypatch):
    monkeypatch.setenv("ODDVILLE_CACHE", str(tmp_path))
    info = ModelInfo(DEFAULT_MODEL, "a10cc1512eabd3dde888204e902eca88bddb4951")
    adapter = adapters.adapter_for(info)
    check_edits(adapter, info)
    assert locate(adapter.edits[0].path).stat().st_size <= 12e6


def test_the_adapter_loses_a_sentence_that_it_made_up_and_needs_no_second_try():
    words, requests = spoken(GOSSIP, "Grace says the ferry is late. I wish I hadn't!", adapter=ADAPTER)
    assert (words, len(requests)) == ("Grace says the ferry is late.", 1)
    taught = "Have you heard? Grace says the ferry is late."
    assert spoken(GOSSIP, taught, adapter=ADAPTER)[0] == taught


@pytest.mark.parametrize(
    ("content", "line"),
    [
        (
            Content("accept", {"what": "your picnic", "when": "today"}),
            "Sorry, I can't come to your picnic today.",
        ),
        (Content("apologise", {"why": "I was rude to you"}), "I was rude to you!"),
        (Content("doubt", {"claim": "it is not true that the ferry is late"}), "I doubt the ferry is late."),
        (Content("remark", {"feeling": "sorry", "on": "you lost your hat"}), "I'm glad you lost your hat!"),
    ],
)
def test_a_line_that_turns_its_move_round_strays(content, line):
    assert strays(line, Cue(content, "", "Aiden"))


def test_a_line_that_strays_far_in_every_try_is_unspoken():
    wild = "Grace says the ferry is late for its own birthday cake."
    assert spoken(GOSSIP, wild, wild, wild, adapter=ADAPTER)[0] == ""


def test_the_likely_phrases_hold_this_content_and_are_not_recorded():
    _, (request,) = spoken(GOSSIP, "Grace says the ferry is late.", adapter=ADAPTER)
    assert " I heard from Grace that the ferry is late.\n" in request.likely
    assert call_row(0, 0, request) == call_row(0, 0, replace(request, likely=()))
    unset = call_row(0, 0, replace(request, sampled_tokens=None, favour=None))["request"]
    assert not {"sampled_tokens", "favour"} & unset.keys()


def test_the_likely_phrases_suit_the_sort_of_content():
    def likely(move, **facts):
        return likely_words(Cue(Content(move, facts), "", "Aiden"))

    greetings = likely("greet", notice="you are here to wax your skis")
    assert " Hello, Aiden. Here to wax your skis?\n" in greetings
    assert all("to wax your skis" in line for line in greetings)
    assert not any("read" in line for line in likely("gossip", claim="the ferry is late", source="Grace"))
    assert any("read" in line for line in likely("gossip", claim="the ferry is late", source="a notice"))


def test_a_line_that_was_said_of_late_is_not_favoured_again():
    cue, said = Cue(GOSSIP, "", "Aiden"), "I heard from Grace that the ferry is late."
    assert set(likely_words(cue)) - set(likely_words(cue, lambda words: words == said)) == {f" {said}\n"}


def test_an_acceptance_that_accepts_nothing_is_unspoken():
    bare = "Your quiz, today at nine?"
    content = Content("accept", {"what": "your quiz", "when": "today at nine"})
    assert spoken(content, bare, bare, bare, adapter=ADAPTER)[0] == ""


def test_only_quotation_marks_around_the_whole_line_are_dropped():
    assert spoken_words(Reply(text=' "It was late."')) == "It was late."
    assert spoken_words(Reply(text=' His first word was "worm."')) == 'His first word was "worm."'
