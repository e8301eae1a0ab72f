"""Two days of a town with no model, so in the phrasebook's words, as a guest reads them."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from oddville.runs.log import PAGE
from oddville.server.access import Access
from oddville.world.clock import DAY, hhmm
from tests.browser.pages import WINDOW, visiting
from tests.server.serving import Server, wait_until
from tests.server.test_story import BRIDGE, SUPPER, SURVEY, events_of, lived
from tests.town import towns

pytestmark = pytest.mark.browser
TOKEN = "open-sesame"
START = 8 * 60
LATER_CLAIM = "The well has run dry"
END_OF_DAY_1, END = 15 * 60, 30 * 60 - 1
PAGES = {
    "Story": [],
    "Feed": [],
    "People": ["Now", "Day", "Mood", "Chats", "Memory", "Ties", "Profile"],
    "Society": ["Rumours", "Network", "Opinions"],
}


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("stories")
    (folder / "posts.csv").write_text("text\nThe ferry is late again\nThe orchard is in bloom\n")
    events = [
        {**SUPPER, "on_day": 1},
        towns.RUMOUR,
        {"at": "10:00", "kind": "sale"},
        {"at": "11:00", "kind": "correction", "claim": towns.CLAIM, "to": ["Grace"]},
        {"day": 2, "at": "09:00", "kind": "rumour", "claim": LATER_CLAIM, "to": ["Ava", "Mia"]},
        {**SURVEY, "day": 2, "at": "10:00"},
        {"day": 2, "at": "10:30", "kind": "game", "game": "ultimatum"},
        {"day": 2, "at": "11:00", "kind": "feed", "posts": str(folder / "posts.csv")},
    ]
    keys = {"events": events, "attitudes": BRIDGE, "groups": {"herd": {"share": 0.5}}, "weekday": "friday"}
    run = lived(folder / "run", residents=12, hours=30, **keys)
    with Server(folder, access=Access(token=TOKEN)) as running:
        yield running.open(run.folder)


@pytest.fixture(scope="module")
def shared_visit(browser, server):
    with visiting(browser, server) as opened:
        opened.drawn()
        opened.pause()
        yield opened


def moment(tick):
    return f"Day {(START + tick) // DAY + 1}, {hhmm(START + tick)}"


def expect_clock(visit, tick):
    expect(visit.timeline).to_have_attribute("aria-valuetext", moment(tick))


def open_digest(visit):
    visit.open("Story")
    if (back := visit.button("All of the day’s stories")).is_visible():
        back.click()


def test_a_days_story_opens_as_a_chain_whose_links_jump_to_their_moments(visit, server):
    visit.go_to(0)
    open_digest(visit)
    visit.button("Skip to the end of this day").click()
    expect(visit.panel).to_contain_text("Friday, day 1")
    expect(visit.panel).to_contain_text(towns.CLAIM)
    visit.panel.get_by_role("button", name=re.compile("^Gathering.*Ava’s supper")).click()
    chain = visit.page.get_by_role("list", name="What led to what")
    chain.get_by_role("button", name="Ava plans a supper").click()
    expect_clock(visit, 0)
    held = next(one for one in events_of(server, "gathering_held") if one["data"]["name"] == "a supper")
    chain.get_by_role("button", name=held["text"]).first.click()
    expect_clock(visit, held["tick"])
    visit.page.get_by_role("button", name="Return to").click()
    expect_clock(visit, 16 * 60 - 1)
    visit.go_to(9 * 60 + 30)
    expect(visit.map).to_contain_text("Now: Ava hosts a supper at the café")


def test_a_mark_on_the_timeline_keeps_its_secret_until_it_is_reached(visit):
    visit.go_to(0)
    visit.page.get_by_label("Time shown").select_option("6 hours")
    visit.button(f"{moment(60)}: something happens").click()
    expect_clock(visit, 60)
    expect(visit.panel.get_by_role("heading", name=towns.CLAIM)).to_be_visible()
    visit.page.get_by_label("Time shown").select_option("Whole run")


def test_the_feed_has_its_whole_history_a_search_and_a_sales_tally(visit):
    visit.go_to(END)
    visit.open("Feed")
    entries = visit.page.get_by_role("list", name="Notable events").get_by_role("listitem")
    expect(entries).to_have_count(PAGE)
    while visit.button("Show earlier").is_visible():
        shown = entries.count()
        visit.button("Show earlier").click()
        wait_until(
            lambda shown=shown: entries.count() > shown or not visit.button("Show earlier").is_visible()
        )
    expect(entries.last).to_contain_text(moment(0))
    visit.page.get_by_label("Kind of event").select_option("Money")
    visit.page.get_by_label("Search the feed").fill("price cut")
    expect(entries.last).to_contain_text(re.compile(r"\d+ of \d+ bought it"))


def test_an_earlier_conversation_opens_whole_and_marks_the_phrasebooks_lines(visit, server):
    first = next(server.reader.rows("turns"))
    turns = list(server.reader.select("turns", "WHERE conversation = ?", [first["conversation"]]))
    dialog = visit.page.get_by_role("dialog")
    visit.go_to(END_OF_DAY_1)
    for name in (first["resident"], first["listener"]):
        visit.inspect(name)
        visit.open("Chats")
        visit.page.get_by_role("list", name="Conversations").get_by_role("button").last.click()
        expect(dialog.locator("li .source")).to_have_count(len(turns))
        visit.page.keyboard.press("Escape")
    visit.open("Feed")
    visit.page.get_by_label("Search the feed").fill("")
    visit.page.get_by_label("Kind of event").select_option("Conversations")
    visit.page.get_by_label("About whom").select_option(first["resident"])
    visit.panel.get_by_role("listitem").filter(has_text=moment(first["tick"])).get_by_text("Read").click()
    expect(dialog.locator("li .source")).to_have_count(len(turns))


def test_the_camera_follows_the_action(visit, server):
    # News draws the camera too, so this is a talk with none before it.
    news = {row["tick"] for row in server.reader.rows("events") if row["notable"]}
    turn = next(
        row
        for row in server.reader.rows("turns")
        if news.isdisjoint(range(row["tick"] - 10, row["tick"] + 1))
    )
    visit.go_to(turn["tick"])
    visit.button("Whole town").click()
    visit.button("Follow the action").click()
    expect(visit.map.locator(".town-source").first).to_be_visible()
    visit.button("Whole town").click()
    expect(visit.button("Follow the action")).to_have_attribute("aria-pressed", "false")


def test_who_told_whom_says_how_each_heard_and_jumps_there(visit, server):
    visit.go_to(END)
    visit.open("Society", "Rumours")
    visit.page.get_by_label("Rumour", exact=True).select_option(towns.CLAIM)
    heard = {
        row["resident"]: row
        for row in reversed(list(server.reader.rows("beliefs")))
        if row["claim"] == towns.CLAIM
    }
    told = next(row for row in heard.values() if row["channel"] == "told" and row["told_affirms"])
    expect(visit.panel.get_by_role("button", name="is a source")).to_have_count(1)
    row = visit.panel.get_by_role("button", name=f"{told['resident']} was told by {told['told_by']}")
    expect(row).to_contain_text(moment(told["tick"]))
    row.click()
    expect_clock(visit, told["tick"])


def test_society_shows_opinions_games_and_posts(visit, server):
    visit.go_to(END)
    visit.open("Society", "Opinions")
    expect(visit.panel.locator(".stances button").first).to_be_visible()
    expect(visit.panel).to_contain_text("I am well")
    visit.open("Posts")
    expect(visit.panel).to_contain_text("The ferry is late again")
    visit.open("Games")
    visit.panel.locator(".plays button:enabled").first.click()
    expect(visit.page.get_by_role("dialog")).to_contain_text("The options")


def test_nothing_later_than_the_clock_is_shown_after_scrubbing_back(visit):
    now = END_OF_DAY_1
    visit.go_to(END)
    visit.inspect("Ava")
    visit.open("Society", "Rumours")
    visit.page.get_by_label("Rumour", exact=True).select_option(LATER_CLAIM)
    expect(visit.page.get_by_label("Key to the map")).to_contain_text(LATER_CLAIM)
    visit.open("Feed")
    visit.page.get_by_label("Kind of event").select_option("Everything")
    visit.page.get_by_label("About whom").select_option("Ava")
    visit.panel.get_by_role("button", name=f"A rumour starts: {LATER_CLAIM}").click()

    def check():
        # A promise names the time that it is for.
        text = re.sub(
            r"(for|Due on) Day \d, \d\d:\d\d", "", visit.panel.inner_text() + visit.map.inner_text()
        )
        assert all(shown <= moment(now) for shown in re.findall(r"Day \d, \d\d:\d\d", text)), text
        assert not any(words in text for words in (LATER_CLAIM, "I am well", "ferry", "tokens")), text

    # Not even while the answer for the earlier moment is on its way.
    waiting = []
    visit.page.route("**/api/feed?*", lambda route: waiting.append(route))
    visit.go_to(now)
    expect(visit.page.get_by_role("list", name="Notable events")).to_have_css("opacity", "0")
    visit.page.unroute("**/api/feed?*")
    for panel, pages in PAGES.items():
        for page in pages or [panel]:
            visit.open(panel, page)
            expect(
                visit.panel.get_by_text("Loading…").or_(visit.panel.locator("[aria-busy=true]"))
            ).to_have_count(0)
            check()
    expect(visit.page.get_by_role("button", name=LATER_CLAIM)).to_have_count(0)


def test_keys_in_an_explanation_and_going_to_another_residents_choice(visit, server):
    skipped = next(one for one in events_of(server, "plan_abandoned") if one["resident"] != "Ava")
    dialog, keys = visit.page.get_by_role("dialog"), visit.page.keyboard
    visit.go_to(skipped["tick"])
    visit.inspect("Ava")
    visit.open("Feed")
    visit.page.get_by_label("About whom").select_option("Everyone")
    why = visit.panel.get_by_role("listitem").filter(has_text=skipped["text"]).first.get_by_text("Why?")
    why.click()
    expect(dialog).to_contain_text("The options")
    keys.press("ArrowDown")
    wait_until(lambda: dialog.locator(".dialog-body").evaluate("body => body.scrollTop") > 0)
    keys.press("Escape")
    expect(dialog).to_have_count(0)
    expect(visit.button("Follow this resident")).to_be_visible()
    why.click()
    dialog.get_by_role("button", name="Go to").click()
    visit.open("People")
    expect(visit.panel.get_by_role("heading", name=skipped["resident"])).to_be_visible()


def test_a_reload_comes_back_to_the_moment_the_resident_and_the_panel(visit):
    visit.go_to(333)
    visit.inspect("Mia")
    visit.open("Day")
    expect(visit.page).to_have_url(re.compile("tick=333&resident=Mia&panel=People&page=Day"))
    visit.page.reload()
    expect_clock(visit, 333)
    expect(visit.panel.get_by_role("heading", name="Mia")).to_be_visible()
    expect(visit.panel).to_contain_text("Plan and deeds")
    visit.page.evaluate("location.hash = 'tick=soon&resident=Nobody&panel=Feed'")
    expect(visit.page.get_by_label("Search the feed")).to_be_visible()
    expect_clock(visit, 333)


def test_a_phone_has_a_fine_timeline_and_a_panel_that_enlarges(visit):
    visit.page.set_viewport_size({"width": 390, "height": 844})
    visit.page.get_by_label("Time shown").select_option("6 hours")
    minutes = int(visit.timeline.get_attribute("max")) - int(visit.timeline.get_attribute("min"))
    assert minutes / visit.timeline.bounding_box()["width"] < 1.5
    visit.button("Later").click()
    visit.button("Enlarge").click()
    assert visit.page.get_by_role("tabpanel").bounding_box()["height"] > 550
    expect(visit.timeline).to_be_in_viewport()
    visit.button("Show the map").click()
    visit.page.get_by_label("Time shown").select_option("Whole run")
    visit.page.set_viewport_size(WINDOW)


def test_a_wrong_token_is_refused_in_place_and_a_pasted_one_applies(visit):
    visit.open("Control")
    visit.page.get_by_label("Token").fill("guess")
    visit.button("Take control").click()
    expect(visit.panel.get_by_role("alert")).to_contain_text("not this server’s")
    expect(visit.page.get_by_label("Token")).to_have_value("guess")
    visit.page.evaluate(f"location.hash = 'token={TOKEN}'")
    expect(visit.button("Take control")).to_have_count(0)
    assert TOKEN not in visit.page.url


def test_a_growing_run_says_that_more_is_coming_and_an_address_opens_the_run_before(visit, server, tmp_path):
    visit.page.evaluate(f"location.hash = 'token={TOKEN}'")
    visit.go_to(500)
    expect(visit.page).to_have_url(re.compile("tick=500"))
    address = urlsplit(visit.page.url).fragment
    with towns.start(tmp_path / "growing", residents=2) as session:
        session.step()
        server.open(session.folder)
        expect(visit.map).to_contain_text("More is coming")
    expect(visit.page).not_to_have_url(re.compile(parse_qs(address)["run"][0]))
    visit.page.evaluate("address => location.hash = address", address)
    visit.button("Open it").click()
    expect_clock(visit, 500)
