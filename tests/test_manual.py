"""The manual's links lead somewhere, and its first bench tests work as they are written."""

import re
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt

from controller import __version__
from controller.cli import main
from tests.manual import DOCS, copy_out

ROOT = DOCS.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.glob("*.md"))]
SHIPPED = ("config", "controller", "hw_sim", "prometheus", "systemd")


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def anchors(page):
    """The names that GitHub gives to the page's headings."""
    found = tokens(page)
    titles = [found[at + 1].content for at, each in enumerate(found) if each.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def links(page):
    inline = [child for each in tokens(page) for child in each.children or ()]
    return [each.attrs[key] for each in inline for key in ("href", "src") if key in each.attrs]


def is_broken(link, page):
    address = urlsplit(link)
    if address.scheme:
        return False
    target = page.parent / address.path if address.path else page
    return not target.exists() or (
        bool(address.fragment) and address.fragment not in anchors(target)
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_anchor_resolves(page):
    assert [link for link in links(page) if is_broken(link, page)] == []


def test_the_readme_lists_every_page():
    listed = {ROOT / urlsplit(link).path for link in links(ROOT / "README.md")}
    assert set(PAGES[1:]) - listed == set()


def test_every_page_that_a_shipped_file_names_exists():
    files = [ROOT / "Makefile", *(path for name in SHIPPED for path in (ROOT / name).rglob("*"))]
    text = b"\n".join(
        path.read_bytes() for path in files if path.is_file() and path.suffix != ".pyc"
    )
    named = {link.decode() for link in re.findall(rb"docs/[\w-]+\.md(?:#[\w-]+)?", text)}
    assert named
    assert [link for link in named if is_broken(link, ROOT / "README.md")] == []


def test_the_changelog_has_this_release():
    assert f"\n## {__version__} " in (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["first.yaml", "extra-card.yaml"])
def test_the_first_scenarios_pass(tmp_path, name):
    result = CliRunner().invoke(main, ["bench", str(copy_out("bench.md", name, tmp_path))])
    assert "1 passed, 0 failed" in result.output


def test_the_rig_works_without_pytest(tmp_path):
    script = copy_out("fixture.md", "without_pytest.py", tmp_path)
    done = subprocess.run([sys.executable, script], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "held ['extra_card']\n"), done.stderr
