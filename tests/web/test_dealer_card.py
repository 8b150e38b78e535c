"""The manual's card for dealers."""

import re
from pathlib import Path

import pytest

from controller.locales import ENGLISH, section

CARD = Path(__file__).parents[2] / "docs" / "dealer-card.html"


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_it_prints_on_one_page(chromium, paper):
    with chromium.new_context() as context:
        page = context.new_page()
        page.goto(CARD.as_uri())
        assert page.evaluate(
            "async () => (await document.fonts.load('1em \"Table Inter\"')).length"
        )
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1


def test_it_quotes_only_words_that_the_display_shows():
    phrases = [*section(ENGLISH, "lcd").values(), *section(ENGLISH, "menu").values()]
    quoted = set(re.findall(r"<samp>(.*?)</samp>", CARD.read_text(encoding="utf-8")))
    assert quoted
    assert quoted - {phrase.removesuffix(" {amount}") for phrase in phrases} == set()
