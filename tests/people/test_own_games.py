"""A game of one's own, and what all games share."""

from statistics import fmean

import pytest

import oddville
from oddville.common.errors import InputError
from oddville.simulation.games.game import GAMES, game

TOWN = {"residents": 8, "start": "09:00", "hours": 0.1, "model": "none"}


@pytest.fixture(autouse=True)
def stag_hunt(monkeypatch):
    monkeypatch.setattr(GAMES, "_entries", dict(GAMES))

    @game
    class StagHunt:
        choices = ("Stag", "Hare")
        stag = 4

        def sees(self, me):
            return f"A stag is worth {self.stag}. So far: {me.history}. What do you hunt, {me.name}?"

        def payoffs(self, moves):
            return [1 if move == "Hare" else self.stag * ("Hare" not in moves) for move in moves]

    return StagHunt


def plays(out, **keys):
    return oddville.run(TOWN, out=out, events=[{"kind": "game", "at": "09:05", **keys}]).table("plays")


def test_a_game_is_its_choices_what_players_see_and_its_payoffs(tmp_path):
    keys = {"rounds": 2, "stag": 7, "confederates": 1, "script": ["stag", "hare"]}
    moves = plays(tmp_path, game="stag hunt", **keys).query("not confederate")
    assert set(moves.tick) == {5}
    for move in moves.itertuples():
        assert move.payoff == (1 if move.move == "Hare" else 7 * (move.round == 1))
        assert "worth 7" in move.situation
        assert ("('Stag', " in move.situation) == (move.round == 2)


def test_with_no_model_moves_follow_the_payoffs_and_are_a_studys_outcomes(tmp_path):
    scenario = TOWN | {"events": [{"kind": "game", "game": "stag_hunt", "rounds": 5}]}
    tables = oddville.study(
        {"scenario": scenario, "seeds": 1, "factors": {"events.0.stag": [0.5, 20]}}, out=tmp_path
    )
    poor, rich = tables.runs.stag_hunt_stag
    assert poor < 0.25
    assert rich > 0.75


def test_players_in_turn_see_the_earlier_moves_and_numbers_have_a_mean(tmp_path):
    @game("bids")
    class Auction:
        choices, players, in_turn = range(0, 30, 10), 4, True

        def sees(self, me):
            return f"{len(me.earlier)} have bid."

        def payoffs(self, moves):
            return [-move for move in moves]

    moves = plays(tmp_path, game="bids")
    assert list(moves.situation) == [f"{seat} have bid." for seat in range(4)] * 2
    assert list(moves.payoff) == list(-moves.amount) == [-one["move"] for one in moves.measures]


def test_a_run_opens_without_its_game(tmp_path):
    plays(tmp_path, game="stag_hunt", stag=9)
    del GAMES._entries["stag_hunt"]
    assert len(oddville.open_run(tmp_path).table("plays")) == 8
    with pytest.raises(InputError, match="no game called 'stag_hunt'"):
        plays(tmp_path / "again", game="stag_hunt")


def test_mistakes_in_a_game_are_named(tmp_path, stag_hunt):
    with pytest.raises(InputError, match="its own game called 'trust'"):
        game("trust")(stag_hunt)
    with pytest.raises(InputError, match="needs the method sees and payoffs"):
        game(type("Empty", (), {}))
    with pytest.raises(InputError, match="unknown key 'stga'"):
        plays(tmp_path, game="stag_hunt", stga=1)
    stag_hunt.payoffs = lambda self, moves: 3
    with pytest.raises(InputError, match="a number for each of 2 seats"):
        plays(tmp_path, game="stag_hunt")


@pytest.mark.parametrize(("name", "role"), [("public_goods", "contributor"), ("trust", "investor")])
def test_what_is_put_in_follows_what_it_pays(tmp_path, name, role):
    low, usual, high = (
        fmean(plays(tmp_path / str(times), game=name, multiplier=times).set_index("role").amount[role])
        for times in (1.01, 1.6, 3.9)
    )
    assert low < usual < high
