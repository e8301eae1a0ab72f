"""What a browser needs once for each run: the cast, the map, and what its forms may offer."""

from dataclasses import asdict
from pathlib import PurePath

from oddville.agents.biases import catalogue
from oddville.agents.people.population import REPLACED_MODULES
from oddville.runs.history import has_model
from oddville.runs.log import Row
from oddville.runs.reader import RunReader
from oddville.runs.story import acts
from oddville.server import guests
from oddville.server.dial_forms import reach
from oddville.server.event_forms import event_forms
from oddville.server.folders import name_of
from oddville.society.movement import TILES_PER_TICK
from oddville.world.clock import WEEKDAYS


def about(reader: RunReader, run_id: str, for_owner: bool) -> Row:
    forms, fork, model = event_forms(), reader.manifest.get("forked_from"), reader.manifest["model"]["name"]
    shown = {*guests.PERSONA, *(("attributes", "secrets", "things") if for_owner else ())}
    return {
        "id": run_id,
        "name": name_of(reader.folder),
        "folder": str(reader.folder) if for_owner else None,
        "model": model if for_owner else PurePath(model).name,
        "baseline": not has_model(reader),
        "forkedAt": fork and fork["tick"],
        "seed": reader.scenario.seed,
        "start": reader.scenario.start,
        "weekday": WEEKDAYS.index(reader.scenario.weekday),
        "speech": reader.scenario.speech,
        "tilesPerTick": TILES_PER_TICK,
        "personas": [persona.model_dump(mode="json", include=shown) for persona in reader.personas],
        "places": [asdict(place) for place in reader.town.places.values()],
        "map": reader.town.tiled,
        "biases": [bias | {"drawn": bias["name"] in REPLACED_MODULES} for bias in catalogue()],
        "acts": acts.listing(),
        "attitudes": {name: one.statement for name, one in reader.scenario.attitudes.items()},
        "reach": reach(reader),
        "eventKinds": {kind: form.pop("fields") for kind, form in forms.items()},
        "eventWords": forms,
    }
