"""A run's totals, counted from its log."""

from collections import defaultdict
from typing import Any

from oddville.agents.minds import GUIDED
from oddville.runs.reader import RunReader
from oddville.runs.wording_totals import wording_totals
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
        "mind": reader.scenario.mind or GUIDED,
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
        "unspoken_turns": reader.query("SELECT count(*) FROM turns WHERE unspoken")[0][0],
        "wording": wording_totals(reader),
        "decisions": {"system1": systems.get(1, 0), "system2": systems.get(2, 0)},
        "claims": claims(reader),
        "gatherings": gatherings(reader),
        "elections": [
            row["data"] for row in reader.select("events", "WHERE kind = 'election_result' ORDER BY rowid")
        ],
    }


def claims(reader: RunReader) -> list[dict[str, Any]]:
    """How many had heard and believed each claim at the end, sources included. The scenario's come first.

    One that a resident started says by whom.
    """
    found: dict[str, dict[str, Any]] = {}
    for row in reader.select("events", "WHERE kind IN ('rumour', 'claim_started') ORDER BY kind DESC, rowid"):
        claim, started_by = row["data"]["claim"], {"started_by": row["resident"]} if row["resident"] else {}
        if claim not in found or not started_by:
            found[claim] = {"truth": row["data"]["truth"], **started_by}
    sides: dict[str, dict[str, bool]] = {claim: {} for claim in found}
    for claim, resident, believes in reader.query(
        "SELECT claim, resident, believes FROM beliefs ORDER BY rowid"
    ):
        sides.setdefault(claim, {})[resident] = bool(believes)
    return [
        {
            "claim": claim,
            "truth": None,
            **found.get(claim, {}),
            "heard": len(side),
            "believers": sum(side.values()),
        }
        for claim, side in sides.items()
    ]


def gatherings(reader: RunReader) -> list[dict[str, Any]]:
    """Each gathering that was planned, held yet or not. No count includes the host."""
    found: dict[str, dict[str, Any]] = {}
    accepted: dict[str, set[str]] = defaultdict(set)
    kinds = "'gathering_planned', 'gathering_heard', 'gathering_arrival', 'promise', 'declined'"
    for row in reader.select("events", f"WHERE kind IN ({kinds}) ORDER BY rowid"):
        kind, data = row["kind"], row["data"]
        if kind == "gathering_planned":
            counts = dict.fromkeys(("heard", "heard_second_hand", "accepted", "attended"), 0)
            found[row["id"]] = {"name": data["name"], "host": data["host"], **counts}
        elif (gathering := found.get(data["meeting"])) is None:
            continue
        elif kind == "gathering_heard":
            gathering["heard"] += 1
            gathering["heard_second_hand"] += data["second_hand"]
        elif kind == "gathering_arrival":
            gathering["attended"] += 1
        else:
            names = accepted[data["meeting"]]
            (names.add if kind == "promise" else names.discard)(row["resident"])
            gathering["accepted"] = len(names)
    return list(found.values())
