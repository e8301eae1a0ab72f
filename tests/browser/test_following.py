"""One state in the address, and one clock, as a guest meets them through a reverse proxy."""

import re

import pytest
from playwright.sync_api import expect

from oddville.runs.log import PAGE
from oddville.server.access import Access
from tests.browser.pages import WINDOW, visiting
from tests.browser.proxy import proxied
from tests.browser.test_stories import TOKEN, expect_clock
from tests.server.serving import Server
from tests.server.test_story import lived
from tests.town import towns

pytestmark = pytest.mark.browser
SCANDAL, END = "Mia waters the milk", 36 * 60 - 1
JURY = {"at": "11:00", "kind": "discussion", "name": "jury", "question": "Did Sam rob the shop?"}


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("following")
    cast = [one.model_dump(mode="json") for one in towns.setup(residents=12).personas]
    cast[0] |= {"attributes": {"pet": "zebrafinch"}, "debts": [{"to": "Mia", "coins": 30, "due_day": 9}]}
    scandal = {**towns.RUMOUR, "claim": SCANDAL, "about": "Mia", "valence": -0.8}
    events = [
        *({"kind": "intention", "to": [name], "stand_for": "mayor"} for name in ("Mia", "Grace")),
        towns.RUMOUR,
        {**scandal, "at": "09:30"},
        # So that it has believers, and later steps, whether or not Ava passes it on.
        {**scandal, "at": "12:00", "to": [one["name"] for one in cast[6:]]},
        {"at": "10:00", "kind": "life_event", "to": ["Ava"], "text": "My sister has died.", "weight": -1},
        {**JURY, "to": ["Ava", "Mia", "Grace"], "favours": "Yes"},
    ]
    run = lived(folder / "run", personas=cast, residents=12, hours=36, events=events)
    with Server(folder, access=Access(token=TOKEN)) as running:
        yield running.open(run.folder)


@pytest.fixture(scope="module")
def shared_visit(browser, server):
    with proxied(server) as proxy, visiting(browser, proxy) as opened:
        opened.drawn()
        opened.pause()
        yield opened


def arrive(visit, address):
    visit.page.evaluate("address => location.hash = address", address)
    expect_clock(visit, int(re.search(r"tick=(\d+)", address)[1]))


def card(visit, words):
    return visit.page.get_by_role("list", name="Stories").get_by_role("button", name=words).first


def key(visit):
    return visit.page.get_by_label("Key to the map")


def test_a_guest_sees_the_town_and_none_of_the_owners_things(visit):
    arrive(visit, "tick=600&resident=Ava&page=Profile")
    expect(visit.panel).to_contain_text("Traits")
    expect(visit.panel).not_to_contain_text("zebrafinch")
    for tabs in (("Lab", "Runs"), ("Lab", "Studies"), ("Control", "Input log")):
        visit.open(*tabs)
        expect(visit.panel).to_contain_text("You are watching as a guest")
        expect(visit.button("Download CSV")).to_have_count(0)


def test_a_debt_a_mood_and_a_discussion_are_shown(visit):
    arrive(visit, "tick=1&resident=Ava&page=Now")
    expect(visit.panel.get_by_role("region", name="Debts")).to_contain_text("Ava owes Mia")
    arrive(visit, "tick=600&resident=Ava&page=Mood")
    expect(visit.panel).to_contain_text("My sister has died.")
    visit.open("Story")
    card(visit, JURY["question"]).click()
    expect(visit.panel).to_contain_text("After the talk: Yes")
    visit.button("See the ballots").click()
    expect(visit.panel).to_contain_text("The private ballot before the talk")


def test_the_election_leads_to_its_scandal_and_a_ballot_to_its_motive(visit):
    arrive(visit, f"tick={END}&panel=Story")
    card(visit, "The election for mayor").click()
    expect(visit.panel).to_contain_text(f"A rumour starts: {SCANDAL}")
    expect(key(visit)).to_contain_text(SCANDAL)
    ballot = visit.panel.get_by_role("listitem").filter(has_text=", believing").first
    voter, candidate = re.search(r"(\w+) votes for (\w+)", ballot.inner_text()).groups()
    ballot.get_by_text("Why?").click()
    dialog = visit.page.get_by_role("dialog")
    expect(dialog.locator(".card strong")).to_contain_text(f"{voter} chose “vote for {candidate}”")
    assert not re.search(r"\w_\w|\d-[0-9a-f]{6}|[+−]\d\.\d\d", dialog.inner_text())
    visit.page.go_back()
    expect(dialog).to_have_count(0)


def test_a_reload_keeps_the_rumour_the_day_the_search_and_why(visit):
    arrive(visit, f"tick={END}&panel=Society&page=Rumours")
    visit.page.get_by_label("Rumour", exact=True).select_option(towns.CLAIM)
    visit.open("Story")
    visit.button("The day before").click()
    visit.button("Read them in the Feed").click()
    expect(visit.page.get_by_label("Which day")).to_have_value("1")
    visit.page.get_by_label("Kind of event").select_option("Everything")
    visit.page.get_by_label("Search the feed").fill("chooses")
    visit.panel.get_by_role("listitem").filter(has_text="chooses").get_by_text("Why?").first.click()
    dialog = visit.page.get_by_role("dialog")
    motive = dialog.locator(".card strong").inner_text()
    expect(visit.page).to_have_url(re.compile("search=chooses.*why="))
    visit.page.reload()
    expect(dialog).to_contain_text(motive)
    visit.page.keyboard.press("Escape")
    expect(visit.page.get_by_label("Search the feed")).to_have_value("chooses")
    expect(key(visit)).to_contain_text(towns.CLAIM)
    visit.open("Story")
    expect(visit.panel.get_by_role("heading", level=2)).to_contain_text("day 1")


