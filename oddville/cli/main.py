"""Finds the commands, and turns failures into messages and exit codes."""

import importlib
import pkgutil
import sys
from typing import Annotated

import typer

from oddville import __version__
from oddville.cli import commands
from oddville.common.errors import OddvilleError, ResumableStop
from oddville.common.logs import log_warnings_to_console


def _show_version(asked: bool) -> None:
    if asked:
        print(__version__)
        raise typer.Exit


def build_app() -> typer.Typer:
    app = typer.Typer(
        no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
    )

    @app.callback()
    def oddville(
        version: Annotated[
            bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Print the version.")
        ] = False,
    ) -> None:
        """A town of language-model residents whose biases are set by number."""

    for module in pkgutil.iter_modules(commands.__path__):
        importlib.import_module(f"{commands.__name__}.{module.name}").register(app)
    return app


def main() -> None:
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
