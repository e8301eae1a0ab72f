"""Finds the commands, and turns failures into messages and exit codes."""

import importlib
import io
import pkgutil
import sys
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from oddville import __version__
from oddville.cli import commands
from oddville.common import plugin_files
from oddville.common.errors import OddvilleError, ResumableStop
from oddville.common.logs import log_warnings_to_console


def _show_version(asked: bool) -> None:
    if asked:
        print(__version__)
        raise typer.Exit


def _load_plugins(files: list[Path] | None) -> None:
    for file in files or ():
        plugin_files.load_file(file)


class _Commands(TyperGroup):
    """Gives every command the option --plugin, which may also come before the command's name."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        (plugin,) = (option for option in self.params if option.name == "plugin")
        waiting = list(self.commands.values())
        for command in waiting:
            command.params.append(plugin)
            waiting += getattr(command, "commands", {}).values()


def build_app() -> typer.Typer:
    app = typer.Typer(
        cls=_Commands,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )

    @app.callback()
    def oddville(
        version: Annotated[
            bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Print the version.")
        ] = False,
        plugin: Annotated[
            list[Path] | None,
            typer.Option(
                "--plugin",
                metavar="FILE.py",
                callback=_load_plugins,
                expose_value=False,
                help="Run this file, to add its minds, events, outcomes and experiments. Repeatable.",
            ),
        ] = None,
    ) -> None:
        """A town of language-model residents whose biases are set by number."""

    for module in pkgutil.iter_modules(commands.__path__):
        importlib.import_module(f"{commands.__name__}.{module.name}").register(app)
    return app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # Redirected on Windows, they take a code page that lacks most letters.
        if isinstance(stream, io.TextIOWrapper) and not stream.isatty():
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        log_warnings_to_console()
        build_app()()
    except OddvilleError as error:
        word = "Stopped" if isinstance(error, ResumableStop) else "Error"
        print(f"{word}: {error}", file=sys.stderr)
        sys.exit(error.exit_code)
    except SystemExit as leaving:
        # Typer reports Ctrl-C as 130; every long command here can be resumed.
        sys.exit(ResumableStop.exit_code if leaving.code == 130 else leaving.code)
    except OSError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(1)
