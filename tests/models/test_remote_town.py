"""Whole towns against a scripted server: every fault ends in recovery or a resumable stop."""

import itertools
import json
import re
import shutil
import sys

import pytest

from oddville.cli.main import main
from oddville.common.errors import InputError, ResumableStop
from oddville.common.seeds import keyed_random
from oddville.models.remote.address import find_address
from oddville.models.remote.endpoint import Patience
from oddville.models.remote.model import RemoteModel
from oddville.runs import answering
from oddville.runs.audit import audit_run
from oddville.runs.interview import interview
from oddville.runs.reader import RunReader
from oddville.runs.running import cost_notice
from oddville.runs.session import Session
from oddville.runs.summary import summarise
from oddville.steering import calibration, testbeds
from tests.doubles import WORDS, FakeEmbedder
from tests.models.chat_server import ChatServer, fails, hangs, label_of, question, says
from tests.town import towns

KEY = "test-0123456789abcdefghij"
PROBES = 3
ERROR = "SERVER-ERROR-TEXT"
# A party and a piece of news make sure that they meet and talk.
GATHERING = [{"at": "17:00", "kind": "party", "appeal": 10}, towns.RUMOUR | {"at": "17:00"}]
TOWN = {"residents": 4, "start": "17:00", "hours": 3, "events": GATHERING, "mind": "guided"}


def sensible(body, logprobs=True):
    draw = keyed_random(json.dumps(body["messages"]), body["seed"])
    words = " ".join(draw.sample(WORDS, 5)).capitalize() + "."
    if "response_format" in body:
        fields = body["response_format"]["json_schema"]["schema"]["properties"]
        usual = {name: "07:00" if "pattern" in field else words for name, field in fields.items()}
        return says(
            json.dumps(
                {name: draw.choice(field.get("enum", [usual[name]])) for name, field in fields.items()}
            )
        )
    if labels := re.findall(r"^([A-Z]|\d)[.:] ", question(body), re.MULTILINE):
        label = draw.choice(labels)
        return says(label, top={label: 0.7} if logprobs else None, reasoning=2)
    return says(words)


def connect(server, timeout=30):
    patience = Patience(timeout=timeout, attempts=3, attempts_after_timeout=2, first_wait=0.001)
    return RemoteModel(find_address("openai:m", server.url), patience)


@pytest.fixture(scope="module")
def untroubled(tmp_path_factory):
    server = ChatServer()
    server.script(sensible)
    try:
        return towns.run(tmp_path_factory.mktemp("remote") / "run", connect(server), **TOWN)
    finally:
        server.close()


@pytest.fixture(autouse=True)
def keyed_and_verbose(server, monkeypatch):
    monkeypatch.setenv("ODDVILLE_API_KEY", KEY)
    monkeypatch.setenv("LOG_LEVEL", "DEBUG")


def lived(reader):
    return {name: rows for name, rows in towns.tables(reader).items() if name != "model_calls"}


def assert_clean(reader, *unwanted):
    """Error text may be logged with its call, and nowhere else. The key may be nowhere."""
    assert not [text for text in (ERROR, "HTTP", *unwanted) if text in str(lived(reader))]
    assert KEY not in str(towns.tables(reader))
    assert not [path for path in reader.folder.iterdir() if KEY.encode() in path.read_bytes()]


def test_a_town_plans_chooses_and_talks_and_keeps_a_ledger(untroubled):
    summary = summarise(untroubled)
    purposes = {purpose for (purpose,) in untroubled.query("SELECT purpose FROM model_calls")}
    assert {"ask/plan", "ask/activity"} <= purposes
    assert summary["failed_calls"] == 0 and summary["utterances"] and summary["reasoning_tokens"]
    assert summary["prompt_tokens"] == 11 * summary["model_calls"]


