"""A finished run, as `serve --open` plays it."""

import csv
import io
import json
import re
import sqlite3
import zipfile
from contextlib import closing

import pytest
from playwright.sync_api import expect

from oddville.models.interface import ScoreRequest
from oddville.world.clock import hhmm
from tests.browser.pages import MARKUP, WINDOW, visiting
from tests.doubles import text_of
from tests.server.serving import Server, SteerableModel, wait_until
from tests.town import towns

pytestmark = pytest.mark.browser
START = 8 * 60


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("watching")
    cast = [persona.model_dump(mode="json") for persona in towns.setup(residents=8).personas]
    # In the others' ties too, since people talk to those whom they know.
    cast = json.loads(json.dumps(cast).replace('"Mia"', json.dumps(MARKUP)))
    keys = {"personas": cast, "residents": 8, "hours": 7, "method": "prompt", "biases": {"bandwagon": 3.2}}
    rumour = {**towns.RUMOUR, "to": ["Ava", MARKUP]}
    memory = {"kind": "memory", "text": "It helps to stop and think things over.", "impact": 1}
    run = towns.run(folder / "run", SteerableModel(), events=[rumour, memory], **keys)
    # The engine lets nobody say such a thing, but a run can come from anywhere.
    with closing(sqlite3.connect(run.path)) as store, store:
        for table in ("turns", "utterances"):
            store.execute(f"UPDATE {table} SET text = '<b>Listen!</b> ' || text")
    with Server(folder) as running:
        yield running.open(run.folder)


@pytest.fixture(scope="module")
def shared_visit(browser, server):
    with visiting(browser, server) as opened:
        opened.drawn()
        opened.pause()
        yield opened


def tag_of(visit, name):
    return visit.map.locator(".town-name").get_by_text(name, exact=True)


def test_residents_walk_while_the_clock_runs(visit, server):
    walk = max(server.reader.rows("moves", resident="Ava"), key=lambda move: len(move["path"]))
    visit.go_to(walk["tick"])
    visit.inspect("Ava")
    visit.button("Whole town").click()
    expect(visit.clock).to_contain_text(hhmm(START + walk["tick"]))
    expect(tag_of(visit, "Ava")).to_be_visible()
    visit.page.wait_for_timeout(1500)
    before = tag_of(visit, "Ava").bounding_box()
    visit.button("Play").click()
    expect(visit.clock).not_to_contain_text(hhmm(START + walk["tick"]))
    wait_until(lambda: tag_of(visit, "Ava").bounding_box() != before)
    visit.pause()


def test_scrubbing_stepping_and_keys_move_through_time(visit):
    visit.go_to(390)
    expect(visit.clock).to_contain_text("14:30")
    visit.button("One minute on").click()
    expect(visit.clock).to_contain_text("14:31")
    for key in ",,":
        visit.page.keyboard.press(key)
    expect(visit.clock).to_contain_text("14:29")
    visit.page.keyboard.press("l")
    expect(visit.map).to_contain_text("This is the end of the run")
    visit.go_to(5)
    expect(visit.clock).to_contain_text("08:05")
    visit.page.keyboard.press("?")
    expect(visit.page.get_by_role("dialog")).to_contain_text("Pause or play")


def test_an_event_in_the_feed_jumps_to_its_moment(visit):
    visit.go_to(100)
    visit.open("Feed")
    visit.panel.get_by_role("button", name="A rumour starts").click()
    expect(visit.clock).to_contain_text("09:00")


def test_names_and_speech_stay_text(visit, server):
    said = next(
        row for row in server.reader.rows("utterances") if MARKUP in (row["resident"], row["listener"])
    )
    visit.go_to(said["tick"])
    visit.inspect(MARKUP)
    expect(visit.panel.get_by_role("heading", name=MARKUP)).to_be_visible()
    expect(visit.panel).to_contain_text(said["text"])
    expect(visit.map).to_contain_text(MARKUP)
    expect(visit.map).to_contain_text("<b>Listen!</b>")
    visit.go_to(400)
    for tabs in (["Feed"], ["Society", "Rumours"], ["Network"]):
        visit.open(*tabs)
        expect(visit.panel).to_contain_text(MARKUP)
        expect(visit.page.locator("img[src=x], b")).to_have_count(0)


