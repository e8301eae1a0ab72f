"""Buying and selling: framed sales, discounts, bids for belongings, and finds that may be antiques."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from oddville.agents.biases.types import SENSITIVITY
from oddville.agents.body.activities import Activity, Opportunity
from oddville.agents.context import Context
from oddville.agents.weighing import Estimate, Option, Outcome, Weighing, weigh
from oddville.common.validation import Flag, Number, Text
from oddville.models.rounds import Task
from oddville.simulation.stakes.choosing import Choice, think_over, weigh_estimate
from oddville.simulation.stakes.ledger import Ledger, PriceCut, Step
from oddville.simulation.stakes.offer import Chance, Coins, Hours, Notice, Occasion, Offer, Phrase, coins
from oddville.simulation.stakes.visits import visit_tags
from oddville.world.clock import HOUR

Percent = Annotated[Number, Field(gt=0, lt=100)]


class _Goods(Offer):
    """An item with a list price and a share off. The list price anchors what it seems worth."""

    item: Phrase = "a kettle"
    price: Coins = 20.0
    percent_off: Percent = 25.0

    @property
    def saving(self) -> float:
        return round(self.price * self.percent_off / 100, 2)

    @property
    def asking(self) -> float:
        return round(self.price - self.saving, 2)

    def _weigh(self, occasion: Occasion, buy: str, leave: str) -> tuple[Weighing, dict[str, float]]:
        def options(worth: float) -> list[Option]:
            return [
                Option(buy, parts={"bargain": SENSITIVITY * (worth - self.asking) / self.price}),
                Option(leave),
            ]

        worth = Estimate(
            self.price * (0.65 + 0.3 * occasion.taste()), is_probability=False, anchor=self.price
        )
        weighing, terms = weigh_estimate(occasion, worth, options)
        return weighing, {"list_price": self.price, "price": self.asking, **terms}

    def _settle(self, occasion: Occasion, choice: Choice) -> None:
        bought = choice.goes_ahead(occasion)
        choice.log(occasion, bought=bought)
        if bought:
            occasion.receive(-self.asking)
            occasion.remember(f"I bought {self.item} for {coins(self.asking)}.", 0.3)


class Sale(_Goods, Notice):
    """The same terms in either frame. Only the model sees the wording, so any effect of it is the model's."""

    steered: ClassVar[bool] = True

    kind: Literal["sale"] = "sale"
    # Whether buying is worded as the gain or as the loss; "mixed" draws one for each resident.
    frame: Literal["gain", "loss", "mixed"] = "mixed"

    def headline(self, ctx: Context) -> str:
        return f"The price of {self.item} is cut from {coins(self.price)} to {coins(self.asking)}."

    def on_heard(self, occasion: Occasion) -> Task[None]:
        if not occasion.can_pay(self.asking):
            return
        as_gain = self.frame == "gain" or (self.frame == "mixed" and occasion.draw("frame") < 0.5)
        saving, asking = coins(self.saving), coins(self.asking)
        weighing, terms = self._weigh(
            occasion,
            f"Buy it and save {saving}" if as_gain else f"Buy it and lose {asking}",
            f"Leave it and lose the {saving} off" if as_gain else f"Leave it and keep {asking}",
        )
        framed = {**terms, "frame": "gain" if as_gain else "loss"}
        choice = Choice(self.kind, self.headline(occasion.ctx), weighing, framed)
        stakes = 0.3 + self.asking / occasion.resident.money if self.asking else 0.3
        self._settle(occasion, (yield from think_over(occasion, choice, stakes)))


