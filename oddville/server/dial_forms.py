"""The form that turns dials: what it may offer, and the inputs that it comes to."""

import json
from collections import defaultdict
from typing import Any

from pydantic import Field

from oddville.agents.biases import catalogue
from oddville.common.errors import InputError
from oddville.common.validation import Names, UserModel
from oddville.models.interface import ModelInfo
from oddville.runs.forking import later_inputs
from oddville.runs.history import has_model
from oddville.runs.log import open_log
from oddville.runs.reader import RunReader
from oddville.server.views import society
from oddville.steering import dials


class Turned(UserModel):
    to: Names = Field(default_factory=list)
    biases: dict[str, Any] = Field(default_factory=dict)
    # The biases in which everyone goes back to a value of their own.
    restore: Names = Field(default_factory=list)

    def inputs(self, reader: RunReader) -> list[dict[str, Any]]:
        if not self.biases and not self.restore:
            raise InputError("No dial was turned.")
        inputs = [{"kind": "bias", "to": self.to, "biases": self.biases}] if self.biases else []
        alike = defaultdict(list)
        for name, own in own_biases(reader).items() if self.restore else ():
            alike[tuple(own.get(bias) for bias in self.restore)].append(name)
        return inputs + [
            {"kind": "bias", "to": names, "biases": dict(zip(self.restore, values, strict=True))}
            for values, names in alike.items()
        ]


def own_biases(reader: RunReader) -> dict[str, dict[str, float | None]]:
    """What each resident began with, and has since been given by name. Changes for everyone are left out."""
    own: dict[str, dict[str, float | None]] = {name: {} for name in reader.setup.names}
    for row in reader.rows("biases", end=1):
        own[row["resident"]].setdefault(row["bias"], row["value"])
    head = reader.head
    for tick, stored in later_inputs(reader, 0):
        event = json.loads(stored)
        if event["kind"] == "bias" and tick < head and len(event["to"]) < len(own):
            for name in event["to"]:
                own[name] |= event["biases"]
    return own


def describe(reader: RunReader) -> dict[str, Any]:
    with open_log(reader) as log:
        return {"now": society.biases(log, reader.head), "own": list(own_biases(reader).values())}


def reach(reader: RunReader) -> dict[str, tuple[float, float] | None]:
    """Each dial's lowest and highest target on this run's model, where they have been measured."""
    if not has_model(reader):
        return {}
    info = ModelInfo(**reader.manifest["model"])
    steered = (bias["name"] for bias in catalogue() if bias["mechanism"] == "steered")
    return {name: dials.reach(info, name, reader.scenario.method) for name in steered}
