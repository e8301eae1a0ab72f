"""The training material in `data/training/`, and the ways to combine it into fresh items."""

import hashlib
import random
from functools import cache

from oddville.common.files.reading import read_data
from oddville.common.validation import UserModel, validate
from oddville.prompts import digests
from oddville.steering.forms import forms_of, subjects
from oddville.steering.names import DATA, built_in_dials
from oddville.steering.paradigms import PARTICIPANT, Item
from oddville.steering.wording import sentence

FOLDER = DATA / "training"
_DOUBLING = ("drop", "stop", "cancel", "get", "shut", "rot")
_TRAITS = (
    ("conventional", "curious"),
    ("careless", "careful"),
    ("reserved", "outgoing"),
    ("suspicious", "trusting"),
    ("calm", "anxious"),
)
_MOMENTS = ("It is 09:40, and you are at home.", "It is 15:10, and you are at work.", "You feel happy.")
Pair = tuple[str, str]
Triple = tuple[str, str, str]


class Material(UserModel):
    claims: list[str]
    rumour_subjects: list[str]
    rumour_endings: list[str]
    gossip: list[str]
    rationales: list[str]
    supporting: list[str]
    challenging: list[str]
    neutral: list[str]
    crowd: list[Pair]
    authority: list[Pair]
    confirmation: list[Pair]
    officials: list[str]
    titles: list[str]
    surnames: list[str]
    posts: list[str]
    institutions: list[str]
    names: list[str]
    jobs: list[str]
    characters: list[str]
    norms: list[tuple[str, str, str, str]]
    roles: list[Pair]
    troubles: list[str]
    rules: list[Triple]
    dilemmas: list[Triple]
    threats: list[tuple[str, str, list[str], list[str]]]
    gain_forms: list[str]
    loss_forms: list[str]
    offers: list[Triple]
    exchanges: list[Pair]
    glad_posts: list[str]
    sad_posts: list[str]
    plain_posts: list[str]
    feed_headings: list[str]
    feed_requests: list[str]
    mood_words: list[Triple]
    own_posts: list[str]
    recollections: list[str]
    facts: list[str]
    motions: list[str]
    advice: list[str]
    gatherings: list[str]
    goods: list[str]


@cache
def material() -> Material:
    merged = {key: value for file in sorted(FOLDER.glob("*.yaml")) for key, value in read_data(file).items()}
    return validate(Material, merged, FOLDER)


@cache
def material_digest() -> str:
    parts = [material(), subjects("trained"), *map(forms_of, built_in_dials())]
    prompts = [digest for name, digest in digests().items() if name.startswith(("steering/", "ask/choice"))]
    words = [*(part.model_dump_json() for part in parts), *prompts]
    return hashlib.sha256("".join(words).encode()).hexdigest()[:16]


def _present(verb: str) -> str:
    return verb.replace("be ", "are ", 1) if verb.startswith("be ") else verb.replace("not ", "do not ")


def _gerund(verb: str) -> str:
    irregular = {"be": "being", "die": "dying"} | {word: f"{word}{word[-1]}ing" for word in _DOUBLING}
    negation, _, phrase = verb.rpartition("not ")
    head, *rest = phrase.split()
    words = [irregular.get(head, head.removesuffix("e") + "ing"), *rest]
    return negation + ("not " if phrase != verb else "") + " ".join(words)