def test_passing_faults_leave_no_trace(server, tmp_path, untroubled):
    faults = [fails(429, Retry_After="0.05"), fails(500, f"{ERROR} {KEY}"), hangs()]
    server.script(*itertools.chain(*([sensible] * 6 + [fault] for fault in faults)), sensible)
    reader = towns.run(tmp_path / "run", connect(server, timeout=3), **TOWN)
    assert len(server.bodies) >= summarise(untroubled)["model_calls"] + len(faults) > 12
    assert towns.tables(reader) == towns.tables(untroubled)
    assert_clean(reader)


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (fails(429, f"{ERROR} {KEY}", Retry_After="3600"), "wait of 3600 s"),
        (fails(429, f"{ERROR} {KEY}", code="insufficient_quota"), "quota is spent"),
        (fails(401, f"{ERROR} {KEY}"), "ODDVILLE_API_KEY"),
        (fails(404, f"{ERROR} {KEY}"), "no such model"),
        (fails(500, f"{ERROR} {KEY}"), "HTTP 500"),
        (hangs(), "no answer in time"),
    ],
)
def test_a_lasting_fault_stops_a_run_that_resumes_unharmed(server, tmp_path, untroubled, fault, words):
    folder = tmp_path / "run"
    server.script(sensible)
    with pytest.raises(ResumableStop, match="--max-calls 2"):
        towns.run(folder, connect(server), max_calls=2, **TOWN)
    assert 0 < len(server.bodies) <= 2 + PROBES
    server.script(*[sensible] * (PROBES + 1), fault)
    with pytest.raises(ResumableStop, match=f"{words}.*oddville resume") as stopped:
        towns.resume(folder, connect(server, timeout=0.2 if fault.delay else 30))
    server.script(sensible)
    reader = towns.resume(folder, connect(server))
    assert towns.tables(reader) == towns.tables(untroubled) and KEY not in str(stopped.value)
    assert_clean(reader)


@pytest.mark.parametrize(
    "useless",
    [
        says(None, refusal=f"{ERROR}: I cannot help."),
        says(ERROR, finish="content_filter"),
        says(""),
        says(None, finish="length"),
        says('{"morning": "SERVER', finish="length"),
    ],
    ids=["refusal", "filtered", "empty", "cut before a word", "cut in mid-word"],
)
def test_a_server_whose_answers_are_all_useless_stops_the_run(server, tmp_path, untroubled, useless):
    server.script(useless)
    with pytest.raises(ResumableStop, match=r"no kind of request usably.*oddville resume"):
        towns.run(tmp_path / "run", connect(server), **TOWN)
    server.script(sensible)
    assert towns.tables(towns.resume(tmp_path / "run", connect(server))) == towns.tables(untroubled)


def test_useless_answers_now_and_then_are_counted_and_leave_no_text(server, tmp_path):
    def patchy(body):
        is_town = "friendly baker" not in body["messages"][0]["content"]
        return says(None, refusal=ERROR) if is_town and body["seed"] % 3 == 0 else sensible(body)

    server.script(patchy)
    reader = towns.run(tmp_path / "run", connect(server), **TOWN)
    summary = summarise(reader)
    assert summary["finished"] and summary["failed_calls"]
    assert reader.query("SELECT count(*) FROM events WHERE kind = 'model_failure'") == [
        (summary["failed_calls"],)
    ]
    assert_clean(reader, "SERVER", "model refused")


def test_without_log_probabilities_a_town_decides_by_sampling(server, tmp_path):
    server.script(lambda body: sensible(body, logprobs=False))
    summary = summarise(towns.run(tmp_path / "run", connect(server), **TOWN))
    assert summary["decisions"]["system2"] and not summary["failed_calls"]
    assert len(server.bodies) > summary["model_calls"]


def doubter(body):
    """Doubts everything, and reads each of the town's cues."""
    asked = question(body)
    if "response_format" in body or not re.search("Most (neighbours|people)|talking with sound", asked):
        return sensible(body)
    pair = next(
        (pair for pair in (("Yes", "No"), ("happy", "sad")) if re.search(rf"\. .*{pair[0]}$", asked, re.M)),
        None,
    )
    labels = [label_of(f"{each}$", body) for each in pair] if pair else "AB"
    first = 0.2 if re.search("heard say that this claim is true|choose A|cheerful", asked) else 0.01
    level = re.search(r"exactly (\d+)%", body["messages"][0]["content"])
    if level:
        # Its balanced index runs from 2 at 0% to nearly 4 at 100%.
        first = 0.5 + int(level[1]) / 210 * (1 if first > 0.1 else -1)
    return says(labels[first < 0.5], top=dict(zip(labels, (first, 1 - first), strict=True)))


