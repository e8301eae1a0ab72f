"""A live town, behind a token."""

import re
import sys

import pytest
from playwright.sync_api import expect

from oddville.experiments.study.file import load_study
from oddville.models.interface import DEFAULT_MODEL
from oddville.models.names import SMALL_MODEL
from oddville.server.access import Access
from oddville.server.launcher import Launcher
from oddville.simulation.scenario import load_scenario
from oddville.simulation.setup import prepare
from oddville.world.clock import hhmm
from tests.browser.pages import MARKUP, visiting
from tests.server.serving import EXPERIMENTS, FIRST_WORDS, Server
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
        expect(opened.page.get_by_role("status")).to_contain_text("The town is loading")
        server.begin(towns.setup(residents=4, start="08:00", days=2))
        opened.open("Control")
        expect(opened.button("Make it happen")).to_have_count(0)
        opened.page.get_by_label("Token").fill(TOKEN)
        opened.button("Take control").click()
        expect(opened.button("Make it happen")).to_be_visible()
        opened.drawn()
        opened.pause()
        yield opened


def test_a_recorded_day_plays_until_the_town_is_ready(browser, tmp_path):
    with Server(tmp_path) as loading, visiting(browser, loading) as visit:
        visit.button("Watch a recorded day meanwhile").click()
        expect(visit.map).to_contain_text("This is a recording")
        assert loading.get("run")["model"] in (DEFAULT_MODEL, SMALL_MODEL) and list(
            loading.reader.rows("utterances")
        )
        loading.begin(towns.setup(residents=2))
        expect(visit.page.get_by_role("banner")).to_contain_text("fake")
        expect(visit.map).not_to_contain_text("This is a recording")
        visit.page.close()


def last_input(server):
    return [row for row in server.reader.rows("events") if row["kind"] == "input"][-1]


def test_a_rumour_is_pending_and_then_on_the_map(visit, server):
    visit.open("Control", "Events")
    visit.page.get_by_label("Claim").fill("The mill is haunted")
    visit.page.get_by_label("Claim").press("Enter")
    visit.button("Sale").click()
    visit.open("Feed", "Control")
    visit.button("Rumour").click()
    visit.page.get_by_label("Who hears it first").select_option("Grace")
    visit.page.get_by_label("Is it true?").select_option(label="No")
    visit.button("Make it happen").click()
    expect(visit.map).to_contain_text("Pending until")
    (logged,) = (row for row in server.reader.rows("events") if row["kind"] == "input")
    assert (logged["data"]["to"], logged["data"]["truth"]) == (["Ava", "Grace"], False)
    expect(visit.panel).to_contain_text(f"Logged for Day 1, {hhmm(8 * 60 + logged['tick'])}")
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


def test_every_kind_of_event_is_taken_with_only_its_required_fields_filled(visit, server):
    visit.open("Control", "Events")
    form = visit.page.get_by_role("form", name="Make something happen")
    server.post("inputs", {"kind": "rumour", "claim": "The mill is haunted"})
    for kind in (
        "invitation",
        "vote",
        "intention",
        "warning",
        "survey",
        "game",
        "feed",
        "discussion",
        "life_event",
    ):
        form.get_by_label("Other events").select_option(kind)
        for box in form.locator("input:invalid, textarea:invalid").all()[::-1]:
            box.fill("The mill is haunted" if kind == "warning" else "paint")
        visit.button("Make it happen").click()
        expect(form.get_by_role("status").or_(form.get_by_role("alert"))).to_contain_text("Logged for")
        assert last_input(server)["data"]["kind"] == kind


def test_a_reply_shows_while_it_is_written(visit, server):
    visit.inspect("Grace")
    visit.open("Talk")
    visit.page.get_by_label("Say to Grace").fill("Good morning.")
    visit.button("Read it first").click()
    visit.page.get_by_label("It counts as").select_option(label="Small talk")
    draft = visit.page.get_by_label("A reply that is being written")
    server.model.may_write.clear()
    try:
        visit.button("Say it").click()
        expect(draft).to_contain_text(FIRST_WORDS)
    finally:
        server.model.may_write.set()
    expect(visit.page.get_by_role("log", name="Answers")).to_contain_text("Good morning.")
    expect(draft).to_have_count(0)


