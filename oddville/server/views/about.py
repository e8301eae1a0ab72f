"""What a browser needs once for each run: the cast, the map, and what its forms may offer."""

from dataclasses import asdict
from typing import Any, get_args

from pydantic.fields import FieldInfo

from oddville.agents.biases import catalogue
from oddville.agents.body.movement import TILES_PER_TICK
from oddville.common.validation import ClockTime
from oddville.runs.history import has_model
from oddville.runs.reader import RunReader
from oddville.server.views.log import Row
from oddville.simulation.events.base import Event
from oddville.simulation.plugins import EVENTS


def about(reader: RunReader, run_id: str) -> Row:
    return {
        "id": run_id,
        "folder": str(reader.folder),
        "model": reader.manifest["model"]["name"],
        "baseline": not has_model(reader),
        "forkedFrom": reader.manifest.get("forked_from"),
        "seed": reader.scenario.seed,
        "start": reader.scenario.start,
        "tilesPerTick": TILES_PER_TICK,
        "personas": [persona.model_dump(mode="json") for persona in reader.personas],
        "places": [asdict(place) for place in reader.town.places.values()],
        "map": reader.town.tiled,
        "biases": catalogue(),
        "eventKinds": {kind: _form(event) for kind, event in EVENTS.items()},
    }


def _form(event: type[Event]) -> list[Row]:
    """An event's own fields, so that a new kind of event gets a form with no change to the viewer."""
    schema = event.model_json_schema()
    return [
        _field(name, details, event.model_fields[name])
        for name, details in schema["properties"].items()
        if name not in Event.model_fields
    ]


def _field(name: str, details: dict[str, Any], declared: FieldInfo) -> Row:
    value = details.get("anyOf", [details])[0]
    return {
        "name": name,
        "type": "time" if ClockTime in get_args(declared.annotation) else value.get("type", "string"),
        "choices": value.get("enum"),
        "default": details.get("default"),
        "required": declared.is_required(),
        "low": value.get("ge", value.get("gt")),
        "high": value.get("le", value.get("lt")),
        "longest": value.get("maxLength"),
    }
