from statistics import fmean

import pytest

from oddville.agents.guided.mind import GuidedMind
from oddville.agents.mind import Answer
from oddville.common.errors import InputError
from oddville.models.rounds import drive
from oddville.simulation.engine import Engine
from oddville.simulation.games.playing import outcomes, play
from oddville.simulation.games.rules import Rules
from oddville.simulation.games.table import Player, Table, as_answer
from oddville.simulation.state import freeze, thaw
from tests.doubles import FakeModel, text_of
from tests.stakes.test_town import Town


def scripted(name, *moves, **rest):
    """A player who gives these answers in turn."""
    left = list(moves)

    def ask(question):
        move = left.pop(0)
        return Answer(move) if isinstance(move, str) else as_answer(move)
        yield

    return Player(name, ask, **rest)


def earnings(*players, **rules):
    table = Table(Rules(**rules), list(players), seed=0)
    drive(play(table), None)
    return [sum(move.payoff for move in table.plays if move.player is player) for player in players], table


@pytest.mark.parametrize(
    "game, first, second, paid",
    [
        ("dictator", 30, None, [70, 30]),
        ("ultimatum", 40, "Accept", [60, 40]),
        ("ultimatum", 10, "Refuse", [0, 0]),
        # 4 of 10 grow to 12, of which 5 come back.
        ("trust", 4, 5, [11, 7]),
        ("trust", 0, 0, [10, 0]),
    ],
)
def test_games_for_two_pay_as_worked_by_hand(game, first, second, paid):
    assert earnings(scripted("A", first), scripted("B", second), game=game)[0] == paid


def test_a_public_good_pays_everyone_two_fifths_of_the_pool():
    players = [scripted(name, given, 20) for name, given in zip("ABCD", (0, 5, 15, 20), strict=True)]
    # The pools are 40 and 80, which pay 16 and 32 each.
    assert earnings(*players, game="public_goods", rounds=2)[0] == pytest.approx([68, 63, 53, 48])


def test_punishment_costs_one_and_three_and_takes_no_more_than_was_earned():
    players = [scripted("A", 0, 0, 1), scripted("B", 20, 10, 0), scripted("C", 20, 10, 2)]
    paid, table = earnings(
        *players, game="public_goods", players=3, multiplier=1.5, rounds=1, punishment=True
    )
    # They earn 40, 20 and 20. A's fine of 60 stops at 40, B is fined 6 and C 3.
    assert paid == [40 - 40 - 1, 20 - 6 - 10, 20 - 3 - 12]
    assert "fined me 40" in table.stories["A"].text


def test_estimators_see_only_their_ties_and_are_paid_for_the_last_estimate():
    players = [
        scripted("A", 90, knows={"B", "C"}, first_estimate=50),
        scripted("B", 250, knows={"A"}, first_estimate=100),
        scripted("C", first_estimate=160),
    ]
    paid, table = earnings(*players, game="estimate", truth=100, rounds=2)
    assert paid == pytest.approx([9, 0, 4])
    assert [move.seen for move in table.plays if move.seen] == [{"others": 130}, {"others": 50}]


@pytest.mark.parametrize("game, prize", [("urn", 10), ("asch", 1)])
def test_a_right_guess_wins_the_prize_and_confederates_follow_the_script(game, prize):
    label = {"urn": "The mostly white urn", "asch": "The left line"}[game]
    players = [Player("V"), scripted("A", *[label] * 8)]
    paid, table = earnings(
        *players, game=game, players=2, confederates=1, rounds=8, script=["right", "wrong"]
    )
    truths = [move.seen["truth"] for move in table.plays_of(players[1], "guesser")]
    assert paid == [prize, prize * truths.count(label)] and len(set(truths)) == 2


def game(name, residents=8, model=None, **keys):
    return Town({"kind": "game", "game": name, **keys}, residents=residents, model=model).run(11)


