import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oddville.agents.biases import Option, typical_settings
from oddville.agents.biases.reading import read_options
from oddville.agents.weighing import weigh


def terms(question, *texts):
    return [
        [(o.amount, round(o.probability, 4), o.delay_days) for o in option.outcomes if o.amount]
        for option in read_options(question, texts)
    ]


@pytest.mark.parametrize(
    "text, expected",
    [
        ("A 70% chance of $1,200", [(1200, 0.7, 0)]),
        ("£900 with probability 0.35", [(900, 0.35, 0)]),
        ("Win 90 coins, with a chance of 15 percent", [(90, 0.15, 0)]),
        ("A 1 in 200 chance of losing €8k", [(-8000, 0.005, 0)]),
        ("One chance in ten of a $2 million prize", [(2e6, 0.1, 0)]),
        ("12% of 700, 80% of 600 and 8% of nothing", [(700, 0.12, 0), (600, 0.8, 0)]),
        ("30% to win $70; otherwise lose $20", [(70, 0.3, 0), (-20, 0.7, 0)]),
        ("30% to win $70 otherwise lose $20", [(70, 0.3, 0), (-20, 0.7, 0)]),
        ("Toss a coin: heads you gain 30, tails you pay 10", [(30, 0.5, 0), (-10, 0.5, 0)]),
        ("A 50-50 chance of winning $30 or losing $10", [(30, 0.5, 0), (-10, 0.5, 0)]),
        ("A one-quarter chance that all are saved, three-quarters that none are", [(80, 0.25, 0)]),
        ("¾ chance that 80 will not be saved", [(-80, 0.75, 0)]),
        ("Option B: 40% of -300", [(-300, 0.4, 0)]),
        ("$65 in three weeks", [(65, 1, 21)]),
        ("Wait a month and get sixty-five dollars", [(65, 1, 30)]),
        ("A 20% chance of $500 a year from now", [(500, 0.2, 365)]),
    ],
)
def test_an_options_own_terms_are_read(text, expected):
    assert terms("80 sheep are at risk. Choose.", text, "20 for sure") == [expected, [(20, 1, 0)]]


BET = [(25, 0.5, 0), (-15, 0.5, 0)]


@pytest.mark.parametrize(
    "question, texts, expected",
    [
        (
            "A fair coin is tossed. Heads you win $25, tails you lose $15. Do you play?",
            ["No", "Yes"],
            [[], BET],
        ),
        ("A bet has a 50% chance to win $25 and a 50% chance to lose $15.", ["Accept", "Reject"], [BET, []]),
        (
            "A raffle ticket costs $2. It has a 1% chance of winning $102. Do you buy it?",
            ["Yes, pay the $2", "No"],
            [[(100, 0.01, 0), (-2, 0.99, 0)], []],
        ),
        (
            "There is a 2% chance of losing $900. Insurance costs $25. Do you insure?",
            ["Yes", "No"],
            [[(-25, 1, 0)], [(-900, 0.02, 0)]],
        ),
        (
            "You can have $40 for sure, or a 60% chance of $80.",
            ["Take the gamble", "Take the sure money"],
            [[(80, 0.6, 0)], [(40, 1, 0)]],
        ),
        (
            "90 jobs are at risk. Under plan A, 60 are lost. Plan B has a 2/3 chance all 90 are lost.",
            ["Plan A", "Plan B"],
            [[(-60, 1, 0)], [(-90, 0.6667, 0)]],
        ),
        ("You can have $20 today or $30 in 2 weeks.", ["Wait", "Take it now"], [[(30, 1, 14)], [(20, 1, 0)]]),
    ],
)
def test_terms_stated_in_the_question_reach_the_options(question, texts, expected):
    assert terms(question, *texts) == expected


@pytest.mark.parametrize(
    "question, texts",
    [
        ("A pen and a pad cost $3.30. What does the pen cost?", ["$0.15", "$0.30"]),
        ("What share of the town cycles?", ["10%", "50%"]),
        ("Which would you like?", ["A 5% chance of meeting a poet", "A 5% chance of $40"]),
        ("Is the bakery closing next week?", ["Yes", "No"]),
        ("Where will you go today?", ["the park", "the library"]),
    ],
)
def test_a_question_with_nothing_at_stake_is_left_alone(question, texts):
    assert read_options(question, texts) == [Option(text, "ANSWER") for text in texts]


