"""A party, a vote and a rumour among 1,000 and 5,000 residents, with no model: python -m benchmarks.crowds"""

import json
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.targets import report

MOST_RATIO = 6.5
CROWD = {
    "model": "none",
    "start": "09:00",
    "hours": 2,
    "events": [
        {
            "at": "09:05",
            "kind": "rumour",
            "claim": "The bakery closes next week",
            "to": ["Ava", "Mia", "Lucas"],
        },
        {"at": "09:10", "kind": "party", "place": "cafe", "hours": 2, "appeal": 8},
        {"at": "09:10", "kind": "vote", "proposal": "build a bandstand", "hours": 1.5, "open_count": True},
    ],
}


def cpu_seconds(residents: int) -> float:
    """Of the whole command."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    with tempfile.TemporaryDirectory() as folder:
        scenario = Path(folder) / "crowd.json"
        scenario.write_text(json.dumps(CROWD | {"residents": residents}))
        command = [sys.executable, "-m", "oddville", "run", str(scenario), "--out", f"{folder}/run"]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return round(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before, 1)


if __name__ == "__main__":
    small, large = cpu_seconds(1000), cpu_seconds(5000)
    report(
        {"cpu_seconds": {1000: small, 5000: large}, "ratio": round(large / small, 2)},
        {f"5,000 take at most {MOST_RATIO} times as long as 1,000": large <= MOST_RATIO * small},
    )
