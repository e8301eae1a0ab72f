import signal
import subprocess
import sys
import time

import pytest

import oddville
from oddville.agents.body import routine
from oddville.agents.guided import deciding, system2
from oddville.agents.memory.forming import remember
from oddville.common.errors import InputError
from oddville.models.embeddings import Embedder
from oddville.models.loading import load_model
from oddville.runs.interview import interview
from oddville.runs.reader import RunReader
from oddville.runs.running import run_or_resume
from oddville.simulation.scenario import load_scenario
from oddville.simulation.setup import prepare
from oddville.society import actions
from tests.town.towns import Town, tables

pytestmark = pytest.mark.real_model
SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
PARK = "take a stroll in the park"


@pytest.fixture(scope="module")
def model():
    return load_model(SMALL_MODEL)


def evening_choice(model, planted="", valence=0.0):
    cast = [{"name": "Kit", "job": "clerk", "pastimes": [{"activity": "read novels", "place": "library"}]}]
    town = Town(model, Embedder(), personas=cast, start="17:00").advance(1)
    kit, ctx = town.residents["Kit"], town.ctx
    if planted:
        remember(ctx, kit, "event", planted, 0.8, valence)
    block = routine.planned(kit, ctx.now)
    offered = actions.gather(ctx, kit, block)
    for candidate in offered:
        candidate.planned = False
    slow = town.do(system2.deliberate(ctx, kit, offered, block))
    weighing = deciding.weigh_actions(ctx.view(kit), offered, slow.parts)
    return {one.label: chance for one, chance in zip(offered, weighing.probabilities, strict=True)}


def test_a_relevant_memory_changes_a_choice_and_an_irrelevant_one_does_not(model):
    plain = evening_choice(model)
    assert max(plain, key=plain.get) != PARK
    fond = evening_choice(model, "The cherry trees in the park were lovely on my last stroll.", 0.7)
    assert max(fond, key=fond.get) == PARK
    # With no feeling attached, only the model's own reading of the memory can move the choice.
    assert evening_choice(model, "I promised myself a stroll in the park today.")[PARK] > 2 * plain[PARK]
    assert evening_choice(model, "A dog bit me during a stroll in the park.", -0.9)[PARK] < plain[PARK]
    assert evening_choice(model, "My aunt's tractor needs a new gearbox.", 0.7) == plain


def test_an_interview_tells_a_believer_from_one_who_knows_better(tmp_path):
    # The small model does not.
    model = load_model(None)
    claim = {"claim": "The ferry has been sold"}
    events = [claim | {"kind": "rumour", "to": ["Ava"]}, claim | {"kind": "correction", "to": ["Aiden"]}]
    run = oddville.run({"residents": 2, "hours": 0.1, "events": events}, model="none", out=tmp_path / "run")
    believer, denier = interview(RunReader(run.folder), model, "Has the ferry been sold?", ["Yes", "No"])
    assert believer["probabilities"]["Yes"] > denier["probabilities"]["Yes"] + 0.15


def test_runs_killed_on_the_real_model_resume_to_the_same_tables(model, tmp_path):
    path = tmp_path / "town.yaml"
    path.write_text(
        'residents: 5\nstart: "19:00"\nhours: 1.5\n'
        "events: [{kind: rumour, claim: The pond has a crocodile, to: [Ava, Aiden, Mia]},\n"
        "  {kind: party, appeal: 9}]"
    )
    setup = prepare(load_scenario(path))
    summary = run_or_resume(setup, tmp_path / "whole", model)
    assert summary["utterances"] > 0
    assert summary["failed_calls"] == 0
    folder = tmp_path / "killed"
    arguments = ["run", path, "--model", SMALL_MODEL, "--out", folder]
    for tick in (15, 25):
        process = subprocess.Popen([sys.executable, "-m", "oddville", *arguments], stdout=subprocess.DEVNULL)
        while process.poll() is None and head_of(folder) < tick:
            time.sleep(0.05)
        process.kill()
        assert process.wait() == -signal.SIGKILL
        arguments = ["resume", folder]
    run_or_resume(setup, folder, model)
    assert tables(RunReader(folder)) == tables(RunReader(tmp_path / "whole"))


def head_of(folder):
    try:
        return RunReader(folder).head
    except InputError:
        return 0
