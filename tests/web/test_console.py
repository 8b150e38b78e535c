"""Commands from the dealer's screen."""

import pytest

from controller.supervisor_pins import TRIES
from controller.table.actions import ACTIONS
from tests.web.deals import ROYAL, TWO_PAIR, deal

ANA = {"name": "Ana", "pin": "2468"}
WRONG = {"name": "Ana", "pin": "1111"}
VOID = {"action": "void_round", "reason": "EXPOSED CARD"}


def test_an_ante_is_entered_as_text(web):
    assert web.command({"action": "ante", "seat": 2, "amount": "12.5"}, turn=None).status == 202
    assert web.rig.view.seats[1].ante == 1250
    web.command({"action": "ante", "seat": 2, "amount": None})
    assert web.rig.view.seats[1].ante is None


def test_the_tables_refusal_comes_back_in_the_reply_and_in_the_view(web):
    reply = web.press("deal")
    assert reply.status == 202
    assert reply.json == {"done": False, "code": "no_ante", "message": "NO ANTE ON ANY SEAT"}
    state = web.get("/api/state").json
    assert state["refused"]
    assert "NO ANTE" in state["notice"]


def test_a_double_tap_acts_once(web):
    deal(web.rig, TWO_PAIR)
    web.rig.press("reveal")
    turn = web.rig.view.turn
    assert [web.press("next", turn=turn).json["code"] for _ in range(2)] == ["", "moved_on"]
    assert (web.rig.state, web.rig.view.showing) == ("settling", 1)


def test_a_retried_request_acts_once(web):
    ten = {"action": "ante", "seat": 1, "amount": "10"}
    web.command(ten, id="first")
    web.command({**ten, "amount": "25"})
    assert web.command(ten, id="first").json["done"]
    other = web.command({**ten, "amount": "50"}, id="first")
    assert (other.status, other.json["done"], other.json["code"]) == (202, False, "id_reused")
    assert web.rig.view.seats[0].ante == 2500


def test_a_preview_answers_and_changes_nothing(web):
    deal(web.rig, TWO_PAIR)
    before = web.rig.view
    assert web.command(VOID, preview=True).json["code"] == "needs_key"
    assert web.press("reveal", preview=True).json["done"]
    assert web.rig.view == before


def test_an_ante_may_name_any_round(web):
    late = web.command({"action": "ante", "seat": 1, "amount": "10", "round": 12345})
    assert late.json["code"] == "round_is_over"


def test_a_question_is_refused_if_it_is_unknown_or_the_table_has_moved_on(web):
    def ask(name, turn=web.rig.view.turn, **fields):
        return web.post("/api/question", {"turn": turn, "name": name, "fields": fields})

    assert ask("next_ante", seat=1).json["high"] == "500.00"
    for bad in (ask("riddle"), ask("next_ante", seat=9), ask("next_ante", seat=[])):
        assert bad.refusal == (400, "bad_request")
    web.press("hold")
    assert ask("next_ante", seat=1).refusal == (409, "moved_on")


def test_an_answer_of_any_wrong_shape_is_refused_whatever_is_asked(web):
    def ask(name, **fields):
        return web.post(
            "/api/question", {"turn": web.rig.view.turn, "name": name, "fields": fields}
        )

    names = {name for kind in ACTIONS.values() for name in kind.asks}
    assert {ask(name, seat=1, level="main").status for name in names} == {200}
    for field in ("level", "seat", "amount", "reason", "riddle"):
        for value in ([], [[]], {}, {"a": 1}, 1.5, True, None):
            for name in ("meter", "next_ante", "stake"):
                assert ask(name, **{field: value}).refusal == (400, "bad_request"), (field, value)
    deal(web.rig, TWO_PAIR)
    for bet in ("bonus", "jackpot", "riddle"):
        assert {ask(name, seat=1, bet=bet).status for name in names} == {400}


def test_bad_commands_are_refused_and_never_reach_the_table(web):
    amounts = (10, 10.0, "1e3", "-5", "10.001", "1,000", "", "9" * 12, "\u0661\u0660", [])
    for command in (
        *({"action": "ante", "seat": 1, "amount": amount} for amount in amounts),
        {},
        {"action": "jump"},
        {"action": "press", "button": "eject"},
        {"action": "press", "button": "deal", "twice": True},
        {"action": "ante", "seat": 10**30, "amount": "10"},
        {"action": "change_dealer", "name": "x" * 201},
        {"action": "change_dealer", "name": "\ud800"},
    ):
        assert web.command(command).refusal == (400, "bad_request"), command
    assert web.press("hold", turn=None).status == 400
    for body in (b"", b"{", b"\xff", b"[" * 2000):
        json = {"Content-Type": "application/json"}
        assert web.request("POST", "/api/command", body, json).status == 400
    assert web.orders == []


def test_a_supervisors_action_needs_the_physical_key(web):
    deal(web.rig, TWO_PAIR)
    web.command(VOID)
    assert (web.rig.state, web.rig.view.refused) == ("deciding", True)
    web.rig.key(True)
    web.command(VOID)
    assert web.rig.rounds[-1].void_reason == "exposed_card"


def test_with_pins_an_action_needs_the_key_and_the_pin_and_records_the_name(host, with_pin):
    web = host(with_pin)
    assert web.get("/api/console").json["supervisors"] == ["Ana"]
    assert "scrypt" not in web.get("/api/console").text
    deal(web.rig, TWO_PAIR)
    assert web.command(VOID, supervisor=ANA).refusal == (403, "key_needed")
    web.rig.key(True)
    assert web.command(VOID).refusal == (403, "pin_needed")
    assert web.command(VOID, supervisor=WRONG).refusal == (403, "pin_wrong")
    assert web.command(VOID, supervisor={**ANA, "name": "Rui"}).refusal == (403, "pin_wrong")
    assert web.rig.state == "deciding"
    web.command(VOID, supervisor=ANA)
    [correction] = web.get("/api/round?round=1").json["recall"]["corrections"]
    assert (correction["kind"], correction["by"]) == ("void_round", "Ana")


def test_with_pins_a_press_cannot_borrow_the_key(host, with_pin):
    web = host(with_pin)
    deal(web.rig, ROYAL)
    web.rig.press("reveal")
    web.rig.key(True)
    for button in ("next", "void", "void"):
        web.press(button)
        assert (web.rig.state, web.rig.view.refused) == ("verifying", True)
    web.press("next", supervisor=ANA)
    assert web.rig.state == "settling"


@pytest.fixture
def any_pin_is_wrong(monkeypatch):
    monkeypatch.setattr("controller.supervisor_pins._matches", lambda pin, stored: False)


@pytest.mark.usefixtures("any_pin_is_wrong")
def test_guesses_are_limited_and_a_retry_is_not_a_guess(host, with_pin):
    web = host(with_pin)
    web.rig.key(True)
    for guess in range(TRIES):
        for _ in range(2):
            assert web.press("hold", supervisor=WRONG, id=str(guess)).refusal == (403, "pin_wrong")
    assert web.press("hold", supervisor=ANA).refusal == (429, "pin_locked")
    assert web.orders == []
