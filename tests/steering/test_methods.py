from collections import Counter
from dataclasses import replace
from random import Random

import pytest
import torch

from oddville.models.edits import applied
from oddville.models.engine.int8 import quantise_linears
from oddville.models.interface import Edit, Steering
from oddville.steering.calibration import Dial, Effort
from oddville.steering.methods import building, features, trained
from oddville.steering.methods.cases import Case
from oddville.steering.methods.courses import Course, built_in_course
from oddville.steering.methods.lessons import Teacher
from oddville.steering.methods.packing import TokenTree
from oddville.steering.methods.repe import principal_direction
from oddville.steering.methods.town_lessons import case_of
from oddville.steering.names import DIALS
from oddville.steering.store import Store
from oddville.steering.testbeds import bundled
from oddville.steering.town import Evidence
from tests.models.tiny import INFO, make_network, shared_tokenizer


def test_branches_of_a_tree_read_as_if_alone():
    network, tree = make_network(), TokenTree()
    branches = [[5, 6, 7, 8], [5, 6, 9], [3, 6]]
    ends = [tree.add(branch)[-1] for branch in branches]
    assert len(tree.tokens) == 7
    for branch, together in zip(branches, tree.log_probabilities(network, ends), strict=True):
        alone = network(torch.tensor([branch])).logits[0, -1].log_softmax(0)
        assert torch.allclose(together, alone, atol=1e-4)


def test_every_lesson_shows_a_cue_both_ways():
    for seed in range(150):
        pulls = [pull for case in Teacher(Random(seed)).lesson() for pull in case.pulls.values()]
        assert min(pulls) <= 0 <= max(pulls)


def test_a_dial_is_taught_to_move_its_own_cue_alone():
    unsteered, case = torch.tensor([0.3, 0.7]).log(), Case(None, {"bandwagon": -1})
    assert trained.wanted_answers(unsteered, case, {"authority": 1}).allclose(unsteered)
    assert trained.wanted_answers(unsteered, case, {"bandwagon": 1}).exp()[1] > 0.95
    assert trained.wanted_answers(unsteered, case, {"bandwagon": -1}).exp()[0] > 0.95


def test_a_faint_cue_is_found_among_loud_features():
    torch.manual_seed(0)
    pulls = torch.randint(-1, 2, (2000, len(DIALS))).float()
    hidden = torch.randn(2000, 12) * torch.tensor([0.1] * 4 + [3.0] * 8)
    hidden[:, :4] += pulls
    found = features.find_features(torch.zeros(2000), pulls, [hidden], 1, DIALS)
    assert [int(found.directions[bias].abs().argmax()) for bias in DIALS] == [0, 1, 2, 3]


def test_the_saved_edit_is_the_one_that_was_trained():
    network, words, course = make_network().requires_grad_(False), shared_tokenizer(), built_in_course()
    read = features.read_lessons(network, words, trained.edited_layers(network), 2, course)
    found = features.find_features(*read, trained.RANK, DIALS)
    course = replace(course, lesson=lambda draw: Teacher(draw).first_paradigm("bandwagon"))
    trainer = trained.Trainer(network, words, found, course, steps=10)
    errors = [trainer.step(0) for _ in range(5)]
    assert errors[-1] < errors[0]
    dials, tokens = dict(zip(DIALS, (1, -0.5, 0.7, -1), strict=True)), torch.tensor([[5, 6, 7]])
    edits = tuple(Edit(*Store(INFO).save_edit(bias, trainer.tensors(bias)), c) for bias, c in dials.items())
    with trainer.steered(dials):
        expected = network(tokens).logits
    with applied(network, [Steering(edits)]):
        assert network(tokens).logits.allclose(expected, atol=1e-3)
    assert not network(tokens).logits.allclose(expected, atol=1e-2)


