"""The pages give no figure from a record that does not match its hash."""

from tests.journal.plain import tamper
from tests.table.playing import TWO_PAIR, finish, reveal


def test_an_edited_round_is_refused_by_every_tab(web):
    reveal(web.rig, {1: TWO_PAIR})
    finish(web.rig)
    paths = ["/api/search?seat=1", "/api/round?round=1", "/api/figures?", "/api/figures?save=csv"]
    assert [web.get(path).status for path in paths] == [200] * 4
    tamper(web.rig.data, "UPDATE records SET body = replace(body, ':1000,', ':9000,')")
    assert [web.get(path).refusal for path in paths] == [(409, "altered")] * 4
