"""What twenty viewers, one of them stalled, cost a run: python -m benchmarks.viewer_load [--model M]"""

import asyncio
import json
import tempfile
import time
from pathlib import Path
from typing import Any

import aiohttp
import psutil
import typer

from benchmarks.targets import report
from benchmarks.viewer_setup import serving
from oddville.world.clock import DAY

# As in the browser: the fastest playback, how often it reports its playhead, and how often a panel loads.
SPEED = 60
BEAT_SECONDS = 0.2
BEATS_PER_PANEL = 4
BEATS_PER_MARKS = 25
STALLED = 0
NEVER_WAIT = 10**6


async def view(http: aiohttp.ClientSession, run: dict[str, Any], number: int) -> None:
    """Speaks Socket.IO by hand, because its client would cost more CPU than the server under test."""
    socket = await http.ws_connect("/socket.io/?EIO=4&transport=websocket", max_msg_size=0)
    await socket.receive()
    await socket.send_str("40")
    head, playhead, reported, fetched, marked = 0, 0, -1, -1, -1

    async def fetch(path: str) -> None:
        async with http.get(path) as response:
            await response.read()

    async def listen() -> None:
        nonlocal head
        async for message in socket:
            if message.data == "2":
                await socket.send_str("3")
            elif '["update"' in message.data[:20]:
                serial, _, rest = message.data[2:].partition("[")
                head = max(json.loads(f"[{rest}")[1]["status"]["head"], 0)
                await socket.send_str(f"43{serial}[]")

    async with asyncio.TaskGroup() as tasks:
        if number != STALLED:
            tasks.create_task(listen())
        for beat in range(NEVER_WAIT):
            await asyncio.sleep(BEAT_SECONDS)
            if (playhead := min(playhead + round(SPEED * BEAT_SECONDS), head)) != reported:
                watch = {"run": run["id"], "epoch": 1, "tick": (reported := playhead), "speed": SPEED}
                await socket.send_str(f"42{json.dumps(['watch', watch])}")
            if beat % BEATS_PER_PANEL == 0 and playhead != fetched:
                # Half of the viewers read the day's story, and half the feed.
                panel = "feed" if number % 2 else f"days/{(run['start'] + playhead) // DAY + 1}"
                await fetch(f"/api/{panel}?tick={(fetched := playhead)}")
            if beat % BEATS_PER_MARKS == 0 and head != marked:
                await fetch(f"/api/marks?tick={(marked := head)}")


async def time_run(url: str, server: psutil.Process, viewers: int) -> dict[str, float]:
    async with aiohttp.ClientSession(url, raise_for_status=True) as http:

        async def phase() -> str:
            await asyncio.sleep(0.1)
            async with http.get("/health") as response:
                return (await response.json())["phase"]

        while await phase() == "loading":
            pass
        started, cpu, memory = time.monotonic(), sum(server.cpu_times()[:2]), []
        async with http.get("/api/run") as response:
            run = await response.json()
        async with asyncio.TaskGroup() as tasks:
            watching = [tasks.create_task(view(http, run, number)) for number in range(viewers)]
            while (ending := await phase()) == "running":
                memory.append(server.memory_info().rss / 2**20)
            for task in watching:
                task.cancel()
    assert ending == "finished", "The run stopped early."
    return {
        "seconds": round(time.monotonic() - started, 1),
        "server_cpu_seconds": round(sum(server.cpu_times()[:2]) - cpu, 1),
        "megabytes_halfway": round(memory[len(memory) // 2]),
        "megabytes_peak": round(max(memory)),
    }


def measure(options: list[str], viewers: int) -> dict[str, float]:
    with (
        tempfile.TemporaryDirectory() as scratch,
        serving(*options, f"--out={Path(scratch, 'run')}") as (url, pid),
    ):
        return asyncio.run(time_run(url, psutil.Process(pid), viewers))


def main(model: str = "HuggingFaceTB/SmolLM2-135M-Instruct", hours: float = 0.5, viewers: int = 20) -> None:
    """The engine runs flat out, once unwatched and once watched."""
    options = [f"--model={model}", f"--hours={hours}", f"--ahead={NEVER_WAIT}"]
    alone, watched = measure(options, 0), measure(options, viewers)
    more = {key: round(watched[key] / alone[key] - 1, 3) for key in ("seconds", "server_cpu_seconds")}
    report(
        {
            "model": model,
            "hours": hours,
            "viewers": viewers,
            "alone": alone,
            "watched": watched,
            "more": more,
        },
        {
            "viewers slow the run by at most 10%": more["seconds"] <= 0.1,
            "viewers add under 50 MB": watched["megabytes_peak"] - alone["megabytes_peak"] < 50,
        },
    )


if __name__ == "__main__":
    typer.run(main)
