import math
from dataclasses import replace

import pytest

import oddville
from oddville.agents import asking
from oddville.agents.alone import alone
from oddville.agents.guided.mind import GuidedMind
from oddville.agents.newcomer import new_resident
from oddville.agents.questions import Quantity, Question
from oddville.agents.reading.stated import the_number
from oddville.models.choices import MultipleChoice, leanings
from oddville.models.interface import ModelInfo, Reply, Scores
from oddville.models.rounds import run_tasks
from oddville.models.spread import spread_of
from oddville.personas.persona import Persona
from tests import reader
from tests.doubles import FakeEmbedder, FakeModel, text_of
from tests.town.towns import Town

DRINKS = ("Tea", "Coffee", "Milk")


class Scripted(FakeModel):
    """`score_of(prompt, option, place)` gives each option's log-probability."""

    def __init__(self, score_of, name="scripted"):
        super().__init__()
        self.score_of, self.info = score_of, ModelInfo(name)

    def _scores(self, request):
        listed = reader.listed(request)
        logprobs = tuple(self.score_of(text_of(request), one, place) for place, one in enumerate(listed))
        return Scores(logprobs=logprobs, lengths=(1,) * len(listed))


def chances(model, question, seeds=range(6), **persona):
    resident = new_resident(Persona(name="Sam", **persona))
    tasks = [asking.choose(resident, replace(question, seed=seed)) for seed in seeds]
    return [weighing.probabilities for weighing in run_tasks(model, tasks)]


def test_a_liking_for_the_first_place_cancels_in_both_orders():
    model = Scripted(lambda prompt, option, place: -place + (option == "Tea"))
    (found,) = run_tasks(model, [leanings(MultipleChoice("", "Which?", DRINKS))])
    assert found == pytest.approx([2 / 3, -1 / 3, -1 / 3])


def test_more_options_than_letters_are_scored_by_their_words():
    options = [f"Town {number}" for number in range(30)]
    model = Scripted(lambda prompt, option, place: 9.0 * (option == "Town 28"))
    (found,) = run_tasks(model, [leanings(MultipleChoice("", "Where?", options))])
    assert found.index(max(found)) == 28


def test_a_sure_model_that_was_never_fitted_stays_sure_in_either_order():
    model = Scripted(lambda prompt, option, place: {"Tea": 0.0, "Coffee": -8.1}.get(option, -20.0))
    assert all(tea > 0.999 for tea, *_ in chances(model, Question("What do you drink?", DRINKS)))
    assert {reader.listed(one)[0] for one in model.requests} == {"Tea", "Milk"}
    assert len(model.requests) == 6


def test_a_fitted_model_keeps_more_of_how_people_differ_than_of_what_they_share():
    def score_of(prompt, option, place):
        return -3.0 * place + 4.0 * (option == "Tea") + 2.0 * (option == "Coffee" and "barista" in prompt)

    model, question = Scripted(score_of, "SmolLM3-3B"), Question("What do you drink?", DRINKS[:2])
    common, personal = spread_of(model.info.name)
    for job, log_odds in (("clerk", 4 * common), ("barista", 4 * common - 2 * personal)):
        for tea, coffee in chances(model, question, job=job):
            assert tea / coffee == pytest.approx(2.718281828**log_odds)


def test_how_far_an_answer_is_ruled_out_makes_no_difference_between_people():
    def score_of(prompt, option, place):
        return 0.0 if option == "Yes" else -10.0 if "barista" in prompt else -20.0

    model, question = Scripted(score_of, "SmolLM3-3B"), Question("Is murder wrong?", ("Yes", "No"))
    barista, clerk = (chances(model, question, [0], job=job)[0] for job in ("barista", "clerk"))
    assert barista == clerk and barista[0] > 0.95


