"""`oddville resume`"""

import typer

from oddville.cli import options, running


def register(app: typer.Typer) -> None:
    app.command()(resume)


def resume(
    run: options.RunFolder,
    max_calls: options.MaxCalls = None,
    device: options.Device = None,
    base_url: options.BaseUrl = None,
) -> None:
    """Continue a run that stopped."""
    from oddville.common.files.atomic import to_json
    from oddville.runs.reader import RunReader
    from oddville.runs.running import cost_notice, is_complete, model_of
    from oddville.runs.session import Session
    from oddville.runs.summary import summarise

    reader = RunReader(run)
    if is_complete(reader):
        print(to_json(summarise(reader)))
        return
    reader.setup.require_plugins()
    model = None if "replay_of" in reader.manifest else model_of(reader, device, base_url)
    running.show_cost(cost_notice(reader.setup, model, base_url, reader.head))
    running.finish(Session.resume(run, model, max_calls=max_calls))
