"""Brings an earlier keyframe up to date, as plain JSON data, before it is validated.

A new field needs only a default. To rename, move or reshape saved state (a field, a mechanism's name, a
ledger step's name), append a function to `STEPS`. Never reorder or remove one: a keyframe records how many
it has had.
"""

import zlib
from collections.abc import Callable
from typing import Any

import zstandard

Keyframe = dict[str, Any]


def _end_scripted_talks(data: Keyframe) -> None:
    """Format 1's talks followed scripts that are gone, so they end here. What people believe stays news."""
    data["conversations"] = []
    for resident in data["residents"].values():
        resident["conversation"] = ""
        resident["news"] = {
            claim: {"affirms": belief["believes"], "since": belief["last_heard"]}
            for claim, belief in resident["beliefs"].items()
            if belief["believes"] is not None
        }


def _name_mechanisms(data: Keyframe) -> None:
    """Their state was saved under the names of their classes."""
    names = {
        "TownLife": "town_life",
        "SocialLife": "social_life",
        "Stakes": "stakes",
        "Games": "games",
        "Feeds": "feeds",
        "Surveys": "surveys",
    }
    data["mechanisms"] = {names.get(old, old): saved for old, saved in data.get("mechanisms", {}).items()}


STEPS: list[Callable[[Keyframe], None]] = [
    _end_scripted_talks,
    _name_mechanisms,
]


def unpack(keyframe: bytes) -> bytes:
    """Raises ValueError if its checksum fails."""
    try:
        # Format 1 allows zlib too, which is three times as slow to write.
        zstd = keyframe.startswith(zstandard.FRAME_HEADER)
        return zstandard.decompress(keyframe) if zstd else zlib.decompress(keyframe)
    except (zlib.error, zstandard.ZstdError, TypeError, AttributeError) as error:
        raise ValueError(str(error)) from None


def upgrade(data: Keyframe) -> None:
    # Before steps were counted, only format 1 lacked the minds' state.
    done = data.get("upgrades", 1 if "minds" in data else 0)
    if done > len(STEPS):
        raise ValueError("a newer Oddville wrote it")
    for step in STEPS[done:]:
        step(data)
    data["upgrades"] = len(STEPS)