def test_a_network_like_the_default_models_learns_a_judgement_and_runs_its_lower_layers_once():
    network = make_network("smollm3", num_hidden_layers=4, no_rope_layers=[1, 1, 1, 0]).requires_grad_(False)
    quantise_linears(network)
    words, heard = shared_tokenizer(), Evidence("Eels sing", affirmers=1)
    cases = [case_of("You are Ida.", each) for each in (heard, heard.mirrored("bandwagon"))]
    course = Course(("bandwagon",), lambda _: cases, steps=8, first_reading=1, digest="")
    layers = trained.edited_layers(network)
    found = features.find_features(
        *features.read_lessons(network, words, layers, 1, course), 16, course.dials
    )
    trainer, passes = trained.Trainer(network, words, found, course, course.steps), Counter()
    for depth, layer in enumerate(network.model.layers):
        layer.mlp.register_forward_hook(lambda *_, depth=depth: passes.update([depth]))
    errors = [trainer.step(1) for _ in range(8)]
    assert errors[-1] < errors[0]
    assert [passes[depth] for depth in range(4)] == [1, 1, 9, 9]


def test_interrupted_training_resumes_to_the_same_edit(tiny, tmp_path, monkeypatch):
    monkeypatch.setattr(building, "SECONDS_BETWEEN_CHECKPOINTS", 0)
    unbroken = Dial(tiny, "framing", "trained", root=tmp_path / "unbroken", effort=Effort(steps=3)).manifest
    step, taken = trained.Trainer.step, []

    def interrupted(trainer, index):
        taken.append(index)
        if taken == [0, 1, 2]:
            raise KeyboardInterrupt
        return step(trainer, index)

    monkeypatch.setattr(trained.Trainer, "step", interrupted)
    dial = Dial(tiny, "framing", "trained", effort=Effort(steps=3))
    with pytest.raises(KeyboardInterrupt):
        dial.rebuild()
    monkeypatch.setattr(features, "read_lessons", lambda *_: pytest.fail("The cues were found already."))
    assert dial.manifest.digest == unbroken.digest
    assert taken == [0, 1, 2, 2]


@pytest.mark.parametrize("method", ["repe-linear", "repe-projection", "lora"])
def test_a_method_steers_its_own_rows_of_a_batch(tiny, method):
    dial, testbed = Dial(tiny, "bandwagon", method, effort=Effort(steps=2)), bundled("bandwagon")[0]
    requests = [testbed.request(0, 1, dial.steering(each)) for each in (0, dial.manifest.limits[1])]
    plain, steered = (each.logprobs for each in tiny.score(requests))
    assert plain == pytest.approx(tiny.score(requests[:1])[0].logprobs, abs=0.3)
    assert steered != pytest.approx(plain, abs=0.01)


def test_repe_finds_the_bias_and_not_the_presence_of_an_instruction():
    torch.manual_seed(0)
    instructed = torch.tensor([5, -5]).view(2, 1, 1) * torch.eye(6)[0]
    differences = 0.1 * torch.randn(2, 40, 6) - torch.eye(6)[2] + instructed
    found = principal_direction(0, differences[:, :30], differences[:, 30:], size=1)
    assert found.unit[2] < -0.95
    assert found.accuracy == 1


def test_further_training_starts_from_the_edit_as_it_was():
    network, words, course = make_network().requires_grad_(False), shared_tokenizer(), built_in_course()

    def trainer(lessons):
        read = features.read_lessons(network, words, trained.edited_layers(network), lessons, course)
        return trained.Trainer(network, words, features.find_features(*read, trained.RANK, DIALS), course, 10)

    first, second, tokens = trainer(1), trainer(2), torch.tensor([[5, 6, 7]])
    first.step(1)
    second.start_from({bias: first.tensors(bias) for bias in DIALS})
    with first.steered(dict.fromkeys(DIALS, 1)):
        expected = network(tokens).logits
    with second.steered(dict.fromkeys(DIALS, 1)):
        assert network(tokens).logits.allclose(expected, atol=1e-4)
    assert not network(tokens).logits.allclose(expected, atol=1e-3)
