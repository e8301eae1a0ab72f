"""A scenario's attitudes, and where each resident starts on them."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from oddville.common.limits import MAX_PASSAGE
from oddville.common.numbers import clamp
from oddville.common.seeds import keyed_random
from oddville.common.validation import Number, Text, UserModel


class Start(UserModel):
    mean: Annotated[Number, Field(ge=-1, le=1)] = 0.0
    sd: Annotated[Number, Field(ge=0, le=2)] = 0.5


def _one_value(given: Any) -> Any:
    return given if isinstance(given, dict | Start) else {"mean": given, "sd": 0}


class Attitude(UserModel):
    statement: Annotated[Text, Field(max_length=MAX_PASSAGE)]
    start: Annotated[Start, BeforeValidator(_one_value)] = Field(default_factory=Start)

    def drawn(self, seed: int, name: str, resident: str) -> float:
        return clamp(
            keyed_random(seed, "attitude", name, resident).gauss(self.start.mean, self.start.sd), -1, 1
        )
