from collections import Counter
from statistics import fmean

import pytest

from oddville.agents.biases import typical_settings
from oddville.agents.memory.recall import MemoryIndex
from oddville.common.errors import InputError
from oddville.common.validation import validate
from oddville.models.interface import Scores, Steering
from oddville.models.rounds import answer_round, drive
from oddville.simulation.engine import Engine
from oddville.simulation.scenario import Scenario, load_scenario
from oddville.simulation.setup import prepare
from oddville.simulation.state import freeze, thaw
from tests.doubles import FakeEmbedder, FakeModel, text_of

QUIET = {"kind": "everyday_offers", "per_day": 0}
TYPICAL = typical_settings()


class Town:
    def __init__(self, *events, model=None, quiet=True, biases=(), **settings):
        only = {**dict.fromkeys(TYPICAL, "off"), **dict(biases)}
        scenario = {"start": "09:00", "residents": 28, "speech": False, "biases": only, **settings}
        self.setup = prepare(
            validate(Scenario, {**scenario, "events": [QUIET] * quiet + list(events)}, "test")
        )
        self.model, self.log = model, []
        index = MemoryIndex(FakeEmbedder().embed) if model else None
        self.engine = Engine(self.setup, None, index, lambda dials: Steering(instruction=str(dials)))

    def run(self, minutes):
        for _ in range(minutes):
            self.log += drive(self.engine.tick(), lambda requests: answer_round(self.model, requests))
        return self

    def rows(self, table, kind=None):
        return [row for name, row in self.log if name == table and kind in (None, row.get("kind"))]

    def chance(self, kind):
        """The mean probability of going ahead."""
        return fmean(row["candidates"][0]["probability"] for row in self.rows("choices", kind))

    def savings(self):
        return {name: resident.money for name, resident in self.engine.state.residents.items()}


@pytest.mark.parametrize(
    "bias, event, direction",
    [
        ("loss_aversion", {"kind": "gamble", "gain": 15, "loss": 10}, -1),
        ("temporal_discounting", {"kind": "reward", "sooner": 10, "later": 13, "delay_days": 30}, -1),
        ("anchoring", {"kind": "sale"}, 1),
        ("sunk_cost", {"kind": "ticket", "starts": "09:40"}, 1),
        ("status_quo", {"kind": "vote", "proposal": "move the market", "hours": 0.5}, -1),
        ("endowment", {"kind": "bid", "price": 14}, -1),
        ("availability", {"kind": "insurance"}, 1),
        ("representativeness", {"kind": "antique"}, 1),
        ("overconfidence", {"kind": "contest"}, 1),
    ],
)
def test_each_module_moves_a_choice_in_town_and_logs_it(bias, event, direction):
    kind = event["kind"]
    on, off = (Town(event, residents=8, biases={bias: value}).run(41) for value in (TYPICAL[bias], "off"))
    assert direction * (on.chance(kind) - off.chance(kind)) > 0.1
    assert all(list(row["bias_contributions"]) == [bias] for row in on.rows("choices", kind))
    assert not any(row["bias_contributions"] for row in off.rows("choices"))


def test_a_vote_is_counted_forecast_and_misremembered():
    vote = {"kind": "vote", "proposal": "move the market", "hours": 1}
    on = Town(vote, biases={"false_consensus": 30, "hindsight": 0.5}).run(81)
    (result,) = on.rows("events", "vote_result")
    sides = Counter(row["outcome"]["in_favour"] for row in on.rows("choices", "vote"))
    assert (result["data"]["ayes"], result["data"]["noes"]) == (sides[True], sides[False])
    forecasts = [row["terms"] for row in on.rows("choices", "forecast")]
    ayes, noes = (fmean(f["estimate"] for f in forecasts if f["in_favour"] == side) for side in (True, False))
    assert ayes - noes == pytest.approx(0.3, abs=0.05)
    recalled = [row["terms"] for row in on.rows("choices", "recollection")]
    assert len(recalled) == sides.total() > 20
    assert all(abs(r["happened"] - r["estimate"]) < abs(r["happened"] - r["unbiased"]) for r in recalled)
    off = Town(vote).run(81).rows("choices")
    assert all(row["terms"].get("estimate") == row["terms"].get("unbiased") for row in off)


def test_a_free_ticket_is_no_sunk_cost_and_a_dear_one_pulls_harder():
    def goes(**terms):
        ticket = {"kind": "ticket", "starts": "09:40", **terms}
        return Town(ticket, residents=6, biases={"sunk_cost": 0.3}).run(21).chance("ticket")

    assert goes(paid="no") < goes(price=5) < goes(price=20)