@pytest.mark.parametrize(
    "name", ["dictator", "ultimatum", "trust", "public_goods", "estimate", "urn", "asch"]
)
def test_each_game_is_played_in_town_paid_and_remembered(name):
    town = game(name, residents=4, model=FakeModel())
    (event,), plays = town.rows("events", "game"), town.rows("plays")
    figures = outcomes(plays)
    assert f"{name}_payoff" in figures and set(figures) <= set(town.setup.scenario.events[1].outcomes())
    for resident in town.engine.state.residents.values():
        earned = sum(row["payoff"] for row in plays if row["resident"] == resident.name)
        paid = [row for row in town.rows("events", "transfer") if row["resident"] == resident.name]
        assert sum(row["data"]["change"] for row in paid) == pytest.approx(earned / 10, abs=0.01)
        assert [memory for memory in resident.short_term if memory.cause == event["id"]]


def test_contributions_fall_without_punishment_and_hold_with_it():
    plain, watched = (outcomes(game("public_goods", 24, punishment=on).rows("plays")) for on in (False, True))
    assert plain["public_goods_first"] == watched["public_goods_first"]
    assert plain["public_goods_last"] < plain["public_goods_first"] - 3
    assert watched["public_goods_last"] > watched["public_goods_first"]


def test_a_mean_confederate_is_refused_and_a_wrong_majority_is_followed():
    def accepted(offer):
        return outcomes(game("ultimatum", 20, confederates=1, script=offer).rows("plays"))[
            "ultimatum_accepted"
        ]

    assert accepted(5) < 0.5 < accepted(50)
    alone, pressed = (
        outcomes(game("asch", 20, confederates=n).rows("plays"))["asch_correct"] for n in (0, 3)
    )
    assert pressed < 0.85 < alone


def test_a_selfish_partner_is_liked_less():
    class Miser(GuidedMind):
        def answer(self, me, question):
            return Answer("0")

    town = Town({"kind": "game", "game": "dictator"}, residents=2)
    town.engine.ctx.minds = {name: Miser() for name in town.engine.ctx.minds}
    giver, taker = (town.engine.state.residents[row["resident"]] for row in town.run(11).rows("plays"))
    assert (
        taker.tie(giver.name).liking
        < Town(residents=2).run(11).engine.state.residents[taker.name].tie(giver.name).liking
    )
    assert any(f"{giver.name} gave me 0 tokens" in memory.text for memory in taker.short_term)


def test_the_model_is_never_told_the_truth_and_a_failed_call_falls_back():
    model = FakeModel(fails=lambda request: "beans" in text_of(request))
    plays = game("estimate", 12, model, truth=4375, network="complete").rows("plays")
    assert not any("4375" in text_of(request) for request in model.requests)
    assert any(row["fallback"] for row in plays) and all(row["amount"] > 0 for row in plays)
    spreads = outcomes(plays)
    assert spreads["estimate_spread"] < spreads["estimate_first_spread"]


def test_a_game_that_waits_for_its_beat_survives_a_keyframe_and_names_who_sat_out():
    event = {"kind": "game", "game": "public_goods", "rounds": 2, "at": "09:03"}
    unbroken, resumed = (Town(event, residents=5).run(5) for _ in range(2))
    resumed.engine = Engine(resumed.setup, thaw(freeze(resumed.engine.snapshot()), resumed.setup))
    assert resumed.run(6).rows("plays") == unbroken.run(6).rows("plays")
    assert len(unbroken.rows("plays")) == 8 and fmean(row["payoff"] for row in unbroken.rows("plays")) > 20
    assert len(unbroken.rows("events", "game")[0]["data"]["left_out"]) == 1


@pytest.mark.parametrize(
    "keys, cause",
    [
        ({"game": "public_good"}, "Did you mean 'public_goods'"),
        ({"game": "dictator", "punishment": True}, "is for public_goods"),
        ({"game": "trust", "players": 3}, "in pairs"),
        ({"game": "public_goods", "to": ["Ava"]}, "needs 4 residents"),
        ({"game": "public_goods", "confederates": 1}, "a script"),
        ({"game": "public_goods", "confederates": 1, "script": 25}, "from 0 to 20"),
        ({"game": "public_goods", "confederates": 1, "script": "lots"}, "lots"),
        ({"game": "asch", "players": 3}, "counts the confederates"),
        ({"game": "asch", "script": 2}, "'wrong' or 'right'"),
    ],
)
def test_a_bad_game_is_refused_before_the_run(keys, cause):
    with pytest.raises(InputError, match=cause):
        Town({"kind": "game", **keys}, residents=8)
