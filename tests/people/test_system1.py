from statistics import correlation, fmean, stdev

import pytest

from oddville.agents.alone import alone, ask
from oddville.agents.guided.mind import GuidedMind
from oddville.agents.impression import first_impression
from oddville.agents.newcomer import new_resident
from oddville.agents.people.population import as_people, draw_dispositions, draw_traits
from oddville.agents.questions import Crowd, Position, Quantity, Question
from oddville.agents.weighing import Option
from oddville.common.errors import InputError
from oddville.common.human_dials import HUMAN_DIALS
from oddville.common.validation import validate
from oddville.models.interface import Reply, Scores
from oddville.models.rounds import run_tasks
from oddville.personas.casts import load_cast
from oddville.personas.persona import Persona
from oddville.simulation.scenario import Scenario
from tests import reader
from tests.doubles import FakeModel
from tests.stakes.test_town import Town


def person(biases=(), **own):
    resident = new_resident(Persona(name="Sam", biases=dict(biases)))
    resident.dispositions = {**draw_dispositions(0, "Sam"), "risk_taste": 0, "holding": 2, **own}
    return resident


def first(resident, *options, **keys):
    return first_impression(resident, Question("Choose.", options, **keys)).probabilities[0]


def answer(resident, question, model):
    return run_tasks(model, [ask(GuidedMind(), alone(resident), question)])[0]


def test_a_better_gamble_is_preferred_in_either_order_and_taste_moves_only_the_risky():
    bets = ("50% to win $60, 50% to lose $10", "$5 for sure")
    assert first(person(), *bets) == pytest.approx(1 - first(person(), *bets[::-1]))
    assert first(person(risk_taste=1), *bets) > first(person(), *bets) > 0.55
    mirrored = ("50% to win $20, 50% to win $10", "50% to win $30, 50% to win $20")
    assert first(person(risk_taste=1), *mirrored) == pytest.approx(first(person(), *mirrored))


def test_waiting_grows_with_the_gain_and_patience_and_falls_with_the_delay():
    def waits(later, **own):
        return first(person(**{"patience": -1, **own}), later, "$100 today")

    assert waits("$105 in 3 weeks") < waits("$105 in a week") < waits("$200 in a week")
    assert waits("$105 in a week", patience=1) > waits("$105 in a week") > waits("$90 in a week")


def test_a_module_that_is_set_takes_the_place_of_the_fitted_model():
    for bias, value, event in (("loss_aversion", 2.25, "gamble"), ("temporal_discounting", 0.02, "reward")):
        plain, drawn, fitted = (
            Town({"kind": event}, residents=2, **keys).run(11).rows("choices")
            for keys in (
                {"biases": {bias: value}},
                {"biases": {bias: value}, "population": "people"},
                {"population": "people"},
            )
        )
        assert plain == drawn != []
        assert set(fitted[0]["candidates"][0]["parts"]) == {{"gamble": "risk", "reward": "waiting"}[event]}


def test_declared_structure_reaches_the_modules():
    terms = (Option("", sunk_cost=50), Option(""))
    assert first(person({"sunk_cost": 0.3}), "Go", "Stay", terms=terms) > 0.8
    assert first(person({"sunk_cost": 0.3}), "Go", "Stay") == 0.5


def test_more_dissent_brings_more_switching():
    keeps = [first(person(), "A", "B", crowd=Crowd((0,) * (9 - n) + (1,) * n, held=0)) for n in (0, 4, 9)]
    assert keeps == sorted(keeps, reverse=True) and keeps[0] > 0.97 and keeps[2] < 0.6


class Leaning(FakeModel):
    """Is sure of the option that holds its word."""

    def __init__(self, word, said=""):
        super().__init__()
        self.word, self.said = word, said

    def _scores(self, request):
        logprobs = tuple(16.0 * (self.word in option) for option in reader.listed(request))
        return Scores(logprobs=logprobs, lengths=(1,) * len(logprobs))

    def generate(self, requests):
        return [Reply(text=self.said) for _ in requests]


def test_the_model_shifts_a_sum_in_a_game_and_a_survey_leaves_the_resident_as_they_were():
    gift = Question("Give?", number=Quantity(0, 100, whole=True), position=Position("dictator", 100))
    resident = person(giving=0.3)
    assert [answer(resident, gift, Leaning(word)).number for word in ("100", "neither")] == [40, 30]
    assert resident == person(giving=0.3)


@pytest.mark.parametrize(
    "said, anchor, number",
    [(" 1,200 m.", None, 1200), (" 100", 300, 200), (" 9999", None, None), (" lots", None, None)],
)
def test_a_stated_number_is_read_checked_and_anchored(said, anchor, number):
    question = Question("How tall?", number=Quantity(0, 5000, anchor=anchor))
    assert answer(person({"anchoring": 0.5}), question, Leaning("", said)).number == number


def test_drawn_traits_have_peoples_means_spreads_and_links():
    drawn = [draw_traits(0, str(number)) for number in range(1500)]
    outgoing, kind = ([each[trait] for each in drawn] for trait in ("extraversion", "agreeableness"))
    assert (fmean(outgoing), stdev(outgoing), fmean(kind)) == pytest.approx((5.0, 2.3, 7.1), abs=0.2)
    assert correlation(outgoing, kind) == pytest.approx(0.33, abs=0.07)


def test_a_bundled_cast_keeps_its_order_of_shyness_and_a_users_keeps_what_it_states():
    cast = load_cast(None).personas
    people = as_people(cast, 0, bundled=True)
    assert correlation(*([one.traits.extraversion for one in each] for each in (cast, people))) > 0.5
    assert not any("loss_aversion" in one.biases for one in people)
    own = Persona(name="Sam", traits={"openness": 1}, biases={"loss_aversion": 3})
    (kept,) = as_people([own], 0, bundled=False)
    assert (kept.traits.openness, kept.biases) == (1, own.biases)
    assert kept.traits.neuroticism == draw_traits(0, "Sam")["neuroticism"]


def test_only_bandwagon_can_be_set_to_human():
    assert validate(Scenario, {"biases": {"Bandwagon": "Human"}}, "test").biases == HUMAN_DIALS
    with pytest.raises(InputError, match="Give authority a number"):
        validate(Scenario, {"biases": {"authority": "human"}}, "test")
