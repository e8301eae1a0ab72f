"""One of each thing that a plug-in can add. Load it with `--plugin examples/plugin.py`."""

from typing import Literal

import oddville


@oddville.outcome
def wealth_gap(run):
    """The richest resident's savings less the poorest's, at the end."""
    money = run.table("states").groupby("resident").money.last()
    return money.max() - money.min()


@oddville.event
class Windfall(oddville.Event):
    kind: Literal["windfall"] = "windfall"
    coins: float = 50

    def apply(self, town):
        for resident in town.concerned(self.to):
            resident.money += self.coins
            town.remember(resident, "I found a purse in the street.", valence=0.7)
        town.note("windfall", "Purses turn up all over town.", coins=self.coins)


@oddville.mind
class Dutiful(oddville.GuidedMind):
    """Keeps to the day's plan whenever it can."""

    def decide(self, me, offered):
        planned = [action for action in offered if action.planned]
        return planned[0] if planned else super().decide(me, offered)


@oddville.experiment
def morning_mood(settings):
    """How the cast rates its morning."""
    items = [{"question": "I feel good this morning", "scale": 5}]
    answers = oddville.survey(items, out=settings.out / "survey", model=settings.model, seed=settings.seed)
    return {"mean": answers.value.mean()}
