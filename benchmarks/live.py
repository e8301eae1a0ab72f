"""How long a visitor to a live town waits, at 1×: python -m benchmarks.live [SCENARIO] [--hours 6]"""

import tempfile
import time
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.targets import report
from benchmarks.viewer_setup import blank_page, serving
from oddville.world.clock import HOUR

WHAT_SHOWS = """() => ({
    speaks: !!document.querySelector(".town-bubble.speech"),
    waits: document.body.textContent.includes("Waiting for the model to think"),
})"""
LOOK_EVERY_MS = 200


def main(scenario: Annotated[str, typer.Argument()] = "", hours: float = 6, fps: int = 10) -> None:
    """Needs idle cores, and a downloaded model. --fps limits the drawing, for want of a GPU."""
    with tempfile.TemporaryDirectory() as scratch, blank_page() as page:
        started, first_line = time.monotonic(), None
        with serving(*filter(None, [scenario]), f"--out={Path(scratch, 'run')}") as (url, _):
            page.goto(f"{url}?fps={fps}")
            page.wait_for_selector(".stage[aria-busy=false]")
            last, played, waited = time.monotonic(), 0.0, 0.0
            drawn = last - started
            # At 1×, a simulated minute takes a second.
            while played < hours * HOUR:
                page.wait_for_timeout(LOOK_EVERY_MS)
                shown, now = page.evaluate(WHAT_SHOWS), time.monotonic()
                waited += (now - last) * shown["waits"]
                played += (now - last) * (not shown["waits"])
                first_line, last = first_line or (now - started if shown["speaks"] else None), now
            # Shows that the town really played for as long as it did not wait.
            clock = page.get_by_role("timer").inner_text()
    share = waited / (waited + played)
    report(
        {"town_is_drawn": drawn, "first_line": first_line, "share_waited": share, "clock_at_end": clock},
        {"a line within 30 s": first_line is not None and first_line <= 30, "waits under 10%": share < 0.1},
    )


if __name__ == "__main__":
    typer.run(main)
