"""What shapes a run from outside its store, so that a change to it is named when the run goes on."""

import hashlib
import json
import logging
import os
from collections.abc import Mapping
from typing import Any

from oddville.common import plugin_files
from oddville.models.remote.address import is_remote
from oddville.runs.layout import compact_json

logger = logging.getLogger(__name__)

EXTRA_BODY = "ODDVILLE_EXTRA_BODY"


def influences(model: str) -> dict[str, str]:
    """A digest of each, by its name. The values themselves may be private, so they are not stored."""
    found = {f"the plug-in {one.path.name}": _digest(one.source) for one in plugin_files.LOADED.values()}
    if is_remote(model):
        # Opening the model has checked that it is a JSON object.
        for name, value in json.loads(os.environ.get(EXTRA_BODY, "").strip() or "{}").items():
            found[f"'{name}' in {EXTRA_BODY}"] = _digest(compact_json(value).encode())
    return found


def changes(before: Mapping[str, str], now: Mapping[str, str]) -> list[str]:
    return [
        f"{name} {'is gone' if name not in now else 'has changed' if name in before else 'is new'}"
        for name in sorted({*before, *now})
        if before.get(name) != now.get(name)
    ]


def warn_of_changes(manifest: Mapping[str, Any]) -> None:
    # An earlier release recorded none.
    if "influences" not in manifest or "replay_of" in manifest:
        return
    if found := changes(manifest["influences"], influences(manifest["model"]["name"])):
        logger.warning(
            "Since this run began, %s. From here on it may differ from an unbroken run.", " and ".join(found)
        )


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
