"""`oddville voice`"""

from typing import Annotated

import typer

from oddville.cli import options


def register(app: typer.Typer) -> None:
    voice = typer.Typer(no_args_is_help=True, help="Give a local model its voice.", rich_markup_mode=None)
    voice.command()(train)
    app.add_typer(voice, name="voice")


def train(
    model: Annotated[
        str | None, typer.Option("--model", help="A local model. [default: the default model]")
    ] = None,
    epochs: Annotated[int, typer.Option("--epochs", min=1, max=10, help="Passes over the lines.")] = 2,
    device: options.Device = None,
    further: Annotated[bool, typer.Option("--further", help="Go on from the present adapter.")] = False,
) -> None:
    """Train the adapter that puts a move into words. New runs on that model then use it."""
    from oddville.agents.voice.building import build

    print(build(model, epochs, device, further))
