"""What the players' sign shows of the view, which is all that a client with no token is given."""

from typing import Any, Final

Shape = dict[str, "Shape | None"]
"""The fields to keep, each with the shape of its value, or None to keep that whole.
A list has the shape of its items, and `*` stands for every key."""


def _whole(*names: str) -> Shape:
    return dict.fromkeys(names)


_GAME: Final[Shape] = {
    "currency": None,
    "rules": _whole(
        "paytable",
        "up_card",
        "ante_min",
        "ante_max",
        "fixed_ante",
        "max_raise_payout",
        "max_round_payout",
    ),
    "jackpot": {
        **_whole("enabled", "bet", "prizes", "envy", "fold_forfeits"),
        "levels": {"*": _whole("prizes", "must_hit_by")},
    },
    "felt_bets": {"*": _whole("paytable", "min", "max", "title", "mark")},
}
_SEAT: Final[Shape] = {
    **_whole("seat", "covered", "out_of_service", "playing", "void", "forfeited", "side_bets"),
    **_whole("ante", "amounts"),
    "result": {
        **_whole("cards", "hand", "outcome", "raise_odds", "capped"),
        "awards": _whole("source", "status", "amount", "drawn"),
        "lines": _whole("bet", "hand", "odds"),
    },
}
_VIEW: Final[Shape] = {
    **_whole("table", "language", "state", "phase", "manual", "meter", "meters"),
    **_whole("up_card", "dealer", "showing"),
    **_whole("lamps", "seat_lamps", "cue"),  # as anyone in the room sees and hears them
    "game": _GAME,
    "seats": _SEAT,
    "last": _whole("status"),
}


def as_the_sign_shows(view: dict[str, Any]) -> dict[str, Any]:
    """A field that is added to the view stays private until it is listed above."""
    shown: dict[str, Any] = _cut(view, _VIEW)
    for seat in shown.get("seats", ()):
        staked = seat["covered"] if shown["phase"] == "betting" else ()
        seat["ante"] = seat["ante"] if "ante" in staked else None
        seat["amounts"] = {bet: stake for bet, stake in seat["amounts"].items() if bet in staked}
        if result := seat["result"]:
            result["awards"] = [each for each in result["awards"] if each["status"] != "rejected"]
    return shown


def _cut(value: Any, shape: Shape | None) -> Any:
    if shape is None or value is None:
        return value
    if isinstance(value, list):
        return [_cut(item, shape) for item in value]
    if "*" in shape:
        return {name: _cut(item, shape["*"]) for name, item in value.items()}
    return {name: _cut(item, shape[name]) for name, item in value.items() if name in shape}
