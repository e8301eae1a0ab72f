"""What the viewer's benchmarks share: `oddville serve` in a process of its own, and a page that shows it."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Page, sync_playwright

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
PATIENCE_MS = 300_000


@contextmanager
def serving(*options: str) -> Iterator[tuple[str, int]]:
    """Yields the address and the process id."""
    command = [sys.executable, "-m", "oddville", "serve", "--port=0", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            if not (announcement := process.stdout.readline()):
                sys.exit("The server did not start.")
            yield announcement.split()[-1], process.pid
        finally:
            process.terminate()


@contextmanager
def blank_page() -> Iterator[Page]:
    path = os.environ.get("ODDVILLE_CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--enable-unsafe-swiftshader"])
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.set_default_timeout(PATIENCE_MS)
        yield page
        browser.close()