def test_a_line_is_read_corrected_said_and_still_there_after_a_change_of_tab(visit, server):
    visit.inspect("Ava")
    visit.open("Talk")
    visit.page.get_by_label("Say to Ava").fill(f"Come to my picnic in the park tomorrow {MARKUP}")
    visit.button("Read it first").click()
    visit.page.get_by_label("It counts as").select_option(label="An invitation")
    visit.page.get_by_label("Occasion").fill("a picnic")
    visit.page.get_by_label("Held on day").fill("2")
    visit.page.get_by_label("Starts at").fill("16:30")
    visit.button("Say it").click()
    answers = visit.page.get_by_role("log", name="Answers")
    expect(answers).to_contain_text(re.compile("means? to come"))
    said = last_input(server)["data"]
    assert (said["move"], said["place"], said["on_day"], said["starts"]) == ("invite", "park", 2, "16:30")
    visit.button("Plant an idea").click()
    visit.page.get_by_label("An idea for Ava").fill("make up with Grace")
    visit.button("Read it").click()
    visit.page.get_by_label("They mean to").select_option(label="Make up with someone")
    visit.button("Plant it").click()
    expect(answers).to_contain_text("Ava means to make up with Grace")
    visit.open("Now", "Talk")
    expect(answers).to_contain_text(MARKUP)
    with visit.page.expect_download() as started:
        visit.button("Download all answers").click()
    assert "make up with Grace" in started.value.path().read_text(encoding="utf-8")


def test_a_dial_turns_for_all_and_then_for_one(visit, server):
    def apply():
        visit.button("Apply").click()
        expect(visit.panel).to_contain_text("Logged for")
        return [settings.get("bandwagon") for settings in server.get("dials")["now"]]

    visit.open("Control", "Dials")
    visit.page.get_by_label("For whom").select_option(label="Everyone")
    visit.page.get_by_role("checkbox", name="Bandwagon").check()
    visit.page.get_by_label("Bandwagon dial").fill("3.4")
    assert apply() == [3.4] * 4
    expect(visit.button("Apply")).to_be_disabled()
    visit.page.get_by_label("For whom").select_option(label="Ava")
    visit.page.get_by_label("Bandwagon value").fill("1")
    assert apply() == [1, 3.4, 3.4, 3.4]
    visit.page.get_by_label("For whom").select_option(label="Everyone")
    expect(visit.panel).to_contain_text("each their own")
    expect(visit.page.get_by_role("checkbox", name="Bandwagon")).not_to_be_checked()
    visit.page.get_by_role("checkbox", name="Bandwagon").check()
    assert apply() == [3] * 4
    expect(visit.button("Apply")).to_be_disabled()
    expect(visit.page.get_by_role("checkbox", name="Bandwagon")).to_be_checked()
    visit.page.get_by_role("checkbox", name="Bandwagon").uncheck()
    assert apply() == [1, None, None, None]


def test_the_page_says_when_the_model_is_the_bottleneck(visit, server):
    server.model.awake.clear()
    visit.page.get_by_label("Speed").select_option("60")
    visit.button("Play").click()
    expect(visit.map).to_contain_text("Waiting for the model")
    visit.pause()
    visit.page.get_by_label("Speed").select_option("1")
    server.model.awake.set()
    expect(visit.map).not_to_contain_text("Waiting for the model")


def test_a_stopped_experiment_resumes_and_its_report_opens(visit):
    visit.open("Lab", "Studies")
    visit.page.get_by_label("Experiment", exact=True).select_option(label="Lingers")
    visit.button("Launch").click()
    expect(visit.panel).to_contain_text("Trials: 1/9")
    visit.button("Stop").click()
    visit.button("Resume").click()
    with visit.page.context.expect_page() as opened:
        visit.page.get_by_role("link", name="Open the report").click()
    expect(opened.value.locator("body")).to_have_text("--quick")
    opened.value.close()


def test_a_study_is_designed_in_forms(visit, server):
    visit.open("Lab", "Studies")
    visit.button("Design a study…").click()
    visit.page.get_by_label("Its question").fill("Does memory matter?")
    visit.page.keyboard.press("Escape")
    visit.button("Design a study…").click()
    visit.page.get_by_label("Start from").select_option(label="Election")
    expect(visit.page.get_by_label("Residents", exact=True)).to_have_value("28")
    changed = visit.page.get_by_role("group", name="Version 2")
    changed.get_by_text("Parts of the mind").click()
    changed.get_by_label("Memory", exact=True).check()
    visit.button("Launch the study").click()
    expect(visit.page.get_by_role("listitem", name="Does memory matter?")).to_contain_text("Open the report")
    design = load_study(f"{server.get('experiments')['launches'][-1]['folder']}/study.json")
    assert [town.without for town in design.scenarios.values()] == [[], ["memory"]]


