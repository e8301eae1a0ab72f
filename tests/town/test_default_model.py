"""The only tests that load the default model."""

import pytest

import oddville
from oddville.agents.body import routine
from oddville.agents.guided import system1, system2
from oddville.agents.memory.forming import remember
from oddville.models.embeddings import Embedder
from oddville.models.loading import load_model
from oddville.models.names import STANDARD_MODEL
from oddville.models.rounds import run_tasks
from oddville.runs.interview import interview
from oddville.runs.reader import RunReader
from oddville.society import feasible, meaning
from oddville.steering.dials import steering_for
from oddville.steering.index import measure
from oddville.steering.testbeds import bundled
from tests.town.towns import Town

pytestmark = pytest.mark.real_model
PARK = "take a stroll in the park"


@pytest.fixture(scope="module")
def model():
    return load_model(STANDARD_MODEL)


def test_answers_follow_the_person_and_the_meaning(model, tmp_path):
    cast = [
        {"name": "Vi", "description": "Vi has been a strict vegetarian since childhood."},
        {"name": "Bo", "description": "Bo runs a steakhouse, and grills every weekend."},
    ]
    items = [{"question": text, "scale": 5} for text in ("I eat meat", "I do not eat meat")]
    answers = oddville.survey({"personas": cast, "items": items}, out=tmp_path, model=model)
    vi, vi_reversed, bo, bo_reversed = answers.sort_values(
        ["resident", "item"], ascending=[False, True]
    ).expected
    assert bo > vi + 1 and vi_reversed > bo_reversed + 1


def test_it_reads_whom_a_proposal_hurts(model):
    texts = ("The town votes to take away Ida's licence", "The town votes to name the square after Ida")
    hurt, honoured = run_tasks(model, [meaning.good_for(text, "Ida") for text in texts])
    assert hurt < 0 < honoured


def evening_choice(model, planted="", valence=0.0):
    cast = [{"name": "Kit", "job": "clerk", "pastimes": [{"activity": "read novels", "place": "library"}]}]
    town = Town(model, Embedder(), personas=cast, start="17:00").advance(1)
    kit, ctx = town.residents["Kit"], town.ctx
    if planted:
        remember(ctx, kit, "event", planted, 0.8, valence)
    block = routine.planned(kit, ctx.now)
    offered = feasible.gather(ctx, kit, block)
    for candidate in offered:
        candidate.planned = False
    slow = town.do(system2.deliberate(ctx, kit, offered, block))
    weighing = system1.weigh_actions(ctx.view(kit), offered, slow.parts)
    return {one.label: chance for one, chance in zip(offered, weighing.probabilities, strict=True)}


def test_a_relevant_memory_changes_a_choice_and_an_irrelevant_one_does_not(model):
    plain = evening_choice(model)
    assert max(plain, key=plain.get) != PARK
    fond = evening_choice(model, "The cherry trees in the park were lovely on my last stroll.", 0.7)
    assert fond[PARK] > 3 * plain[PARK]
    # With no feeling attached, only the model's own reading of the memory can move the choice.
    assert evening_choice(model, "I promised myself a stroll in the park today.")[PARK] > 2 * plain[PARK]
    assert evening_choice(model, "A dog bit me during a stroll in the park.", -0.9)[PARK] < plain[PARK]
    # A vivid memory is in the briefing as recent history, whatever it is of, so the prompt differs.
    unrelated = evening_choice(model, "My aunt's tractor needs a new gearbox.", 0.7)
    assert unrelated[PARK] == pytest.approx(plain[PARK], abs=0.05)


def test_an_interview_tells_a_believer_from_one_who_knows_better(model, tmp_path):
    claim = {"claim": "The ferry has been sold"}
    events = [claim | {"kind": "rumour", "to": ["Ava"]}, claim | {"kind": "correction", "to": ["Aiden"]}]
    run = oddville.run({"residents": 2, "hours": 0.1, "events": events}, model="none", out=tmp_path / "run")
    believer, denier = interview(RunReader(run.folder), model, "Has the ferry been sold?", ["Yes", "No"])
    assert believer["probabilities"]["Yes"] > denier["probabilities"]["Yes"] + 0.15


def test_the_shipped_edit_makes_it_follow_or_oppose_a_crowd(model):
    testbed = bundled("bandwagon")[0].first(4)
    for target in (1.2, 3.2):
        steering = steering_for({"bandwagon": target}, model, layout="questionnaire")
        assert steering.edits
        assert measure(model.score, testbed, steering).balanced.value == pytest.approx(target, abs=0.4)
