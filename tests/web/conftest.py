import shutil
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect, sync_playwright

from controller.settings.token import TOKEN_VARIABLE
from controller.supervisor_pins import hash_pin
from tests.needs import require
from tests.web.browsing import MUTED, PATIENCE_MS, SIZES, Screen
from tests.web.casino import open_casino
from tests.web.client import settings_from
from tests.web.hosted import Hosted

CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")  # the lightest first
CHROMIUM_OPTIONS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-sync",
    "--no-first-run",
]


@pytest.fixture(autouse=True)
def _no_token_from_the_shell(monkeypatch):
    monkeypatch.delenv(TOKEN_VARIABLE, raising=False)


@pytest.fixture
def stack():
    with ExitStack() as cleanups:
        yield cleanups


@pytest.fixture
def host(tmp_path, stack):
    def start(config="", **options):
        settings = settings_from(tmp_path, config)
        return stack.enter_context(closing(Hosted(settings, tmp_path / "data", **options)))

    return start


@pytest.fixture
def web(host):
    return host()


@pytest.fixture(scope="session")
def with_pin():
    """A config in which Ana's PIN is 2468."""
    return f"web: {{supervisors: {{Ana: '{hash_pin('2468')}'}}}}\n"


@pytest.fixture(scope="session")
def two_approvers():
    """A config in which Ana and Rui, whose PINs are both 2468, approve large payments together."""
    pin = hash_pin("2468")
    return (
        f"web: {{supervisors: {{Ana: '{pin}', Rui: '{pin}'}}}}\n"
        "controls: {second_approver_from: 5000}\n"
    )


@pytest.fixture(scope="module")
def casino(tmp_path_factory):
    """Four simulated tables on a real PostgreSQL, and their floor. A module's tests share them."""
    with open_casino(tmp_path_factory.mktemp("casino")) as opened:
        yield opened


@pytest.fixture(scope="module")
def chromium():
    """Not for the whole session: while Playwright runs, no other test could start an event loop."""
    program = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    require(
        program is not None, "the browser tests need Chromium: apt install chromium-headless-shell"
    )
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=CHROMIUM_OPTIONS)
        yield browser
        browser.close()


@pytest.fixture
def open_page(chromium):
    """Open a hosted table's page."""
    expect.set_options(timeout=PATIENCE_MS)
    errors = []

    def note(message):
        # Chromium logs every refusal.
        if not message.text.startswith(("Failed to load resource", MUTED)):
            errors.append(message.text)

    with chromium.new_context(reduced_motion="reduce", locale="en-US") as context:

        def open_page(web, name="dealer", *, ready="main"):
            page = context.new_page()
            page.set_viewport_size(
                dict(zip(("width", "height"), SIZES[name.partition("#")[0]], strict=True))
            )
            page.on("console", note)
            page.on("pageerror", lambda error: errors.append(str(error)))
            page.goto(f"http://127.0.0.1:{web.port}/{name}")
            page.locator(ready).wait_for()
            page.evaluate("document.fonts.ready")
            return Screen(page)

        yield open_page
    assert errors == []