def test_a_fork_is_set_beside_its_parent_which_then_lives_on(visit, server):
    parent, token = server.reader, {"Authorization": f"Bearer {TOKEN}"}
    # A choice that only the parent will face.
    assert server.request("POST", "/api/inputs", {"kind": "gamble"}, token).status == 200
    visit.go_to(1)
    visit.open("Lab", "What if")
    visit.page.get_by_label("A name for the fork").fill("Left alone")
    visit.page.get_by_label(re.compile(r"Keep the \d+ input")).uncheck()
    visit.button("Fork from Day 1, 08:01").click()
    expect(visit.page.get_by_role("banner")).to_contain_text("Fork")
    expect(visit.clock).to_contain_text("08:01")
    assert server.reader.manifest["forked_from"]["tick"] == 2
    while server.runner.showing.head < parent.head + 30:
        server.runner.call(lambda: server.runner.apply(server.runner.showing, [], "")).result()
        server.runner.showing.inputs.clear()
    visit.open("Lab", "What if")
    visit.button("Compare").click()
    dialog = visit.page.get_by_role("dialog")
    expect(dialog).to_contain_text("So far, the two are identical.")
    caught_up_to = parent.head + 30
    visit.button("Let the other catch up").click()
    expect(visit.button("Let the other catch up")).to_have_count(0)
    dialog.get_by_role("button", name="Skip to").click()
    expect(dialog.get_by_role("region", name="Where they first part")).to_contain_text("Not in this one")
    assert parent.head >= caught_up_to
    expect(dialog.get_by_role("img", name="Heard the rumour: “The mill is haunted”")).to_be_visible()
    visit.button("Go to this moment").first.click()
    if dialog.is_visible():
        visit.button("Close").click()
    visit.open("Lab", "Runs")
    visit.button(f"Rename {parent.folder.name}").click()
    visit.page.get_by_label("New name").fill("The first")
    visit.page.get_by_label("New name").press("Enter")
    visit.page.get_by_role("listitem", name="The first").get_by_role("button", name="Carry on").click()
    expect(visit.page.get_by_role("banner")).not_to_contain_text("Fork")
    assert (server.reader.folder, server.runner.status()["live"]) == (parent.folder, True)
    visit.pause()


def test_a_town_is_set_up_in_forms_saved_and_started(visit, server, tmp_path):
    page = visit.page
    visit.open("Lab", "Runs")
    visit.button("New town…").click()
    page.get_by_label("Start from").select_option(label="Rumour")
    expect(page.get_by_label("Hours", exact=True)).to_have_value("12")
    page.get_by_label("Residents", exact=True).fill("5")
    page.get_by_label("Starts at").fill("08:30")
    page.get_by_label("Starts at").press("Enter")
    page.keyboard.press("Escape")
    visit.button("Keep editing").click()
    page.get_by_label("Start from").select_option(label="The default town")
    visit.button("Keep editing").click()
    visit.open("Residents")
    visit.button("Remove").click()
    expect(page.get_by_role("dialog", name="Remove Ava?")).to_contain_text("Rumour: ")
    visit.button("Keep editing").click()
    page.get_by_label("Name", exact=True).fill("Grace")
    page.get_by_label("Name", exact=True).blur()
    expect(page.get_by_role("dialog")).to_contain_text("Another resident has this name")
    page.get_by_label("Name", exact=True).fill("Avalon")
    page.get_by_label("Name", exact=True).blur()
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
    assert "Ava " not in personas[1].description
    assert (personas[1].name, personas[1].traits.openness, events[0].to) == ("Avalon", 9.5, ["Avalon"])
    assert (len(personas), server.reader.scenario.population) == (6, "people")
    assert [goal.text for goal in personas[0].goals] == ["learn the fiddle", "find a friend"]
    assert (events[-1].value, events[-1].at) == ("rain", 600)
    assert prepare(load_scenario(tmp_path / "scenario.json")).personas == personas


def test_a_town_is_written_from_a_paragraph_and_forked_without_one_input(visit, server):
    page = visit.page
    visit.open("Lab", "Runs")
    visit.button("New town…").click()
    page.get_by_label("Start from").select_option(label="A paragraph of your own…")
    page.get_by_label("Describe your town").fill("A village must decide whether to build a dam.")
    page.get_by_label("People to write").fill("3")
    visit.button("Write this town").click()
    expect(page.get_by_role("dialog")).to_contain_text("The model wrote this town")
    visit.button("Start this town").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert len(server.reader.personas) == 3 and "build a dam" in server.reader.scenario.description
    server.post("inputs", {"kind": "rumour", "claim": "The dam will leak"})
    visit.open("Control", "Input log")
    visit.button("Fork without it").click()
    expect(page.get_by_role("banner")).to_contain_text("Without Rumour: The dam will leak")
    assert server.get("inputs/all") == []
