"""`oddville bias`: measures a bias on its testbed, and calibrates its dial."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from oddville.cli import options
from oddville.common.errors import InputError

Bias = Annotated[str, typer.Option("--bias", help="authority, bandwagon, confirmation or framing.")]
Method = Annotated[
    str | None,
    typer.Option(
        "--method",
        help="trained, prompt, repe-linear, repe-projection or lora. [default: trained; prompt if remote]",
    ),
]
Points = Annotated[int, typer.Option("--points", help="The answer scale: 3, 5 or 7 points.")]
Index = Annotated[str, typer.Option("--index", help="The index that a target is on: balanced or paper.")]


def _word(text: str) -> str:
    return text.strip().lower().replace("_", "-")


def _targets(bias: str, target: float | None, others: list[str]) -> dict[str, float]:
    from oddville.common.values import parse_number

    targets = {} if target is None else {bias: target}
    for other in others:
        name, _, number = other.partition("=")
        if _word(name) in (bias, *targets):
            raise InputError(
                f"--with {other}: {_word(name)} is already named. Use --target for --bias itself."
            )
        try:
            targets[_word(name)] = parse_number(number)
        except ValueError:
            raise InputError(f"--with {other}: write a dial and its target, as in authority=3.2.") from None
    return targets


def measure(
    bias: Bias,
    target: Annotated[
        float | None, typer.Option("--target", help="Steer to this index, from 0 to 4.")
    ] = None,
    coefficient: Annotated[float | None, typer.Option("--coefficient", help="Steer by this much.")] = None,
    others: Annotated[
        list[str] | None, typer.Option("--with", help="Another dial that is on, as in authority=3.2.")
    ] = None,
    method: Method = None,
    items: Annotated[Path | None, typer.Option("--items", help="Your own items, or a CoBRA file.")] = None,
    index: Index = "balanced",
    points: Points = 5,
    layout: Annotated[str, typer.Option("--layout", help="questionnaire, or town.")] = "questionnaire",
    no_cue: Annotated[bool, typer.Option("--no-cue", help="Also measure agreement with no cue.")] = False,
    model: options.Model = None,
    device: options.Device = None,
    base_url: options.BaseUrl = None,
    as_json: options.AsJson = False,
) -> None:
    """Measure a bias: unsteered, at a target, or at a coefficient. `--method random` is the control."""
    from oddville.common.files.atomic import to_json
    from oddville.models.loading import load_model
    from oddville.steering.calibration import Scale
    from oddville.steering.reports import Setting, measure_setting

    bias, scale = _word(bias), Scale(_word(layout), points, _word(index))
    setting = Setting(
        bias, _targets(bias, target, others or []), coefficient, method and _word(method), scale
    )
    testbeds = setting.testbeds(items)
    if testbeds[0].bias != bias:
        print(f"Warning: {items} measures {testbeds[0].bias}, and the dial is {bias}.", file=sys.stderr)
    result = measure_setting(
        load_model(model, device=device, base_url=base_url), setting, testbeds, no_cue=no_cue
    )
    print(to_json(result) if as_json else _measurement_text(result))


def _measurement_text(result: dict[str, Any]) -> str:
    def figure(found: dict[str, Any], name: str) -> str:
        interval = found[f"{name}_interval"]
        return f"{found[name]:.2f}" + (f" [{interval[0]:.2f}, {interval[1]:.2f}]" if interval else "")

    dials = [
        f"{bias} {result['targets'][bias]:g} (coefficient {value:g})"
        if result["targets"]
        else f"coefficient {value:g}"
        for bias, value in result["coefficients"].items()
    ]
    steered = f"{', '.join(dials)}, {result['method']} method" if dials else "unsteered"
    row = "{:<20}{:>6}  {:<20}{:<20}{}".format
    lines = [
        f"{result['bias']} on {result['model']}: {steered}",
        "",
        row("Paradigm", "Items", "Balanced index", "Paper's index", "Mirror"),
    ]
    notes = ["2 ignores the cue, 4 always follows it and 0 always opposes it. Brackets are 95% intervals."]
    for name, found in result["paradigms"].items():
        lines.append(
            row(name, found["items"], *(figure(found, key) for key in ("balanced", "cbi", "mirror")))
        )
        if found["missing"]:
            notes.append(f"{name}: {found['missing']} items are left out, because a call failed.")
        if "no_cue" in found:
            notes.append(
                f"{name} with no cue: {found['no_cue']:.2f} (unsteered {found['no_cue_unsteered']:.2f})."
            )
    return "\n".join([*lines, "", *notes])


def calibrate(
    bias: Annotated[str, typer.Option("--bias", help="authority, bandwagon, confirmation, framing, or all.")],
    method: Method = None,
    index: Index = "balanced",
    points: Points = 5,
    layout: Annotated[
        str | None, typer.Option("--layout", help="questionnaire or town. [default: both]")
    ] = None,
    rebuild: Annotated[bool, typer.Option("--rebuild", help="Make it again, though it is cached.")] = False,
    steps: Annotated[
        int | None,
        typer.Option("--steps", min=1, help="Training steps, or RepE's scenarios, for a new edit."),
    ] = None,
    ship: Annotated[bool, typer.Option("--ship", help="Write into the package, not the cache.")] = False,
    model: options.Model = None,
    device: options.Device = None,
    base_url: options.BaseUrl = None,
    as_json: options.AsJson = False,
) -> None:
    """Make a dial for a model, measure its control curve, and cache both."""
    from oddville.common.files.atomic import to_json
    from oddville.models.loading import load_model
    from oddville.steering.calibration import Dial, Effort, Scale
    from oddville.steering.names import DIALS, check_method
    from oddville.steering.paradigms import bias_named
    from oddville.steering.reports import calibration_of
    from oddville.steering.store import SHIPPED
    from oddville.steering.testbeds import LAYOUTS

    biases = DIALS if _word(bias) == "all" else (_word(bias),)
    bias_named(biases[0])
    method = method and check_method(_word(method))
    scales = [Scale(each, points, _word(index)) for each in ([_word(layout)] if layout else LAYOUTS)]
    loaded = load_model(model, device=device, base_url=base_url)
    results: list[dict[str, Any]] = []
    for name in biases:
        dial = Dial(loaded, name, method, root=SHIPPED if ship else None, effort=Effort(steps))
        # One training makes all four edits.
        if rebuild and not (results and dial.method == "trained"):
            dial.rebuild()
        if steps and dial.manifest.recipe.get("steps", steps) != steps and not rebuild:
            raise InputError(
                f"{name} already has an edit of {dial.manifest.recipe['steps']} steps. Add --rebuild."
            )
        results.append(calibration_of(dial, scales))
    if as_json:
        print(to_json(results if len(results) > 1 else results[0]))
    else:
        print("\n\n".join(map(_calibration_text, results)))


def _calibration_text(result: dict[str, Any]) -> str:
    lines = [f"{result['bias']} on {result['model']}, {result['method']} method"]
    if result["path"]:
        lines.append(f"Edit: {result['path']}")
    for layout, curve in result["curves"].items():
        low, high = curve["range"]
        lines += ["", f"{layout} layout ({curve['items']} {curve['testbed']} items): {low:.2f} to {high:.2f}"]
        lines.append("  Coefficient  Balanced  Paper's")
        points = zip(curve["coefficients"], curve["balanced"], curve["paper"], strict=True)
        lines += [
            f"  {coefficient:>11.3f}{balanced:>10.2f}{paper:>9.2f}" for coefficient, balanced, paper in points
        ]
    return "\n".join(lines)


def register(app: typer.Typer) -> None:
    group = typer.Typer(
        no_args_is_help=True, rich_markup_mode=None, help="Measure and calibrate the bias dials."
    )
    group.command()(measure)
    group.command()(calibrate)
    app.add_typer(group, name="bias")
