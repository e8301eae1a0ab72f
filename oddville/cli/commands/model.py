"""`oddville model check`"""

import typer

from oddville.cli import options


def check(
    model: options.Model = None,
    device: options.Device = None,
    base_url: options.BaseUrl = None,
    max_calls: options.MaxCalls = None,
    as_json: options.AsJson = False,
) -> None:
    """Tell whether a model understands what residents are asked.

    It answers 60 short questions: known groups, reversed items, and good and bad news.
    """
    from oddville.common.files.atomic import to_json
    from oddville.models.capped import Capped
    from oddville.models.loading import load_model
    from oddville.runs.model_check import verdicts
    from oddville.runs.model_check.checking import check_model

    loaded = load_model(model, device=device, base_url=base_url)
    result = check_model(Capped(loaded, max_calls))
    verdicts.keep(loaded.info, result)
    outcome = f"{result['model']} {'passes' if result['passed'] else 'fails'}."
    print(to_json(result) if as_json else "\n".join([outcome, *verdicts.findings(result)]))


def register(app: typer.Typer) -> None:
    group = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Check a language model.")
    group.command()(check)
    app.add_typer(group, name="model")
