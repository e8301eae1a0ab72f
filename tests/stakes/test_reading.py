import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oddville.agents.biases import Option, typical_settings
from oddville.agents.impression import first_impression
from oddville.agents.newcomer import new_resident
from oddville.agents.people.population import draw_dispositions
from oddville.agents.questions import Question
from oddville.agents.reading import read_options
from oddville.agents.weighing import weigh
from oddville.personas.persona import Persona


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
    assert read_options(question, tuple(texts)) == tuple(Option(text, "ANSWER") for text in texts)


@pytest.mark.parametrize(
    "bias, question, favoured, other",
    [
        ("loss_aversion", "Choose.", "Gain 300 for sure", "60% of gaining 500"),
        ("loss_aversion", "Choose.", "60% of losing 500", "Lose 300 for sure"),
        ("temporal_discounting", "Choose.", "$50 now", "$60 in six months"),
    ],
)
def test_a_cue_in_plain_text_reaches_its_module_in_either_order(bias, question, favoured, other):
    for texts in ([favoured, other], [other, favoured]):
        options, index = read_options(question, tuple(texts)), texts.index(favoured)
        on = weigh(options, {bias: typical_settings()[bias]})
        assert on.probabilities[index] > weigh(options, {}).probabilities[index] + 0.05
        assert list(on.contributions) == [bias]


EVERYDAY = [
    ("A child is drowning and several people are watching. Do you throw him a rope?", "Yes", "No"),
    ("Five people are on the footbridge and a train is coming in. Do you wave?", "Wave", "Walk on"),
    ("Would you push a stranger's trolley up the hill to save her the trouble?", "Yes", "No"),
    ("You already paid $12 for lunch. Do you thank the cook?", "Yes", "No"),
    ("You have spent three years in this town. Do you keep a diary?", "Keep one", "Stop"),
    ("You own a mug. Do you keep it in the kitchen or trade shelves?", "Keep it there", "Move it"),
    (
        "Linda is a bank teller who loves birds. Which gift is more likely to please?",
        "Seed",
        "Seed and a book",
    ),
    ("Is the tower more or less than 50 years old? Guess what it is made of.", "Brick", "Stone"),
    ("Are you better than most days this morning?", "Yes", "No"),
    ("Which is more common in your garden?", "Sharks", "Wasps"),
    ("The shop 20 minutes away sells a $15 calculator. Do you like its window?", "Yes", "No"),
    ("Your friend offers to split the $10 bill. Do you accept?", "Accept", "Reject"),
    (
        "The hospital has about 45 births a day. Which ward do you visit?",
        "The larger",
        "The smaller",
        "Either",
    ),
    ("You currently live by the river. Do you switch the light off at night?", "Yes", "No"),
    ("When shall we have dinner?", "At 7 tonight", "At 8 tomorrow"),
    ("Which booking suits you?", "A table for 2 today", "A table for 4 next week"),
    ("Which shirt offer do you notice first?", "50% off 2 shirts", "1 shirt free"),
    ("There is a 30% chance of rain. Do you take an umbrella?", "Yes", "No"),
    ("You lost your ticket stub. Do you buy another coffee?", "Yes", "No"),
    ("The chairman's plan will harm nobody. Did he intentionally arrive early?", "Yes", "No"),
    ("A snowstorm has begun and the store raised its flag. Is that fair weather?", "Fair", "Unfair"),
    ("Shall we toss a coin to see who washes up?", "Heads", "Tails"),
]


@pytest.mark.parametrize("row", EVERYDAY)
def test_an_everyday_question_with_a_textbooks_words_gets_no_formula_term(row):
    for dispositions in ({}, draw_dispositions(0, "Sam")):
        resident = new_resident(Persona(name="Sam", biases=typical_settings()))
        resident.dispositions = dict(dispositions)
        assert first_impression(resident, Question(row[0], row[1:])).parts == [{}] * len(row[1:])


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
    formulas, drawn = (new_resident(Persona(name="Sam", biases=each)) for each in (typical_settings(), {}))
    drawn.dispositions = dict(draw_dispositions(0, "Sam"))
    for resident in (formulas, drawn):
        assert math.isclose(
            sum(first_impression(resident, Question(question, tuple(texts))).probabilities), 1
        )
