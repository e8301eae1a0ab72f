"""A live town, behind a token."""

import sys

import pytest
from playwright.sync_api import expect

from oddville.server.access import Access
from oddville.server.launcher import Launcher
from oddville.simulation.scenario import load_scenario
from oddville.simulation.setup import prepare
from tests.browser.pages import visiting
from tests.server.serving import EXPERIMENTS, Server
from tests.town import towns

pytestmark = pytest.mark.browser
TOKEN = "open-sesame"


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("controlling")
    launcher = Launcher(folder, [], (sys.executable, "-c", EXPERIMENTS))
    with Server(folder, access=Access(token=TOKEN), launcher=launcher) as running:
        yield running


@pytest.fixture(scope="module")
def shared_visit(browser, server):
    """Arrives while the town is loading, as a guest, and then gives the token."""
    with visiting(browser, server) as opened:
        expect(opened.page.get_by_role("status")).to_contain_text("Starting")
        server.begin(towns.setup(residents=4, start="08:00", days=2))
        opened.open("Control")
        expect(opened.button("Make it happen")).to_have_count(0)
        opened.page.get_by_label("Token").fill(TOKEN)
        with opened.page.expect_navigation():
            opened.button("Take control").click()
        opened.drawn()
        opened.pause()
        yield opened


def last_input(server):
    return [row for row in server.reader.rows("events") if row["kind"] == "input"][-1]


def test_a_rumour_is_pending_and_then_on_the_map(visit, server):
    visit.open("Control", "Events")
    visit.page.get_by_label("Claim").fill("The mill is haunted")
    visit.page.get_by_label("Who hears it first").select_option("Grace")
    visit.page.get_by_label("Is it true?").select_option(label="No")
    visit.button("Make it happen").click()
    expect(visit.map).to_contain_text("Pending until")
    logged = last_input(server)
    assert (logged["data"]["to"], logged["data"]["truth"]) == (["Ava", "Grace"], False)
    expect(visit.panel).to_contain_text(f"tick {logged['tick']}")
    visit.button("Skip ahead").click()
    expect(visit.page.get_by_label("Key to the map")).to_contain_text("The mill is haunted")
    visit.open("Input log")
    expect(visit.panel).to_contain_text("Rumour: The mill is haunted (to Ava, Grace)")


@pytest.mark.parametrize(("title", "kind"), [("Rain", "weather"), ("Sale", "sale"), ("Party", "party")])
def test_rain_a_sale_and_a_party_take_two_clicks(visit, server, title, kind):
    visit.open("Control", "Events")
    visit.button(title).click()
    visit.button("Make it happen").click()
    expect(visit.panel).to_contain_text("Logged for")
    assert last_input(server)["data"]["kind"] == kind


def test_a_dial_turns_for_all_and_then_for_one(visit, server):
    def apply():
        visit.button("Apply").click()
        expect(visit.panel).to_contain_text("Logged for")
        return [settings.get("bandwagon") for settings in server.get("biases")]

    visit.open("Control", "Dials")
    visit.page.get_by_role("checkbox", name="Bandwagon").check()
    visit.page.get_by_label("Bandwagon dial").fill("3.4")
    assert apply() == [3.4] * 4
    expect(visit.button("Apply")).to_be_disabled()
    visit.page.get_by_label("For whom").select_option(label="Ava")
    visit.page.get_by_label("Bandwagon value").fill("1")
    assert apply() == [1, 3.4, 3.4, 3.4]
    visit.page.get_by_label("For whom").select_option(label="Everyone")
    expect(visit.panel).to_contain_text("differs between them")


def test_the_page_says_when_the_model_is_the_bottleneck(visit, server):
    server.model.awake.clear()
    visit.page.get_by_label("Speed").select_option("60")
    visit.button("Play").click()
    expect(visit.map).to_contain_text("Waiting for the model")
    visit.pause()
    visit.page.get_by_label("Speed").select_option("1")
    server.model.awake.set()
    expect(visit.map).not_to_contain_text("Waiting for the model")


def test_an_experiment_is_launched_and_its_report_opens(visit):
    visit.open("Lab")
    visit.button("Launch").click()
    with visit.page.context.expect_page() as opened:
        visit.page.get_by_role("link", name="Open the report").click()
    expect(opened.value.locator("body")).to_have_text("--quick")
    opened.value.close()


def test_a_fork_goes_on_from_the_moment_on_screen(visit, server):
    visit.go_to(1)
    visit.open("Lab")
    visit.button("Fork from Day 1, 08:01").click()
    expect(visit.page.get_by_role("banner")).to_contain_text("Fork")
    expect(visit.clock).to_contain_text("08:01")
    assert server.reader.manifest["forked_from"]["tick"] == 2


def test_a_town_is_set_up_in_forms_saved_and_started(visit, server, tmp_path):
    page = visit.page
    visit.open("Lab")
    visit.button("New town…").click()
    page.get_by_label("Start from").select_option(label="Rumour")
    expect(page.get_by_label("Hours", exact=True)).to_have_value("12")
    page.get_by_label("Starts at").fill("08:30")
    visit.open("Residents")
    page.get_by_label("Name", exact=True).fill("Avalon")
    page.get_by_role("slider", name="Openness").fill("9.5")
    visit.button("Add").click()
    page.get_by_label("Goals").fill("learn the fiddle\n\nfind a friend")
    visit.open("Events")
    page.get_by_label("Add an event").select_option(label="Weather")
    page.get_by_label("At", exact=True).fill("10:00")
    with page.expect_download() as started:
        visit.button("Save as a file").click()
    started.value.save_as(tmp_path / "scenario.json")
    visit.button("Start this town").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(visit.clock).to_contain_text("08:3")
    personas, events = server.reader.personas, server.reader.scenario.events
    assert (personas[0].name, personas[0].traits.openness, events[0].to) == ("Avalon", 9.5, ["Avalon"])
    assert [goal.text for goal in personas[-1].goals] == ["learn the fiddle", "find a friend"]
    assert (events[-1].value, events[-1].at) == ("rain", 600)
    assert prepare(load_scenario(tmp_path / "scenario.json")).personas == personas
