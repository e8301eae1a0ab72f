"""Things that a plug-in can add. Load it with `--plugin examples/plugin.py`."""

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


@oddville.act
class Treat(oddville.Act):
    """Pay for their next cup of tea."""

    phrases = ("Your next cup is on me, {to}.",)
    memory, importance = "{speaker} treated {to}", 0.3

    def wish(self, me, other):
        return 0.0 if other.mood == "sad" else None

    def check(self, said):
        return "they cannot afford it" if said.speaker.money < 3 else None

    def apply(self, said):
        said.note("treat", f"{said.speaker.name} treats {said.listener.name}.")
        said.hand_over(said.speaker, said.listener, coins=3)
        said.move_tie(liking=0.1)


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
