"""The `web` and `link` sections. Their values may be secrets, so no refusal repeats one."""

import re
from typing import Annotated, Final
from urllib.parse import parse_qsl, unquote

from controller.settings.keys import ConfigSection, FilePath, label, parsed_by, whole_number
from controller.settings.values import parse_label
from controller.settings.words import quoted

_LONGEST_NAME: Final = 64
_LONGEST_URL: Final = 2000
_SERVER: Final = r"(?:\[[0-9A-Fa-f:.]+(?:%[^\]]+)?\]|[\w.%-]*)(?::[0-9]{0,5})?"
_URL: Final = (
    rf"postgres(?:ql)?://(?:[^@/\s]*@)?(?P<servers>{_SERVER}(?:,{_SERVER})*)"
    r"(?:/[^?]*)?(?:\?(?P<options>(?:[\w%]+=[^&=]*(?:&|$))*))?"
)
_PAIR: Final = r"([a-z_]+)\s*+=\s*+(?:'((?:\\.|[^'\\])*+)'|(?!')((?:\\.|[^\s\\])*+))\s*+"


def _parse_host(text: str) -> str:
    host = text.lower().removeprefix("[").removesuffix("]")
    if not re.fullmatch(r"[a-z0-9._-]{1,253}|(?=.*:.*:)[0-9a-f:.]{2,45}", host):
        raise ValueError(
            f"{quoted(text)} is not a host; write a name or an address, with no scheme or port"
        )
    return host


def _parse_name(text: str) -> str:
    name = text.strip()
    if not name or len(name) > _LONGEST_NAME or not name.isprintable():
        raise ValueError(f"is not a name; use 1 to {_LONGEST_NAME} printable characters")
    return name


def _parse_hash(text: str) -> str:
    if not re.fullmatch("scrypt:[0-9a-f]{32}:[0-9a-f]{64}", text):
        raise ValueError("is not a hashed PIN; run `studtable hash-pin` and paste what it prints")
    return text


def _parse_url(text: str) -> str:
    parse_label(text, _LONGEST_URL)
    decoded = re.sub("%([0-9a-fA-F]{2})", lambda code: chr(int(code[1], 16)), text)
    if re.search(r"://[^@:]*:.*@", text) or re.search(r"(?i)password\s*=", decoded):
        raise ValueError(
            "holds a password; take it out, and put it in a file named by link.password_file"
        )
    if not (_is_url(text) or re.fullmatch(f"(?:{_PAIR})+", text)):
        raise ValueError(
            "is not a PostgreSQL address; write it like postgresql://table12@server/jackpots"
        )
    return text


def _is_url(text: str) -> bool:
    """By libpq's grammar, which unlike the web's allows a list of servers."""
    url = re.fullmatch(_URL, text)
    if not url or re.search("%(?![0-9a-fA-F]{2})|%00", text):
        return False
    return all(0 < int(port) < 2**16 for port in re.findall(":([0-9]+)(?:,|$)", url["servers"]))


def url_options(text: str) -> dict[str, str]:
    """Read here and not by libpq, since a config is checked on machines without it."""
    if url := re.fullmatch(_URL, text):
        hosts = unquote(re.sub(r"[][]|:[0-9]*(?=,|$)", "", url["servers"]))
        return {"host": hosts, **dict(parse_qsl(url["options"] or "", keep_blank_values=True))}
    return {key: in_quotes or bare for key, in_quotes, bare in re.findall(_PAIR, text)}


Host = Annotated[str, parsed_by(_parse_host)]
_PinHash = Annotated[str, parsed_by(_parse_hash, write=lambda _: "(not shown)")]


class WebSettings(ConfigSection, frozen=True):
    enabled: bool
    host: Host
    port: Annotated[int, whole_number(0, 65535)]
    allowed_hosts: tuple[Host, ...]
    token_file: FilePath | None
    supervisors: dict[Annotated[str, parsed_by(_parse_name)], _PinHash]
    """Each supervisor's name and hashed PIN."""
    responsible_gaming: Annotated[str, label(200)] | None
    """Replaces the player display's standard line."""


class LinkSettings(ConfigSection, frozen=True):
    url: Annotated[str, parsed_by(_parse_url)] | None = None
    password_file: FilePath | None = None
    share_jackpot: bool = True
    """Without it, the server only keeps a copy of the records."""

    @property
    def shares_jackpot(self) -> bool:
        return self.url is not None and self.share_jackpot
