import shutil
from contextlib import ExitStack, closing

import pytest

from controller.web.pins import hash_pin
from controller.web.token import TOKEN_VARIABLE
from tests.needs import require
from tests.web.client import settings_from
from tests.web.hosted import Hosted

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


@pytest.fixture(scope="module")
def chromium():
    """Not for the whole session: while Playwright runs, no other test could start an event loop."""
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    require(program is not None, "the browser tests need Chromium: apt install chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=CHROMIUM_OPTIONS)
        yield browser
        browser.close()
