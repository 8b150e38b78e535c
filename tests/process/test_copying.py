"""The real `run` command with a mirror."""

import signal
from contextlib import closing

from controller.journal.copies.mirror import Mirror
from tests.copies.site import copied
from tests.process.live_table import LiveTable
from tests.process.test_service import start


def test_a_live_table_copies_as_it_runs_and_as_it_stops(tmp_path):
    disk = tmp_path / "disk"
    with closing(LiveTable(tmp_path, "web: {enabled: no}\nrecords: {mirror: disk}")) as table:
        start(table)
        table.until(lambda: "NO COPY" in table.lcd)
        (disk / "studtable-live").mkdir(parents=True)
        table.until(lambda: "NO COPY" not in table.lcd)
        table.send_signal(signal.SIGTERM)
        table.until_ended()
        assert table.exit_code() == 0
    (rows,) = copied(Mirror(disk, "T1", table.data))
    assert [row.kind for row in rows[-2:]] == ["started", "stopped"]