@pytest.fixture
def calibrating(server, tmp_path, monkeypatch):
    monkeypatch.setenv("ODDVILLE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(calibration, "ENOUGH_ITEMS", 1)
    first = testbeds.Testbed.first
    monkeypatch.setattr(testbeds.Testbed, "first", lambda testbed, _: first(testbed, 1))
    server.script(doubter)
    return {
        **TOWN,
        "hours": 0.2,
        "biases": {"bandwagon": 3.2},
        "events": [{"kind": "rumour", "claim": "Eels sing"}],
    }


def test_a_dial_on_a_server_is_set_by_contrast_at_a_cost_stated_first(server, tmp_path, calibrating, capsys):
    with pytest.raises(ResumableStop, match="--max-calls 5"):
        towns.run(tmp_path / "run", connect(server), max_calls=5, **calibrating)
    assert len(server.bodies) == 4 and "once: 10 short calls" in capsys.readouterr().err
    reader = towns.run(tmp_path / "run", connect(server), **calibrating)
    assert "once: 6 short calls" in capsys.readouterr().err
    assert audit_run(reader, None)["bandwagon"]["balanced"] == pytest.approx(3.2, abs=0.05)
    assert {str(row["steered"]) for row in reader.rows("decisions")} <= {"{}"}


def test_the_prompt_method_travels_with_every_request(server, tmp_path, calibrating):
    reader = towns.run(tmp_path / "run", connect(server), method="prompt", **calibrating)
    assert "exactly 65%" in reader.manifest["vectors"][0]["instruction"]
    beliefs = [body for body in server.bodies if "Eels sing" in question(body)]
    assert beliefs and all("exactly 65%" in body["messages"][0]["content"] for body in beliefs)


def test_an_interview_calibrates_nothing(server, tmp_path, monkeypatch):
    monkeypatch.setenv("ODDVILLE_CACHE", str(tmp_path / "cache"))
    with Session.create(
        towns.setup(residents=1, hours=0.1, biases={"bandwagon": 3.2}), tmp_path / "run", None
    ) as session:
        session.step()
    server.script(sensible)
    (row,) = interview(RunReader(tmp_path / "run"), connect(server), "Well?", embedder=FakeEmbedder())
    # The probe, two questions about the question, and the answer.
    assert row["answer"] and len(server.bodies) <= 4


def test_the_stated_number_of_calls_counts_games_and_surveys(server, tmp_path, monkeypatch):
    monkeypatch.setenv("ODDVILLE_PRICE", "1,4")
    items = [{"question": f"I like {each}.", "scale": 5} for each in ("rain", "tea", "dogs")]
    events = [
        {"at": "12:02", "kind": "game", "game": "public_goods", "rounds": 3},
        {"at": "12:10", "kind": "survey", "items": items},
    ]
    town = {"residents": 4, "start": "12:00", "hours": 0.5, "events": events, "mind": "guided"}
    server.script(sensible)
    stated = re.search(r"Up to (\d+) calls", cost_notice(towns.setup(**town), connect(server), server.url))
    made = summarise(towns.run(tmp_path / "run", connect(server), **town))["model_calls"]
    assert 12 <= made <= int(stated[1])


def test_an_activation_method_is_refused_before_any_call(server, tmp_path):
    with pytest.raises(InputError, match="Use contrast or prompt"):
        towns.start(tmp_path / "run", connect(server), method="trained", biases={"bandwagon": 3})
    assert not server.bodies and not (tmp_path / "run").exists()


@pytest.mark.parametrize(
    "command",
    [
        "run town.yaml --out out",
        "fork parent --at 5 --out out",
        "resume stopped",
        "interview parent --question Well?",
        "study study.yaml --out out",
        "experiment false-consensus --quick --out out",
        "bias measure --bias bandwagon",
        "bias calibrate --bias bandwagon",
    ],
)
def test_a_cost_range_comes_before_the_first_paid_call(
    server, tmp_path, monkeypatch, capsys, untroubled, command
):
    (tmp_path / "town.yaml").write_text("residents: 3\nhours: 2\n")
    (tmp_path / "study.yaml").write_text("scenario: town.yaml\nseeds: 2\narms: {a: {}, b: {speech: false}}\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ODDVILLE_PRICE", "1,4")
    monkeypatch.setenv("ODDVILLE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(answering, "Embedder", FakeEmbedder)
    remote = ["--base-url", server.url]
    if "parent" in command:
        shutil.copytree(untroubled.folder, "parent")
    elif "stopped" in command:
        with pytest.raises(ResumableStop):
            towns.run(tmp_path / "stopped", connect(server), max_calls=0, **TOWN)
    else:
        remote += ["--model", "openai:m"]
    monkeypatch.setattr(sys, "argv", ["oddville", *command.split(), *remote])
    shown = []

    def refuse(_):
        shown.append(capsys.readouterr().err)
        return fails(401, KEY)

    server.script(refuse)
    with pytest.raises(SystemExit) as leaving:
        main()
    assert leaving.value.code == 3 and re.search(r"may cost \$[\d.]+ to \$[\d.]+", shown[0])
    assert KEY not in str((shown, capsys.readouterr()))
    assert not [path for path in tmp_path.rglob("*") if path.is_file() and KEY.encode() in path.read_bytes()]
