"""A table finds damage in its own mirror, and shows no copy as good that would not restore."""

import errno
import shutil
import tracemalloc
from random import Random

import pytest

from controller.journal.copies import copier, mirror_check, mirror_copies, mirror_lines
from tests.copies.site import play


def flip_bit(file, where=0.2):
    content = bytearray(file.read_bytes())
    content[int(len(content) * where)] ^= 1
    file.write_bytes(content)


def zero_a_sector(file, where):
    with file.open("r+b") as stream:
        stream.seek(int(file.stat().st_size * where))
        stream.write(bytes(512))


def cut(file, where):
    file.write_bytes(file.read_bytes()[: int(file.stat().st_size * where)])


def drop_a_line(file, where):
    lines = file.read_bytes().splitlines(keepends=True)
    del lines[int(len(lines) * where)]
    file.write_bytes(b"".join(lines))


def delete(file, _where):
    file.unlink()


def shown(table):
    """Each thing that the table says of its mirror from now on."""
    seen = []
    table.runtime.watch(lambda view, _: seen.append(view.copies.get("mirror")))
    return seen


def look_now(table):
    for _ in range(2):  # the first may only find the fault
        table._service.drain_copies()
    table.wait(10)


def assert_restores_whole(site):
    rows = site.journal_rows()
    site.lose_card()
    assert "later records are lost" not in site.restore()
    assert site.journal_rows() == rows


def test_after_a_flipped_bit_all_ten_rounds_are_restored_and_the_damage_is_kept(site, caplog):
    with site.table() as table:
        play(table, 5)
    (file,) = site.files()
    flip_bit(file)
    damaged = file.read_bytes()
    assert "is damaged after record" in site.run("verify").stderr
    with site.table() as table:
        look_now(table)
        play(table, 5)
        assert (table.alarms, table.view.copies) == ([], {"mirror": True})
        table.fault("power_off")
    assert "A new copy is being written beside it" in caplog.text
    assert (len(site.files()), file.read_bytes().startswith(damaged)) == (2, True)
    assert site.run("verify").stderr == ""
    assert_restores_whole(site)
    assert site.books()[1]["rounds"] == 10


@pytest.mark.parametrize("harm", [flip_bit, zero_a_sector, cut, drop_a_line, delete])
@pytest.mark.parametrize("name", ["records.jsonl", "last-state.json", "states.jsonl"])
@pytest.mark.parametrize("running", [True, False], ids=["running", "stopped"])
def test_any_damage_is_made_good_with_no_help(site, harm, name, running):
    where = Random(f"{harm.__name__} {name} {running}").random()
    with site.table() as table:
        play(table, 2)
        if running:
            harm(site.files(name)[0], where)
            look_now(table)
            assert (table.alarms, table.view.copies) == ([], {"mirror": True})
            table.fault("power_off")
    if not running:
        harm(site.files(name)[0], where)
        site.table().close()
    assert_restores_whole(site)


def test_decay_that_changes_no_date_is_found_and_shown_as_no_copy(site, monkeypatch):
    monkeypatch.setattr(mirror_copies, "_stamps", lambda _: [])
    with site.table() as table:
        play(table, 2)
        seen = shown(table)
        flip_bit(site.files()[0])
        monkeypatch.setattr(mirror_check, "PAUSE_S", 0)
        look_now(table)
        assert (False in seen, seen[-1]) == (True, True)
    assert_restores_whole(site)


def test_a_bad_sector_is_damage_like_any_other(site, monkeypatch):
    with site.table() as table:
        play(table, 2)
    (bad,), forwards = site.files(), mirror_lines.forwards

    def failing(file):
        for number, line in enumerate(forwards(file)):
            if number == 3 and file.name == str(bad):
                raise OSError(errno.EIO, "Input/output error")
            yield line

    monkeypatch.setattr(mirror_lines, "forwards", failing)
    site.table().close()
    assert_restores_whole(site)


def test_a_long_copy_is_not_good_until_all_of_it_is_read_back(site, monkeypatch):
    with site.table() as table:
        play(table, 2)
    flip_bit(site.files()[0], 0.9)
    monkeypatch.setattr(mirror_check, "STEP_BYTES", 100)
    with site.table() as table:
        assert table.view.copies == {"mirror": False} or len(site.files()) == 2
    assert len(site.files()) == 2


def test_a_disk_that_spoils_every_copy_stays_no_copy_and_is_not_filled(site, monkeypatch, caplog):
    append = mirror_lines.append
    monkeypatch.setattr(copier, "RETRY_S", 0.02)
    monkeypatch.setattr(
        mirror_lines, "append", lambda file, lines: append(file, lines.replace(b'"seq":1,', b"?"))
    )
    with site.table() as table:
        play(table)
        look_now(table)
        assert "NO COPY" in table.lcd
    assert (len(site.files()), "Replace the disk" in caplog.text) == (2, True)


def test_a_deleted_copy_is_made_again(site):
    with site.table() as table:
        play(table)
        shutil.rmtree(site.files()[0].parent)
        look_now(table)
    assert_restores_whole(site)


def test_zeros_at_the_end_cost_no_rounds_and_are_never_held_in_memory(site):
    with site.table() as table:
        play(table, 2)
    for name in ("records.jsonl", "last-state.json", "states.jsonl"):
        with site.files(name)[0].open("ab") as file:
            file.truncate(file.tell() + 40_000_000)
    tracemalloc.start()
    try:
        assert_restores_whole(site)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 36_000_000
