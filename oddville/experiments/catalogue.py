"""Every experiment by name. A package here with a `run(settings)` is one, and its docstring describes it."""

import ast
import importlib
import inspect
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from oddville.common.errors import InputError
from oddville.common.files.atomic import write_json
from oddville.common.files.overwriting import reserve
from oddville.common.registry import Registry
from oddville.common.words import normalise_key

if TYPE_CHECKING:
    from oddville.experiments.kit.settings import ExperimentSettings

Experiment = Callable[["ExperimentSettings"], Any]


def _built_in() -> dict[str, Experiment]:
    """Read without importing them, as each needs heavy libraries."""
    found = {}
    for path in sorted(Path(__file__).parent.glob("*/__init__.py")):
        module = ast.parse(path.read_text(encoding="utf-8"))
        if any(_is_entry_point(node) for node in module.body):
            found[path.parent.name.replace("_", "-")] = _imported_when_run(path.parent.name, module)
    return found


def _is_entry_point(node: ast.stmt) -> bool:
    if isinstance(node, ast.ImportFrom):
        return any((name.asname or name.name) == "run" for name in node.names)
    return isinstance(node, ast.FunctionDef) and node.name == "run"


def _imported_when_run(package: str, module: ast.Module) -> Experiment:
    def run(settings: "ExperimentSettings") -> None:
        importlib.import_module(f"oddville.experiments.{package}").run(settings)

    run.__doc__ = ast.get_docstring(module)
    return run


def _check(name: str, experiment: Any) -> None:
    if not callable(experiment):
        raise InputError(f"The experiment '{name}' must be a function that takes the settings.")


EXPERIMENTS: Registry[Experiment] = Registry(
    "experiment", _built_in(), _check, lambda function: normalise_key(function.__name__).replace("_", "-")
)


def known_experiments() -> dict[str, str]:
    """Names and one-line descriptions."""
    return {name: (inspect.getdoc(run) or "").partition("\n")[0] for name, run in EXPERIMENTS.items()}


def experiment_name(typed: str) -> str:
    return EXPERIMENTS.name_for(typed)


def run_experiment(settings: "ExperimentSettings") -> None:
    """What a user's experiment returns becomes its results.json."""
    name = experiment_name(settings.name)
    if name in EXPERIMENTS.added():
        reserve(settings.out / "results.json")
        settings.out.mkdir(parents=True, exist_ok=True)
    elif name != "scorecard":
        settings.refuse("data")
    if isinstance(results := EXPERIMENTS[name](settings), Mapping):
        write_json(settings.out / "results.json", results)
