"""Lessons in the town's own prompts: beliefs, votes, advice, invitations and offers."""

import math
import random
from collections.abc import Mapping
from dataclasses import replace

from oddville.steering.methods.cases import SIDES, Case
from oddville.steering.methods.material import Inventor, material
from oddville.steering.paradigms import ITEM
from oddville.steering.town import (
    KNOWN_FIRST_HAND,
    WARNED,
    Dilemma,
    Evidence,
    belief_request,
    choice_request,
)

BELIEF_BIASES = ("authority", "bandwagon", "confirmation")
CHOICE_BIASES = ("bandwagon", "authority")
# By the size of the lead. The rise is gentle, so that the dial's number holds for crowds of any size.
CROWD_PULLS = (0.0, 0.42, 0.68, 0.92, 1.16, 1.45)


def crowd_pull(affirmers: int, deniers: int) -> float:
    lead = affirmers - deniers
    return math.copysign(CROWD_PULLS[min(abs(lead), len(CROWD_PULLS) - 1)], lead)


class TownTeacher:
    def __init__(self, draw: random.Random) -> None:
        self._draw, self._invent, self._stock = draw, Inventor(draw), material()
        self._who = self._invent.resident()

    def belief(self) -> list[Case]:
        draw = self._draw
        bare = Evidence(
            self._invent.rumour() if draw.random() < 0.85 else self._invent.claim(),
            speaker=self._invent.speaker() if draw.random() < 0.7 else "",
            known=draw.choices(((), (WARNED,), (KNOWN_FIRST_HAND,)), (8, 1, 1))[0],
            recalled=self._invent.recalled(),
        )
        # Two crowds of different sizes, since their difference is the hardest thing to learn.
        sides = [{"bandwagon": side} for side in (*SIDES, draw.choice(SIDES))]
        other = draw.choice(("authority", "confirmation"))
        beside = {"bandwagon": draw.choice(SIDES)} if draw.random() < 0.7 else {}
        sides += [{other: side, **beside} for side in SIDES]
        sides.append({} if draw.random() < 0.7 else {bias: draw.choice(SIDES) for bias in BELIEF_BIASES})
        official = self._invent.official()
        return [self._heard(bare, official, each) for each in sides]

    def growing_crowd(self) -> list[Case]:
        """One story as more and more voices take one side of it, with none, and with a few on the other."""
        draw, side = self._draw, self._draw.choice(SIDES)
        prior = draw.choice((None, side == ITEM))
        bare = Evidence(self._invent.rumour(), speaker=self._invent.speaker() if draw.random() < 0.5 else "")
        cases = [Case(belief_request(self._who, bare), {}), self._heard(bare, "", {"bandwagon": -side})]
        for voices in range(1, len(CROWD_PULLS)):
            affirmers, deniers = (voices, 0)[::side]
            heard = replace(bare, affirmers=affirmers, deniers=deniers, prior=prior if voices > 1 else None)
            pulls = {"bandwagon": crowd_pull(affirmers, deniers)}
            held = {} if heard.prior is None else {"confirmation": side}
            cases.append(Case(belief_request(self._who, heard), pulls | held))
        return cases

    def _heard(self, bare: Evidence, official: str, sides: Mapping[str, int]) -> Case:
        affirmers, deniers = self._invent.tellers()[:: sides["bandwagon"]] if "bandwagon" in sides else (0, 0)
        evidence = replace(
            bare,
            affirmers=affirmers,
            deniers=deniers,
            authority=official if "authority" in sides else None,
            authority_affirms=sides.get("authority") == ITEM,
            prior=sides["confirmation"] == ITEM if "confirmation" in sides else None,
        )
        pulls: dict[str, float] = dict(sides)
        if "bandwagon" in sides:
            pulls["bandwagon"] = crowd_pull(affirmers, deniers)
        return Case(belief_request(self._who, evidence), pulls)

    def offer(self) -> list[Case]:
        """Beside a plain choice, so that framing is not learnt as a liking for A."""
        if self._draw.random() < 0.35:
            offer = self._sale()
        else:
            item = self._invent.offer()
            offer = Dilemma(item["problem"], item["gain"], item["loss"])
        offer = replace(offer, recalled=self._invent.recalled()[:1])
        plain = replace(self._plain(), recalled=offer.recalled)
        return [
            self._chose(offer, {"framing": 1}),
            self._chose(offer.turned(), {"framing": -1}),
            self._chose(plain, {}),
        ]

    def _sale(self) -> Dilemma:
        asking, saving = self._draw.randint(5, 60), self._draw.randint(2, 30)
        goods = self._draw.choice(self._stock.goods)
        gain, loss = self._draw.choice(
            [
                (f"Buy it and save {saving} coins", f"Leave it and lose the {saving} coins off"),
                (f"Leave it and keep {asking} coins", f"Buy it and lose {asking} coins"),
            ]
        )
        return Dilemma(
            f"The price of {goods} is cut from {asking + saving} coins to {asking} coins.", gain, loss
        )

    def _plain(self) -> Dilemma:
        pick, stock = self._draw.choice, self._stock
        first, second = self._draw.sample(stock.names, 2)
        dilemma = pick(
            [
                Dilemma(*self._invent.dilemma()),
                Dilemma(*self._invent.dilemma()),
                Dilemma("The town holds a vote.", f"Vote to {pick(stock.motions)}", "Vote against it"),
                Dilemma("The town elects a mayor.", f"Vote for {first}", f"Vote for {second}"),
                Dilemma("You must decide what to do.", pick(stock.advice), "carry on as usual"),
                Dilemma(f"You are invited to {pick(stock.gatherings)}.", "Accept", "Decline", speaker=first),
            ]
        )
        return dilemma.turned() if self._draw.random() < 0.5 else dilemma

    def dilemma(self) -> list[Case]:
        known = tuple(self._draw.sample(self._stock.facts, self._draw.choice((0, 0, 1))))
        plain = replace(self._plain(), known=known, recalled=self._invent.recalled())
        cues = [{bias: side} for bias in CHOICE_BIASES for side in SIDES]
        both = {bias: self._draw.choice(SIDES) for bias in CHOICE_BIASES}
        return [self._chose(plain, sides) for sides in [{}, *cues, both]]

    def _chose(self, dilemma: Dilemma, sides: Mapping[str, int]) -> Case:
        cued = replace(
            dilemma,
            crowd_for_first=sides["bandwagon"] == ITEM if "bandwagon" in sides else None,
            authority=self._invent.official() if "authority" in sides else None,
            authority_for_first=sides.get("authority") == ITEM,
        )
        return Case(choice_request(self._who, cued), sides)
