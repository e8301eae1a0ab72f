"""Whether residents' wills change the town. Each check stores its runs, and goes on where it was stopped.

python -m benchmarks.society party|election|stories|network|dealings|lasting --out DIR [--model M] [--seeds N]
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from statistics import fmean, median
from typing import Any

import oddville
from oddville.experiments.kit import statistics

Runner = Callable[..., "oddville.Run"]
SCANDAL = "Ethan sells the clinic's medicine for his own profit"
RUMOUR = {"at": "08:30", "kind": "rumour", "claim": "The library is to be sold", "to": ["Ava"]}


def party(run: Runner, seeds: range) -> None:
    found = []
    for seed in seeds:
        town = run("party", seed, "party", hours=35.2)
        gathering = town.summary["gatherings"][0]
        promises = town.table("commitments")
        broken = promises[(promises.status == "broken") & promises.what.str.contains("Valentine")]
        found.append({**gathering, "accepted_and_absent": len(broken)})
        print(seed, found[-1], flush=True)
    counts = ("heard", "heard_second_hand", "accepted", "attended", "accepted_and_absent")
    print("medians:", {key: median(one[key] for one in found) for key in counts})


def election(run: Runner, seeds: range) -> None:
    stand = {"kind": "intention", "to": ["Ethan", "Aiden"], "stand_for": "mayor", "starts": "19:00"}
    scandal = {
        "kind": "rumour",
        "claim": SCANDAL,
        "about": "Ethan",
        "valence": -0.8,
        "to": ["Ava", "Lily", "Benjamin"],
    }
    differences = []
    for seed in seeds:
        votes = [
            run(arm, seed, residents=12, start="09:00", hours=10.1, events=events).summary["elections"][0][
                "votes"
            ]["Ethan"]
            for arm, events in (("clean", [stand]), ("scandal", [stand, scandal]))
        ]
        differences.append(votes[1] - votes[0])
        print(seed, "votes without and with the scandal:", votes, flush=True)
    print("change in votes:", statistics.mean(differences).text())


def stories(run: Runner, seeds: range) -> None:
    kinds = (
        "gathering_planned",
        "gathering_held",
        "claim_started",
        "promise_broken",
        "quarrel",
        "complaint",
        "reconciliation",
    )
    for seed in seeds:
        counts = Counter(run("stories", seed, residents=12, days=3).table("events").kind)
        print(seed, {kind: counts[kind] for kind in kinds}, flush=True)


def network(run: Runner, seeds: range) -> None:
    heard: dict[str, list[int]] = {"ring": [], "complete": []}
    for seed in seeds:
        for kind, counts in heard.items():
            town = run(
                kind, seed, residents=12, start="08:00", hours=5, network={"kind": kind}, events=[RUMOUR]
            )
            counts.append(town.summary["claims"][0]["heard"])
        print(seed, heard, flush=True)
    print("mean heard:", {kind: fmean(counts) for kind, counts in heard.items()})
    gaps = [ring - complete for ring, complete in zip(*heard.values(), strict=True)]
    print("ring less complete:", statistics.mean(gaps).text())


def dealings(run: Runner, seeds: range) -> None:
    kinds = (
        "loan",
        "repayment",
        "thing_sold",
        "gift",
        "lie",
        "lie_exposed",
        "secret_confided",
        "secret_betrayed",
    )
    for seed in seeds:
        counts = Counter(run("dealings", seed, days=7).table("events").kind)
        print(seed, {kind: counts[kind] for kind in kinds}, flush=True)


def lasting(run: Runner, seeds: range) -> None:
    """Its times hold only for runs that are made afresh."""
    for seed in seeds:
        costs = []
        for days in (6, 60):
            started = time.process_time()
            town = run(f"lasting-{days}", seed, days=days)
            size = sum(path.stat().st_size for path in town.folder.rglob("*") if path.is_file())
            costs.append((time.process_time() - started, size / 1e6))
        likings = town.table("relationships").groupby(["resident", "other"]).liking.last()
        workers = (
            town.table("goals")
            .query(f"tick >= {53 * 24 * 60} and progress + setbacks > 0")
            .resident.nunique()
        )
        print(
            seed,
            f"hostile {(likings < 0).sum()} of {len(likings)}; {workers} worked at a goal in the last week",
        )
        for what, short, long in zip(("CPU seconds", "MB"), *costs, strict=True):
            print(f"  {what}: {short:.1f} and {long:.1f}, {long / short:.1f} times", flush=True)


CHECKS = {check.__name__: check for check in (party, election, stories, network, dealings, lasting)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checks", nargs="+", choices=CHECKS)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--model")
    parser.add_argument("--seeds", type=int, default=5)
    given = parser.parse_args()

    def run(name: str, seed: int, scenario: str | None = None, **keys: Any) -> "oddville.Run":
        folder = given.out / f"{name}-{seed}"
        if (folder / "manifest.json").exists():
            return oddville.open_run(folder).resume()
        return oddville.run(scenario, out=folder, seed=seed, model=given.model, speech=False, **keys)

    for name in given.checks:
        print(name)
        CHECKS[name](run, range(1, given.seeds + 1))


if __name__ == "__main__":
    main()
