"""Which addresses are this machine's own, and how well the link to the server is protected."""

import os
from ipaddress import ip_address

from controller.settings.web_and_link import LinkSettings, url_options


def sslmode(link: LinkSettings) -> str:
    """The mode in force. Only link.url itself can weaken it for another machine."""
    options = url_options(link.url or "")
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


def _is_this_machine(host: str) -> bool:
    """To libpq, no host or a path means a Unix socket."""
    return not host or host.startswith(("/", "@")) or is_loopback(host)


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def local_address(host: str) -> str:
    """Where this machine reaches a server that listens on `host`."""
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
