"""What the pit says of a copy that is behind."""

from playwright.sync_api import expect

from tests.web.browsing import PATIENCE_MS


def test_the_pit_warns_of_a_missing_mirror_and_names_it(host, chromium):
    web = host("records: {mirror: unmounted}")
    with chromium.new_page() as pit:
        pit.goto(f"http://127.0.0.1:{web.port}/pit")
        pit.get_by_text("Copy behind").click(timeout=PATIENCE_MS)
        row = pit.locator("li", has_text="Copy on the mirror")
        expect(row).to_contain_text("Not working", timeout=PATIENCE_MS)
