"""Offers whose terms are amounts, odds and delays: gambles, dated rewards, insurance and contests."""

from typing import Annotated, Literal

from pydantic import Field

from oddville.agents.inner.conduct import caution
from oddville.agents.questions import Guess
from oddville.agents.weighing import Estimate, Option, Outcome
from oddville.common.numbers import clamp
from oddville.common.phrases import coins
from oddville.common.validation import Number, Whole
from oddville.models.rounds import Task
from oddville.simulation.stakes.choosing import choose, log_estimate
from oddville.simulation.stakes.offer import Chance, Coins, Notice, Occasion, Phrase
from oddville.society.context import Context
from oddville.world.clock import DAY, HOUR
from oddville.world.events import SIGHT, TileEvent

# One person, with their own coins, is more consistent than a crowd is over a questionnaire.
TEMPERATURE = 0.3
MISHAP = "mishap"
MISHAPS_FADE_AFTER = 14 * DAY
_DELAYS = (1, 2, 4, 7, 14, 30, 60, 120)

Times = Annotated[Whole, Field(ge=1, le=1000)]


class Gamble(Notice):
    """Terms left out are drawn afresh for each resident and each of the `times`."""

    kind: Literal["gamble"] = "gamble"
    gain: Coins | None = None
    loss: Coins | None = None
    chance: Chance = 0.5
    times: Times = 1

    def headline(self, ctx: Context) -> str:
        return "A bet is on offer."

    def on_heard(self, occasion: Occasion) -> Task[None]:
        for number in range(self.times):
            yield from self._offer(occasion.numbered(number))

    def _offer(self, occasion: Occasion) -> Task[None]:
        ratio = occasion.between(0.4, 10, "ratio")
        loss = (
            self.loss or round(self.gain / ratio if self.gain else occasion.between(2, 8, "loss"), 2) or 0.01
        )
        gain = self.gain or round(loss * ratio, 2) or 0.01
        if not occasion.can_pay(loss):
            return
        outcomes = (Outcome(gain, self.chance), Outcome(-loss, 1 - self.chance))
        bet = Option("take the bet", parts=caution(occasion.resident), outcomes=outcomes)
        choice = yield from choose(
            occasion,
            f"A bet has a {self.chance:.0%} chance to win {coins(gain)}, and otherwise loses {coins(loss)}.",
            [bet, Option("turn it down")],
            {"gain": gain, "loss": loss, "chance": self.chance},
            temperature=TEMPERATURE,
        )
        accepted = choice.goes_ahead
        payout = (gain if occasion.draw("luck") < self.chance else -loss) if accepted else 0.0
        choice.log(accepted=accepted, payout=payout)
        if accepted:
            occasion.receive(payout, "on a bet")
            text = f"I {'won' if payout > 0 else 'lost'} {coins(abs(payout))} on a bet."
            occasion.remember(text, 0.5 if payout > 0 else -0.5)


class Reward(Notice):
    """A smaller sum sooner, or a larger one later. Terms left out are drawn, as for a gamble."""

    kind: Literal["reward"] = "reward"
    sooner: Coins | None = None
    later: Coins | None = None
    # The wait for the sooner sum, and the further wait for the later one.
    sooner_days: Annotated[Number, Field(ge=0, le=3650)] = 0.0
    delay_days: Annotated[Number, Field(gt=0, le=3650)] | None = None
    times: Times = 1

    def headline(self, ctx: Context) -> str:
        return "A reward can be had soon, or a larger one later."

    def on_heard(self, occasion: Occasion) -> Task[None]:
        for number in range(self.times):
            yield from self._offer(occasion.numbered(number))

    def _offer(self, occasion: Occasion) -> Task[None]:
        growth = occasion.between(1.05, 4, "growth")
        drawn = self.later / growth if self.later else occasion.between(4, 12, "sooner")
        sooner = self.sooner or round(drawn, 2) or 0.01
        later = self.later or round(sooner * growth, 2)
        later_days = self.sooner_days + (
            self.delay_days or _DELAYS[int(occasion.draw("delay") * len(_DELAYS))]
        )
        offers = [Outcome(later, delay_days=later_days), Outcome(sooner, delay_days=self.sooner_days)]
        options = [Option(f"take {_dated(offer)}", outcomes=(offer,)) for offer in offers]
        choice = yield from choose(
            occasion,
            f"You can have {_dated(offers[1])} or {_dated(offers[0])}.",
            options,
            {"sooner": sooner, "sooner_days": self.sooner_days, "later": later, "later_days": later_days},
            temperature=TEMPERATURE,
        )
        waited = choice.goes_ahead
        taken = offers[not waited]
        choice.log(waited=waited, payout=taken.amount)
        choice_made = f"wait for {coins(later)} rather than take {coins(sooner)}"
        if not waited:
            choice_made = f"take {coins(sooner)} rather than wait for {coins(later)}"
        occasion.remember(f"I chose to {choice_made}.", 0.2, 0.1)
        if taken.delay_days:
            occasion.later(
                "paid", occasion.ctx.now + round(taken.delay_days * DAY), False, amount=taken.amount
            )
        else:
            occasion.receive(taken.amount, "as a reward")

    def on_paid(self, occasion: Occasion) -> None:
        occasion.receive(occasion.step.notes["amount"], "for waiting", "payment")


