"""Personas of Generative Agents (`scratch.json`). Their run state is ignored."""

import re
from typing import Any

from oddville.common.values import format_time, parse_time
from oddville.common.words import quote
from oddville.personas.importers.entry import PERSONA_KEYS, Entry, listing

KEYS = ("innate", "learned", "currently", "lifestyle", "daily_plan_req", "living_area")
_TIME = r"[^.,;]{0,30}?(\d{1,2}(?::\d\d)?\s*[ap]\.?m\b|\d{1,2}:\d\d|midnight|noon)"
_ROUTINE = {"wake": r"(?:wakes?|gets? up)" + _TIME, "sleep": r"(?:bed|sleeps?)" + _TIME}
_JOB = r"((?:[\w'’&/-]+ ){0,3}?[\w'’&/-]+)(?= (?:who|at|of|in|for|and|with)\b|[.,;]|$)"
_BEFORE_A_JOB = (r"\bis an? ", r"\bworks as (?:an?|the) ", r"\bis the ")
_RUN_STATE = re.compile(
    r"(curr|act|chatting|f_daily|daily_reflection|importance|recency|kw_strg)_\w+|chat|planned_path|daily_req"
    r"|vision_r|att_bandwidth|retention|concept_forget|overlap_reflect_th|relevance_w|thought_count"
    r"|(first|last)_name"
)


def matches(data: dict[str, Any]) -> bool:
    return any(key in data for key in KEYS) or isinstance(data.get("scratch"), dict)


def convert(entry: Entry, data: dict[str, Any]) -> dict[str, Any]:
    if isinstance(data.get("scratch"), dict):
        inner = entry.keys_of(data.pop("scratch"), "scratch")
        data = inner | {key: value for key, value in data.items() if value is not None}
    known = (*KEYS, *PERSONA_KEYS)
    if unused := [key for key in data if key not in known and not _RUN_STATE.fullmatch(key)]:
        entry.warn(f"these keys are not used: {listing(unused)}.")
    text = {key: _text(entry, data, key) for key in KEYS}
    job = next(filter(None, (re.search(before + _JOB, text["learned"]) for before in _BEFORE_A_JOB)), None)
    if not job and not data.get("job"):
        entry.warn("'learned' names no job after \"is a\", so the job is 'resident'. Add the key 'job'.")
    if data.get("age") is None:
        entry.warn("there is no age, so the default is used.")
    persona = {
        "job": job[1] if job else None,
        "voice": text["innate"] or None,
        "description": text["learned"],
        "memories": [text[key] for key in ("currently", "daily_plan_req") if text[key]],
        "home": text["living_area"] or None,
        "routine": _routine(entry, text["lifestyle"]),
    }
    return persona | {key: data[key] for key in PERSONA_KEYS if data.get(key) is not None}


def _text(entry: Entry, data: dict[str, Any], key: str) -> str:
    value = data.get(key) or ""
    if not isinstance(value, str):
        raise entry.error(f"{key} should be text, not {quote(value)}.")
    return value.strip()


def _routine(entry: Entry, lifestyle: str) -> dict[str, str]:
    routine = {}
    for key, pattern in _ROUTINE.items():
        found = re.search(pattern, lifestyle, re.IGNORECASE)
        try:
            routine[key] = format_time(parse_time(found[1] if found else ""))
        except ValueError:
            if lifestyle:
                entry.warn(f"the lifestyle gives no time to {key}, so the default is used.")
    return routine
