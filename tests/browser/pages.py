"""A visitor's page, and the few gestures that every test needs."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.server.serving import PATIENCE

# Drawing without a GPU is costly, so the window is small and the frame rate low.
WINDOW = {"width": 1000, "height": 620}
FRAMES_A_SECOND = 1
MARKUP = "<img src=x onerror=alert(1)>"

expect.set_options(timeout=PATIENCE * 1000)


class Visit:
    def __init__(self, page):
        self.page = page
        self.errors = []
        page.set_default_timeout(PATIENCE * 1000)
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("dialog", lambda dialog: self.errors.append(f"A script opened a dialog: {dialog.message}"))
        self.panel = page.get_by_role("complementary")
        self.map = page.locator(".map")
        self.clock = page.get_by_role("timer")
        self.timeline = page.get_by_label("Timeline")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def open(self, *tabs):
        for name in tabs:
            self.page.get_by_role("tab", name=name, exact=True).click()

    def pause(self):
        if self.button("Pause").is_visible():
            self.button("Pause").click()

    def go_to(self, tick):
        self.pause()
        self.timeline.fill(str(tick))

    def inspect(self, name):
        self.open("People")
        if self.button("Back to everyone").is_visible():
            self.button("Back to everyone").click()
        self.page.get_by_role("list", name="Residents").get_by_text(name, exact=True).click()
        self.open("Now")

    def drawn(self):
        expect(self.page.locator(".stage")).to_have_attribute("aria-busy", "false")

    def take_errors(self):
        errors, self.errors = self.errors, []
        return errors


@contextmanager
def visiting(browser, server, **options):
    with browser.new_context(**{"viewport": WINDOW, "reduced_motion": "reduce", **options}) as context:
        visit = Visit(context.new_page())
        visit.page.goto(f"{server.url}?fps={FRAMES_A_SECOND}")
        yield visit
        assert visit.take_errors() == []
