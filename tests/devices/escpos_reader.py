"""What a printer would make of ESC/POS bytes. It uses Python's codecs and none of the writer."""

import re

CODE_PAGES = {0: "cp437", 2: "cp850", 16: "cp1252", 18: "cp852", 19: "cp858"}
COMMAND = re.compile(
    rb"(?P<reset>\x1b@)|\x1bt(?P<page>.)|\x1bd.|\x10\x04[\x01-\x04]|(?P<cut>\x1dV[\x00\x01])"
    rb"|(?P<text>[\n\x20-\xff]+)",
    re.DOTALL,
)


def slips_in(data):
    """The text of each slip that was cut off. Any command that it does not know is an error."""
    slips, text, page, at = [], "", "cp437", 0
    while at < len(data):
        command = COMMAND.match(data, at)
        assert command, data[at : at + 8]
        at = command.end()
        if command["reset"]:
            page = "cp437"
        elif command["page"]:
            page = CODE_PAGES[ord(command["page"])]
        elif command["text"]:
            text += command["text"].decode(page)
        elif command["cut"]:
            slips, text = [*slips, text], ""
    return slips
