import importlib.metadata
import math

import pytest

from oddville.agents import biases
from oddville.agents.biases import BiasModule, Estimate, Option, Outcome, Parameter, registry
from oddville.agents.weighing import judge, weigh
from oddville.common.errors import InputError

TYPICAL = biases.typical_settings()
NEUTRAL = {entry["name"]: entry["neutral"] for entry in biases.catalogue()}


def paying(*outcomes, **cues):
    return Option("it", outcomes=tuple(Outcome(*outcome) for outcome in outcomes), **cues)


def first(options, **settings):
    return weigh(options, settings).probabilities[0]


# In each, the literature says that the bias favours the first option.
CHOICES = {
    "an even bet is refused": ("loss_aversion", [paying(), paying((15, 0.5), (-10, 0.5))]),
    "a sure gain is preferred": ("loss_aversion", [paying((50,)), paying((100, 0.5))]),
    "a sure loss is gambled away": ("loss_aversion", [paying((-100, 0.5)), paying((-50,))]),
    "a long shot is bought": ("loss_aversion", [paying((1000, 0.001)), paying((1,))]),
    "sooner is preferred": ("temporal_discounting", [paying((50,)), paying((55, 1, 60))]),
    "a paid ticket is used": ("sunk_cost", [paying(sunk_cost=20), paying()]),
    "the default is kept": ("status_quo", [paying(is_status_quo=True), paying()]),
    "an own mug is kept": ("endowment", [paying((5,), owned_worth=5), paying((7,))]),
}
# In each, it says that the bias raises the estimate.
ESTIMATES = {
    "anchoring": Estimate(20, is_probability=False, anchor=60),
    "availability": Estimate(0.05, recalled_share=0.4),
    "representativeness": Estimate(0.2, base_rate=0.05),
    "hindsight": Estimate(0.4, happened=True),
    "overconfidence": Estimate(0.5, about_own_skill=True),
    "false_consensus": Estimate(0.5, own_side=True),
}


def off_settings(bias):
    others = {name: value for name, value in TYPICAL.items() if name != bias}
    return [{}, {bias: None}, {bias: None, "bandwagon": 3.5}, *([others] if bias in ESTIMATES else [])]


def test_every_module_is_covered():
    assert {bias for bias, _ in CHOICES.values()} | set(ESTIMATES) == set(TYPICAL)
    assert len(TYPICAL) == 11


@pytest.mark.parametrize("bias, options", CHOICES.values(), ids=CHOICES)
def test_a_choice_moves_as_the_literature_says_and_not_when_off(bias, options):
    plain, biased = weigh(options, {}), weigh(options, {bias: TYPICAL[bias]})
    assert biased.probabilities[0] > plain.probabilities[0]
    assert biased.contributions[bias][0] > biased.contributions[bias][1]
    neutral = {name: NEUTRAL[name] for name in (bias, "probability_weighting", "value_curvature")}
    for settings in (*off_settings(bias), neutral):
        assert weigh(options, settings) == plain


@pytest.mark.parametrize("bias, estimate", ESTIMATES.items())
def test_an_estimate_moves_as_the_literature_says_and_not_when_off(bias, estimate):
    biased = judge(estimate, TYPICAL)
    assert biased.value > estimate.value
    assert biased.contributions == {bias: pytest.approx(biased.value - estimate.value, abs=1e-4)}
    for settings in (*off_settings(bias), {bias: NEUTRAL[bias]}):
        unmoved = judge(estimate, settings)
        assert (unmoved.value, unmoved.contributions) == (estimate.value, {})


@pytest.mark.parametrize("value", [0.5, 1, 2.25, 4])
def test_choice_parameters_are_points_of_indifference(value):
    assert first([paying((10 * value, 0.5), (-10, 0.5)), paying()], loss_aversion=value) == pytest.approx(0.5)
    later = paying((10 * (1 + value * 7), 1, 7))
    assert first([later, paying((10,))], temporal_discounting=value) == pytest.approx(0.5)
    assert first([paying((10,), owned_worth=10), paying((10 * value,))], endowment=value) == pytest.approx(
        0.5
    )
    assert first([paying(is_status_quo=True), paying()], status_quo=value) == pytest.approx(
        value / (1 + value)
    )


