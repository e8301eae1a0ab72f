"""Finds experiments: a package here with a `run(settings)` is one, and its docstring describes it."""

import ast
import importlib
from pathlib import Path
from typing import TYPE_CHECKING

from oddville.common.errors import InputError

if TYPE_CHECKING:
    from oddville.experiments.kit.settings import ExperimentSettings


def known_experiments() -> dict[str, str]:
    """Names and one-line descriptions, read without importing anything heavy."""
    found = {}
    for path in sorted(Path(__file__).parent.glob("*/__init__.py")):
        module = ast.parse(path.read_text(encoding="utf-8"))
        if any(_is_entry_point(node) for node in module.body):
            found[path.parent.name.replace("_", "-")] = (ast.get_docstring(module) or "").partition("\n")[0]
    return found


def _is_entry_point(node: ast.stmt) -> bool:
    if isinstance(node, ast.ImportFrom):
        return any((name.asname or name.name) == "run" for name in node.names)
    return isinstance(node, ast.FunctionDef) and node.name == "run"


def experiment_name(typed: str) -> str:
    from oddville.common.validation import suggest

    name, known = typed.strip().lower().replace("_", "-").replace(" ", "-"), known_experiments()
    if name not in known:
        raise InputError(
            f"There is no experiment '{typed}'.{suggest(name, known)} Choose from: {', '.join(known)}."
        )
    return name


def run_experiment(settings: "ExperimentSettings") -> None:
    package = experiment_name(settings.name).replace("-", "_")
    importlib.import_module(f"oddville.experiments.{package}").run(settings)
