"""The `web` and `link` sections. Their values may be secrets, so no refusal repeats one."""

import os
import re
from collections.abc import Collection
from ipaddress import ip_address
from typing import Final
from urllib.parse import parse_qsl, unquote

from controller.settings.model import LinkSettings, WebSettings
from controller.settings.node import Node
from controller.settings.values import parse_integer, parse_label, parse_switch
from controller.settings.words import quoted

_LONGEST_NAME: Final = 64
_LONGEST_URL: Final = 2000
_SERVER: Final = r"(?:\[[0-9A-Fa-f:.]+(?:%[^\]]+)?\]|[\w.%-]*)(?::[0-9]{0,5})?"
_URL: Final = (
    rf"postgres(?:ql)?://(?:[^@/\s]*@)?(?P<servers>{_SERVER}(?:,{_SERVER})*)"
    r"(?:/[^?]*)?(?:\?(?P<options>(?:[\w%]+=[^&=]*(?:&|$))*))?"
)
_PAIR: Final = r"([a-z_]+)\s*+=\s*+(?:'((?:\\.|[^'\\])*+)'|(?!')((?:\\.|[^\s\\])*+))\s*+"


def read_web(node: Node) -> WebSettings:
    keys = node.fields(WebSettings.__struct_fields__)
    _refuse_stray_text(keys["supervisors"], (), "write each as `Name: hash`")
    supervisors = keys["supervisors"].entries().values()
    return WebSettings(
        enabled=keys["enabled"].read(parse_switch),
        host=keys["host"].read(_parse_host),
        port=keys["port"].read(parse_integer, 0, 65535),
        allowed_hosts=tuple(item.read(_parse_host) for item in keys["allowed_hosts"].items()),
        token_file=_file(keys["token_file"]),
        supervisors={
            _name(entry): entry.read(_parse_hash) for entry in supervisors if not entry.is_off
        },
        responsible_gaming=keys["responsible_gaming"].optional(parse_label, 200),
    )


def read_link(node: Node) -> LinkSettings:
    if node.is_off:
        return LinkSettings(url=None, password_file=None)
    _refuse_stray_text(node, LinkSettings.__struct_fields__, "put the URL in quotes")
    keys = node.fields(optional=LinkSettings.__struct_fields__)
    return LinkSettings(
        url=keys["url"].optional(_parse_url) if "url" in keys else None,
        password_file=_file(keys["password_file"]) if "password_file" in keys else None,
        share_jackpot="share_jackpot" not in keys or keys["share_jackpot"].read(parse_switch),
    )


def sslmode(link: LinkSettings) -> str:
    """The mode in force. Only link.url itself can weaken it for another machine."""
    options = _url_options(link.url or "")
    if named := options.get("sslmode"):
        return named
    service, *servers = (
        options.get(key) or os.environ.get(f"PG{key.upper()}", "")
        for key in ("service", "host", "hostaddr")
    )
    # A service file may name any machine.
    if service or not all(map(_is_this_machine, ",".join(servers).split(","))):
        return "verify-full"
    return os.environ.get("PGSSLMODE", "prefer")


def _url_options(text: str) -> dict[str, str]:
    """Read here and not by libpq, since a config is checked on machines without it."""
    if url := re.fullmatch(_URL, text):
        hosts = unquote(re.sub(r"[][]|:[0-9]*(?=,|$)", "", url["servers"]))
        return {"host": hosts, **dict(parse_qsl(url["options"] or "", keep_blank_values=True))}
    return {key: in_quotes or bare for key, in_quotes, bare in re.findall(_PAIR, text)}


def _is_this_machine(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() in ("", "localhost") or host.startswith(("/", "@"))


def _refuse_stray_text(node: Node, known: Collection[str], fix: str) -> None:
    """A key with no value may be a piece of a secret, which naming the key would give away."""
    if any(not child.value and key not in known for key, child in node.folded().items()):
        raise node.error(f"holds text that is not a `key: value` pair; {fix}")


def _file(node: Node) -> str | None:
    return None if node.is_none else str(node.file())


def _parse_host(text: str) -> str:
    host = text.lower().removeprefix("[").removesuffix("]")
    if not re.fullmatch(r"[a-z0-9._-]{1,253}|(?=.*:.*:)[0-9a-f:.]{2,45}", host):
        raise ValueError(
            f"{quoted(text)} is not a host; write a name or an address, with no scheme or port"
        )
    return host


def _name(entry: Node) -> str:
    name = entry.key.strip()
    if not name or len(name) > _LONGEST_NAME or not name.isprintable():
        raise entry.error(f"is not a name; use 1 to {_LONGEST_NAME} printable characters")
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
