"""A run's totals, counted from its log."""

from typing import Any

from oddville.runs.reader import RunReader
from oddville.world.clock import HOUR


def summarise(reader: RunReader) -> dict[str, Any]:
    calls, prompt, generated, reasoning, failed, seconds = reader.query(
        "SELECT count(*), total(prompt_tokens), total(generated_tokens), total(reasoning_tokens), "
        "total(error != ''), total(seconds) FROM model_calls"
    )[0]
    systems = dict(reader.query("SELECT system, count(*) FROM decisions GROUP BY system"))
    head = reader.head
    return {
        "model": reader.manifest["model"]["name"],
        "finished": head >= reader.scenario.ticks,
        "ticks": head,
        "residents": len(reader.personas),
        "simulated_hours": round(head / HOUR, 4),
        "wall_seconds": round(reader.meta("wall_seconds"), 2),
        "model_seconds": round(seconds + reader.meta("embedding_seconds"), 2),
        "model_calls": calls,
        "prompt_tokens": int(prompt),
        "generated_tokens": int(generated),
        "reasoning_tokens": int(reasoning),
        "failed_calls": int(failed),
        "conversations": reader.query("SELECT count(*) FROM events WHERE kind = 'conversation'")[0][0],
        "utterances": reader.query("SELECT count(*) FROM utterances")[0][0],
        "decisions": {"system1": systems.get(1, 0), "system2": systems.get(2, 0)},
        "claims": claims(reader),
    }


def claims(reader: RunReader) -> list[dict[str, Any]]:
    """For each claim in turn, how many had heard it and believed it at the end, sources included."""
    truths = {
        row["data"]["claim"]: row["data"]["truth"]
        for row in reader.select("events", "WHERE kind = 'rumour' ORDER BY rowid")
    }
    sides: dict[str, dict[str, bool]] = {claim: {} for claim in truths}
    for claim, resident, believes in reader.query(
        "SELECT claim, resident, believes FROM beliefs ORDER BY rowid"
    ):
        sides.setdefault(claim, {})[resident] = bool(believes)
    return [
        {"claim": claim, "truth": truths.get(claim), "heard": len(side), "believers": sum(side.values())}
        for claim, side in sides.items()
    ]
