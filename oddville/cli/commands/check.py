"""`oddville check`: validates an input file, and shows how it was understood."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from oddville.cli import options


def check(
    file: Annotated[Path, typer.Argument(help="A file, a cast's folder, or a bundled cast or scenario.")],
    as_json: options.AsJson = False,
    kind: Annotated[
        str | None,
        typer.Option("--kind", help="personas, scenario, study, map... [default: told from its keys]"),
    ] = None,
    trait_scale: options.TraitScale = None,
) -> None:
    """Validate an input file, and show how it was understood."""
    from oddville.cli.checking.readers import understand
    from oddville.common.files.atomic import to_json
    from oddville.personas.screening import what_prompts_hold

    kind, understood = understand(file, kind, trait_scale)
    sent, withheld = what_prompts_hold(understood.personas)
    if as_json:
        prompts = {"prompts": {"sent": sent, "withheld": withheld}} if sent or withheld else {}
        text = to_json({"kind": kind, "data": understood.data, **prompts}) + "\n"
    else:
        notes = [f"{file.name or file} is {understood.summary}."]
        notes += [f"A model is told these attributes: {', '.join(sent)}."] * bool(sent)
        notes += [f"A model is not told {key}: {why}." for key, why in withheld.items()]
        text = "".join(f"# {' '.join(note.split())}\n" for note in notes) + _as_yaml(understood.data)
    # As bytes, so that a redirected copy is UTF-8 whatever the locale.
    typer.echo(text.encode(errors="replace"), nl=False)
    for warning in understood.warnings:
        print(f"Warning: {warning}", file=sys.stderr)


def _as_yaml(data: Any) -> str:
    import yaml

    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    return yaml.dump(
        _without_blanks(data),
        Dumper=dumper,
        allow_unicode=True,
        sort_keys=False,
        default_flow_style=None,
        width=110,
    )


def _without_blanks(data: Any) -> Any:
    if isinstance(data, list):
        return [_without_blanks(item) for item in data]
    if not isinstance(data, dict):
        return data
    # A bias that is switched off is not blank: it overrides the cast.
    kept = {key: value if key == "biases" else _without_blanks(value) for key, value in data.items()}
    return {key: value for key, value in kept.items() if value not in (None, "", [], {})}


def register(app: typer.Typer) -> None:
    app.command()(check)
