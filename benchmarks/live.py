"""How long a visitor to a live town waits, at 1×: python -m benchmarks.live [SCENARIO] [--hours 6]"""

import tempfile
import time
from pathlib import Path
from typing import Annotated, Any

import typer
from playwright.sync_api import Page

from benchmarks.targets import report
from benchmarks.viewer_setup import blank_page, serving
from oddville.runs.reader import RunReader
from oddville.world.clock import HOUR

WHAT_SHOWS = """() => ({
    speaks: !!document.querySelector(".town-bubble.speech"),
    waits: document.body.textContent.includes("Waiting for the model to think"),
})"""
LOOK_EVERY_MS = 200
# Each to a resident who has not been spoken to, while the town plays on.
VISITS = {
    "Ava": "Is it always this busy in here?",
    "Grace": "Something smells wonderful.",
    "Lucas": "What is good to eat around here?",
    "Mia": "Hello! I have only just got off the bus.",
    "Ethan": "How has your morning been?",
}
BETWEEN_VISITS_MS = 6000


def visit(page: Page, resident: str, line: str) -> dict[str, Any]:
    """The seconds from sending a line until the reply begins to show, and until it is whole."""
    page.get_by_role("tab", name="People", exact=True).click()
    if (back := page.get_by_role("button", name="Back to everyone")).is_visible():
        back.click()
    page.get_by_role("list", name="Residents").get_by_text(resident, exact=True).click()
    page.get_by_role("tab", name="Talk", exact=True).click()
    page.get_by_label(f"Say to {resident}").fill(line)
    page.wait_for_timeout(BETWEEN_VISITS_MS)
    say, whole = page.get_by_role("button", name="Say it"), page.get_by_role("log", name="Answers")
    words = page.get_by_label("A reply that is being written").or_(whole)
    reading = page.get_by_role("group", name="How it was read")
    started = time.monotonic()
    say.click()
    words.or_(reading).first.wait_for()
    if reading.is_visible():
        say.click()
    words.first.wait_for()
    begun = time.monotonic() - started
    whole.wait_for()
    answer = whole.get_by_role("listitem").last.inner_text()
    return {"begun": round(begun, 1), "whole": round(time.monotonic() - started, 1), "answer": answer}


def share_worded(run: Path, ticks: float) -> float:
    sql = "SELECT avg(tries > 0) FROM utterances WHERE tick < ?"
    return RunReader(run).query(sql, [ticks])[0][0]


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
            worded = share_worded(Path(scratch, "run"), hours * HOUR)
            replies = [] if scenario else [visit(page, *each) for each in VISITS.items()]
    share = waited / (waited + played)
    figures = {"town_is_drawn": drawn, "first_line": first_line, "share_waited": share, "clock_at_end": clock}
    report(
        figures | {"share_of_lines_worded": worded, "replies": replies},
        {
            "waits under 10%": share < 0.1,
            "a reply begins within 10 s": all(reply["begun"] <= 10 for reply in replies),
        },
    )


if __name__ == "__main__":
    typer.run(main)
