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


def _share_ballots(data: Keyframe) -> None:
    """The ledger of offers kept the ballots of an open vote, as a side and a forecast."""
    boxes = (data["mechanisms"].get("stakes") or {}).pop("ballots", {})
    data["commons"]["polls"] = {
        key: {
            name: {"choice": "for" if aye else "against", "forecast": chance}
            for name, (aye, chance) in box.items()
        }
        for key, box in boxes.items()
    }


def _make_visits_outings(data: Keyframe) -> None:
    """Tickets and appointments kept their own attendance in the ledger, and a party kept none."""
    ledger, visits = data["mechanisms"].get("stakes") or {}, ("ticket", "appointment", "invitation")
    present, on_the_way = ledger.pop("present", {}), set()
    for name, resident in data["residents"].items():
        for held in filter(None, [resident["doing"], *resident["opportunities"]]):
            tag = held["activity"].get("tags", {}).get("offer")
            if tag and tag["offer"]["kind"] in visits:
                on_the_way.add((name, held["activity"]["tags"].pop("offer")["key"]))
                resident["opportunities"] = [one for one in resident["opportunities"] if one is not held]
    for step in ledger.get("steps", ()):
        kind, name, key = step["offer"]["kind"], step["resident"], step["key"]
        decided = step["name"] == "over"
        if kind in visits and (decided or (step["name"] == "time_to_go" and kind != "ticket")):
            came, end = name in present.get(key, ()), step["due"] if decided else step["notes"]["end"]
            going = decided and not step["notes"].get("forgot") and (came or (name, key) in on_the_way)
            notes = {"end": end, "decided": decided, "going": going, "came": came}
            step |= {"name": "booked_earlier", "due": 0, "notes": notes}
    for number, event in enumerate(data["commons"]["events"]):
        if party := event["data"].pop("party", None):
            id = event["data"]["meeting"] = f"party-{number}"
            known = {"id": id, "kind": "outing", "name": f"join the {party['name']}", "host": "", "cause": ""}
            times = {"start": party["end"] - 60, "end": party["end"], "appeal": party["appeal"] - 3.0}
            data["commons"].setdefault("meetings", {})[id] = known | times | {"place": party["place"]}


STEPS: list[Callable[[Keyframe], None]] = [
    _end_scripted_talks,
    _name_mechanisms,
    _share_ballots,
    _make_visits_outings,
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
