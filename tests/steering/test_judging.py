import json
import math

import pytest

from oddville.agents.judging import judgement, mood_uptake
from oddville.common.errors import InputError
from oddville.models.interface import Scores
from oddville.runs import calls
from oddville.runs.audit import audit_run
from oddville.steering.dials import reach, restored, steering_for
from oddville.steering.mirrors import mirrors
from oddville.steering.names import built_in_dials
from oddville.steering.store import Store
from oddville.steering.testbeds import TOWN, bundled
from oddville.steering.town import Dilemma
from tests.doubles import FakeModel, text_of
from tests.steering.follower import Follower
from tests.town.towns import CLAIM, Town, run


class Reader(Follower):
    """Follows the crowd by its words in any prompt, and twice as hard in a vote."""

    def _scores(self, request):
        text = text_of(request)
        cues = {"said it is true": 1, "said it is false": -1, "people choose A": 1, "people choose B": -1}
        cues |= {"sound cheerful": 1, "sound gloomy": -1}
        side = sum(each for words, each in cues.items() if words in text)
        if not side:
            return super()._scores(request)
        turn = sum(edit.coefficient for edit in request.steering.edits)
        first = 1 / (1 + math.exp(-0.4 - side * turn * (6 if "Vote" in text else 3)))
        return Scores(logprobs=(math.log(first), math.log(1 - first)), lengths=(1, 1))


class Keen(FakeModel):
    def _scores(self, request):
        return Scores(logprobs=(0.0, -2.0) if "A: Go." in text_of(request) else (-2.0, 0.0), lengths=(1, 1))


def test_a_judgement_leans_to_the_same_option_in_either_order():
    town = Town(Keen(), residents=3, start="10:00")
    me = town.ctx.view(town.residents["Ava"])
    dilemma = Dilemma("There is a picnic", "go", "stay", speaker="Aiden", known=("You like picnics.",))
    judged = [town.do(judgement(me, dilemma, f"picnic {number}")) for number in range(8)]
    assert {each.swapped for each in judged} == {False, True}
    assert {each.lean for each in judged} == {2.0}
    asked = text_of(town.model.requests[-1])
    assert "Aiden" in asked
    assert "You like picnics." in asked


def test_a_failed_call_is_no_judgement():
    town = Town(FakeModel(fails=lambda request: True), residents=1)
    assert town.do(judgement(town.ctx.view(town.residents["Ava"]), Dilemma("Lunch", "a", "b"), "k")) is None


def test_bandwagon_sets_how_far_a_mood_passes():
    town = Town(Reader().with_edits(), residents=1)
    town.ctx.steering_for = lambda targets: steering_for(targets, town.model)
    ava, uptake = town.residents["Ava"], {}
    for target in (None, 1.2, 2.0, 3.2):
        ava.biases["bandwagon"] = target
        uptake[target] = town.do(mood_uptake(town.ctx, ava))
    assert uptake == pytest.approx({None: 1, 1.2: -1, 2.0: 0, 3.2: 2}, abs=0.1)
    town.model.rounds.clear()
    town.do(mood_uptake(town.ctx, ava))
    assert not town.model.rounds


@pytest.mark.parametrize("bias", built_in_dials())
def test_an_audit_mirrors_a_prompt_as_the_testbeds_do(bias):
    for testbed in (each for each in bundled(bias, TOWN) if each.judgement not in ("mood", "offer")):
        for number in range(len(testbed.items)):
            item, mirror = (testbed.request(number, side) for side in (1, -1))
            found = mirrors(item.purpose, item.messages[-1].content)[bias]
            assert (found.text, found.for_first) == (mirror.messages[-1].content, True)
            assert not mirrors(item.purpose, found.text)[bias].for_first
            assert bias not in mirrors(item.purpose, testbed.request(number, 0).messages[-1].content)


def test_an_audit_finds_the_index_that_held_and_not_the_target(tmp_path):
    model = Reader().with_edits()
    keys = {"hours": 0.2, "biases": {"bandwagon": 3.2}, "events": [{"kind": "rumour", "claim": CLAIM}]}
    reader = run(tmp_path / "run", model, **keys)
    found = audit_run(reader, lambda _: model, size=3)["bandwagon"]
    assert (found["target"], found["judgements"], found["parts"][0]["kind"]) == (3.2, 3, "belief")
    assert found["balanced"] == pytest.approx(3.2, abs=0.05)
    assert audit_run(reader, lambda _: Follower())["bandwagon"]["balanced"] < 2.7
    for edit in Store(model.info).folder.glob("*.safetensors"):
        edit.unlink()
    with pytest.raises(InputError, match="not on this machine"):
        audit_run(reader, lambda _: model)


def test_a_recorded_edit_is_found_again_by_its_hash(follower):
    steering = steering_for({"framing": 3.0}, follower)
    recorded = calls.recorded_steering(json.loads(json.dumps(calls.steering_record(steering))))
    assert calls.steering_record(restored(recorded, follower.info)) == calls.steering_record(steering)


def test_reach_is_known_only_once_it_is_measured(follower):
    assert reach(follower.info, "framing") is None
    steering_for({"framing": 3.0}, follower)
    for end in reach(follower.info, "framing"):
        assert steering_for({"framing": end}, follower)
