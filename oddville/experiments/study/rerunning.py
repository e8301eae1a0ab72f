"""Puts in a study's folder all that it takes to run it again: its file, inputs, plug-ins and versions."""

import platform
import shutil
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from typing import Any

import yaml

from oddville import __version__
from oddville.common import plugin_files
from oddville.common.errors import CannotWrite
from oddville.common.files.atomic import write_json, write_text
from oddville.experiments.study.file import Design
from oddville.personas.bundled import is_bundled
from oddville.runs.layout import RULES
from oddville.simulation.scenario import Scenario

_FIRST_LINE = "# Written by Oddville. To run this study again, from this folder:"
_LIBRARIES = ("numpy", "scipy", "statsmodels", "pydantic", "networkx", "torch", "transformers")
# The keys that name a file.
_FILE_KEYS = ("personas", "map", "file", "posts")


def write_kit(design: Design, out: Path) -> None:
    try:
        plugins = _copy_plugins(out / "plugins")
        write_json(out / "versions.json", _versions())
        path = out / "study.yaml"
        # The user may keep the study's own file here, or be running this very copy.
        if path.exists() and (
            not path.read_bytes().startswith(_FIRST_LINE.encode()) or path.resolve() == _source(design)
        ):
            return
        text = yaml.safe_dump(_study(design, _copy_inputs(design, out)), allow_unicode=True, sort_keys=False)
    except OSError as error:
        raise CannotWrite.to(out, error) from None
    options = "".join(f" --plugin plugins/{name}" for name in plugins)
    write_text(path, f"{_FIRST_LINE}\n#   oddville study study.yaml --out again{options}\n{text}")


def _source(design: Design) -> Path:
    return (design.folder / Path(design.source).name).resolve()


def _versions() -> dict[str, Any]:
    installed = {name: next(iter(metadata.distributions(name=name)), None) for name in _LIBRARIES}
    libraries = {name: found.version for name, found in installed.items() if found}
    return {"oddville": __version__, "rules": RULES, "python": platform.python_version(), **libraries}


def _free_name(name: str, taken: Iterable[str]) -> str:
    taken, path = {one.casefold() for one in taken}, Path(name)
    names = (name, *(f"{path.stem}-{n}{path.suffix}" for n in range(2, len(taken) + 2)))
    return next(one for one in names if one.casefold() not in taken)


def _copy_plugins(folder: Path) -> list[str]:
    """With the modules that they import from beside them."""
    names: list[str] = []
    for plugin in plugin_files.LOADED.values():
        names.append(_free_name(plugin.path.name, names))
        folder.mkdir(exist_ok=True)
        (folder / names[-1]).write_bytes(plugin.source)
        for name, module in list(sys.modules.items()):
            beside = plugin.path.with_name(f"{name}.py")
            if getattr(module, "__file__", None) == str(beside) and beside.parent != folder.resolve():
                shutil.copyfile(beside, folder / beside.name)
    return names


def _copy_inputs(design: Design, out: Path) -> dict[Path, str]:
    """Where each file that the study reads now is, from `out`."""
    copies: dict[Path, str] = {}
    for cell, scenario in design.scenarios.items():
        for key, file in _files(_dumped(scenario)):
            if file in copies:
                continue
            name = f"{file.stem}.json" if key == "map" else file.name
            copies[file] = f"inputs/{_free_name(name, (Path(one).name for one in copies.values()))}"
            target = out / copies[file]
            target.parent.mkdir(exist_ok=True)
            if target.resolve() == file:
                continue
            if key == "map":
                # With its tilesets and pictures inside.
                write_json(target, design.setup(cell, 0).town.tiled)
            elif file.is_dir():
                _copy_files(file, target)
            else:
                shutil.copyfile(file, target)
    return copies


def _copy_files(folder: Path, target: Path) -> None:
    """A cast's folder, which may also hold the study's own."""
    shutil.rmtree(target, ignore_errors=True)
    shutil.copytree(
        folder,
        target,
        ignore=lambda parent, names: [
            name for name in names if target.resolve().is_relative_to(Path(parent, name).resolve())
        ],
    )


def _files(data: Any) -> Iterator[tuple[str, Path]]:
    """In a scenario whose paths are anchored. Residents' own words are never taken for a path."""
    for part in (data, data.get("network"), *data.get("events", ())):
        for key in _FILE_KEYS if isinstance(part, Mapping) else ():
            named = part.get(key)
            if isinstance(named, str) and not is_bundled(named) and Path(named).exists():
                yield key, Path(named).resolve()


def _dumped(scenario: Scenario) -> dict[str, Any]:
    data = scenario.model_dump(mode="json", exclude_unset=True)
    for event, dumped in zip(scenario.events, data.get("events", ()), strict=True):
        dumped["kind"] = event.kind
    return data


def _study(design: Design, copies: Mapping[Path, str]) -> dict[str, Any]:
    def moved(value: Any) -> Any:
        if isinstance(value, Mapping):
            return {key: moved(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [moved(item) for item in value]
        if isinstance(value, str | Path):
            # Any text is tried, and most is no path.
            with suppress(OSError, ValueError, RuntimeError, KeyError):
                return copies[(design.folder / Path(value).expanduser()).resolve()]
            return str(value)
        return value.item() if hasattr(value, "item") else value

    study, defaults = design.study, design.defaults
    base = _dumped(design.base) | {"model": design.base.model or defaults.model}
    if defaults.speech is not None:
        base.setdefault("speech", defaults.speech)
    plain = study.model_dump(mode="json", exclude={"scenario", "arms", "factors"}, exclude_defaults=True)
    arms = {name: moved(_dumped(arm)) for name, arm in study.arms.items()}
    factors = {}
    for factor in design.factors:
        given, levels = study.factors[factor.name], moved(factor.levels)
        # A level that is a file keeps its label, and with it the names of its cells.
        factors[factor.name] = moved(given) if levels == factor.levels else levels
    parts = {"scenario": moved(base), "arms": arms, "factors": factors}
    return plain | {key: value for key, value in parts.items() if value}