class Discount(_Goods):
    """Cuts a place's prices for some hours. Those who hear of it may go, and then decide about the item."""

    synonyms: ClassVar[dict[str, str]] = {"percent": "percent_off", "value": "percent_off"}

    kind: Literal["discount"] = "discount"
    place: Text = "market"
    item: Phrase = "a hamper"
    hours: Hours = 3.0

    def headline(self, ctx: Context) -> str:
        return f"Everything is {self.percent_off:g}% off at {ctx.town.places[self.place].label}."

    def open_minutes(self) -> int:
        return round(self.hours * HOUR)

    def publish(self, ctx: Context, ledger: Ledger) -> Step:
        ledger.price_cuts[self.place] = PriceCut(self.percent_off / 100, ctx.now + self.open_minutes())
        return super().publish(ctx, ledger)

    def on_heard(self, occasion: Occasion) -> None:
        ctx, resident = occasion.ctx, occasion.resident
        end = occasion.step.notes["posted"] + self.open_minutes()
        if ctx.now >= end:
            return
        occasion.ledger.price_cuts[self.place].known_to.append(resident.name)
        occasion.remember(self.headline(ctx), 0.2)
        appeal, tags = 1.5 + self.percent_off / 25, visit_tags(occasion, "arrived")
        look = Activity("look at the bargains", "leisure", self.place, 25, "shop", appeal=appeal, tags=tags)
        resident.opportunities.append(Opportunity(ctx.now, end, look))

    def on_arrived(self, occasion: Occasion) -> None:
        if occasion.can_pay(self.asking):
            weighing, terms = self._weigh(occasion, f"buy {self.item}", "buy nothing")
            self._settle(occasion, Choice(self.kind, self.headline(occasion.ctx), weighing, terms))


class Bid(Notice):
    """A price for an item, put to someone who owns one (`owned`) or who could be given one instead."""

    kind: Literal["bid"] = "bid"
    item: Phrase = "an old clock"
    worth: Coins = 10.0
    # Drawn for each resident when left out.
    price: Coins | None = None
    # Drawn for each resident when given as null.
    owned: Flag | None = True

    def headline(self, ctx: Context) -> str:
        return f"A dealer puts a price on {self.item}."

    def on_heard(self, occasion: Occasion) -> None:
        owned = occasion.draw("owned") < 0.5 if self.owned is None else self.owned
        price = self.price or round(self.worth * occasion.between(0.6, 3.5, "price"), 2)
        options = [
            Option(f"take {coins(price)}", outcomes=(Outcome(price),)),
            Option(
                "keep it" if owned else "take the item",
                outcomes=(Outcome(self.worth),),
                owned_worth=self.worth * owned,
            ),
        ]
        situation = f"You own {self.item}, and are offered" if owned else f"You may have {self.item} or"
        terms = {"price": price, "worth": self.worth, "owned": owned}
        choice = Choice(
            self.kind, f"{situation} {coins(price)}.", weigh(options, occasion.resident.biases), terms
        )
        took_money = choice.goes_ahead(occasion)
        choice.log(occasion, took_money=took_money)
        occasion.receive(price * took_money)
        occasion.remember(
            f"I {'took' if took_money else 'refused'} {coins(price)} for {self.item}.", impact=0.15
        )


class Antique(Notice):
    """A find that looks genuine, as few are. A genuine one is `resemblance` times as likely to look so."""

    kind: Literal["antique"] = "antique"
    item: Phrase = "a dusty vase"
    price: Coins = 8.0
    worth: Coins = 40.0
    base_rate: Chance = 0.04
    resemblance: Annotated[Number, Field(ge=0.01, le=100)] = 4.0

    def headline(self, ctx: Context) -> str:
        return f"A pedlar asks {coins(self.price)} for {self.item} that looks like an antique."

    def on_heard(self, occasion: Occasion) -> None:
        if not occasion.can_pay(self.price):
            return
        odds = self.resemblance * self.base_rate / (1 - self.base_rate)
        chance = odds / (1 + odds)

        def options(hope: float) -> list[Option]:
            outcomes = (Outcome(self.worth - self.price, hope), Outcome(-self.price, 1 - hope))
            return [Option(f"buy {self.item}", outcomes=outcomes), Option("leave it")]

        weighing, terms = weigh_estimate(occasion, Estimate(chance, base_rate=self.base_rate), options, 0.5)
        given = {"price": self.price, "worth": self.worth, "base_rate": self.base_rate}
        choice = Choice(self.kind, self.headline(occasion.ctx), weighing, given | terms)
        bought, genuine = choice.goes_ahead(occasion), occasion.draw("luck") < chance
        choice.log(occasion, bought=bought, genuine=genuine)
        if bought:
            occasion.receive(self.worth * genuine - self.price)
            verdict = "a real antique" if genuine else "a copy"
            occasion.remember(f"I bought {self.item}, and it was {verdict}.", 0.7 if genuine else -0.4)
