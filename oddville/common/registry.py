"""Things that are known by name: minds, events, outcomes and experiments, built in or a user's own."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

from oddville.common.errors import InputError
from oddville.common.words import normalise_key, suggest

T = TypeVar("T")


class Registry(Mapping[str, T]):
    """The built-in entries, then those of the entry points `oddville.<kind>s`, then any that are added.

    `check(name, entry)` raises InputError for an entry of the wrong sort.
    """

    def __init__(self, kind: str, built_in: Mapping[str, T], check: Callable[[str, Any], None]) -> None:
        self.kind, self._check = kind, check
        self._built_in = frozenset(built_in)
        self._entries = dict(built_in)
        self._installed_loaded = False

    def add(self, name: str, entry: T) -> T:
        """A user's entry may replace their own, as when a notebook cell runs again, but no built-in one."""
        if name in self._built_in and self._entries[name] is not entry:
            raise InputError(f"Oddville has its own {self.kind} called '{name}'. Choose another name.")
        self._check(name, entry)
        self._entries[name] = entry
        return entry

    def name_for(self, typed: str) -> str:
        """The name as it is registered, however it was typed."""
        if name := next((name for name in self if normalise_key(name) == normalise_key(typed)), None):
            return name
        hint = suggest(typed, self) or f" The {self.kind}s are {', '.join(self)}."
        raise InputError(f"There is no {self.kind} called '{typed}'.{hint} Load your own with --plugin.")

    def __getitem__(self, name: str) -> T:
        return self._all()[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._all())

    def __len__(self) -> int:
        return len(self._all())

    def _all(self) -> dict[str, T]:
        if not self._installed_loaded:
            # Set first, because a plug-in that is being imported may register itself.
            self._installed_loaded = True
            self._load_installed()
        return self._entries

    def _load_installed(self) -> None:
        from importlib.metadata import entry_points

        for point in sorted(entry_points(group=f"oddville.{self.kind}s"), key=lambda point: point.name):
            try:
                entry = point.load()
            except Exception as error:
                self._installed_loaded = False
                raise InputError(
                    f"The {self.kind} plug-in '{point.name}' ({point.value}) could not be loaded: {error}"
                ) from error
            if entry not in self._entries.values():
                self.add(point.name, entry)