@pytest.mark.parametrize(
    "bias, question, favoured, other",
    [
        ("loss_aversion", "Choose.", "Gain 300 for sure", "60% of gaining 500"),
        ("loss_aversion", "Choose.", "60% of losing 500", "Lose 300 for sure"),
        ("temporal_discounting", "Choose.", "$50 now", "$60 in six months"),
        (
            "sunk_cost",
            "You have paid $80 for a show, but feel ill. What do you do?",
            "Go anyway",
            "Stay home",
        ),
        ("sunk_cost", "We have already spent $2m on a failing bridge. Do we abandon it?", "No", "Yes"),
        ("status_quo", "You currently bank with Oak. Elm is much the same. Do you switch?", "No", "Yes"),
        ("endowment", "You were given a pen. Will you swap it for a torch?", "Keep the pen", "Swap"),
        ("anchoring", "Is the tower taller or shorter than 900 m? Guess its height.", "500 m", "100 m"),
        ("availability", "Which kills more people?", "Lightning", "Wasps"),
        ("overconfidence", "Are you a better cook than most?", "Yes", "No"),
        ("representativeness", "Which run of a fair coin is likelier?", "HTTHTH", "HHHTTT"),
        (
            "representativeness",
            "Jo loves birds. Which is likelier?",
            "Jo is a clerk and hikes",
            "Jo is a clerk",
        ),
    ],
)
def test_a_cue_in_plain_text_reaches_its_module_in_either_order(bias, question, favoured, other):
    for texts in ([favoured, other], [other, favoured]):
        options, index = read_options(question, texts), texts.index(favoured)
        on = weigh(options, {bias: typical_settings()[bias]})
        assert on.probabilities[index] > weigh(options, {}).probabilities[index] + 0.05
        assert list(on.contributions) == [bias]


def test_a_scale_leans_by_degrees_towards_the_end_that_a_cue_favours():
    question = "You paid $70 for a match, and it is sleeting. What will you do? (1 = go, 5 = stay at home)"
    chances = weigh(read_options(question, list("12345")), typical_settings()).probabilities
    assert chances == sorted(set(chances), reverse=True)


def test_base_rate_neglect_turns_the_answer_from_bayes_to_the_hit_rate():
    question = "3% of parts are faulty. A test is right 90% of the time. How likely is a flagged part faulty?"
    options = read_options(question, ["22%", "90%"])
    assert weigh(options, {}).probabilities[0] > 0.5 > weigh(options, typical_settings()).probabilities[0]


def test_a_saving_counts_by_its_share_of_the_price():
    def goes(price):
        question = f"A lamp costs ${price}. A shop 15 minutes away has it for ${price - 8}. Do you go?"
        return weigh(read_options(question, ["Yes", "No"]), typical_settings()).probabilities[0]

    assert goes(20) > 0.5 > goes(400)


def test_an_option_that_is_plainly_worse_is_dropped():
    def first(*texts):
        return weigh(read_options("Choose.", texts), typical_settings()).probabilities[0]

    assert first("40% to win 90, 60% to lose 31", "40% to win 91, 60% to lose 30") < 0.1
    assert first("$100 in a week", "$100 today") < 0.1
    assert 0.3 < first("40% of 90", "41% of 88") < 0.7


def test_harm_by_ones_own_hands_is_resisted():
    def acts(how):
        question = f"A flood will kill six miners. You can save them by {how}, which kills one. Do you?"
        return weigh(read_options(question, ["Yes", "No"]), {}).probabilities[0]

    assert acts("opening a sluice") > 0.5 > acts("pushing a man into the pump")


WORDS = (
    "50% 0% 100% 250% 1/0 0/0 1/3 $0 $5 -7 1e999 9999999999999999999999 .5 1,000 a million one chance in "
    "of lose win or and , . ? : yes no sure coin heads plan a b wait today 3 days minutes away shop go "
    "you paid own sell keep likely more or less than ٣ ² costs insurance kill save same test false offers "
    "neither keeps split fair unknown red lost another 1 2 3 4 = ( ) estimate ultimatum 0-0% (5,.5) hundred"
)
phrases = st.lists(st.sampled_from(WORDS.split()), max_size=14).map(" ".join)


@settings(max_examples=400, deadline=None, derandomize=True, database=None)
@given(phrases, st.lists(phrases, min_size=1, max_size=5))
def test_any_text_gives_proper_probabilities(question, texts):
    probabilities = weigh(read_options(question, texts), typical_settings()).probabilities
    assert math.isclose(sum(probabilities), 1)
