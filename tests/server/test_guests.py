"""A guest sees the town on screen, and no more."""

import asyncio
import errno
import json
import logging
import sys
from urllib.parse import quote

import aiohttp
import pytest
import socketio

from oddville.common.errors import ResumableStop
from oddville.runs.session import Session
from oddville.server import guests, streaming
from oddville.server.access import Access
from oddville.server.folders import run_id
from oddville.server.launcher import Launcher
from tests.server.serving import EXPERIMENTS, PATIENCE, Server, wait_until
from tests.server.viewers import until, viewing
from tests.town import towns

TOKEN = "secret"
COLUMN, GROUP, LINE, OTHER_RUN = "zebrafinch", "quillwort", "My door code is marmoset", "xylophone"
PRIVATE = (COLUMN, GROUP, "marmoset", OTHER_RUN)


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    """A fork of a town with a cast's own column and a typed line, beside a study's report."""
    folder = tmp_path_factory.mktemp(OTHER_RUN)
    cast = [{"name": name, "attributes": {"pet": COLUMN}} for name in ("Ida", "Jon", "Kit", "Lou")]
    setup = towns.setup(personas=cast, residents=4, start="09:00", hours=9, groups={GROUP: {"share": 0.5}})
    launcher = Launcher(folder, [], (sys.executable, "-c", EXPERIMENTS))
    with Server(folder, access=Access(token=TOKEN), launcher=launcher, lead=180) as server:
        server.runner.call(lambda: server.director.begin(setup, folder / OTHER_RUN)).result(PATIENCE)
        wait_until(lambda: server.runner.showing.head >= 30)
        said = server.post("inputs", {"kind": "say", "to": ["Ida"], "text": f"{LINE}."})["tick"]
        server.post("fork", {"tick": said})
        wait_until(lambda: server.runner.showing.head >= said + 60)
        server.post("experiments", {"name": "works"})
        wait_until(lambda: server.get("experiments")["launches"][0]["hasReport"])
        yield server


def addresses(server, resource):
    """The route with each of its parts filled in, in every way that finds something."""
    parts = {
        "number": ["0", "1", "2"],
        "table": ["decisions", "choices", "turns"],
        "kind": ["mood"],
        "format": ["csv"],
        "name": ["current"],
        "scenario": ["current"],
        "verb": ["open"],
        "id": [run_id(server.director.folders[0])],
        "key": [server.get("experiments")["launches"][0]["key"]],
    }
    paths = [resource.canonical or "/index.html"]
    for part, values in parts.items():
        paths = {path.replace(f"{{{part}}}", value) for path in paths for value in values}
    if resource.canonical == "/api/story":
        return [f"/api/story?id={quote(one['id'])}" for one in server.get("days/1")["stories"]]
    if resource.canonical == "/api/conversation":
        talks = server.get("residents/0/conversations")
        return [f"/api/conversation?id={quote(one['talk'])}" for one in talks]
    return paths


def test_no_route_shows_a_guest_a_column_a_typed_line_or_another_run(shared):
    read, owners = set(), ""
    for route in shared.app.router.routes():
        if route.method == "HEAD" or route.resource.canonical == "/socket.io/":
            continue
        for path in addresses(shared, route.resource):
            response = shared.request(route.method, path, {} if route.method == "POST" else None)
            if route.method == "GET" and route.resource.canonical in {*guests.ROUTES, ""}:
                assert response.status != 401, path
                assert not [word for word in PRIVATE if word in str(response.data).lower()], path
                read.add(route.resource.canonical)
                owners += str(shared.request("GET", path, headers={"Authorization": f"Bearer {TOKEN}"}).data)
            else:
                assert response.status == 401, path
    assert read >= guests.ROUTES - {"/", "/socket.io/", "/api/conversation"}
    assert all(word in owners for word in PRIVATE), "The owner sees each of them on the same routes."


def test_a_guests_search_does_not_find_a_typed_line(shared):
    assert shared.get("feed?search=marmoset")
    assert shared.request("GET", "/api/feed?search=marmoset").data == []
    assert shared.request("GET", "/api/residents/0/memories?search=marmoset").data["total"] == 0


def test_the_stream_shows_a_guest_no_typed_line(shared):
    async def watch():
        async with viewing(shared) as guest:
            await asyncio.to_thread(shared.post, "inputs", {"kind": "say", "to": ["Jon"], "text": LINE})
            await guest.play_to(shared, shared.runner.showing.head)
            return json.dumps(guest.updates)

    assert "marmoset" not in asyncio.run(watch())
    assert "marmoset" in str(shared.runner.status()["inputs"])


def test_a_reports_link_opens_that_report_and_nothing_else(shared):
    link = shared.get("experiments")["launches"][0]["report"]
    assert shared.request("GET", f"/{link}").status == 200
    assert shared.request("GET", f"/api/saved?{link.partition('?')[2]}").status == 401


def test_a_server_with_no_token_refuses_a_proxy(opened):
    status, message = opened.refusal("run", headers={"X-Forwarded-For": "192.0.2.7"})
    assert status == 403 and "--allow-host" in message


def test_the_owner_has_a_seat_and_an_allowance_whatever_guests_do(shared, monkeypatch):
    async def crowd():
        async with viewing(shared), viewing(shared, token=TOKEN) as owner:
            await until(lambda: owner.welcomes)
            with pytest.raises(socketio.exceptions.ConnectionError):
                async with viewing(shared):
                    pass

    wait_until(lambda: not shared.streamer.viewers)
    monkeypatch.setattr(streaming, "MAX_VIEWERS", 1)
    asyncio.run(crowd())
    assert any(shared.request("GET", "/health").status == 429 for _ in range(5000))
    assert shared.get("run")


@pytest.mark.parametrize("frame", ["", "x", "4", "4x", "42[", "42[]", "42{}", "42[[]]", "44", b"\1"])
def test_a_malformed_frame_drops_its_client_quietly(opened, caplog, frame):
    async def send():
        async with (
            aiohttp.ClientSession() as session,
            session.ws_connect(f"{opened.url}socket.io/?EIO=4&transport=websocket") as socket,
        ):
            await socket.send_str("40")
            await until(lambda: opened.streamer.viewers)
            await (socket.send_bytes if isinstance(frame, bytes) else socket.send_str)(frame)
            async with asyncio.timeout(10):
                await until(lambda: not opened.streamer.viewers)

    asyncio.run(send())
    assert not [record for record in caplog.records if record.levelno >= logging.WARNING]


def test_a_fork_on_a_full_disk_gives_the_cause_and_leaves_no_folder(opened, tmp_path, monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Session, "resume", full)
    assert opened.refusal("fork", {"tick": 10}) == (507, "The server's disk is full. Make room on it.")
    assert list(tmp_path.iterdir()) == []


def test_a_town_stopped_by_a_full_disk_says_so_to_its_owner(live, monkeypatch):
    def full(_):
        raise ResumableStop("Cannot write to the run. Make room on the disk.")

    monkeypatch.setattr(Session, "step", full)
    for _ in range(2):
        assert "Make room on the disk" in live.refusal("inputs", {"kind": "weather", "value": "rain"})[1]
    assert "disk" not in guests.status(live.runner.status())["message"]
