"""The two menu items that stay on the display: the deck check and the lamp and sensor test."""

from typing import Final

from controller.names import Button, Spot
from controller.poker.cards import DECK
from controller.table import deck_check, words
from controller.table.core import Core
from controller.table.records import DeckChecked
from controller.table.state import Menu
from controller.table.voice import RefusedError, wrap

_LINES_A_PAGE: Final = 3
_SPOT_LABELS: Final[dict[Spot, words.Phrase]] = {
    "ante": words.ANTES,
    "raise": words.RAISES,
    "jackpot": words.JACKPOT,
}


def is_running(menu: Menu) -> bool:
    return menu.lamp_test or menu.checked is not None


def press(core: Core, menu: Menu, button: Button) -> None:
    counting = menu.checked is not None and not menu.check_done
    if counting and button in ("deal", "hold"):
        _finish_count(core, menu)
    elif button in ("deal", "hold"):
        core.state.menu = Menu()
    elif menu.check_done and button in ("next", "back"):
        menu.cursor = (menu.cursor + (1 if button == "next" else -1)) % len(_pages(core, menu))
    else:
        raise RefusedError(words.NOT_NOW, button=button.upper())


def _found(core: Core, menu: Menu) -> DeckChecked:
    assert menu.checked is not None
    return deck_check.check(deck_check.seen_in(core.state.round) + menu.checked)


def _finish_count(core: Core, menu: Menu) -> None:
    menu.check_done = True
    found = _found(core, menu)
    if core.state.round is None:
        core.record(found)
    else:
        core.note("deck_check", detail=deck_check.summary(found))


def lines(core: Core, menu: Menu) -> tuple[str, ...]:
    say = core.say
    if menu.lamp_test:
        covered = sorted(core.senses.covered)
        rows = [
            say.seats(label, (seat for seat, each in covered if each == spot))
            for spot, label in _SPOT_LABELS.items()
        ]
        return (*rows, say(words.DEAL_ENDS))
    if not menu.check_done:
        count = say(words.CARDS_DRAWN, drawn=_found(core, menu).count, needed=len(DECK))
        return say(words.CHECK_DECK), say(words.DRAW_THE_DECK), count, say(words.DEAL_ENDS)
    pages = _pages(core, menu)
    return (
        *pages[menu.cursor % len(pages)],
        say(words.MENU_KEYS if pages[1:] else words.DEAL_ENDS),
    )


def _pages(core: Core, menu: Menu) -> list[list[str]]:
    say, round_, found = core.say, core.state.round, _found(core, menu)
    # Naming the cards that are not in the stub would tell which are in the hands.
    secret = round_ is not None and not round_.revealed
    rows = [say(words.CARDS_DRAWN, drawn=found.count, needed=len(DECK))]
    for label, cards in ((words.MISSING, found.missing), (words.DOUBLED, found.doubled)):
        if cards:
            rows += wrap(f"{say(label)} {len(cards) if secret else ' '.join(cards)}")
    if found.unread:
        rows.append(f"{say(words.UNREAD)} {found.unread}")
    if len(rows) == 1:
        rows.append(say(words.DECK_COMPLETE))
    rows += [""] * (-len(rows) % _LINES_A_PAGE)
    return [rows[at : at + _LINES_A_PAGE] for at in range(0, len(rows), _LINES_A_PAGE)]
