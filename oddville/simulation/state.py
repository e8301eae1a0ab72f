"""The whole state of a town between two ticks, and its form in a keyframe."""

import json
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import zstandard
from pydantic import TypeAdapter

from oddville.agents.resident import Resident
from oddville.agents.surroundings import Commons
from oddville.simulation.setup import Setup
from oddville.simulation.upgrades import STEPS, unpack, upgrade
from oddville.society.conversation import Conversation


@dataclass
class TownState:
    commons: Commons
    residents: dict[str, Resident]
    # The next tick to run.
    tick: int = 0
    conversations: list[Conversation] = field(default_factory=list)
    truths: dict[str, bool | None] = field(default_factory=dict)
    # Each mechanism's own state, by its name in `plugins.MECHANISMS`.
    mechanisms: dict[str, Any] = field(default_factory=dict)
    # Each mind's own state, by its resident.
    minds: dict[str, Any] = field(default_factory=dict)
    # How many of the steps in `upgrades` this state has had.
    upgrades: int = len(STEPS)


@cache
def _adapter() -> TypeAdapter[TownState]:
    return TypeAdapter(TownState)


def freeze(state: TownState) -> bytes:
    return zstandard.ZstdCompressor(level=1, write_checksum=True).compress(_adapter().dump_json(state))


def thaw(keyframe: bytes, setup: Setup) -> TownState:
    data = json.loads(unpack(keyframe))
    upgrade(data)
    for persona in setup.personas:
        data["residents"][persona.name]["persona"] = persona
    return _adapter().validate_python(data)
