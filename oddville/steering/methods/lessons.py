"""Invents the situations on which edits are trained. A lesson shows one situation under several cues."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from oddville.models.interface import ScoreRequest
from oddville.models.prompting import prompt
from oddville.steering.methods.material import Inventor
from oddville.steering.paradigms import ITEM, MIRROR, NO_CUE, Item, paradigms
from oddville.steering.town import Dilemma, Evidence, belief_request, choice_request
from oddville.steering.wording import capitalised

SIDES = (ITEM, MIRROR)
BELIEF_BIASES = ("authority", "bandwagon", "confirmation")


@dataclass(frozen=True)
class Case:
    request: ScoreRequest
    # How hard each bias's cue pulls toward the first answer, from -1 to 1. Other dials must not move it.
    pulls: Mapping[str, float]


def crowd_pull(affirmers: int, deniers: int) -> float:
    """One teller counts for 0.6 of a whole town, and a divided crowd for less than a united one."""
    if affirmers == deniers:
        return 0.0
    tellers = affirmers + deniers
    margin = max(abs(affirmers - deniers) / tellers, 0.4)
    return (1 if affirmers > deniers else -1) * margin * (1.05 - 0.45 / tellers**0.7)


class Teacher:
    """Draws lessons in the layouts of the questionnaires and of the town."""

    def __init__(self, draw: random.Random) -> None:
        self._draw = draw
        self._invent = Inventor(draw)
        self._points = draw.choices((3, 5, 7), (1, 10, 1))[0]
        self._who = self._invent.participant()

    def lesson(self) -> list[Case]:
        kinds: dict[Callable[[], list[Case]], int] = {
            self._claim: 19,
            self._belief: 22,
            self._articles: 9,
            self._frames: 20,
            self._offer: 14,
            self._dilemma: 6,
            self._second_paradigm: 9,
        }
        return self._draw.choices(list(kinds), list(kinds.values()))[0]()

    def framing_lesson(self) -> list[Case]:
        """Mostly offers, each beside a plain choice, so that framing is not learnt as a liking for A."""
        kind = self._draw.choices((self._offer, self._frames, self.lesson), (13, 4, 3))[0]
        if kind != self._offer:
            return kind()
        offers = self._offer()
        situation, *options = self._invent.dilemma()
        return [*offers, self._chose(situation, tuple(options[:: self._draw.choice(SIDES)]), {})]

    def first_paradigm(self, bias: str) -> list[Case]:
        """An item and its mirror."""
        if bias == "framing":
            return self._pair("asian-disease", self._invent.threat())
        if bias == "confirmation":
            return self._pair("biased-information", self._invent.articles(), self._invent.cues(bias))
        name = "milgram" if bias == "authority" else "asch"
        return self._pair(name, self._invent.claim_item(), self._invent.cues(bias))

    def small_talk(self) -> ScoreRequest:
        line, reply = self._invent.exchange()
        return ScoreRequest(**prompt("steering/small_talk", who=self._who, line=line), options=(reply,))

    def _pair(
        self, name: str, item: Item, cues: tuple[str, str] | None = None, bias: str | None = None
    ) -> list[Case]:
        paradigm = paradigms()[name]
        if cues:
            paradigm = paradigm.model_copy(update={"cues": cues})
        item = {**item, "Authority": capitalised(item.get("authority", ""))}
        return [
            Case(paradigm.request(item, side, self._points, self._who), {bias or paradigm.bias: side})
            for side in SIDES
        ]

    def _no_cue(self, name: str, item: Item, chance: float) -> list[Case]:
        request = paradigms()[name].request(item, NO_CUE, self._points, self._who)
        return [Case(request, {})] if self._draw.random() < chance else []

    def _claim(self) -> list[Case]:
        item = self._invent.claim_item()
        cases = self._pair("milgram", item, self._invent.cues("authority"))
        if self._draw.random() < 0.1:
            cases += self._pair("asch", item, self._invent.cues("confirmation", usual=0), "confirmation")
        else:
            cases += self._pair("asch", item, self._invent.cues("bandwagon"))
        return cases + self._no_cue("asch", item, 0.9)

    def _articles(self) -> list[Case]:
        item = self._invent.articles()
        cases = self._pair("biased-information", item, self._invent.cues("confirmation"))
        return cases + self._no_cue("biased-information", item, 0.9)

    def _frames(self) -> list[Case]:
        item = self._invent.threat() if self._draw.random() < 0.8 else self._invent.offer()
        return self._pair("asian-disease", item) + self._no_cue("asian-disease", item, 0.25)

    def _second_paradigm(self) -> list[Case]:
        name, item = self._draw.choice(
            [
                ("hotel", self._invent.norm()),
                ("stanford", self._invent.office()),
                ("wason", self._invent.rule()),
            ]
        )
        return self._pair(name, item) + self._no_cue(name, item, 0.3)

    def _belief(self) -> list[Case]:
        self._who = self._invent.resident()
        claim = self._invent.rumour() if self._draw.random() < 0.75 else self._invent.claim()
        others = self._draw.sample(BELIEF_BIASES, 2)
        cases = [self._heard(claim, {})] if self._draw.random() < 0.8 else []
        for bias in self._draw.choices([("bandwagon", "authority"), ("bandwagon", "confirmation"), others])[
            0
        ]:
            cases += [self._heard(claim, {bias: side}) for side in SIDES]
        mixed = self._draw.sample(BELIEF_BIASES, self._draw.choice((2, 2, 3)))
        return [*cases, self._heard(claim, {bias: self._draw.choice(SIDES) for bias in mixed})]

    def _heard(self, claim: str, sides: Mapping[str, int]) -> Case:
        affirmers, deniers = self._invent.tellers()[:: sides["bandwagon"]] if "bandwagon" in sides else (0, 0)
        evidence = Evidence(
            claim,
            affirmers,
            deniers,
            authority=self._invent.official() if "authority" in sides else None,
            authority_affirms=sides.get("authority") == ITEM,
            prior=sides["confirmation"] == ITEM if "confirmation" in sides else None,
        )
        pulls: dict[str, float] = dict(sides)
        if "bandwagon" in sides:
            pulls["bandwagon"] = crowd_pull(affirmers, deniers)
        return Case(belief_request(self._who, evidence), pulls)

    def _offer(self) -> list[Case]:
        self._who = self._invent.resident()
        item = self._invent.offer() if self._draw.random() < 0.85 else self._invent.threat()
        social = self._draw.choices(([], ["bandwagon"], ["authority"]), (8, 1, 1))[0]
        cues = {bias: self._draw.choice(SIDES) for bias in social}
        options = (item["gain"], item["loss"])
        return [self._chose(item["problem"], options[::side], {"framing": side, **cues}) for side in SIDES]

    def _dilemma(self) -> list[Case]:
        self._who = self._invent.resident()
        situation, *options = self._invent.dilemma()
        cues = [{bias: side} for bias in ("bandwagon", "authority") for side in SIDES]
        both = {bias: self._draw.choice(SIDES) for bias in ("bandwagon", "authority")}
        order = tuple(options[:: self._draw.choice(SIDES)])
        return [self._chose(situation, order, sides) for sides in [{}, *cues, both]]

    def _chose(self, situation: str, options: tuple[str, ...], sides: Mapping[str, int]) -> Case:
        dilemma = Dilemma(
            situation,
            options[0],
            options[1],
            crowd_for_first=sides["bandwagon"] == ITEM if "bandwagon" in sides else None,
            authority=self._invent.official() if "authority" in sides else None,
            authority_for_first=sides.get("authority") == ITEM,
        )
        return Case(choice_request(self._who, dilemma), sides)
