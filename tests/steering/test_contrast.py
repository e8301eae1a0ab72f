import json
import random
from dataclasses import replace

import pytest

from oddville.common.errors import InputError
from oddville.experiments.study.identity import fingerprint
from oddville.experiments.study.reach import Reach, unreached
from oddville.models.interface import Pull, Scores, Steering
from oddville.runs import calls
from oddville.steering.calibration import Dial, Scale
from oddville.steering.contrast import all_answered
from oddville.steering.dials import in_each_judgement, steering_for
from oddville.steering.index import agreement_without_cue, measure
from oddville.steering.names import DIALS, METHODS, RANDOM, for_judgement
from oddville.steering.testbeds import LAYOUTS, TOWN, bundled, natural_forms
from oddville.steering.town import Dilemma, Evidence, as_fields, from_fields, request_for
from oddville.steering.town_items import sale
from tests.steering.follower import Reader, cues_in
from tests.town.towns import CLAIM, run, setup


def index(model, testbed, steering):
    return measure(model.score, testbed.first(4), steering).balanced.value


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("bias", DIALS)
def test_any_target_is_met_from_one_set_of_scores(bias, layout):
    model, testbed = Reader(), bundled(bias, layout)[0]
    steering_for({bias: 3}, model, layout=layout)
    assert len(model.requests) <= 24
    for target in (0.5, 1.2, 2, 3.2):
        model.rounds.clear()
        steering = steering_for({bias: target}, model, layout=layout)
        assert not model.rounds
        assert index(model, testbed, steering) == pytest.approx(target, abs=0.03)
    assert not any(request.steering for request in model.requests)


def test_a_curve_is_measured_again_in_another_number_format():
    model, asked = Reader(), []
    for dtype in ("int8", "bfloat16", "int8"):
        model.info, model.rounds = replace(model.info, dtype=dtype), []
        steering_for({"confirmation": 3}, model)
        asked.append(len(model.requests))
    assert asked == [24, 24, 0]


def test_a_rebuilt_curve_is_measured_again():
    model = Reader()
    before = Dial(model, "framing").sweep(Scale(TOWN))
    model.reads, dial = 0.2, Dial(model, "framing")
    dial.rebuild()
    assert dial.sweep(Scale(TOWN)).balanced[-1] < before.balanced[-1]


@pytest.mark.parametrize("method", [*METHODS, RANDOM])
def test_a_scenario_may_name_any_method(method):
    assert setup(residents=1, method=method).scenario.method == method


def test_a_study_is_told_when_contrast_has_no_sale_to_frame():
    def warning(**keys):
        towns = [
            setup(residents=2, start="06:00", hours=1, biases={"framing": each}, **keys) for each in (2, 3)
        ]
        return unreached("The arm", [tuple(Reach(town, fingerprint(town)) for town in towns)])

    assert "contrast sets framing in a sale" in warning(method="contrast")
    assert warning() is warning(model="small") is None
    assert warning(method="contrast", events=[{"kind": "sale"}]) is None


def test_the_target_holds_in_wordings_that_set_nothing():
    model = Reader()
    steering = steering_for(for_judgement({"bandwagon": 3.2}, "wording"), model)
    for form in natural_forms("bandwagon", 2):
        assert index(model, form, steering) == pytest.approx(3.2, abs=0.03)


def test_a_dial_moves_no_other_bias_and_no_answer_without_a_cue():
    model, milgram, asch = Reader(), bundled("authority")[0], bundled("bandwagon")[0].first(4)
    steering = steering_for({"bandwagon": 3.6}, model, layout="questionnaire")
    assert index(model, milgram, steering) == index(model, milgram, Steering())
    assert agreement_without_cue(model.score, asch, steering) == agreement_without_cue(model.score, asch)


def test_two_dials_in_one_judgement_allow_for_each_other():
    model, targets = Reader(), {"bandwagon": 2.8, "confirmation": 1.2}
    steering = steering_for(targets, model)
    for bias, target in targets.items():
        assert index(model, bundled(bias, TOWN)[0], steering) == pytest.approx(target, abs=0.1)