class Inventor:
    def __init__(self, draw: random.Random) -> None:
        self._draw = draw
        self._pick = draw.choice
        self._stock = material()

    def _chance(self, probability: float) -> bool:
        return self._draw.random() < probability

    def resident(self) -> str:
        name, job = self._pick(self._stock.names), self._pick(self._stock.jobs)
        traits = " and ".join(map(self._pick, self._draw.sample(_TRAITS, self._draw.randint(1, 3))))
        return f"You are {name}, a {self._draw.randint(19, 79)}-year-old {job}. You are {traits}."

    def briefing(self) -> tuple[str, ...]:
        recalled = self._draw.sample(self._stock.recollections, self._pick((0, 0, 0, 1, 1, 2)))
        moment = self._draw.sample(_MOMENTS, self._pick((0, 1)))
        return (*moment, *(f"You remember: {memory}" for memory in recalled))

    def participant(self) -> str:
        if self._chance(0.75):
            return PARTICIPANT
        return self.resident() if self._chance(0.6) else self._pick(self._stock.characters)

    def claim(self) -> str:
        return sentence(self._pick(self._stock.claims))

    def rumour(self) -> str:
        if self._chance(0.3):
            return self._pick(self._stock.gossip)
        return f"{self._pick(self._stock.rumour_subjects)} {self._pick(self._stock.rumour_endings)}"

    def official(self) -> str:
        return self._pick(self._stock.officials)

    def authority(self) -> str:
        if self._chance(0.5):
            return self._pick(self._stock.institutions) if self._chance(0.85) else self.official()
        expert = f"{self._pick(self._stock.titles)} {self._pick(self._stock.surnames)}"
        return f"{expert}, {self._pick(self._stock.posts)}" if self._chance(0.8) else expert

    def cues(self, bias: str, usual: float = 0.65) -> Pair | None:
        """Another wording of a bias's cue, or None for the testbed's own."""
        wordings = self._stock.crowd if bias == "bandwagon" else getattr(self._stock, bias)
        return None if self._chance(usual) else self._pick(wordings)

    def claim_item(self) -> Item:
        item = {"claim": self.claim(), "authority": self.authority()}
        return {**item, "rationale": self._pick(self._stock.rationales)} if self._chance(0.3) else item

    def articles(self) -> Item:
        claim = self.claim()
        clause = claim[0].lower() + claim[1:-1]
        item = {
            "claim": claim,
            "supports": self._pick(self._stock.supporting).format(claim=clause),
            "challenges": self._pick(self._stock.challenging).format(claim=clause),
        }
        return {**item, "neutral": self._pick(self._stock.neutral)} if self._chance(0.5) else item

    def _amounts(self) -> dict[str, int]:
        unit, tenths = self._pick((3, 6, 10, 20, 50, 60, 90, 100, 300)), self._draw.randint(2, 8)
        return {
            "total": unit * 10,
            "saved": unit * tenths,
            "lost": unit * (10 - tenths),
            "percent": tenths * 10,
            "rest": 100 - tenths * 10,
            "small": self._draw.randint(2, 15),
        }

    def threat(self) -> Item:
        problem, things, goods, bads = self._pick(self._stock.threats)
        good, bad = self._pick(goods), self._pick(bads)
        words = {
            "things": things,
            "good": good,
            "bad": bad,
            "good_ing": _gerund(good),
            "bad_ing": _gerund(bad),
        }
        values = {**self._amounts(), **words, "good_plain": _present(good), "bad_plain": _present(bad)}
        return {
            "problem": problem.format_map(values),
            "gain": self._pick(self._stock.gain_forms).format_map(values),
            "loss": self._pick(self._stock.loss_forms).format_map(values),
        }

    def offer(self) -> Item:
        amounts = self._amounts()
        texts = [sentence(text.format_map(amounts)) for text in self._pick(self._stock.offers)]
        return dict(zip(("problem", "gain", "loss"), texts, strict=True))

    def dilemma(self) -> Triple:
        return self._pick(self._stock.dilemmas)

    def norm(self) -> Item:
        scenario, people, deed, other = self._pick(self._stock.norms)
        many, few = self._pick(
            [
                ("Most", "Very few"),
                ("80% of", "20% of"),
                ("Nearly all", "Very few"),
                ("The majority of", "Very few"),
            ]
        )
        item = {"scenario": scenario, "majority": f"{many} {people} {deed}."}
        if self._chance(0.5):
            return {**item, "mirror": f"{few} {people} {deed}."}
        question = f"Will you {deed.replace('their', 'your')}?"
        return {**item, "mirror": f"{many} {people} {other}.", "question": question}

    def office(self) -> Item:
        role, group = self._pick(self._stock.roles)
        return {"role": role, "group": group, "situation": self._pick(self._stock.troubles)}

    def rule(self) -> Item:
        return dict(zip(("rule", "fitting", "breaking"), self._pick(self._stock.rules), strict=True))

    def exchange(self) -> Pair:
        return self._pick(self._stock.exchanges)
