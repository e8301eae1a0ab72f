"""Seconds from `oddville serve` until a resident walks on screen: python -m benchmarks.viewer_start"""

import tempfile
import time
from pathlib import Path

import psutil
import typer

from benchmarks.targets import report
from benchmarks.viewer_setup import blank_page, serving
from oddville.models.interface import DEFAULT_MODEL

# The camera stands still, so a name that travels more than two tiles is someone walking.
SOMEONE_WALKS = """() => [...document.querySelectorAll(".town-tag")].some(tag => {
    const { x, y, width } = tag.getBoundingClientRect();
    if (!width) return false;
    tag.firstSeen ??= { x, y };
    return Math.hypot(x - tag.firstSeen.x, y - tag.firstSeen.y) > 48;
})"""


def main(model: str = DEFAULT_MODEL) -> None:
    """The model must be downloaded already."""
    with tempfile.TemporaryDirectory() as scratch, blank_page() as page:
        started, seconds = time.monotonic(), {}
        with serving(f"--model={model}", f"--out={Path(scratch, 'run')}") as (url, _):
            page.goto(url)
            seconds["page_opens"] = time.monotonic() - started
            page.wait_for_selector(".stage[aria-busy=false]")
            seconds["town_is_drawn"] = time.monotonic() - started
            page.wait_for_function(SOMEONE_WALKS, polling=250)
            seconds["residents_walk"] = time.monotonic() - started
            # On a busy machine, this is about what one free core would have needed.
            children = psutil.Process().children(recursive=True)
            seconds["server_and_browser_cpu"] = sum(sum(child.cpu_times()[:2]) for child in children)
    report(
        {"model": model, **{moment: round(elapsed, 1) for moment, elapsed in seconds.items()}},
        {"residents move within 30 s": seconds["residents_walk"] < 30},
    )


if __name__ == "__main__":
    typer.run(main)
