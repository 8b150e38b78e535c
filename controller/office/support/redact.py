"""A second line of defence: nothing that a bundle collects should hold a secret or a card."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Final

from controller.files import read_secret
from controller.settings.model import Settings

SERVICE_ENVIRONMENT: Final = Path("/etc/studtable/environment")
REMOVED: Final = "[removed]"

_SECRET_VARIABLE: Final = re.compile(r"(STUDTABLE_|PG)\w*(TOKEN|PASSWORD|SECRET)")
_SECRET_FORMS: Final = (
    r"(?<=scrypt:)[0-9a-f:]+",
    r"(?<=://)[^\s/@:]*:\S*(?=@)",
    r"(?i)(?:(?<=password)|(?<=secret)|(?<=token))['\"]?\s*=\s*(?:'[^']*'|\S+)",
    r"(?i)(?<=bearer )\S+",
    r"(?<=studtable-[0-9a-f]{8}=)[0-9a-f]+",
)
_CARD: Final = r"\b(?:10|[2-9TJQKA])[cdhsCDHS]\b"


def service_environment() -> dict[str, str]:
    """This command's variables, under those that systemd gives the table."""
    variables = dict(os.environ)
    with suppress(OSError):
        text = SERVICE_ENVIRONMENT.read_text(errors="replace")
        for name, value in re.findall(r"(?m)^\s*(\w+)\s*=(.*)", text):
            variables[name] = value.strip().strip("'\"")
    return variables


class Redactor:
    def __init__(self, settings: Settings | None) -> None:
        sources = (os.environ, service_environment())
        secrets = [v for each in sources for k, v in each.items() if _SECRET_VARIABLE.fullmatch(k)]
        codes: list[str] = []
        if settings:
            codes += settings.shoe.deck_map or ()
            secrets += (
                part for pin in settings.web.supervisors.values() for part in pin.split(":")[1:]
            )
            for name in filter(None, (settings.web.token_file, settings.link.password_file)):
                with suppress(OSError):
                    secrets.append(read_secret(name))
        self._secrets = sorted(filter(None, map(str.strip, secrets)), key=len, reverse=True)
        # A shorter code could be any number in a log, and masking them all would leave nothing.
        long_codes = [rf"(?<!\w){re.escape(code)}(?!\w)" for code in codes if len(code) > 4]
        self._cards = re.compile("|".join([_CARD, *long_codes]))

    def without_secrets(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, REMOVED)
        for form in _SECRET_FORMS:
            text = re.sub(form, REMOVED, text)
        return text

    def without_cards(self, text: str) -> str:
        return self._cards.sub("??", text)