def test_back_undoes_each_step_and_returns_to_the_card(visit):
    arrive(visit, "tick=900&panel=Story")
    card(visit, SCANDAL).click()
    visit.panel.get_by_role("button", name="A rumour starts").first.click()
    expect_clock(visit, 90)
    visit.button("See who told whom").click()
    expect(visit.panel).to_contain_text(f"“{SCANDAL}”")
    visit.page.go_back()
    expect(visit.panel.locator(".entry.ahead").first).to_be_visible()
    visit.page.go_back()
    expect_clock(visit, 900)
    visit.page.go_back()
    expect(card(visit, SCANDAL)).to_be_focused()


def test_only_the_list_that_held_a_link_keeps_its_later_rows(visit):
    arrive(visit, f"tick={END}&panel=Society&page=Rumours&rumour={towns.CLAIM}")
    rows = visit.panel.locator(".tree button")
    expect(visit.panel).to_contain_text(f"“{towns.CLAIM}”")
    hearers = rows.count()
    rows.first.click()
    expect(visit.clock).to_contain_text("Day 1")
    expect(visit.panel.locator(".tree .ahead")).to_have_count(hearers - 1)
    for tabs in (["Story"], ["Feed"], ["People", "Chats"]):
        visit.open(*tabs)
        expect(visit.panel.get_by_text("Loading…")).to_have_count(0)
        assert not re.search(r"(?<!\()[Dd]ay 2\b(?! at)", visit.panel.inner_text())
    arrive(visit, f"tick={END}&panel=Story")
    visit.page.get_by_role("button", name=re.compile(r"^Day 1, ")).last.click()
    visit.button("All of the day’s stories").click()
    expect(visit.panel.get_by_role("heading", level=2)).to_contain_text("day 1 so far")


def test_a_step_back_keeps_the_scroll_and_the_oldest_memory_can_be_reached(visit, server):
    totals = [server.get(f"residents/{number}/memories")["total"] for number in range(12)]
    name = server.reader.setup.names[totals.index(max(totals))]
    assert max(totals) > PAGE
    arrive(visit, f"tick={END}&resident={name}&page=Memory")
    memories, body = visit.page.get_by_role("list", name="Memories"), visit.page.get_by_role("tabpanel")
    for shown in range(PAGE, max(totals), PAGE):
        expect(memories.get_by_role("listitem")).to_have_count(shown)
        visit.button("Show earlier").click()
    expect(memories.get_by_role("listitem")).to_have_count(max(totals))
    body.evaluate("body => body.scrollTop = 900")
    with visit.page.expect_response(re.compile(f"tick={END - 1}")):
        visit.button("One minute back").click()
    expect(visit.panel.locator("[aria-busy=true]")).to_have_count(0)
    assert body.evaluate("body => body.scrollTop") > 700


def test_the_keyboard_keeps_its_place_and_leaves_the_town_alone_behind_a_dialog(visit):
    keys = visit.page.keyboard
    arrive(visit, "tick=900&panel=Feed")
    visit.page.get_by_role("tabpanel").focus()
    keys.press("1")
    card(visit, SCANDAL).focus()
    keys.press("Enter")
    expect(visit.page.get_by_role("tabpanel")).to_be_focused()
    keys.press("Tab")
    keys.press("Enter")
    expect(card(visit, SCANDAL)).to_be_focused()
    keys.press("?")
    keys.press(" ")
    keys.press("Escape")
    expect(visit.button("Play")).to_be_visible()
    keys.press("/")
    expect(visit.page.get_by_label("Search the feed")).to_be_focused()


@pytest.mark.parametrize(("width", "height", "cards"), [(390, 844, 3), (320, 568, 2)])
def test_a_phone_shows_several_cards_has_large_targets_and_never_spills(visit, width, height, cards):
    visit.page.set_viewport_size({"width": width, "height": height})
    arrive(visit, "tick=900&panel=Story")
    # The list comes back as an earlier test left it.
    visit.page.get_by_role("list", name="Stories").hover()
    visit.page.mouse.wheel(0, -5000)
    expect(
        visit.page.get_by_role("list", name="Stories").get_by_role("button").nth(cards - 1)
    ).to_be_in_viewport(ratio=0.5)
    for address in (
        "panel=Story",
        "panel=Feed",
        "resident=Ava&page=Now",
        "panel=Society&page=Rumours",
        "panel=Lab",
    ):
        arrive(visit, f"tick={END}&{address}")
        expect(visit.panel.get_by_text("Loading…")).to_have_count(0)
        for part in ("html", ".panel-body"):
            assert visit.page.locator(part).evaluate("part => part.scrollWidth") <= width, address
        small = visit.page.locator(":is(button, select):visible:not(.mark)").evaluate_all(
            "all => all.filter(one => one.offsetHeight < 44).map(one => one.ariaLabel || one.textContent)"
        )
        assert small == []
    notice = visit.map.locator(".notice").first
    expect(notice).to_contain_text("end of the run")
    assert notice.bounding_box()["height"] < visit.map.bounding_box()["height"] / 3
    visit.page.set_viewport_size(WINDOW)


def test_the_owner_takes_control_through_the_proxy_and_downloads_the_story(visit):
    visit.page.evaluate(f"location.hash = 'panel=Lab&page=Runs&token={TOKEN}'")
    with visit.page.expect_download() as started:
        visit.button("Its story").click()
    assert "The election for mayor" in started.value.path().read_text(encoding="utf-8")