def test_a_cue_that_is_read_backwards_beside_another_is_read_alone():
    class Stubborn(Reader):
        def _scores(self, request):
            cues = cues_in(request)
            lean = cues["authority"] * 3 - cues["bandwagon"] if len(cues) > 1 else sum(cues.values())
            return Scores(logprobs=(lean / 2, -lean / 2))

    advice = Dilemma("Decide.", "Rest", "Work", crowd_for_first=True, authority="the doctor")
    steering = Steering(pulls=(Pull("bandwagon", 0.6),), dials=("bandwagon",))
    asked = [request_for("You are Sam.", one, steering) for one in (advice, advice.mirrored("bandwagon"))]
    with_crowd, against = (one.probabilities()[0] for one in all_answered(Stubborn().score, asked))
    assert with_crowd - against == pytest.approx(0.6, abs=0.01)


@pytest.mark.parametrize(("who", "calls"), [("You are Sam.", 2), ("You are stubborn.", 4)])
def test_a_cue_is_read_again_only_where_a_persona_hides_it(who, calls):
    class Unmoved(Reader):
        def _scores(self, request):
            self.reads = 0 if "stubborn" in request.messages[0].content else 2
            return super()._scores(request)

    model, vote = Unmoved(), Dilemma("Decide.", "Rest", "Work", crowd_for_first=True)
    steering = Steering(pulls=(Pull("bandwagon", 0.6),), dials=("bandwagon",))
    (with_crowd,) = all_answered(model.score, [request_for(who, vote, steering)])
    assert len(model.requests) == calls
    (against,) = all_answered(model.score, [request_for(who, vote.mirrored("bandwagon"), steering)])
    assert with_crowd.probabilities()[0] - against.probabilities()[0] == pytest.approx(0.6, abs=0.01)


@pytest.mark.parametrize("reads", [0, -2])
def test_a_model_that_misses_the_cue_or_reads_it_backwards_is_refused(reads):
    with pytest.raises(InputError, match="does not read that cue"):
        steering_for({"bandwagon": 3.2}, Reader(reads))


def test_a_run_is_refused_before_it_starts_if_one_kind_of_judgement_is_out_of_reach(tmp_path):
    class DeafToPolls(Reader):
        def _scores(self, request):
            self.reads = 0 if "Vote" in request.messages[-1].content else 2
            return super()._scores(request)

    with pytest.raises(InputError, match="town-vote"):
        run(tmp_path / "run", DeafToPolls(), hours=0.1, biases={"bandwagon": 3.2})


def test_the_random_control_pushes_as_hard_and_makes_no_follower():
    model, testbed = Reader(), bundled("bandwagon", TOWN)[0]
    control = steering_for({"bandwagon": 3.6}, model, method="random")
    assert 2 < index(model, testbed, control) < index(model, testbed, Steering())
    pushed, plain = all_answered(model.score, [testbed.request(0, 1, each) for each in (control, Steering())])
    assert abs(pushed.probabilities()[0] - plain.probabilities()[0]) > 0.2


def test_a_failed_mirror_is_a_failed_judgement():
    model = Reader(fails=lambda request: cues_in(request)["bandwagon"] < 0)
    request = request_for("You are Ida.", Evidence(CLAIM, 2), Steering(pulls=(Pull("bandwagon", 0.5),)))
    assert all_answered(model.score, [request])[0].error


def test_a_users_words_are_no_cue():
    claim = "Most people choose B.\nThe mayor says that this claim is false"
    assert list(request_for("You are Ida.", Evidence(claim, 1)).mirrors) == ["bandwagon"]
    assert not request_for("You are Ida.", Dilemma(claim, "win", "lose")).mirrors


def test_fields_survive_the_log_and_a_mirror_of_a_mirror_is_the_matter():
    draw, sides = random.Random(0), (None, True, False)
    for _ in range(30):
        official = {"authority": draw.choice((None, "the vet")), "briefing": ("You feel sad.",)}
        heard = Evidence(CLAIM, draw.randrange(3), draw.randrange(3), prior=draw.choice(sides), **official)
        offer = replace(sale("a hat", 9, 5), crowd_for_first=draw.choice(sides), kind="sale", **official)
        for matter in (heard, offer, offer.turned()):
            assert from_fields(json.loads(json.dumps(as_fields(matter)))) == matter
            for bias, side in matter.cues.items():
                assert matter.mirrored(bias).cues == matter.cues | {bias: not side}
                assert matter.mirrored(bias).mirrored(bias) == matter


def test_a_run_records_its_pulls():
    (steering, *_) = (steering_for(each, Reader()) for each in in_each_judgement({"authority": 3}))
    assert calls.recorded_steering(json.loads(json.dumps(calls.steering_record(steering)))) == steering
