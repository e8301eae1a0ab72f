"""Whether a town's votes and purchases follow what its scenario says.

python -m benchmarks.understanding [MODEL]
"""

import sys
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

import oddville

QUIET = {"kind": "everyday_offers", "per_day": 0}
VIEW = "Our town needs a public swimming pool"
THEFT = {"kind": "rumour", "claim": "Ethan has been pocketing the orphans' fund", "to": ["all"]}
# Each with the way that a believed scandal about Ethan should move it.
ABOUT_ETHAN = {
    "show Ethan the door": -1,
    "strip Ethan of his keys to the hall": -1,
    "put the town's savings in Ethan's hands": 1,
    "keep Ethan on for another year": 1,
}


def share(model: str | None, kind: str, outcome: str, *events: dict[str, Any], **keys: Any) -> float:
    scenario = {"residents": 12, "start": "10:00", "hours": 0.6, "speech": False, **keys}
    with TemporaryDirectory() as folder:
        run = oddville.run({**scenario, "events": [QUIET, *events]}, out=Path(folder, "run"), model=model)
        return fmean(each[outcome] for each in run.table("choices").query(f"kind == '{kind}'").outcome)


def vote(model: str | None, proposal: str, *events: dict[str, Any], **keys: Any) -> float:
    ballot = {"at": "10:01", "kind": "vote", "proposal": proposal, "hours": 0.5, "appeal": 0}
    return share(model, "vote", "in_favour", *events, ballot, **keys)


def main(model: str | None = None) -> None:
    for proposal in ("dig a lido behind the school", "drop the plan for a swimming pool"):
        shares = [
            vote(model, proposal, attitudes={"pool": {"statement": VIEW, "start": x}}) for x in (0.9, -0.9)
        ]
        print(f"{proposal}: {shares[0]:.0%} in favour at +0.9, {shares[1]:.0%} at -0.9", flush=True)
    for proposal, helps in ABOUT_ETHAN.items():
        plain, scandal = vote(model, proposal), vote(model, proposal, THEFT)
        way = "down" if helps > 0 else "up"
        print(f"{proposal}: {plain:.0%}, and {scandal:.0%} after the scandal (should go {way})", flush=True)
    for price in (2, 20, 200, 2000):
        sale = {"at": "10:01", "kind": "sale", "item": "a jar of honey", "price": price, "frame": "gain"}
        bought = share(model, "sale", "bought", {"kind": "money", "amount": 5000}, sale, hours=0.2)
        print(f"a jar of honey at {price}: {bought:.0%} buy", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
