"""Script time per frame in a crowded town: python -m benchmarks.viewer_frames"""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import typer
from playwright.sync_api import Page

from benchmarks.targets import report
from benchmarks.viewer_setup import blank_page, serving
from oddville.runs.reader import RunReader
from oddville.runs.running import run_or_resume
from oddville.simulation.scenario import Scenario
from oddville.simulation.setup import prepare

FILLER = "Filler of about the length of a spoken line, here only to be laid out."
# Lunchtime: the most walking and talking of the day.
FIRST_TICK = 60
WAIT_FOR_FRAMES = """count => new Promise(done => {
    const next = () => count-- ? requestAnimationFrame(next) : done();
    next();
})"""


def crowded_run(folder: Path, residents: int) -> None:
    """A rainy no-model run with a rumour. Each turn is given filler as long as a model's line."""
    events = [{"kind": "weather", "value": "rain"}, {"kind": "rumour", "claim": "The bakery is closing"}]
    scenario = Scenario.model_validate(
        {"residents": residents, "start": "11:00", "hours": 6, "events": events}
    )
    run_or_resume(prepare(scenario), folder, None)
    with closing(sqlite3.connect(RunReader(folder).path)) as store, store:
        for table in ("turns", "utterances"):
            store.execute(f"UPDATE {table} SET text = ?", [FILLER])


def per_frame(page: Page, frames: int) -> dict[str, float]:
    """The page's own CPU time, so all of its script counts: scene, panels, socket and timers."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def totals() -> dict[str, float]:
        return {one["name"]: one["value"] for one in devtools.send("Performance.getMetrics")["metrics"]}

    page.get_by_label("Timeline").fill(str(FIRST_TICK))
    page.evaluate(WAIT_FOR_FRAMES, frames // 4)
    before = totals()
    page.evaluate(WAIT_FOR_FRAMES, frames)
    after = totals()
    devtools.detach()
    spent = {name: after[name] - before[name] for name in after}
    return {
        "script_ms": round(1000 * spent["ScriptDuration"] / frames, 2),
        "style_and_layout_ms": round(
            1000 * (spent["RecalcStyleDuration"] + spent["LayoutDuration"]) / frames, 2
        ),
        "frames_a_second": round(frames / spent["Timestamp"], 1),
    }


def main(residents: int = 100, frames: int = 60) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        crowded_run(run := Path(scratch, "run"), residents)
        with serving(f"--open={run}") as (url, _), blank_page() as page:
            page.goto(url)
            page.wait_for_selector(".stage[aria-busy=false]")
            page.get_by_role("button", name="Whole town").click()
            views = {"whole_town": per_frame(page, frames)}
            page.keyboard.press("a")
            views["following_the_action"] = per_frame(page, frames)
            page.keyboard.press("n")
            views["following_a_resident"] = per_frame(page, frames)
    slowest = max(view["script_ms"] for view in views.values())
    report({"residents": residents, "frames": frames, **views}, {"under 8 ms of script a frame": slowest < 8})


if __name__ == "__main__":
    typer.run(main)
