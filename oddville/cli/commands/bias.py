"""`oddville bias`: measures a bias, calibrates its dial, audits a run, and makes a dial of your own."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from oddville.cli import options
from oddville.common.errors import InputError
from oddville.common.words import normalise_key

if TYPE_CHECKING:
    from oddville.models.interface import LanguageModel

Bias = Annotated[str, typer.Option("--bias", help="A dial, such as bandwagon.")]
Method = Annotated[
    str | None,
    typer.Option(
        "--method",
        help="contrast, trained, prompt, repe-linear, repe-projection or lora. "
        "[default: trained where the model has an edit, and otherwise contrast. "
        "The default model has both, and uses contrast in the town's judgements]",
    ),
]
Points = Annotated[int, typer.Option("--points", help="The answer scale: 3, 5 or 7 points.")]
Index = Annotated[str, typer.Option("--index", help="The index that a target is on: balanced or paper.")]


Size = Annotated[
    int | None, typer.Option("--size", min=1, max=5000, help="Use this many items of each testbed.")
]
Steps = Annotated[
    int | None, typer.Option("--steps", min=1, help="Training steps, or RepE's scenarios, for a new edit.")
]


def _word(text: str) -> str:
    return text.strip().lower().replace("_", "-")


def _loaded(name: str | None, device: str | None, base_url: str | None, most: int | None) -> "LanguageModel":
    from oddville.models.capped import Capped
    from oddville.models.loading import load_model

    return Capped(load_model(name, device=device, base_url=base_url), most)


def _targets(bias: str, target: float | None, others: list[str]) -> dict[str, float]:
    from oddville.common.values import parse_number

    targets = {} if target is None else {bias: target}
    for other in others:
        name, _, number = other.partition("=")
        if normalise_key(name) in (bias, *targets):
            raise InputError(
                f"--with {other}: {normalise_key(name)} is already named. Use --target for --bias itself."
            )
        try:
            targets[normalise_key(name)] = parse_number(number)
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
    layout: Annotated[
        str | None,
        typer.Option(
            "--layout", help="questionnaire, or town. [default: questionnaire; town for free items]"
        ),
    ] = None,
    forms: Annotated[bool, typer.Option("--forms", help="Measure each natural form of the cue.")] = False,
    size: Size = None,
    no_cue: Annotated[bool, typer.Option("--no-cue", help="Also measure agreement with no cue.")] = False,
    model: options.Model = None,
    device: options.Device = None,
    base_url: options.BaseUrl = None,
    max_calls: options.MaxCalls = None,
    as_json: options.AsJson = False,
) -> None:
    """Measure a bias: unsteered, at a target, or at a coefficient. `--method random` is the control."""
    from oddville.common.files.atomic import to_json
    from oddville.steering.calibration import Scale
    from oddville.steering.item_files import read_free_items
    from oddville.steering.reports import Setting, measure_setting

    # Free wordings have two answers, as the town's prompts do, so their curve is among the town's.
    layout = layout or ("town" if forms or (items and read_free_items(items)) else "questionnaire")
    bias, scale = normalise_key(bias), Scale(_word(layout), points, _word(index))
    setting = Setting(
        bias, _targets(bias, target, others or []), coefficient, method and _word(method), scale
    )
    testbeds = setting.testbeds(items, forms, size)
    if testbeds[0].bias != bias:
        print(f"Warning: {items} measures {testbeds[0].bias}, and the dial is {bias}.", file=sys.stderr)
    result = measure_setting(_loaded(model, device, base_url, max_calls), setting, testbeds, no_cue=no_cue)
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
    row = "{:<22}{:>6}  {:<20}{:<20}{}".format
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
    bias: Annotated[str, typer.Option("--bias", help="A dial, or all for the built-in ones.")],
    method: Method = None,
    index: Index = "balanced",
    points: Points = 5,
    layout: Annotated[
        str | None, typer.Option("--layout", help="questionnaire or town. [default: both]")
    ] = None,
    rebuild: Annotated[bool, typer.Option("--rebuild", help="Make it again, though it is cached.")] = False,
    further: Annotated[bool, typer.Option("--further", help="Train the present edits some more.")] = False,
    steps: Steps = None,
    size: Size = None,
    ship: Annotated[bool, typer.Option("--ship", help="Write into the package, not the cache.")] = False,
    model: options.Model = None,
    device: options.Device = None,
    base_url: options.BaseUrl = None,
    max_calls: options.MaxCalls = None,
    as_json: options.AsJson = False,
) -> None:
    """Make a dial for a model, measure its control curve, and cache both."""
    from oddville.common.files.atomic import to_json
    from oddville.steering.calibration import Dial, Effort, Scale
    from oddville.steering.names import built_in_dials, check_method
    from oddville.steering.paradigms import bias_named
    from oddville.steering.reports import calibration_of
    from oddville.steering.store import SHIPPED
    from oddville.steering.testbeds import LAYOUTS

    biases = built_in_dials() if normalise_key(bias) == "all" else (normalise_key(bias),)
    bias_named(biases[0])
    method = method and check_method(_word(method))
    if further and method not in (None, "trained"):
        raise InputError("--further is for the trained method alone.")
    # Both are about an edit, so they need not name the method that makes one.
    method, rebuild = method or ("trained" if further or steps else None), rebuild or further
    scales = [Scale(each, points, _word(index)) for each in ([_word(layout)] if layout else LAYOUTS)]
    loaded = _loaded(model, device, base_url, max_calls)
    results: list[dict[str, Any]] = []
    for name in biases:
        dial = Dial(loaded, name, method, root=SHIPPED if ship else None, effort=Effort(steps, size, further))
        # One training makes all the built-in edits.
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
        lines += ["", f"{layout} curve ({curve['items']} {curve['testbed']} items): {low:.2f} to {high:.2f}"]
        lines.append("  Coefficient  Balanced  Paper's")
        points = zip(curve["coefficients"], curve["balanced"], curve["paper"], strict=True)
        lines += [
            f"  {coefficient:>11.3f}{balanced:>10.2f}{paper:>9.2f}" for coefficient, balanced, paper in points
        ]
    return "\n".join(lines)


def new(
    file: Annotated[Path, typer.Argument(help="Your items and their mirrors: YAML, JSON or a table.")],
    method: Annotated[
        str | None,
        typer.Option("--method", help="contrast, trained or prompt. [default: as for built-in dials]"),
    ] = None,
    steps: Steps = None,
    model: options.Model = None,
    device: options.Device = None,
    base_url: options.BaseUrl = None,
    max_calls: options.MaxCalls = None,
    as_json: options.AsJson = False,
) -> None:
    """Make a dial of your own: train it if need be, calibrate it, and report its reach on held-out items."""
    from oddville.agents.biases import known_biases, mechanism
    from oddville.common.files.atomic import to_json
    from oddville.steering.calibration import Dial, Effort
    from oddville.steering.defaults import method_for
    from oddville.steering.item_files import read_free_items
    from oddville.steering.names import check_own_method
    from oddville.steering.own import define
    from oddville.steering.reports import trial_of_own

    if (items := read_free_items(file)) is None:
        raise InputError(
            f"{file}: expected a list of `items`, each with an `item`, a `mirror` and two `options`."
        )
    own = define(items, file)
    if own.name in known_biases() and mechanism(own.name) == "formula":
        raise InputError(f"{file}: '{own.name}' is the name of a formula bias. Give another 'name'.")
    method = check_own_method(own.name, _word(method)) if method else "trained" if steps else None
    loaded = _loaded(model, device, base_url, max_calls)
    method = method_for(loaded.info, method)
    own.save()
    dial = Dial(loaded, own.name, method, effort=Effort(steps))
    if steps and dial.manifest.recipe.get("steps", steps) != steps:
        dial.rebuild()
    result = trial_of_own(dial) | {"trained_on": len(own.training), "calibrated_on": len(own.calibration)}
    print(to_json(result) if as_json else _own_text(result))


def _own_text(result: dict[str, Any]) -> str:
    held, (low, high) = result["held_out"], result["range"]
    leakage = ", ".join(f"{bias} {change:+.2f}" for bias, change in result["leakage"].items())
    in_town = [
        "Contrast acts only on items with a mirror, as in `bias measure`. A town that uses this dial first "
        "trains an edit for it, or on a server uses the prompt method."
    ] * (result["method"] == "contrast")
    return "\n".join(
        [
            f"{result['bias']} on {result['model']}, {result['method']} method",
            f"Targets from {low:g} to {high:g} are accepted ({result['calibrated_on']} calibration items).",
            f"On {held['items']} other items it reaches {held['lowest']:.2f} to {held['highest']:.2f}, "
            f"a span of {result['span']:.2f}. Unsteered is {held['unsteered']:.2f}.",
            f"Leakage at {result['leakage_at']:g}: {leakage or 'none, by construction'}.",
            f"Use it in any scenario: biases: {{{result['bias']}: {result['leakage_at']:g}}}",
            *in_town,
        ]
    )


def audit(
    run: Annotated[Path, typer.Argument(help="A run's folder.")],
    size: Annotated[
        int, typer.Option("--size", min=1, help="Mirror at most so many judgements of each kind and setting.")
    ] = 100,
    device: options.Device = None,
    base_url: options.BaseUrl = None,
    max_calls: options.MaxCalls = None,
    as_json: options.AsJson = False,
) -> None:
    """Mirror the cue in a run's own judgements, and report the index that held."""
    from oddville.common.files.atomic import to_json
    from oddville.runs.audit import audit_run
    from oddville.runs.reader import RunReader

    reader = RunReader(run)
    result = audit_run(reader, lambda name: _loaded(name, device, base_url, max_calls), size)
    if not result:
        print(f"{run} has no judgement by a model in which a dial had a cue.", file=sys.stderr)
    if as_json or result:
        print(to_json(result) if as_json else _audit_text(result))


def _audit_text(result: dict[str, Any]) -> str:
    row = "{:<14}{:<12}{:>7}{:>10}{:>12}".format
    lines = [row("Dial", "Judgement", "Target", "Balanced", "Judgements")]
    for bias, found in result.items():
        for part in found["parts"]:
            target = "none" if part["target"] is None else f"{part['target']:g}"
            lines.append(row(bias, part["kind"], target, f"{part['balanced']:.2f}", part["judgements"]))
    return "\n".join([*lines, "", "2 ignores the cue, 4 always follows it and 0 always opposes it."])


def register(app: typer.Typer) -> None:
    group = typer.Typer(
        no_args_is_help=True, rich_markup_mode=None, help="Measure and calibrate the bias dials."
    )
    group.command()(measure)
    group.command()(calibrate)
    group.command()(audit)
    group.command()(new)
    app.add_typer(group, name="bias")
