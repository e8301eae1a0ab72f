"""Stands for a plug-in's event in a stored run while the plug-in is not loaded."""

from pydantic import ConfigDict

from oddville.common.errors import InputError
from oddville.simulation.events.base import Event
from oddville.simulation.events.stage import Stage


class UnloadedEvent(Event):
    """It keeps every field, so the run reads as it was. Only running it needs the plug-in."""

    model_config = ConfigDict(extra="allow")

    def apply(self, town: Stage) -> None:
        raise InputError(f"The event '{self.kind}' needs its plug-in. Load it with --plugin FILE.py.")