def test_a_click_on_the_map_opens_a_mind(visit):
    visit.go_to(3)
    visit.inspect("Grace")
    visit.open("Feed")
    visit.page.wait_for_timeout(1500)
    box = tag_of(visit, "Grace").bounding_box()
    visit.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(visit.panel.get_by_role("heading", name="Grace")).to_be_visible()
    expect(visit.panel.get_by_role("meter", name="Energy")).to_be_visible()
    for page, words in (("Day", "Plan and deeds"), ("Ties", "Relationships"), ("Profile", "Bandwagon")):
        visit.open(page)
        expect(visit.panel).to_contain_text(words)


def test_memories_can_be_searched(visit):
    visit.go_to(100)
    visit.inspect("Ava")
    visit.open("Memory")
    visit.page.get_by_label("Search memories").fill("closes next week")
    expect(visit.page.get_by_role("list", name="Memories")).to_contain_text(towns.CLAIM)
    visit.page.get_by_label("Search memories").fill("zeppelin")
    expect(visit.panel).to_contain_text("No memory holds those words")


def test_a_slow_decision_is_explained_and_asked_again_unsteered(visit, server):
    decision = next(row for row in server.reader.rows("decisions") if row["system"] == 2 and row["recalled"])
    visit.go_to(decision["tick"])
    visit.inspect(decision["resident"])
    visit.button("Why?").first.click()
    dialog = visit.page.get_by_role("dialog")
    for words in ("thought it through", decision["reason"], decision["recalled"][0]["text"], "set to 3.2"):
        expect(dialog).to_contain_text(words)
    expect(dialog.locator(".candidates li")).to_have_count(len(decision["candidates"]))
    visit.button("What if unsteered?").click()
    expect(dialog.get_by_role("status")).to_contain_text("Unsteered,")


def test_an_interview_shows_the_models_answer(visit, server):
    visit.go_to(100)
    visit.inspect("Ava")
    visit.open("Talk")
    visit.page.get_by_label("Your question").fill("What is new?")
    visit.button("Ask").click()
    expect(visit.page.get_by_role("log")).to_contain_text("What is new?")
    asked = [one for one in server.model.requests if not isinstance(one, ScoreRequest)][-1]
    assert "What is new?" in text_of(asked)
    expect(visit.page.get_by_role("log")).to_contain_text(server.model.generate([asked])[0].text)


def test_the_society_has_a_rumour_tree_and_heatmaps(visit, server):
    visit.go_to(400)
    visit.open("Society", "Rumours")
    hearers = {row["resident"] for row in server.reader.rows("beliefs", end=401)}
    expect(visit.panel.locator(".tree button")).to_have_count(len(hearers))
    visit.open("Heatmaps")
    visit.page.get_by_role("radio", name="Presence").check()
    expect(visit.map.locator(".ramp")).to_be_visible()
    visit.button("Hide the heatmap").click()


def test_the_tables_download(visit, server):
    visit.open("Lab")
    with visit.page.expect_download() as started:
        visit.button("Download CSV").click()
    table = zipfile.ZipFile(started.value.path()).read("utterances.csv").decode("utf-8-sig")
    assert len(list(csv.DictReader(io.StringIO(table)))) == len(list(server.reader.rows("utterances")))


def test_nothing_spills_off_a_phone(visit):
    visit.page.set_viewport_size({"width": 390, "height": 844})
    visit.inspect(MARKUP)
    for name in ("People", "Story", "Feed", "Society", "Control", "Lab"):
        visit.open(name)
        expect(visit.panel.get_by_text("Loading…")).to_have_count(0)
        for part in ("html", ".panel-body"):
            assert visit.page.locator(part).evaluate("part => part.scrollWidth") <= 390
    expect(visit.timeline).to_be_in_viewport()
    visit.page.set_viewport_size(WINDOW)


def test_the_page_reconnects_and_keeps_its_place(visit, server):
    visit.go_to(200)
    visit.open("People")
    server.hang_up()
    expect(visit.map).to_contain_text("Reconnecting")
    server.listen()
    expect(visit.map).not_to_contain_text("Reconnecting")
    expect(visit.clock).to_contain_text("11:20")
    visit.go_to(20)
    expect(visit.map).not_to_contain_text("Loading this moment")
    # Chromium itself logs each try that finds the port closed.
    visit.errors = [error for error in visit.errors if not re.search("net::ERR_CONNECTION_", error)]
