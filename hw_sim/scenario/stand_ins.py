"""Keeping supervisors' names and PINs out of all that the simulator prints or saves."""

import re
from typing import Final

from controller.settings.model import Settings

MASK: Final = "****"

STAND_IN_PIN: Final = "0000"
STAND_IN_HASH: Final = (
    f"scrypt:{'0' * 32}:601ce8836ef9d47997f0ac10723d8ac373d110e62913396105deb39eab1564eb"
)


def stand_ins(settings: Settings) -> dict[str, str]:
    """What a saved scenario calls each supervisor. All of them have `STAND_IN_PIN` there."""
    return {name: f"Supervisor {at}" for at, name in enumerate(settings.web.supervisors, 1)}


def may_be_pin(text: str, settings: Settings) -> bool:
    """It goes by the text alone, since a PIN that is given at the wrong moment is still secret."""
    return bool(settings.web.supervisors and re.fullmatch(r"[0-9 ]{3,}", text))
