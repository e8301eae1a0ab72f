import math
from dataclasses import replace
from statistics import correlation

import pytest
import yaml

from oddville.common.errors import InputError, ResumableStop
from oddville.experiments.study.survey import load_survey, prepare_survey, run_survey
from tests.doubles import FakeEmbedder, FakeModel, text_of
from tests.lab.sittings import table
from tests.town import towns

TRUST = {"id": "trust", "question": "I trust the mayor", "scale": 5}
ITEMS = [
    TRUST,
    {"id": "drink", "question": "Tea or coffee?", "options": ["Tea", "Coffee"]},
    {"id": "friends", "question": "How many friends do you have?", "number": [0, 50]},
    {"id": "day", "question": "How was your day?"},
]
BRIDGE = "The town should build a footbridge"


class BatchSensitiveModel(FakeModel):
    """Like int8, its scores depend on what else is in the round."""

    def score(self, requests):
        noise = [math.sin(len(requests) + step) for step in range(100)]
        return [
            replace(scores, logprobs=tuple(map(sum, zip(scores.logprobs, noise, strict=False))))
            for scores in super().score(requests)
        ]


@pytest.fixture(autouse=True)
def no_real_embedder(monkeypatch):
    monkeypatch.setattr("oddville.runs.answering.Embedder", FakeEmbedder)


def survey(at, name="before", items=ITEMS):
    return {"at": at, "kind": "survey", "name": name, "items": items}


def ask(out, model=None, items=(TRUST,), **keys):
    setup = prepare_survey(load_survey("survey.yaml", {"items": list(items), **keys}), {})
    return run_survey(setup, out, lambda: model)


def test_a_survey_changes_nothing_in_its_run(tmp_path):
    keys = {"residents": 4, "start": "08:30", "hours": 1.5}
    surveys = [survey("09:00"), survey("09:21", "after")]
    plain, asked = (
        towns.tables(towns.run(tmp_path / name, BatchSensitiveModel(), events=[towns.RUMOUR, *more], **keys))
        for name, more in (("plain", []), ("asked", surveys))
    )
    assert (len(plain.pop("answers")), len(asked.pop("answers"))) == (0, 32)
    assert set(plain.pop("model_calls")) < set(asked.pop("model_calls"))
    assert plain == asked


def test_an_unchanged_mind_gives_an_unchanged_answer():
    events = [survey("02:00"), survey("02:03", "after", [ITEMS[1], ITEMS[0], *ITEMS[2:]])]
    town = towns.Town(FakeModel(), residents=6, start="02:00", events=events).advance(5)
    before, after = (
        {(row["resident"], row["item"]): row["answer"] for row in town.table("answers", survey=name)}
        for name in ("before", "after")
    )
    assert before == after
    assert len({answer for (_, item), answer in before.items() if item == "day"}) > 1


def test_traits_in_words_and_a_casts_columns_reach_every_prompt(tmp_path):
    (tmp_path / "cast.csv").write_text("name,extraversion,party\nAl,9.5,Green\n")
    model = FakeModel()
    ask(tmp_path / "out", model, ITEMS, personas=str(tmp_path / "cast.csv"))
    for item in ITEMS:
        prompts = [text for text in map(text_of, model.requests) if item["question"] in text]
        assert prompts
        assert all("very outgoing" in text and "Party: Green" in text for text in prompts)
    assert table(tmp_path / "out/residents.csv")[0]["party"] == "Green"


@pytest.mark.parametrize(("question", "sign"), [("I am outgoing", 1), ("I am not outgoing", -1)])
def test_a_rating_follows_the_person_and_the_meaning(tmp_path, question, sign):
    scores = [5, 10] * 10
    cast = [{"name": f"P{n}", "traits": {"extraversion": score}} for n, score in enumerate(scores)]
    rows = ask(tmp_path, FakeModel(), [{"question": question, "scale": 5}], personas=cast)
    assert sign * correlation(scores, [row["expected"] for row in rows]) > 0.8


def test_an_item_about_an_attitude_follows_it_whichever_way_it_is_worded(tmp_path):
    against = {"question": "A footbridge is a waste", "scale": 5, "attitude": "bridge", "reverse": True}
    attitudes = {"bridge": {"statement": BRIDGE, "start": 1}}
    rows = ask(tmp_path, None, [{"question": BRIDGE, "scale": 5}, against], attitudes=attitudes, residents=3)
    assert all(row["expected"] > 4.8 for row in rows)
    assert {row["answer"] for row in rows if row["item"] == "q2"} <= {"Strongly disagree", "Disagree"}


def test_a_stopped_survey_goes_on_to_the_same_answers(tmp_path):
    def outage(request):
        if request.resident == "P21":
            raise ResumableStop("The server is down.")

    cast = [{"name": f"P{n}"} for n in range(23)]
    with pytest.raises(ResumableStop, match="Repeat"):
        ask(tmp_path / "a", FakeModel(outage), personas=cast)
    rest = FakeModel()
    assert ask(tmp_path / "a", rest, personas=cast) == ask(tmp_path / "b", FakeModel(), personas=cast)
    assert {(one.resident, one.purpose) for one in rest.requests} == {
        (f"P{n}", "ask/choice") for n in (20, 21, 22)
    }


def test_a_failed_call_is_an_empty_answer(tmp_path):
    rows = ask(tmp_path, FakeModel(lambda request: True), residents=2)
    assert [(row["answer"], row["value"]) for row in rows] == [(None, None)] * 2


@pytest.mark.parametrize(
    ("keys", "answers"),
    [
        ({"scale": 3}, ("Disagree", "Neither agree nor disagree", "Agree")),
        ({"scale": "0-2", "labels": ["never", "always"]}, ("0 (never)", "1", "2 (always)")),
        ({"scale": ["Poor", "Fair", "Good"]}, ("Poor", "Fair", "Good")),
        ({"type": "Likert", "options": "Poor | Fair | Good"}, ("Poor", "Fair", "Good")),
        ({"type": "number", "min": 0}, ()),
    ],
)
def test_items_are_read_as_people_write_them_and_stored_whole(keys, answers):
    (item,) = load_survey("survey.yaml", [{"question": "The soup is good", **keys}]).items
    assert item.answers == answers
    assert type(item).model_validate(item.model_dump(mode="json")).model_dump() == item.model_dump()


def test_a_table_of_items_reads_as_the_same_list(tmp_path):
    (tmp_path / "items.csv").write_text(
        "ID,Question,Scale,Options,Number\ntrust,I trust the mayor,5,,\ndrink,Tea or coffee?,,Tea|Coffee,\n"
        "friends,How many friends do you have?,,,0-50\nday,How was your day?,,,\n"
    )
    (tmp_path / "items.yaml").write_text(yaml.safe_dump(ITEMS))
    assert load_survey(tmp_path / "items.csv").items == load_survey(tmp_path / "items.yaml").items


@pytest.mark.parametrize(
    ("items", "message"),
    [
        ([], "too few"),
        ([TRUST, TRUST], "two items have the id 'trust'"),
        ([{**TRUST, "options": ["a", "b"]}], "one of scale, options and number"),
        ([{**TRUST, "scale": 100}], "ask for a number"),
        ([{**TRUST, "labels": ["a", "b", "c"]}], "each of the 5 steps"),
        ([{**TRUST, "attitude": "bridge"}], "which the scenario lacks"),
        ([{"question": "Why?", "type": "choice"}], "called a choice item"),
    ],
)
def test_mistakes_are_named(tmp_path, items, message):
    with pytest.raises(InputError, match=message):
        ask(tmp_path, items=items)
