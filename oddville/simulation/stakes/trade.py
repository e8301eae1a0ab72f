"""Buying and selling: framed sales, discounts, bids for belongings, and finds that may be antiques."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from oddville.agents.biases.types import SENSITIVITY
from oddville.agents.body.activities import Activity, Opportunity
from oddville.agents.questions import Frame, Guess
from oddville.agents.weighing import Estimate, Option, Outcome
from oddville.common.phrases import coins
from oddville.common.validation import Flag, Number, Text
from oddville.models.rounds import Task
from oddville.simulation.stakes.choosing import choose
from oddville.simulation.stakes.ledger import Ledger, PriceCut, Step
from oddville.simulation.stakes.offer import Chance, Coins, Hours, Notice, Occasion, Offer, Phrase
from oddville.simulation.stakes.visits import visit_tags
from oddville.society.context import Context
from oddville.world.clock import HOUR

Percent = Annotated[Number, Field(gt=0, lt=100)]
# People take a price as a sign of worth, but only in part: a dearer thing must sell less well.
TRUST_IN_PRICE, USUAL_PURCHASE = 0.8, 20.0


class _Goods(Offer):
    """An item with a list price and a share off. The list price anchors what it seems worth."""

    item: Phrase = "a kettle"
    price: Coins = 20.0
    percent_off: Percent = 25.0
    # The most that a keen buyer would pay. Left out, it lies between the list price and a usual purchase.
    worth: Coins | None = None

    @property
    def saving(self) -> float:
        return round(self.price * self.percent_off / 100, 2)

    @property
    def asking(self) -> float:
        return round(self.price - self.saving, 2)

    def _offer(
        self,
        occasion: Occasion,
        buy: str,
        leave: str,
        stakes: float | None = None,
        wording: Frame | None = None,
        **terms: str,
    ) -> Task[None]:
        def options(worth: float) -> list[Option]:
            return [
                Option(buy, parts={"bargain": SENSITIVITY * (worth - self.asking) / self.price}),
                Option(leave),
            ]

        full = self.worth or self.price**TRUST_IN_PRICE * USUAL_PURCHASE ** (1 - TRUST_IN_PRICE)
        worth = Estimate(full * (0.65 + 0.3 * occasion.taste()), is_probability=False, anchor=self.price)
        choice = yield from choose(
            occasion,
            self.headline(occasion.ctx),
            Guess(worth, options),
            {"list_price": self.price, "price": self.asking, **terms},
            facts=f"You can have {self.item} for {coins(self.asking)}.",
            stakes=stakes,
            frame=wording,
        )
        bought = choice.goes_ahead
        choice.log(bought=bought)
        if bought:
            occasion.receive(-self.asking, f"on {self.item}")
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
        gain = (f"Buy it and save {saving}", f"Leave it and lose the {saving} off")
        loss = (f"Buy it and lose {asking}", f"Leave it and keep {asking}")
        yield from self._offer(
            occasion,
            *(gain if as_gain else loss),
            0.3 + self.asking / occasion.resident.money if self.asking else 0.3,
            Frame(0, loss) if as_gain else Frame(1, gain),
            frame="gain" if as_gain else "loss",
        )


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

    def publish(self, ctx: Context, ledger: Ledger, cause: str = "") -> Step:
        ledger.price_cuts[self.place] = PriceCut(self.percent_off / 100, ctx.now + self.open_minutes())
        return super().publish(ctx, ledger, cause)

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
        occasion.later("browsing", occasion.ctx.now)

    def on_browsing(self, occasion: Occasion) -> Task[None]:
        if occasion.can_pay(self.asking):
            yield from self._offer(occasion, f"buy {self.item}", "buy nothing")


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

    def on_heard(self, occasion: Occasion) -> Task[None]:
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
        facts = f"It is worth about {coins(self.worth)}."
        choice = yield from choose(occasion, f"{situation} {coins(price)}.", options, terms, facts=facts)
        took_money = choice.goes_ahead
        choice.log(took_money=took_money)
        occasion.receive(price * took_money, f"for {self.item}")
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

    def on_heard(self, occasion: Occasion) -> Task[None]:
        if not occasion.can_pay(self.price):
            return
        odds = self.resemblance * self.base_rate / (1 - self.base_rate)
        chance = odds / (1 + odds)

        def options(hope: float) -> list[Option]:
            outcomes = (Outcome(self.worth - self.price, hope), Outcome(-self.price, 1 - hope))
            return [Option(f"buy {self.item}", outcomes=outcomes), Option("leave it")]

        choice = yield from choose(
            occasion,
            self.headline(occasion.ctx),
            Guess(Estimate(chance, base_rate=self.base_rate), options),
            {"price": self.price, "worth": self.worth, "base_rate": self.base_rate},
            facts=f"A real one is worth {coins(self.worth)}, and {100 * self.base_rate:g}% of finds are "
            f"real. A real one is {self.resemblance:g} times as likely as a copy to look like this.",
            temperature=0.5,
        )
        bought, genuine = choice.goes_ahead, occasion.draw("luck") < chance
        choice.log(bought=bought, genuine=genuine)
        if bought:
            occasion.receive(-self.price, f"on {self.item}")
            occasion.receive(self.worth * genuine, f"for {self.item}")
            verdict = "a real antique" if genuine else "a copy"
            occasion.remember(f"I bought {self.item}, and it was {verdict}.", 0.7 if genuine else -0.4)
