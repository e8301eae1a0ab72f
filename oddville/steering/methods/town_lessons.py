"""Lessons in the town's own prompts: beliefs, votes, advice, invitations and offers."""

import random
from collections.abc import Mapping
from dataclasses import replace

from oddville.steering.methods.cases import SIDES, Case
from oddville.steering.methods.material import Inventor, material
from oddville.steering.paradigms import ITEM, MIRROR
from oddville.steering.town import WARNED, Dilemma, Evidence, Matter, request_for
from oddville.steering.town_items import sale

BELIEF_BIASES = ("authority", "bandwagon", "confirmation")
CHOICE_BIASES = ("bandwagon", "authority")


def case_of(who: str, matter: Matter) -> Case:
    return Case(request_for(who, matter), {bias: 1 if first else -1 for bias, first in matter.cues.items()})


class TownTeacher:
    def __init__(self, draw: random.Random) -> None:
        self._draw, self._invent, self._stock = draw, Inventor(draw), material()
        self._who = self._invent.resident()

    def belief(self) -> list[Case]:
        draw = self._draw
        bare = Evidence(
            self._invent.rumour() if draw.random() < 0.85 else self._invent.claim(),
            briefing=self._invent.briefing(),
            known=(WARNED,) if draw.random() < 0.1 else (),
        )
        sides = [{"bandwagon": side} for side in SIDES]
        other = draw.choice(("authority", "confirmation"))
        beside = {"bandwagon": draw.choice(SIDES)} if draw.random() < 0.7 else {}
        sides += [{other: side, **beside} for side in SIDES]
        sides.append({} if draw.random() < 0.7 else {bias: draw.choice(SIDES) for bias in BELIEF_BIASES})
        official = self._invent.official()
        return [self._heard(bare, official, each) for each in sides]

    def _heard(self, bare: Evidence, official: str, sides: Mapping[str, int]) -> Case:
        crowd, split = sides.get("bandwagon"), self._draw.random() < 0.2
        evidence = replace(
            bare,
            affirmers=int(crowd == ITEM if crowd else split),
            deniers=int(crowd == MIRROR if crowd else split),
            authority=official if "authority" in sides else None,
            authority_affirms=sides.get("authority") == ITEM,
            prior=sides["confirmation"] == ITEM if "confirmation" in sides else None,
        )
        return case_of(self._who, evidence)

    def offer(self) -> list[Case]:
        """Beside a plain choice, so that framing is not learnt as a liking for A."""
        draw = self._draw
        if draw.random() < 0.5:
            asking = draw.randint(5, 60)
            offer = sale(draw.choice(self._stock.goods), asking + draw.randint(2, 30), asking)
            offer = offer.turned() if draw.random() < 0.5 else offer
        else:
            item = self._invent.offer()
            offer = Dilemma(item["problem"], item["gain"], item["loss"], gain_first=True)
        briefing, shown = self._invent.briefing(), (offer, offer.mirrored("framing"), self._plain())
        return [case_of(self._who, replace(each, briefing=briefing)) for each in shown]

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
                Dilemma(f"{first} invites you to {pick(stock.gatherings)}.", "Accept", "Decline"),
            ]
        )
        return dilemma.turned() if self._draw.random() < 0.5 else dilemma

    def dilemma(self) -> list[Case]:
        known = tuple(self._draw.sample(self._stock.facts, self._draw.choice((0, 0, 1))))
        plain = replace(self._plain(), known=known, briefing=self._invent.briefing())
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
        return case_of(self._who, cued)
