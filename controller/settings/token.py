"""The shared secret that opens the staff pages to a network."""

import os
from typing import Final

from controller.errors import StudtableError
from controller.files import read_secret
from controller.settings.model import WebSettings
from controller.settings.network import is_loopback

TOKEN_VARIABLE: Final = "STUDTABLE_WEB_TOKEN"
SHORTEST: Final = 16
LONGEST: Final = 256
_REMEDY: Final = "Make one with `openssl rand -hex 16`."


def read_token(web: WebSettings) -> str | None:
    """The configured token. Only a server bound to loopback may have none."""
    if web.token_file is not None:
        source, token = web.token_file, _read(web.token_file)
    elif token := os.environ.get(TOKEN_VARIABLE, "").strip():
        source = TOKEN_VARIABLE
    elif is_loopback(web.host):
        return None
    else:
        raise StudtableError(
            f"web.host is {web.host}, which other machines can reach, and no token is set. "
            f"Put one in the file that web.token_file names, or in {TOKEN_VARIABLE}. {_REMEDY}"
        )
    if not (SHORTEST <= len(token) <= LONGEST and all("!" <= letter <= "~" for letter in token)):
        raise StudtableError(
            f"The token in {source} must be {SHORTEST} to {LONGEST} ASCII characters "
            f"with no spaces. {_REMEDY}"
        )
    return token


def _read(path: str) -> str:
    try:
        return read_secret(path).strip()
    except OSError as error:
        raise StudtableError(
            f"Cannot read web.token_file {path}: {error.strerror}. "
            "Create it, and let the table's user read it."
        ) from error
