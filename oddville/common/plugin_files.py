"""Users' Python files, as `--plugin` loads them. No scenario file and no browser reaches this."""

import sys
import traceback
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from oddville.common.errors import InputError
from oddville.common.seeds import derive_seed

MODULE_PREFIX = "oddville_plugin_"


@dataclass(frozen=True)
class PluginFile:
    """It carries its source, so that it also loads on a worker with another disk."""

    path: Path
    source: bytes

    @property
    def module(self) -> str:
        return f"{MODULE_PREFIX}{derive_seed(self.path):x}"


LOADED: dict[str, PluginFile] = {}


def load_file(path: str | Path) -> None:
    path = Path(path).expanduser()
    try:
        plugin = PluginFile(path.resolve(), path.read_bytes())
    except OSError as error:
        raise InputError(f"--plugin: {path} cannot be read: {error.strerror}.") from None
    load(plugin)


def load(plugin: PluginFile) -> None:
    if LOADED.get(plugin.module) == plugin:
        return
    module = sys.modules[plugin.module] = ModuleType(plugin.module)
    module.__file__ = str(plugin.path)
    # So that it can import the files beside it. Last, so that those hide no library.
    sys.path.append(str(plugin.path.parent))
    try:
        exec(compile(plugin.source, plugin.path, "exec"), module.__dict__)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [f", line {frame.lineno}" for frame in frames if frame.filename == module.__file__]
        cause = error if isinstance(error, InputError) else f"{type(error).__name__}: {error}"
        raise InputError(f"The plug-in {plugin.path}{''.join(lines[-1:])}: {cause}") from error
    LOADED[plugin.module] = plugin


def as_options() -> list[str]:
    """What gives another `oddville` process the plug-ins of this one."""
    return [f"--plugin={plugin.path}" for plugin in LOADED.values()]