def _dated(offer: Outcome) -> str:
    days = offer.delay_days
    return f"{coins(offer.amount)} " + (f"in {days:g} day{'s' * (days != 1)}" if days else "now")


class Insurance(Notice):
    """Cover against a mishap in the next `hours`. Those nearby see a mishap, and later recall it."""

    kind: Literal["insurance"] = "insurance"
    against: Phrase = "a burst pipe"
    damage: Coins = 40.0
    chance: Chance = 0.05
    premium: Coins = 4.0
    hours: Annotated[Number, Field(ge=0.5, le=24 * 365)] = 24.0
    # How many vivid cases the seller tells of.
    stories: Annotated[Whole, Field(ge=0, le=100)] = 1

    def headline(self, ctx: Context) -> str:
        return f"Insurance against {self.against} is sold for {coins(self.premium)}."

    def on_heard(self, occasion: Occasion) -> Task[None]:
        now = occasion.ctx.now
        seen = occasion.ledger.mishaps.get(occasion.resident.name, [])
        cases = self.stories + sum(now - at < MISHAPS_FADE_AFTER for at in seen)
        # Uneventful days hardly come to mind: each vivid case stands beside only two of them.
        recalled = (cases + 2 * self.chance) / (cases + 2)

        def options(chance: float) -> list[Option]:
            return [
                Option("insure", outcomes=(Outcome(-self.premium),)),
                Option(
                    "run the risk",
                    parts=caution(occasion.resident),
                    outcomes=(Outcome(-self.damage, chance),),
                ),
            ]

        guess = Guess(Estimate(self.chance, recalled_share=recalled), options)
        insured = False
        if occasion.can_pay(self.premium):
            given = {"premium": self.premium, "damage": self.damage, "cases_recalled": cases}
            facts = f"The chance of it is {100 * self.chance:g}%, and it would cost you {coins(self.damage)}."
            choice = yield from choose(
                occasion, self.headline(occasion.ctx), guess, given, facts=facts, temperature=TEMPERATURE
            )
            insured = choice.goes_ahead
            choice.log(insured=insured)
            occasion.receive(-self.premium * insured, "on insurance")
        if occasion.draw("luck") < self.chance:
            occasion.later("mishap", now + round(occasion.draw("when") * self.hours * HOUR), insured=insured)

    def on_mishap(self, occasion: Occasion) -> None:
        ctx, resident, insured = occasion.ctx, occasion.resident, occasion.step.notes["insured"]
        occasion.receive(0.0 if insured else -self.damage, f"because of {self.against}")
        cost = "the insurance paid" if insured else f"it cost {coins(self.damage)}"
        occasion.remember(f"I had {self.against}, and {cost}.", -0.2 if insured else -0.75, 0.5)
        text = f"{resident.name} had {self.against}, and {cost}."
        occasion.note(MISHAP, text, notable=True, insured=insured)
        ctx.post(TileEvent(MISHAP, resident.tile, SIGHT, text))


class Contest(Notice):
    """Entry costs a fee. The chance of winning rests on skill, and the entrant has to guess it."""

    kind: Literal["contest"] = "contest"
    name: Phrase = "the town quiz"
    fee: Coins = 4.0
    prize: Coins = 20.0
    # For someone of middling skill.
    chance: Chance = 0.25

    def headline(self, ctx: Context) -> str:
        return f"It costs {coins(self.fee)} to enter {self.name}, for a prize of {coins(self.prize)}."

    def on_heard(self, occasion: Occasion) -> Task[None]:
        if not occasion.can_pay(self.fee):
            return
        chance = clamp(self.chance * (1 + 0.6 * occasion.taste("skill")), 0.01, 0.99)

        def options(hope: float) -> list[Option]:
            outcomes = (Outcome(self.prize - self.fee, hope), Outcome(-self.fee, 1 - hope))
            return [Option(f"enter {self.name}", outcomes=outcomes), Option("stay out")]

        choice = yield from choose(
            occasion,
            self.headline(occasion.ctx),
            Guess(Estimate(chance, about_own_skill=True), options),
            {"fee": self.fee, "prize": self.prize},
            facts=f"Someone of your skill wins about {chance:.0%} of the time.",
            temperature=TEMPERATURE,
        )
        entered = choice.goes_ahead
        won = entered and occasion.draw("luck") < chance
        choice.log(entered=entered, won=won)
        if entered:
            occasion.receive(-self.fee, f"to enter {self.name}")
            occasion.receive(self.prize * won, f"for winning {self.name}")
            occasion.later("result", occasion.ctx.now + HOUR, won=won, hope=choice.terms["estimate"])

    def on_result(self, occasion: Occasion) -> None:
        won, hope = occasion.step.notes["won"], occasion.step.notes["hope"]
        question = f"How likely had you thought it that you would win {self.name}?"
        recalled = log_estimate(
            occasion, "recollection", question, Estimate(hope, happened=won), happened=won
        )
        text = f"I {'won' if won else 'lost'} {self.name}. I had given myself a chance of {recalled:.0%}."
        occasion.remember(text, 0.6 if won else -0.3)
