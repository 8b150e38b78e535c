"""States of format 1 that no frozen folder holds."""

from random import Random

import msgspec

from controller.journal.legacy.format_1 import read_state
from controller.table.recorder import Moment
from controller.table.table import Table
from tests.table.playing import settings_from


def test_a_meter_that_was_seeded_with_nothing_is_kept(tmp_path):
    settings = settings_from("jackpot: {seed: 0}", tmp_path)
    stored = msgspec.json.encode({"id": "a", "game": settings.game, "rules": 1, "pool": {}})
    assert Table(settings, read_state(stored), Moment(0, 0), Random(0)).view().meter == 0
