import signal
import subprocess
import sys
import time

import pytest

from oddville.common.errors import InputError
from oddville.models.loading import load_model
from oddville.runs.reader import RunReader
from oddville.runs.running import run_or_resume
from oddville.simulation.scenario import load_scenario
from oddville.simulation.setup import prepare
from tests.town.towns import tables

pytestmark = pytest.mark.real_model
SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture(scope="module")
def model():
    return load_model(SMALL_MODEL)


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
