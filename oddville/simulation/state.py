"""The whole state of a town between two ticks, and its form in a keyframe."""

import json
import zlib
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import zstandard
from pydantic import TypeAdapter

from oddville.agents.resident import Resident
from oddville.agents.surroundings import Commons
from oddville.simulation.setup import Setup
from oddville.society.conversation import Conversation


@dataclass
class TownState:
    commons: Commons
    residents: dict[str, Resident]
    # The next tick to run.
    tick: int = 0
    conversations: list[Conversation] = field(default_factory=list)
    truths: dict[str, bool | None] = field(default_factory=dict)
    # Each mechanism's own state, by its class name.
    mechanisms: dict[str, Any] = field(default_factory=dict)
    # Each mind's own state, by its resident.
    minds: dict[str, Any] = field(default_factory=dict)


@cache
def _adapter() -> TypeAdapter[TownState]:
    return TypeAdapter(TownState)


def freeze(state: TownState) -> bytes:
    return zstandard.ZstdCompressor(level=1, write_checksum=True).compress(_adapter().dump_json(state))


def thaw(keyframe: bytes, setup: Setup) -> TownState:
    # Format 1 allows zlib too, which is three times as slow to write.
    unpack = zstandard.decompress if keyframe.startswith(zstandard.FRAME_HEADER) else zlib.decompress
    data = json.loads(unpack(keyframe))
    for persona in setup.personas:
        data["residents"][persona.name]["persona"] = persona
    if "minds" not in data:
        _upgrade_from_format_1(data)
    return _adapter().validate_python(data)


def _upgrade_from_format_1(data: dict[str, Any]) -> None:
    """Its talks followed scripts that are gone, so they end here. What people believe stays news."""
    data["conversations"] = []
    for resident in data["residents"].values():
        resident["conversation"] = ""
        resident["news"] = {
            claim: {"affirms": belief["believes"], "since": belief["last_heard"]}
            for claim, belief in resident["beliefs"].items()
            if belief["believes"] is not None
        }
