"""Keeps each model's latest check, for the top of the reports that are made with it."""

import json
from pathlib import Path
from typing import Any

from oddville.common.files.atomic import write_json
from oddville.common.seeds import derive_seed
from oddville.models.interface import NO_MODEL, ModelInfo
from oddville.steering.names import cache_folder

# What `oddville model check --json` printed for the two models that have names of their own.
SHIPPED = Path(__file__).with_name("checked.json")


def keep(info: ModelInfo, result: dict[str, Any]) -> None:
    _file(info).parent.mkdir(parents=True, exist_ok=True)
    write_json(_file(info), result)


def verdict(info: ModelInfo) -> dict[str, Any] | None:
    if _file(info).is_file():
        return json.loads(_file(info).read_text(encoding="utf-8"))
    return json.loads(SHIPPED.read_text(encoding="utf-8")).get(info.name)


def reading_notice(info: ModelInfo) -> str:
    """What a report says first. It is empty for a model that passed, and with no model."""
    result = verdict(info)
    if info.name == NO_MODEL or (result and result["passed"]):
        return ""
    if result is None:
        return (
            f"It is not known whether {info.name} understands what residents are asked. Run `oddville model "
            "check` on it before you trust these results."
        )
    return (
        f"{info.name} fails `oddville model check`: its answers do not follow the meaning of what is asked. "
        f"Results that rest on wording are not to be trusted. {' '.join(findings(result))}"
    )


def findings(result: dict[str, Any]) -> list[str]:
    def contrasts(part: dict[str, Any]) -> str:
        return f"{part['right']} of {part['of']} right, by {part['gap']:.2f} on a scale of 1 to 5"

    r = result["reversals"]["r"]
    return [
        f"Known groups: {contrasts(result['groups'])}.",
        f"Items against their reversals: {'every answer is the same' if r is None else f'r = {r:+.2f}'}.",
        f"Good news against bad: {contrasts(result['news'])}.",
    ]


def _file(info: ModelInfo) -> Path:
    return cache_folder() / "model-checks" / f"{derive_seed(info.name, info.revision):x}.json"
