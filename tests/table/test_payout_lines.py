"""However many orders a seat has, and however large, the dealer can read each one whole."""

from itertools import product

import pytest
from msgspec.structs import replace

from controller.bets.results import SideResult
from controller.locales import LANGUAGES, Translator
from controller.locales.lines import LCD_COLUMNS, LCD_ROWS
from controller.panel.payouts import seat_pages
from controller.settings.load import load_settings
from controller.table.round.orders import complete_order
from controller.table.view import Move, ResultView, Transfer
from hw_sim.soak.referee.lcd_parser import LcdParser
from hw_sim.soak.referee.orders import Cash

CARDS = ("Ah", "Kh", "Qh", "Jh", "Th")
MAIN, JACKPOT, BONUS = 1_005_000_00, 9_999_999_99, 1_000_000_00
EARLIER = Transfer((Move("ante", MAIN),), (), 201)


def plain(cents, stakes):
    """Nothing, or either way in money or in stakes."""
    return [(0, 0), (cents, 0), (-cents, 0), (0, stakes), (0, -stakes)]


def result(outcome, stage, main, jackpot, bonus, *, cards=(), returns=(), unaided=False, undo=()):
    moves = (Move("ante", *main), Move("jackpot", jackpot), Move("bonus", *bonus))
    due = Transfer(tuple(move for move in moves if move.amount or move.antes), returns, 0)
    wins, is_known = outcome == "win", not main[1]
    return ResultView(
        *(cards, "straight_flush" if cards else None, outcome, 5_000_00 if is_known else None),
        *(main[0], 201 * wins, 100 * wins, wins and is_known, wins and not is_known, (), ()),
        complete_order(stage, due, undo, outcome=outcome, net_antes=201 * wins, unaided=unaided),
        {"bonus": SideResult(None, None, 0, None)} if any(bonus) else {},
    )


def results(undo):
    """Each with whether something was settled by hand."""
    jackpots = (0, JACKPOT, -JACKPOT)
    mains, bonuses = [*plain(MAIN, 201), (-MAIN, 201)], [*plain(BONUS, 1000), (-BONUS, 1000)]
    for main, jackpot, bonus in product(mains, jackpots, bonuses):
        for outcome, cards in (("win", CARDS), ("fold", CARDS), ("fold", ()), ("void", ())):
            returns = ("jackpot",) if outcome == "void" else ()
            correction = outcome, "correction", main, jackpot, bonus
            yield result(*correction, cards=cards, returns=returns, undo=undo), False
    for main, jackpot, unaided in product(mains, jackpots, (False, True)):
        if not (unaided and all(main)):
            void = "void", "correction" if any(main) else "first", main, jackpot, (0, 0)
            yield result(*void, returns=("jackpot", "bonus"), unaided=unaided, undo=undo), unaided


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_order_is_left_off_or_cut_short(language):
    settings = load_settings()
    settings = replace(settings, table=replace(settings.table, language=language))
    say, parser = Translator(language, settings.game.currency), LcdParser(settings)
    for seat, unaided in (*results(()), *results((EARLIER,))):
        pages, undo = seat_pages(7, seat, say), seat.order.undo
        lines = [line for page in pages for line in page]
        assert {len(page) for page in pages} == {LCD_ROWS}, lines
        assert max(map(len, lines)) <= LCD_COLUMNS, lines
        assert not any(parser.read(page) for page in pages[:-1]), lines
        read, due = parser.read(*pages), seat.order.due
        main, jackpot, bonus = (due.on(bet) or Move(bet, 0) for bet in ("ante", "jackpot", "bonus"))
        swept = "jackpot" in due.returns
        wanted = Cash(main.amount, main.antes, jackpot.amount, swept, bonus.amount, bonus.antes)
        assert (read.seat, read.due, read.in_doubt) == (7, wanted, bool(undo)), lines
        assert read.returns_bonus == ("bonus" in due.returns), lines
        assert read.capped or not (seat.capped and main.amount), lines
        assert (say("lcd.may_cap") in " ".join(lines)) == seat.may_cap, lines
        has_heading = "".join(CARDS) not in lines[0]
        is_fold = seat.outcome == "fold" and has_heading
        assert (say("lcd.outcome.fold") in " ".join(lines)) == is_fold, lines
        assert bool(read.undoes_by_hand) == unaided, lines


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_raise_is_handed_back_beside_a_side_bet_but_not_again_in_a_correction(language):
    say = Translator(language, load_settings().game.currency)
    for stage in ("first", "correction"):
        seat = result("no_qualify", stage, (500_00, 0), 0, (-5_00, 0), cards=CARDS)
        text = " ".join(seat_pages(7, seat, say)[-1])
        assert (say("lcd.raise_back") in text) == (stage == "first")