def test_a_statement_is_rated_by_number_and_ten_is_not_counted_in_one():
    class DigitByDigit(FakeModel):
        def _scores(self, request):
            shares = {" 1": 0.9, " 10": 0.8, " 0": 0.1}
            logprobs = tuple(math.log(shares.get(option, 1e-9)) for option in request.options)
            return Scores(logprobs=logprobs, lengths=tuple(map(len, request.options)))

    steps = ("0 (not at all)", *map(str, range(1, 10)), "10 (very much)")
    (found,) = chances(model := DigitByDigit(), Question("I like tea", steps, ordered=True), [0])
    assert [found[step] for step in (0, 1, 10)] == pytest.approx([0.1, 0.1, 0.8], abs=1e-6)
    assert "0 = not at all\n1\n2\n" in text_of(model.requests[0])


@pytest.mark.parametrize(("repeats", "message"), [(1, 1), (50, 0)])
def test_a_short_text_stands_by_the_question_and_a_long_one_first(repeats, message):
    shown = "The bus is free. " * repeats
    chances(model := FakeModel(), Question("Will you ride?", ("Yes", "No"), shown=shown), [0])
    holds = [shown.strip() in one.content for one in model.requests[0].messages]
    assert holds.index(True) == message and sum(holds) == 1


def test_the_model_barely_moves_a_choice_between_sums():
    model = Scripted(lambda prompt, option, place: -8.0 * ("$900" in option))
    gamble = Question("Pick one.", ("A 90% chance of $900", "A 10% chance of $100"))
    assert all(first > 0.8 for first, _ in chances(model, gamble))


@pytest.mark.parametrize(
    ("words", "number"),
    [
        ("$45k", 45_000),
        ("2.5 million", 2_500_000),
        ("1 500", 1500),
        ("$2m", 2_000_000),
        ("2m", None),
        ("about 1,500.", 1500),
        ("On a scale of 0 to 100, I would say 70", 70),
        ("70 out of 100", 70),
        ("twenty-three", 23),
        ("zero", 0),
        ("-4 degrees", -4),
        ("20-30", None),
        ("7 out of 10", None),
        ("1,5", None),
        ("3 or 4", None),
        ("hard to say", None),
    ],
)
def test_a_stated_number_is_read_whole_or_not_at_all(words, number):
    assert the_number(words, 0, 100) == number


def test_a_number_is_asked_for_with_its_range_and_unit():
    class Walker(FakeModel):
        def _reply(self, request):
            return Reply(text=" 25 minutes")

    model, me = Walker(), alone(new_resident(Persona(name="Sam")))
    question = Question("How long is your walk?", number=Quantity(0, 240, "minutes", whole=True))
    (answer,) = run_tasks(model, [GuidedMind().answer(me, question)])
    assert answer.number == 25
    assert "one whole number, in minutes, at least 0 and at most 240" in text_of(model.requests[0])


def test_an_own_model_that_ignores_a_schema_makes_counted_failures(tmp_path, monkeypatch):
    class Chatty(FakeModel):
        info = ModelInfo("chatty", local=False)

        def _reply(self, request):
            return Reply(text="Good morning to you.")

    monkeypatch.setattr("oddville.runs.answering.Embedder", FakeEmbedder)
    run = oddville.run(out=tmp_path / "run", model=Chatty(), residents=3, start="08:00", hours=1)
    failed = run.table("model_calls").query("operation == 'generate'").error
    assert len(failed) and failed.str.contains("schema").all()


def test_what_they_owe_comes_to_mind_when_a_question_bears_on_it():
    cast = [{"name": "Al", "debts": [{"to": "Bo", "coins": 30, "due_day": 2}]}, {"name": "Bo"}]
    town = Town(FakeModel(), personas=cast, start="10:00").advance(1)
    me = town.ctx.view(town.residents["Al"])
    assert "You owe Bo 30 coins" in asking.briefed(me, Question("How many coins are due tomorrow?")).moment
    assert "owe" not in asking.briefed(me, Question("Which music pleases you?")).moment
