"""Reading what format 1 stored as today's types. Its records stay on disk as they were written."""

from typing import Any, Final

import msgspec

from controller.names import DEALER, ENVY, MAIN
from controller.table.records import RoundPlayed
from controller.table.round import accounts
from controller.table.state import TableState

_Json = dict[str, Any]
_ROUND: Final = b'{"kind":"round","number"'
"""How a round's record began before it named its arithmetic."""


def is_round(body: bytes) -> bool:
    return body.startswith(_ROUND)


def read_round(body: bytes) -> RoundPlayed:
    return msgspec.convert(_played(msgspec.json.decode(body)), RoundPlayed)


def read_state(body: bytes) -> TableState:
    """Raises `msgspec.DecodeError` if this is no state of format 1."""
    old = msgspec.json.decode(body)
    try:
        state = msgspec.convert(_state(old), TableState, str_keys=True)
    except (AttributeError, KeyError, TypeError) as error:
        raise msgspec.DecodeError("not a state of format 1") from error
    # Format 1 did not store what was on the display, so take it from the screen that was open.
    round_, last = state.rounds.current, state.rounds.last
    if round_ and round_.result and round_.screens and round_.screens[round_.screen] != DEALER:
        accounts.display(round_, (round_.screens[round_.screen],))
    if last and accounts.has_put_back(last):
        if old.get("review") is None:
            accounts.confirm_put_back(last, len(accounts.put_back_lines(last)))
        else:
            accounts.display(last, "put_back")
    return state


def _some(old: _Json, *names: str) -> _Json:
    return {name: old[name] for name in names if name in old}


def _main(old: _Json, name: str) -> _Json:
    """What is now kept by meter."""
    return {} if old.get(name) is None else {MAIN: old[name]}


def _played(old: _Json) -> _Json:
    return old | {
        "arithmetic": 1,
        "seats": [_seat_result(seat) for seat in old.get("seats", ())],
        "meters": {MAIN: old.get("meter")},
        "openings": _main(old, "opening"),
    }


def _seat_result(old: _Json) -> _Json:
    awards = []
    if "prize_status" in old or "prize" in old:
        prize = {"source": MAIN, "amount": old.get("prize", 0), **_some(old, "prize_status")}
        awards.append({"bet": "jackpot", **prize})
    if "envy" in old:
        awards.append({"bet": "jackpot", "source": ENVY, "amount": old["envy"]})
    return old | {"side_bets": _jackpot_if(old.get("jackpot_bet")), "awards": awards}


def _jackpot_if(flag: object) -> list[str]:
    return ["jackpot"] if flag else []


def _state(old: _Json) -> _Json:
    menu = old.get("menu")
    check = _check(menu) if menu else None
    mode = "held" if old.get("state") == "held" else "running"
    return _some(old, "id", "game", "rules", "turn", "alarms", "out_of_service", "dealer_name") | {
        "phase": _phase(old),
        "mode": mode if menu is None else "checking" if check else "menu",
        "jackpot": {
            "own": {MAIN: old["pool"]},
            "pool_meters": _main(old, "pool_meter"),
            **_some(old, "linked", "outbox", "joins"),
        },
        "rounds": {
            "finished": old.get("rounds", 0),
            "current": _round(old["round"]) if "round" in old else None,
            "last": _round(old["last"]) if "last" in old else None,
            "open": [_round(each) for each in old.get("open_rounds", ())],
            **_some(old, "totals"),
        },
        "standing": {
            "antes": old.get("antes", {}),
            "carried_bets": [(seat, "jackpot") for seat in old.get("kept", ())],
        },
        "holds": {"paused": "dealer" if old.get("paused") else None, "check": check},
    }


def _phase(old: _Json) -> str:
    """Format 1 stored no phase behind a hold. If a prize waits, the machine goes back to it."""
    round_ = old.get("round")
    if round_ is None:
        return "closed" if old.get("closed") else "betting"
    if round_.get("revealed"):
        return "verifying" if old["state"] == "verifying" else "settling"
    needed = round_["game"]["rules"]["burn"] + 5 * (len(round_["seats"]) + 1)
    return "deciding" if len(round_.get("cards", ())) >= needed else "dealing"


def _check(menu: _Json) -> _Json | None:
    if "checked" in menu:
        counted = menu.get("check_done", False)
        return {"kind": "deck", "from_menu": True, "cards": menu["checked"], "counted": counted}
    return {"kind": "lamps", "from_menu": True} if menu.get("lamp_test") else None


def _round(old: _Json) -> _Json:
    seats, result = old["seats"], old.get("result")
    kept = "number id rules game linked started_ms covered timeline revealed screens screen"
    return _some(old, *kept.split()) | {
        "arithmetic": 1,
        "wagers": {number: _wager(seat) for number, seat in seats.items()},
        "accounts": {"seats": {number: _account(seat) for number, seat in seats.items()}},
        "deal": _some(old, "cards", "drawn_ms", "waiting", "burned", "stub"),
        "pricing": {
            "calculations": _main(old, "working"),
            "prices": _main(old, "awards"),
            "meters_before": _main(old, "meter_before"),
            **_some(old, "claim", "deferred"),
        },
        "result": result
        and result | {"seats": {at: _seat_result(seat) for at, seat in result["seats"].items()}},
        "played": _played(old["played"]) if "played" in old else None,
    }


def _wager(old: _Json) -> _Json:
    hand, confirmed = old.get("confirmed") or (old.get("rejected"), None)
    return _some(old, "ante", "decision", "void") | {
        "side_bets": _jackpot_if(old["jackpot"]),
        "rulings": {MAIN: {"hand": hand, "confirmed": confirmed}} if hand else {},
    }


def _account(old: _Json) -> _Json:
    return {
        "settled": _position(old["paid"]) if "paid" in old else None,
        "doubts": [_position(old["maybe_paid"])] if "maybe_paid" in old else [],
        "unswept": _jackpot_if(old.get("unswept")),
    }


def _position(payment: _Json) -> _Json:
    """A loss, and a win of unknown amount, moved by the felt."""
    by_felt = payment["net"] is None or payment["net_antes"] < 0
    by_figure = {"ante": 0 if by_felt else payment["net"], "jackpot": payment["jackpot"]}
    return {
        "net_antes": payment["net_antes"],
        "by_felt": {"ante": payment["net_antes"] if by_felt else 0},
        "by_figure": {bet: amount for bet, amount in by_figure.items() if amount},
        "returned": _jackpot_if(payment.get("returned")),
    }
