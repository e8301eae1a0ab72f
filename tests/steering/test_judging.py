import json
from dataclasses import replace
from pathlib import Path

import pytest

from oddville.agents.judging import judgement, mood_uptake
from oddville.common.errors import InputError
from oddville.models.interface import Mirror, Scores
from oddville.runs import calls
from oddville.runs.audit import audit_run
from oddville.runs.reader import RunReader
from oddville.steering.dials import reach, restored, steering_for
from oddville.steering.names import built_in_dials
from oddville.steering.testbeds import TOWN, bundled
from oddville.steering.town import SURENESS, Dilemma
from tests.doubles import FakeModel, text_of
from tests.steering.follower import Follower, Reader, cues_in
from tests.town.towns import CLAIM, Town, run


class Keen(FakeModel):
    def _scores(self, request):
        return Scores(logprobs=(0.0, -2.0) if "A. Go." in text_of(request) else (-2.0, 0.0), lengths=(1, 1))


def test_a_judgement_leans_to_the_same_option_in_either_order():
    town = Town(Keen(), residents=3, start="10:00")
    me = town.ctx.view(town.residents["Ava"])
    dilemma = Dilemma("There is a picnic", "go", "stay", known=("You like picnics.",))
    judged = [town.do(judgement(me, dilemma, f"picnic {number}")) for number in range(8)]
    assert {each.swapped for each in judged} == {False, True}
    assert [each.lean for each in judged] == pytest.approx([2 / SURENESS] * 8)
    asked = text_of(town.model.requests[-1])
    assert me.resident.who in asked
    assert "You like picnics." in asked


def test_a_failed_call_is_no_judgement():
    town = Town(FakeModel(fails=lambda request: True), residents=1)
    assert town.do(judgement(town.ctx.view(town.residents["Ava"]), Dilemma("Lunch", "a", "b"), "k")) is None


@pytest.mark.parametrize("model", [Reader, lambda: Follower().with_edits()])
def test_bandwagon_sets_how_far_a_mood_passes(model):
    town = Town(model(), residents=1)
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
def test_a_mirror_turns_one_cue_and_leaves_the_rest(bias):
    for testbed in bundled(bias, TOWN):
        for number in range(len(testbed.items)):
            item, mirror = (testbed.request(number, side) for side in (1, -1))
            alone = item.mirrors[bias].alone
            assert item.mirrors[bias] == Mirror(mirror.messages, True, alone)
            assert mirror.mirrors[bias] == Mirror(item.messages, False, alone[::-1])
            shown = [cues_in(replace(item, messages=each)) for each in alone]
            assert shown in ([], [{bias: 1}, {bias: -1}])
            assert cues_in(item)[bias] == 1
            assert cues_in(mirror) == cues_in(item) | {bias: -1}
            assert bias not in testbed.request(number, 0).mirrors


EVENTS = [
    {"kind": "rumour", "claim": CLAIM},
    {"kind": "advice", "text": "eat chalk", "crowd": "for"},
    {"kind": "vote", "proposal": "paint the hall", "hours": 0.5, "poll": "against"},
]


@pytest.mark.parametrize("model", [Reader, lambda: Follower().with_edits()])
def test_an_audit_finds_the_target_in_each_kind_of_judgement_from_the_record_alone(tmp_path, model):
    reader = run(tmp_path / "run", model(), hours=0.6, biases={"bandwagon": 3.2}, events=EVENTS)
    found = audit_run(reader, lambda _: pytest.fail("The run has every mirror."), size=3)
    parts = {part["kind"]: part["balanced"] for part in found["bandwagon"]["parts"]}
    assert parts == pytest.approx(dict.fromkeys(("belief", "advice", "vote"), 3.2), abs=0.1)
    assert list(found) == ["bandwagon"]


def test_an_audit_of_a_run_with_no_dial_asks_the_model_for_the_mirrors(tmp_path):
    reader = run(tmp_path / "run", Reader(), hours=0.2, events=EVENTS[:1])
    same, other = (audit_run(reader, lambda _, m=model: m)["bandwagon"] for model in (Reader(), Reader(-2)))
    assert same["target"] is None
    assert same["balanced"] == pytest.approx(2.4, abs=0.1)
    assert other["balanced"] == pytest.approx(2)


def test_a_run_that_logged_no_cues_is_refused():
    with pytest.raises(InputError, match="did not log a judgement's cues"):
        audit_run(RunReader(Path(__file__).parents[1] / "fixtures/format-2/run"), lambda _: Reader())


def test_a_recorded_edit_is_found_again_by_its_hash(follower):
    steering = steering_for({"framing": 3.0}, follower)
    recorded = calls.recorded_steering(json.loads(json.dumps(calls.steering_record(steering))))
    assert calls.steering_record(restored(recorded, follower.info)) == calls.steering_record(steering)


def test_reach_is_known_only_once_it_is_measured(follower):
    assert reach(follower.info, "framing") is None
    steering_for({"framing": 3.0}, follower)
    for end in reach(follower.info, "framing"):
        assert steering_for({"framing": end}, follower)
