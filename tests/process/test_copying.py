"""The real `run` command with a mirror."""

import signal
from contextlib import closing

import pytest
from click.testing import CliRunner

from controller.cli import main
from controller.journal.copies.mirror import Mirror
from tests.copies.site import copied
from tests.process.live_table import PROJECT, LiveTable


@pytest.mark.parametrize(
    ("lines", "is_fit"),
    [
        ("", False),
        ("records: none", False),
        ("records: {allow_no_copy: no}", False),
        ("records: {allow_no_copy: yes}", True),
        ("records: {mirror: /media/studtable}", True),
        ("link: {url: 'postgresql:///jackpots', share_jackpot: no}", True),
    ],
)
def test_the_installers_config_runs_only_once_it_has_a_copy_or_does_without(
    tmp_path, lines, is_fit
):
    config = tmp_path / "config.yaml"
    config.write_text((PROJECT / "systemd/config.yaml").read_text() + lines)
    assert CliRunner().invoke(main, ["check-config", str(config)]).exit_code == 0
    checked = CliRunner().invoke(main, ["check-config", "--live", str(config)])
    assert checked.exit_code == (0 if is_fit else 2)
    if not is_fit:
        data = tmp_path / "data"
        refused = CliRunner().invoke(main, ["run", "--config", str(config), "--data", str(data)])
        assert (refused.exit_code, refused.stderr, data.exists()) == (2, checked.stderr, False)
        for key in ("records.mirror", "link.url", "records.allow_no_copy"):
            assert key in refused.stderr


def test_a_live_table_copies_as_it_runs_and_as_it_stops(tmp_path):
    disk = tmp_path / "disk"
    with closing(LiveTable(tmp_path, "web: {enabled: no}\nrecords: {mirror: disk}")) as table:
        table.start()
        table.shows("CONNECT THE COPY")
        (disk / "studtable-live").mkdir(parents=True)
        table.until(lambda: "COPY" not in table.lcd)
        table.send_signal(signal.SIGTERM)
        table.until_ended()
        assert table.exit_code() == 0
    (rows,) = copied(Mirror(disk, "T1", table.data))
    assert [row.kind for row in rows[-2:]] == ["alarm_cleared", "stopped"]
