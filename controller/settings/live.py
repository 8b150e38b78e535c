"""What a live table's config needs, beyond what any config does."""

from controller.errors import StudtableError
from controller.settings.model import Settings


def require_fit_for_live_play(settings: Settings) -> None:
    if not (settings.copies_records or settings.records.allow_no_copy):
        raise StudtableError(
            "A live table needs a copy of its records, or its jackpot would be lost with its SD "
            "card. In the config, set records.mirror to a folder on a second disk, or link.url to "
            "a server. To play with no copy all the same, set `records.allow_no_copy: yes`."
        )
    if settings.shoe.port.lower().startswith("spy://"):
        raise StudtableError("A spy:// port logs every card. Set shoe.port to the device itself.")