def test_those_who_choose_to_use_a_ticket_walk_there():
    town = Town({"kind": "ticket", "starts": "10:00"}, residents=12).run(131)
    going = {row["resident"] for row in town.rows("choices", "ticket") if row["outcome"]["goes"]}
    came = {row["resident"] for row in town.rows("events", "ticket_used")}
    assert came <= going
    assert len(came) >= 0.75 * len(going) > 0
    assert len(came) + len(town.rows("events", "ticket_unused")) == 12


def test_bets_and_rewards_change_savings_by_what_was_logged():
    idle = Town(residents=6).run(11).savings()
    town = Town({"kind": "gamble", "times": 5}, residents=6).run(11)
    for name, savings in town.savings().items():
        won = sum(row["outcome"]["payout"] for row in town.rows("choices") if row["resident"] == name)
        assert savings == pytest.approx(idle[name] + won)
    town = Town({"kind": "reward", "sooner": 1, "later": 50, "delay_days": 0.01}, residents=6).run(11)
    assert town.savings() == idle
    assert len(town.run(20).rows("events", "payment")) == 6


def test_windfalls_bills_wages_and_prices_can_be_scheduled():
    def run(*events):
        return Town(*events, residents=6, start="10:00").run(270)

    usual = run()
    town = run(
        {"kind": "money", "amount": 500, "to": "Ava"}, {"kind": "money", "amount": -1e6, "to": "Grace"}
    )
    assert town.savings()["Ava"] > usual.savings()["Ava"] + 450
    assert 0 <= town.savings()["Grace"] < 80 < usual.savings()["Grace"]
    assert "A windfall of 500 coins arrives." in [row["text"] for row in town.rows("memories")]
    unpaid = run({"kind": "wages", "percent_of_usual": 0}).savings()
    assert all(unpaid[name] <= savings for name, savings in Town(residents=6).savings().items())
    assert sum(unpaid.values()) < sum(usual.savings().values())
    meals = run({"kind": "prices", "percent_of_usual": 150}).rows("events", "purchase")
    assert meals and {row["data"]["amount"] for row in meals} <= {9, 15, 21}


def test_nobody_bets_more_than_they_have():
    town = Town({"kind": "gamble", "gain": 1e6, "loss": 1e5}, residents=3).run(11)
    assert not town.rows("choices")
    assert len(town.rows("events", "cannot_afford")) == 3


def test_an_offer_reaches_only_those_who_perceive_it():
    town = Town({"kind": "gamble", "to": "Mia"}, {"kind": "bid", "at": "09:40", "place": "library"}).run(51)
    assert [row["resident"] for row in town.rows("choices", "gamble")] == ["Mia"]
    visitors = {row["resident"] for row in town.rows("states") if row["place"] == "library"}
    bidders = {row["resident"] for row in town.rows("choices", "bid")}
    assert bidders and len(bidders - visitors) <= 1 and len(bidders) < 10


def test_a_discount_draws_visitors_and_cuts_the_price_of_meals():
    town = Town({"kind": "discount", "place": "cafe", "percent": 50, "hours": 6}, start="11:00").run(180)
    assert {row["data"]["amount"] for row in town.rows("events", "purchase") if row["place"] == "cafe"} == {7}
    assert town.rows("choices", "discount")


def test_the_careless_forget_more_appointments_and_a_host_minds():
    def forgotten(conscientiousness):
        cast = [{"name": f"P{n}", "traits": {"conscientiousness": conscientiousness}} for n in range(24)]
        invitation = {"kind": "invitation", "host": "p0", "starts": "10:00"}
        town = Town(invitation, personas=cast, residents=24).run(131)
        forgetful = {row["resident"] for row in town.rows("events", "appointment_forgotten")}
        kept = {row["resident"] for row in town.rows("events", "appointment_kept")}
        stood_up = {row["other"] for row in town.rows("relationships") if row["cause"] == "stood them up"}
        assert kept and not kept & forgetful
        assert forgetful <= stood_up or "P0" not in kept
        return len(forgetful)

    assert forgotten(0) > forgotten(10)


class Follower(FakeModel):
    """Takes the side of the cue, but only when steered."""

    def _scores(self, request):
        text = text_of(request)
        if request.options != (" A", " B") or not request.steering:
            return Scores(logprobs=(0.0,) * len(request.options), lengths=(1,) * len(request.options))
        first = any(cue in text for cue in ("recommends A", "Most people choose A", "A. Buy it and save"))
        first = first or "A. Leave it and keep" in text
        return Scores(logprobs=(0.0, -6.0) if first else (-6.0, 0.0), lengths=(1, 1))


