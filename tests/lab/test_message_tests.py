"""Surveys with conditions and follow-ups, and surveys that an earlier release began."""

import shutil
from collections import Counter
from pathlib import Path

import pandas as pd
import pytest
from scipy import stats
from typer.testing import CliRunner

import oddville
from oddville.cli.main import build_app
from oddville.common.errors import InputError
from oddville.experiments.study.survey import conduct_survey, load_survey, prepare_survey
from oddville.models.names import SMALL_MODEL
from tests.doubles import FakeEmbedder, FakeModel, text_of

RIDE = {"id": "ride", "question": "I would take the ferry", "scale": 5}
PET = {"id": "pet", "question": "Which animal would you keep?", "options": ["Cat", "Dog", "Goat"]}
CONDITIONS = {"control": None, "alarm": "The ferry is awful.", "praise": "The ferry is lovely."}
CAST = [{"name": f"P{n}", "age": 20 + n, "attributes": {"shore": ("east", "west")[n % 2]}} for n in range(61)]


@pytest.fixture(autouse=True)
def no_real_embedder(monkeypatch):
    monkeypatch.setattr("oddville.runs.answering.Embedder", FakeEmbedder)


def ask(out, model, **keys):
    form = load_survey("survey.yaml", {"items": [RIDE], "personas": CAST, **keys})
    rows, findings = conduct_survey(
        prepare_survey(form, {"model": "fake" if model else "none"}), out, lambda: model
    )
    return pd.DataFrame(rows), "\n".join(findings)


def test_each_person_reads_one_condition_and_the_effects_follow_the_messages(tmp_path):
    model = FakeModel()
    answers, _ = ask(tmp_path, model, conditions=CONDITIONS, by=["shore", "age"], items=[RIDE, PET])
    ride = answers[answers["item"] == "ride"].set_index("resident")
    assert sorted(Counter(ride.condition).values()) == [20, 20, 21]
    assert list(ride.index) == [one["name"] for one in CAST]
    for request in (one for one in model.requests if one.resident):
        read = [name for name, text in CONDITIONS.items() if text and text in text_of(request)]
        assert (read or ["control"]) == [ride.condition[request.resident]]
    effects = pd.read_csv(tmp_path / "effects.csv")
    alarm, praise = effects[(effects["item"] == "ride") & effects.group.isna()].itertuples()
    assert alarm.ci_high < 0 < praise.ci_low
    welch = stats.ttest_ind(
        *(ride.expected[ride.condition == one] for one in ("alarm", "control")), equal_var=False
    )
    assert (alarm.ci_low, alarm.ci_high) == pytest.approx(welch.confidence_interval())
    drawn = ride.groupby("condition").value.mean()
    assert alarm.drawn_difference == pytest.approx(drawn["alarm"] - drawn["control"])
    assert set(effects.group.dropna()) == {"east", "west", "20 to 40", "41 to 60", "61 to 80"}
    assert set(effects.option.dropna()) == set(PET["options"])
    assert "<svg" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_the_groups_are_drawn_by_the_seed(tmp_path):
    first, again, other = (
        list(ask(tmp_path / name, None, conditions=CONDITIONS, seed=seed)[0].condition)
        for name, seed in (("a", 1), ("b", 1), ("c", 2))
    )
    assert first == again != other


def test_an_effect_that_missing_answers_could_explain_is_not_tested(tmp_path):
    model = FakeModel(lambda request: "awful" in text_of(request) and int(request.resident[1:]) > 20)
    _, findings = ask(tmp_path, model, conditions=CONDITIONS)
    assert "alarm is not tested" in findings
    assert "praise is higher than control" in findings


