"""What the user asked of one experiment."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from oddville.common.errors import InputError
from oddville.models.interface import DEFAULT_MODEL, NO_MODEL, LanguageModel


@dataclass(frozen=True)
class ExperimentSettings:
    name: str
    out: Path
    quick: bool = False
    # Trials per group, in place of the full design.
    size: int | None = None
    items: Path | None = None
    # A folder of human data, for an experiment that is scored against some.
    data: Path | None = None
    model: str | None = None
    # Further models, set beside the first.
    compare: tuple[str, ...] = ()
    judge: str | None = None
    device: str | None = None
    base_url: str | None = None
    seed: int = 0
    max_calls: int | None = None
    # Makes a model from its name, for callers that bring their own.
    loader: Callable[[str], LanguageModel] | None = None
    _loaded: dict[str, LanguageModel] = field(default_factory=dict, init=False, repr=False, compare=False)

    @property
    def model_name(self) -> str:
        return self.model or DEFAULT_MODEL

    def load_model(self, name: str | None = None) -> LanguageModel:
        """The named model, or the experiment's own. Only the latest is kept, so that big ones fit in turn."""
        name = name or self.model_name
        if name == NO_MODEL:
            raise InputError(f"The {self.name} experiment measures a model, so --model none cannot run it.")
        if name not in self._loaded:
            self._loaded.clear()
            self._loaded[name] = self.loader(name) if self.loader else self._load(name)
        return self._loaded[name]

    def _load(self, name: str) -> LanguageModel:
        from oddville.models.loading import load_model

        return load_model(name, device=self.device, base_url=self.base_url)

    def sized(self, *, quick: int, full: int) -> int:
        return self.size or (quick if self.quick else full)

    def refuse(self, *unused: str) -> None:
        """Says so when the user set an option that this experiment would ignore."""
        for option in unused:
            if getattr(self, option):
                raise InputError(f"The {self.name} experiment takes no --{option.replace('_', '-')}.")

    def identity(self) -> dict[str, Any]:
        """Everything that shapes the trials. A folder is resumed only under the same identity."""
        return {
            "experiment": self.name,
            "model": self.model_name,
            "compare": list(self.compare),
            "judge": self.judge,
            "quick": self.quick,
            "size": self.size,
            "seed": self.seed,
            "items": self._items_digest(),
        }

    def _items_digest(self) -> str | None:
        if self.items is None:
            return None
        if not self.items.is_file():
            raise InputError(f"--items: {self.items} is not a file.")
        return hashlib.sha256(self.items.read_bytes()).hexdigest()[:16]