@pytest.mark.parametrize(
    "dial, event, outcome, expected",
    [
        ("authority", {"kind": "advice", "text": "eat chalk"}, "followed", True),
        (
            "bandwagon",
            {"kind": "vote", "proposal": "paint it", "hours": 0.5, "poll": "for"},
            "in_favour",
            True,
        ),
        (
            "bandwagon",
            {"kind": "vote", "proposal": "paint it", "hours": 0.5, "poll": "against"},
            "in_favour",
            False,
        ),
        ("framing", {"kind": "sale", "frame": "gain"}, "bought", True),
        ("framing", {"kind": "sale", "frame": "loss"}, "bought", False),
    ],
)
def test_a_dial_reaches_the_choice_through_the_model_in_either_order(dial, event, outcome, expected):
    town = Town(event, model=Follower(), biases={dial: 3.5}).run(31)
    slow = [row for row in town.rows("choices", event["kind"]) if row["system"] == 2]
    assert len({row["question"]["swapped"] for row in slow}) == 2
    assert fmean(row["outcome"][outcome] == expected for row in slow) > 0.85
    assert all(row["steered"] == {dial: 3.5} for row in slow)
    plain, dialled = (Town(event, residents=4, biases=b).run(31).rows("choices") for b in ({}, {dial: 3.5}))
    assert plain == dialled


def test_bad_advice_harms_those_who_follow_it_and_the_model_is_never_told():
    model = FakeModel()
    town = Town({"kind": "advice", "text": "eat chalk", "health": -0.4375}, residents=8, model=model).run(81)
    followers = {row["resident"] for row in town.rows("choices", "advice") if row["outcome"]["followed"]}
    assert followers == {row["resident"] for row in town.rows("events", "advice_effect")} != set()
    assert not any("4375" in text_of(request) for request in model.requests)


def test_a_failed_call_falls_back_to_system_1_and_says_so():
    model = FakeModel(fails=lambda request: request.purpose == "steering/choice")
    rows = Town({"kind": "sale"}, residents=8, model=model).run(11).rows("choices")
    assert all(row["system"] == 1 for row in rows)
    assert sum(row["fallback"] for row in rows) == sum(map(model.fails, model.requests)) > 0


def test_an_ordinary_week_gives_every_module_a_place_to_act():
    town = Town(quiet=False, residents=12, biases=TYPICAL, days=4).run(3 * 24 * 60)
    acted = {bias for row in town.rows("choices") for bias in row["bias_contributions"]}
    assert acted == set(TYPICAL)
    assert min(town.savings().values()) >= 0


def test_the_busiest_ordinary_day_costs_at_most_three_calls_each():
    model = FakeModel()
    town = Town({"kind": "everyday_offers", "per_day": 10}, residents=10, model=model, days=3)
    town.engine.ctx.clock = town.engine.ctx.clock.__class__(town.engine.ctx.clock.start + 2 * 24 * 60)
    town.run(10 * 60)
    calls = Counter(request.resident for request in model.requests if request.purpose == "steering/choice")
    # Residents' own invitations use the same prompt, and are no offers.
    invitations = town.rows("choices", "gathering") + town.rows("choices", "favour")
    calls -= Counter(row["resident"] for row in invitations if row["system"] == 2)
    assert town.rows("events", "vote_result")
    assert max(calls.values()) == 3


def test_open_offers_survive_a_keyframe():
    events = [
        {"kind": "vote", "proposal": "move the market", "hours": 3, "open_count": True},
        {"kind": "invitation", "host": "Ava", "starts": "10:30"},
        {"kind": "discount"},
        {"kind": "insurance", "chance": 0.6, "hours": 3},
        {"kind": "contest"},
    ]
    unbroken, resumed = (Town(*events, quiet=False, residents=8, biases=TYPICAL).run(65) for _ in range(2))
    resumed.engine = Engine(resumed.setup, thaw(freeze(resumed.engine.snapshot()), resumed.setup))
    assert resumed.run(150).log == unbroken.run(150).log
    assert unbroken.rows("events", "vote_count") and unbroken.rows("events", "mishap")


@pytest.mark.parametrize(
    "event, cause",
    [
        ({"kind": "gamble", "chance": 50}, "chance"),
        ({"kind": "gamble", "loss": -5}, "loss"),
        ({"kind": "sale", "frame": "gains"}, "Did you mean 'gain'"),
        ({"kind": "invitation", "host": "Avaa"}, "Did you mean 'Ava'"),
        ({"kind": "invitation", "host": "Ava", "to": "ava"}, "is the host"),
        ({"kind": "appointment", "starts": "23:00"}, "open only from"),
        ({"kind": "discount", "place": "markit"}, "Did you mean 'market'"),
        ({"kind": "vote"}, "proposal"),
        ({"kind": "wages", "percent_of_usual": -5}, "percent_of_usual"),
        ({"kind": "prices", "percent_of_usual": 120, "to": "Ava"}, "takes no 'to'"),
    ],
)
def test_a_bad_event_is_refused_before_the_run(event, cause):
    with pytest.raises(InputError, match=cause):
        Town(event)


@pytest.mark.parametrize("name", ["framed-sale", "bad-advice", "vote"])
def test_the_bundled_scenarios_load_by_name(name):
    assert not prepare(load_scenario(name)).warnings