def test_with_no_model_pure_chance_has_no_mean_and_no_effect(tmp_path):
    linked = {"id": "span", "question": "Build a bridge", "scale": 5}
    keys = {
        "items": [RIDE, PET, linked],
        "attitudes": {"bridge": {"statement": "Build a bridge", "start": 0}},
    }
    answers, findings = ask(tmp_path, None, conditions=CONDITIONS, **keys)
    assert answers.groupby("item").chance.mean().to_dict() == {"ride": 1, "pet": 1, "span": 0}
    assert [line[:4] for line in findings.splitlines() if "mean" in line] == ["span"]
    assert pd.read_csv(tmp_path / "effects.csv").query("item != 'span'").difference.isna().all()


def test_a_survey_in_a_town_has_an_outcome_for_each_condition(tmp_path):
    event = {
        "kind": "survey",
        "name": "poll",
        "items": [RIDE | {"no_value": "Unsure"}],
        "conditions": CONDITIONS,
    }
    study = {"scenario": {"residents": 9, "hours": 0.02, "events": [event]}, "seeds": 1, "arms": {"a": {}}}
    run = oddville.study(study, out=tmp_path, model=FakeModel()).runs.iloc[0]
    assert run.poll_ride_alarm < run.poll_ride < run.poll_ride_praise


def test_a_follow_up_sees_what_it_follows_and_its_placeholder_is_filled(tmp_path):
    items = [
        PET,
        {"id": "why", "question": "Why that one?"},
        {"id": "name", "question": "I would name my {{ pet.answer }}", "scale": 3},
        {"id": "day", "question": "How was your {{7*7}} ${day}?", "follows": "none"},
    ]
    model = FakeModel()
    answers = ask(tmp_path, model, items=items, residents=1)[0].set_index("item")
    prompts = {
        id: next(t for t in map(text_of, model.requests) if asked in t)
        for id, asked in answers.question.items()
    }
    assert answers.question["name"] == f"I would name my {answers.answer['pet']}"
    assert f"“{PET['question']}” and answered “{answers.answer['pet']}”" in prompts["why"]
    assert "just asked" not in prompts["day"]


def test_a_follow_up_of_a_missing_answer_is_missing(tmp_path):
    items = [PET, {"question": "I love my {{pet}}", "scale": 3}]
    model = FakeModel(lambda request: PET["question"] in text_of(request))
    assert ask(tmp_path, model, items=items, residents=1)[0].answer.isna().all()
    assert len(model.requests) == 1


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"conditions": {"only": "One"}}, "two or more conditions"),
        ({"conditions": CONDITIONS, "residents": 2}, "3 conditions, and 2 to read them"),
        ({"by": "shroe"}, "Did you mean 'shore'"),
        ({"items": [{"question": "Is a {{ pet.answer }} fun?"}, PET]}, "no earlier item"),
        ({"items": [PET, {"question": "Is a ${q://QID1/Choice} fun?"}]}, "cannot be filled in"),
    ],
)
def test_mistakes_are_named(tmp_path, keys, message):
    with pytest.raises(InputError, match=message):
        ask(tmp_path, None, **keys)


def test_the_last_releases_survey_goes_on_with_its_own_model(tmp_path, monkeypatch):
    shutil.copytree(Path(__file__).parents[1] / "fixtures/unfinished-survey", tmp_path, dirs_exist_ok=True)
    loads, model = [], FakeModel()
    monkeypatch.setattr("oddville.models.interface.DEFAULT_MODEL", "a/newer-default")
    monkeypatch.setattr("oddville.runs.running.model_named", lambda name, *_: loads.append(name) or model)
    out = tmp_path / "out"
    with pytest.raises(InputError, match="other settings"):
        conduct_survey(prepare_survey(load_survey("s.yaml", [PET]), {}, out), out, FakeModel)
    for _ in range(2):
        result = CliRunner().invoke(build_app(), ["survey", str(tmp_path / "survey.yaml"), "--out", str(out)])
        assert "different rules: those of 20 of 22" in result.output
    answers = pd.read_csv(out / "answers.csv")
    assert loads == [SMALL_MODEL]
    assert (len(answers), answers.expected[0]) == (44, 3.1271)
    assert {one.resident for one in model.requests} - {""} == set(answers.resident[40:])
