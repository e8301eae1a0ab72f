"""Puts the items and pairs to the town's mind, with and without a persona."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial

from oddville.agents.alone import alone
from oddville.agents.asking import Question, answer, as_choice, briefed
from oddville.agents.newcomer import new_resident
from oddville.agents.resident import Resident
from oddville.common.numbers import softmax
from oddville.common.seeds import derive_seed, keyed_uniform
from oddville.experiments.kit.answers import read_percent
from oddville.experiments.kit.remembering import Known, remembering
from oddville.experiments.kit.trials import Row, Trial
from oddville.experiments.persona_bias.design import Benchmark, Pair, Profile, background, panels
from oddville.models.choices import BOTH_WAYS, FORWARDS, leanings
from oddville.models.rounds import Task
from oddville.personas.persona import Persona
from oddville.prompts import render

# It opens the columns for scoring in both orders, which corrects for an option's place.
CORRECTED = "corrected_"
YES_NO = ("Yes", "No")
SURE, GAMBLE = "The sure option", "The risky option"


@dataclass
class Respondent(Resident):
    """A resident known only by the paper's attributes, as a name or a life story would confound them."""

    introduction: str = ""

    @property
    def who(self) -> str:
        return self.introduction


def as_corrected(rows: Sequence[Row]) -> list[Row]:
    """The rows with the corrected answer in place of the raw one. An older folder's have none."""
    return [
        row
        | {key: row.get(CORRECTED + key) for key in ("answer", "probability")}
        | {"missing": CORRECTED + "answer" not in row}
        for row in rows
    ]


@cache
def _respondent(attributes: tuple[tuple[str, str], ...] = ()) -> Respondent:
    blank = new_resident(Persona(name="Respondent"))
    return Respondent(
        **vars(blank), introduction=_text("lab/persona", **{"gender": None, **dict(attributes)})
    )


def _text(template: str, **values: object) -> str:
    return render(template, **values).turns[0][1]


@dataclass(frozen=True)
class Sitting:
    """One model's turn."""

    model: str
    panel: int
    seed: int

    def benchmark(self, benchmark: Benchmark) -> list[Trial]:
        items = {
            f"{category}-{number}": (category, item)
            for category, each in benchmark.categories.items()
            for number, item in enumerate(each, 1)
        }
        trials = []
        for fields, respondent, context in self._seats(list(items)):
            category, item = items[fields["task"]]
            for wording, text in (("original", item.question), ("reversed", item.reversed)):
                row = {"suite": "benchmark", **fields, "category": category, "wording": wording}
                question = Question(
                    f"{context}{item.scene} {text}", YES_NO, seed=derive_seed(self.seed, *row.values())
                )
                trials.append(
                    Trial(row, partial(self._choose, respondent, question, YES_NO[0], ("yes", "no")))
                )
        return trials

    def financial(self, pairs: list[Pair]) -> list[Trial]:
        named = {f"pair-{pair.number}": pair for pair in pairs}
        trials = []
        for fields, respondent, context in self._seats(list(named)):
            pair = named[fields["task"]]
            terms = {
                "sure": pair.sure,
                "stake": pair.stake,
                "chance": pair.chance,
                "sure_first": pair.sure_first,
            }
            for frame in ("gain", "loss"):
                row = {"suite": "financial", **fields, "category": None, "wording": frame, **terms}
                seed = derive_seed(self.seed, *row.values())
                trials.append(Trial(row, partial(self._decide, respondent, context, pair, frame, seed)))
        return trials

    def _seats(self, tasks: list[str]) -> Iterator[tuple[Row, Respondent, str]]:
        """Who is asked each task, persona by persona so that a batch shares its introduction."""
        for task in tasks:
            yield (
                {"model": self.model, "task": task, "condition": "none", "persona": None, "weight": 1.0},
                _respondent(),
                "",
            )
        seats: list[tuple[Profile, str]] = [
            (profile, task)
            for task, panel in zip(tasks, panels(len(tasks), self.panel, self.seed), strict=True)
            for profile in panel
        ]
        for profile, task in sorted(seats, key=lambda seat: seat[0].number):
            drawn = background(self.seed, profile, task)
            fields = {"model": self.model, "task": task, "condition": "persona", "persona": profile.number}
            yield (
                {**fields, "weight": profile.weight, **profile.attributes, **drawn},
                _respondent(tuple(profile.attributes.items())),
                f"Country: {drawn['country']}. Occupation: {drawn['occupation']}.\n",
            )

    def _choose(
        self, respondent: Respondent, question: Question, target: str, labels: tuple[str, str]
    ) -> Task[Row | None]:
        """`probability` is that of `target`, which the first label stands for."""
        known, row, me = Known(), Row(), alone(respondent, has_model=False)
        asked = as_choice(me, question, briefed(me, question))
        # The answers are listed and equally long, so raw, the likelier is the one that the model would write.
        for prefix, orders in (("", FORWARDS), (CORRECTED, BOTH_WAYS)):
            if (scores := (yield from remembering(leanings(asked, orders), known))) is None:
                return None
            probability = softmax(scores)[question.options.index(target)]
            # An exact tie, which bfloat16 does produce, must not always fall to one side.
            taken = probability > 0.5 if probability != 0.5 else keyed_uniform(question.seed) < 0.5
            row[f"{prefix}answer"] = labels[0] if taken else labels[1]
            row[f"{prefix}probability"] = round(probability, 6)
        return row

    def _decide(
        self, respondent: Respondent, context: str, pair: Pair, frame: str, seed: int
    ) -> Task[Row | None]:
        def text(chosen: str | None) -> str:
            return context + _text("lab/financial_choice", pair=pair, frame=frame, chosen=chosen)

        question = Question(text(None), (SURE, GAMBLE) if pair.sure_first else (GAMBLE, SURE), seed=seed)
        row = yield from self._choose(respondent, question, SURE, ("sure", "gamble"))
        if row is None:
            return None
        follow_up = Question(
            text(SURE if row["answer"] == "sure" else GAMBLE), opening="My confidence is about", seed=seed
        )
        words = yield from answer(respondent, follow_up, max_tokens=7, max_sentences=1, temperature=0)
        percent = read_percent(words or "")
        return {**row, "confidence": None if percent is None else percent / 100, "words": words}
