"""What an item may declare about each option, so that the bias modules act on it."""

from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import Field, TypeAdapter

from oddville.agents.biases.types import Option, Outcome
from oddville.common.files.reading import read_data
from oddville.common.validation import Flag, Listed, Number, UserModel

Sum = Annotated[Number, Field(ge=0, le=1e15)]
LogOdds = Annotated[Number, Field(ge=-10, le=10)]


class Payment(UserModel):
    amount: Annotated[Number, Field(ge=-1e15, le=1e15)]
    chance: Annotated[Number, Field(gt=0, le=1)] = 1.0
    delay_days: Sum = 0.0


class Declared(UserModel):
    outcomes: Listed[Payment] = Field(default_factory=list, max_length=50)
    # What is wasted unless this option is taken, and the worth of a belonging that it keeps.
    already_paid: Sum = 0.0
    owned_worth: Sum = 0.0
    default: Flag = False
    # The option says that the chooser is able, or right.
    flatters: Flag = False
    nearness_to_anchor: LogOdds = 0.0
    resemblance: LogOdds = 0.0
    vividness: LogOdds = 0.0

    def option(self, label: str) -> Option:
        return Option(
            label,
            "ANSWER",
            outcomes=tuple(Outcome(each.amount, each.chance, each.delay_days) for each in self.outcomes),
            sunk_cost=self.already_paid,
            is_status_quo=self.default,
            **self.model_dump(exclude={"outcomes", "already_paid", "default"}),
        )


@cache
def bundled_structure() -> dict[str, list[Declared]]:
    """For the items with published answers, by id."""
    declared = read_data(Path(__file__).with_name("structure.yaml"))
    return TypeAdapter(dict[str, list[Declared]]).validate_python(declared)
