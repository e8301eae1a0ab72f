"""Things that are known by name: minds, events, outcomes and experiments, built in or a user's own."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

from oddville.common import plugin_files
from oddville.common.errors import InputError
from oddville.common.words import normalise_key, suggest

T = TypeVar("T")


class Registry(Mapping[str, T]):
    """The built-in entries, then those of the entry points `oddville.<kind>s`, then any that are added.

    `check(name, entry)` raises InputError for an entry of the wrong sort.
    """

    def __init__(
        self,
        kind: str,
        built_in: Mapping[str, T],
        check: Callable[[str, Any], None],
        name_of: Callable[[Any], str] = lambda entry: normalise_key(getattr(entry, "__name__", entry)),
    ) -> None:
        self.kind, self._check, self._name_of = kind, check, name_of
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

    def register(self, entry: Any = None, /, *, name: str | None = None) -> Any:
        """A decorator, used bare or with a name: `@register`, `@register("mine")`."""
        if entry is None or isinstance(entry, str):
            return lambda decorated: self.register(decorated, name=name or entry)
        return self.add(name or self._name_of(entry), entry)

    def added(self) -> dict[str, T]:
        """The entries that are not built in."""
        return {name: entry for name, entry in self.items() if name not in self._built_in}

    def origin(self, name: str) -> str | None:
        """Where a user's entry came from, in words. None for a built-in one."""
        if name in self._built_in:
            return None
        module = getattr(self[name], "__module__", "__main__")
        if module in plugin_files.LOADED:
            return f"the file {plugin_files.LOADED[module].path.name}"
        return "a script or notebook" if module == "__main__" else f"the module {module}"

    def name_for(self, typed: str) -> str:
        """The name as it is registered, however it was typed."""
        if typed in self:
            return typed
        if name := next((name for name in self if self._plain(name) == self._plain(typed)), None):
            return name
        hint = suggest(typed, self) or f" The {self.kind}s are {', '.join(self)}."
        raise InputError(f"There is no {self.kind} called '{typed}'.{hint} Load your own with --plugin.")

    def _plain(self, name: str) -> str:
        return normalise_key(name).replace("_", "").removesuffix(self.kind)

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
