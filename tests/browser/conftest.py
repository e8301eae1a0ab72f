import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from oddville.server.app import require_viewer
from oddville.steering import dials
from tests.server.serving import steering_for

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


# Playwright keeps an event loop running, which must be gone before other tests start their own.
@pytest.fixture(scope="module")
def browser():
    require_viewer()
    path = os.environ.get("ODDVILLE_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
    assert path, "These tests need Chromium or Chrome. Install one, or set ODDVILLE_CHROMIUM to its path."
    with sync_playwright() as playwright, pytest.MonkeyPatch.context() as patch:
        patch.setattr(dials, "steering_for", steering_for)
        with playwright.chromium.launch(
            executable_path=path, args=["--enable-unsafe-swiftshader"]
        ) as launched:
            yield launched


@pytest.fixture
def visit(shared_visit):
    """A module's tests share one page, as loading it is most of their cost."""
    yield shared_visit
    if (dialog := shared_visit.page.get_by_role("dialog")).is_visible():
        dialog.get_by_role("button", name="Close").click()
    assert shared_visit.take_errors() == []