def test_estimate_parameters_are_the_literatures_indices():
    low, high = (judge(Estimate(50, False, anchor=anchor), {"anchoring": 0.49}).value for anchor in (10, 110))
    assert (high - low) / 100 == pytest.approx(0.49)
    theirs, others = (biases.false_consensus(0.3, own_side, 17) for own_side in (True, False))
    assert theirs - others == pytest.approx(0.17)
    # A witness who is right 80% of the time, and a base rate of 15%: full neglect answers 80%.
    posterior = 0.15 * 0.8 / (0.15 * 0.8 + 0.85 * 0.2)
    assert judge(Estimate(posterior, base_rate=0.15), {"representativeness": 1}).value == pytest.approx(0.8)
    assert judge(Estimate(0.95, about_own_skill=True), {"overconfidence": 15}).value == 1


def test_hyperbolic_discounting_reverses_a_preference():
    def sooner(wait):
        return first([paying((50, 1, wait)), paying((60, 1, wait + 10))], temporal_discounting=0.05)

    assert sooner(0) > 0.5 > sooner(100)


def test_probability_weighting_gives_the_common_ratio_effect():
    def safer(scale, **settings):
        return first([paying((30, scale)), paying((40, 0.8 * scale))], **settings)

    assert safer(1, probability_weighting=0.61) > 0.5 > safer(0.25, probability_weighting=0.61)
    assert (
        weigh(
            [paying((9, 0.1)), paying()], {"loss_aversion": None, "probability_weighting": 0.5}
        ).contributions
        == {}
    )


def test_a_gamble_is_never_felt_as_less_than_its_worst_result():
    assert first([paying((100, 0.5), (90, 0.5)), paying((89,))], **TYPICAL) > 0.5


def test_the_logged_parts_add_up_to_the_probabilities():
    options = [paying((15, 0.5), (-10, 0.5), parts={"mood": 0.3}), paying(is_status_quo=True)]
    bet, refusal = weigh(options, TYPICAL).candidates()
    gap = sum(bet["parts"].values()) - sum(refusal["parts"].values())
    assert bet["probability"] == pytest.approx(1 / (1 + math.exp(-gap)), abs=1e-3)


@pytest.mark.parametrize(
    "settings, cause",
    [
        ({"loss_averson": 2}, "Did you mean 'loss_aversion'"),
        ({"bandwagon": 5}, "from 0 to 4"),
        ({"anchoring": 49}, "from 0 to 1"),
        ({"status_quo": math.nan}, "must be from"),
    ],
)
def test_bad_settings_are_refused(settings, cause):
    with pytest.raises(InputError, match=f"town.yaml: .*{cause}"):
        biases.check_settings(settings, "town.yaml")


def test_the_catalogue_says_which_biases_are_steered():
    steered = [entry["name"] for entry in biases.catalogue() if entry["mechanism"] == "steered"]
    assert steered == ["authority", "bandwagon", "confirmation", "framing"]


@pytest.fixture
def install(monkeypatch):
    def install(plugin):
        monkeypatch.setattr(biases, "plugin", plugin, raising=False)
        entry = importlib.metadata.EntryPoint("mine", "oddville.agents.biases:plugin", "oddville.biases")
        monkeypatch.setattr(
            importlib.metadata, "entry_points", lambda group: [entry] * (group == entry.group)
        )
        registry.modules.cache_clear()

    yield install
    registry.modules.cache_clear()


def primacy(name, additions):
    parameter = Parameter(name, "log-odds", 0, 5, 1, 0, "The first option is favoured.")
    return BiasModule(parameter, on_choice=lambda options, values, stake: additions(values[name]))


def test_a_users_module_arrives_by_entry_point(install):
    install(primacy("primacy", lambda value: [value, 0]))
    biases.check_settings({"primacy": 2}, "town.yaml")
    assert weigh([paying(), paying()], {"primacy": 2}).contributions == {"primacy": [2, 0]}
    assert weigh([paying(), paying()], {"anchoring": 0.5}).contributions == {}


@pytest.mark.parametrize(
    "plugin, cause",
    [
        ("text", "must be an oddville"),
        (primacy("anchoring", lambda value: [0, 0]), "another bias has"),
        (primacy("primacy", lambda value: [math.nan, 0]), "one finite number per option"),
    ],
)
def test_a_faulty_plugin_is_named(install, plugin, cause):
    install(plugin)
    with pytest.raises(InputError, match=cause):
        weigh([paying(), paying()], {"primacy": 1})
