"""What the read-only routes say."""

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.web.deals import ROYAL, TWO_PAIR, deal, play

COUNTS = {"antes", "stake_units", "net_units", "odds",
    "turn", "round", "number", "seat", "cards_drawn", "cards_needed", "next_card", "showing",
    "review", "order_page", "sound_count", "net_antes", "raise_odds", "decimals", "up_card", "burn",
    "meter_rate_ppm", "reserve_rate_ppm", "share_ppm", "count",
}  # fmt: skip


def whole_numbers(value, name=""):
    """The names of the fields that hold one."""
    if isinstance(value, dict):
        fields = (item for item in value.items() if item[0] != "paytable")
        return {found for key, item in fields for found in whole_numbers(item, key)}
    if isinstance(value, list):
        return {found for item in value for found in whole_numbers(item, name)}
    return {name} if type(value) is int else set()


def metrics(web):
    return {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(web.get("/metrics").text)
        for sample in family.samples
    }


def test_the_state_has_the_meter_and_the_up_card_once_the_deal_is_at_rest(web):
    state = web.get("/api/state").json
    assert (state["state"], state["meter"], state["up_card"]) == ("betting", "10000.00", None)
    deal(web.rig, TWO_PAIR)
    assert web.get("/api/state").json["up_card"] is None
    assert web.get("/api/console/events").json["dealer_only"]["up_card"] == "Kd"
    web.rig.wait(2000)
    state = web.get("/api/state").json
    assert (state["state"], state["up_card"]) == ("deciding", "Kd")


def test_every_amount_is_text(host):
    web = host("rules: {max_raise_payout: 500}\njackpot: {cap: 900000, envy: {flush: 5}}")
    play(web.rig, TWO_PAIR)
    seen = whole_numbers(web.get("/api/state").json)
    deal(web.rig, ROYAL)
    web.rig.press("reveal")
    state = web.get("/api/state").json
    assert seen | whole_numbers(state) <= COUNTS
    moves = state["seats"][0]["result"]["order"]["due"]["moves"]
    assert [move["amount"] for move in moves] == ["510.00", "10000.70"]


def test_amounts_have_the_decimals_of_the_currency(host):
    web = host("table: {currency: JPY}")
    assert web.get("/api/state").json["meter"] == "10000"


def test_the_stream_follows_the_view(web):
    with web.stream() as events:
        assert events.until(bool) == web.get("/api/state").json
        deal(web.rig, TWO_PAIR)
        web.rig.wait(2000)
        assert events.until(lambda view: view["up_card"])["up_card"] == "Kd"


def test_a_stream_asks_a_proxy_not_to_buffer_it(web):
    assert web.get("/api/events").headers["X-Accel-Buffering"] == "no"


def test_a_table_that_is_not_answering_shows_no_meter(web):
    web.rig.fault("power_off")
    reply = web.get("/api/state")
    assert (reply.status, reply.json["state"], reply.json["meter"]) == (503, None, None)
    assert web.get("/api/events").json == reply.json
    assert web.get("/healthz").status == 503
    assert metrics(web)["studtable_up",] == 0
    assert ("studtable_meter",) not in metrics(web)
    assert web.press("deal").refusal == (503, "no_table")


def test_health_and_metrics_name_a_failed_device(web):
    assert web.get("/healthz").json["status"] == "ok"
    assert web.get("/healthz").json["lcd"] == web.rig.board.lcd_lines()
    web.rig.fault("shoe_unplugged")
    web.rig.wait(1000)
    health = web.get("/healthz")
    assert (health.status, health.json["status"]) == (200, "degraded")
    assert (health.json["alarms"], health.json["devices"]["shoe"]) == (["shoe_lost"], False)
    now = metrics(web)
    assert now["studtable_device", "shoe"] == 0
    assert now["studtable_alarm", "shoe_lost"] == now["studtable_state", "betting"] == 1
    assert now["studtable_meter",] == 10000


def test_health_and_metrics_name_a_clock_that_is_behind(web):
    web.rig.clock.step_wall(-3_600_000)
    web.rig.wait(1000)
    health = web.get("/healthz").json
    assert (health["status"], health["warnings"]) == ("degraded", ["clock_behind"])
    assert metrics(web)["studtable_warning", "clock_behind"] == 1


def test_a_hit_reaches_the_sign_only_when_its_round_has_finished(web):
    deal(web.rig, ROYAL)
    web.rig.press("reveal")
    web.rig.key(True)
    web.rig.press("next")
    assert web.get("/api/display").json["hits"] == []
    assert web.get("/api/round?round=1").status == 404
    while web.rig.state == "settling":
        web.rig.press("next")
    [hit] = web.get("/api/display").json["hits"]
    assert (hit["hand"], hit["amount"]) == ("royal_flush", "10000.35")


def test_the_pit_lists_recalls_and_reports(web):
    play(web.rig, TWO_PAIR)
    play(web.rig, ROYAL)
    assert [each["round"] for each in web.get("/api/search").json["rounds"]] == [2, 1]
    [seat] = web.get("/api/round?round=1").json["recall"]["seats"]
    assert (seat["cards"], seat["net"]) == (["Qh", "Qd", "7c", "7s", "3d"], "50.00")
    assert web.get("/api/figures").json["own"]["series"][-1]["meter"] == "10000.00"
    assert web.get("/api/pool").json is None


@pytest.mark.parametrize(
    "path",
    [
        "/api/round?round=one",
        "/api/round?round=" + "9" * 30,
        "/api/round?round=-1",
        "/api/figures?from=yesterday",
        "/api/figures?from=2030-01-02&to=2030-01-01",
        "/api/figures?from=2030-01-01&to=2031-01-01",
    ],
)
def test_a_bad_question_about_the_records_is_refused(web, path):
    assert web.get(path).status == 400


def test_records_that_cannot_be_read_are_explained_to_the_pit_and_not_to_the_public(web):
    web.rig.data.rename(web.rig.data.with_name("moved"))
    assert "no journal" in web.get("/api/search").json["message"]
    assert web.get("/api/display").json["hits"] == []
    web.rig.data.with_name("moved").rename(web.rig.data)
