"""`selftest`, answered at its prompts by someone who looks only at the chips."""

import re

from controller.names import LAMPS
from tests.guest.table import SELFTEST

LINE_OR_QUESTION = ("\n", "press Enter: ", "]: ", "\0")


def lit(table) -> str:
    board = table.board
    names = [f"lamp-{seat}" for seat in table.settings.wiring.seats if board.seat_lamp(seat)]
    names += [name.replace("_", "-") for name in LAMPS if board.lamp(name)]
    return " ".join([*names, *["buzzer"] * board.buzzer]) or "none"


def answer(table, question, printed) -> str:
    pattern = [line.strip() for line in printed[-4:]]
    if "What is lit" in question:
        return lit(table)
    if "dealer's display" in question:
        return "y" if pattern == [line.strip() for line in table.board.lcd_lines()] else "n"
    if "meter" in question:
        return "y" if pattern[-1] == table.board.meter_text() else "n"
    if "Is it" in question:
        return "y" if "Qh" in question else "n"
    return ""


def run_selftest(table) -> tuple[int, str]:
    machine, board, wiring = table.machine, table.board, table.settings.wiring
    printed, worked = [], None
    machine.start(SELFTEST)
    while not (text := machine.hear(*LINE_OR_QUESTION)).endswith("\0"):
        if text.endswith(": "):
            machine.type(f"{answer(table, text, printed)}\n")
        elif found := re.search(r"Put a chip on seat (\d)'s (\w+) spot", text):
            board.set_line(worked := wiring.seats[int(found[1])].spots[found[2]], True)
        elif found := re.search(r"Hold (\w+) down", text):
            board.set_line(worked := wiring.buttons[found[1].lower()], True)
        elif "Turn the key on" in text:
            board.set_line(worked := wiring.key, True)
        elif re.search("Take it off|Let it go|Turn it off", text):
            board.set_line(worked, False)
        elif "Draw one card" in text:
            table.shoe.draw("Qh")
        printed.append(text)
    return int(machine.hear("\0")[:-1]), "".join(printed)


def test_selftest_passes_every_wire_and_refuses_to_run_beside_the_table(table):
    table.machine.boot()
    table.machine.until("[ -e /dev/studtable-shoe ]")

    status, output = run_selftest(table)

    assert status == 0, output
    print(output.splitlines()[-1])
    for wire in ("ante-1", "jackpot-7", "void", "key", "lamp-7", "buzzer", "lcd", "meter", "shoe"):
        assert re.search(rf"OK +{wire} ", output)

    table.configure()
    table.machine.sh("systemctl start studtable")
    status, output = table.machine.attempt(f"{SELFTEST} </dev/null")
    assert (status, "A table is running" in output) == (2, True), output
