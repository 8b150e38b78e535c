"""Names the cause of a failed connection. libpq gives only text for these, and no error code."""

import re
from typing import Final

from controller.link.errors import LinkError, MisconfiguredError, OutageError

_CAUSES: Final = (
    (
        r"permission denied for database",
        "no CONNECT grant",
        "Give the role its grants with `studtable link add-table`.",
    ),
    (
        r"is not permitted to log in",
        "role cannot log in",
        "Name a table's own role in link.url, or give this one LOGIN.",
    ),
    (
        r"too many (clients|connections)|connection slots are reserved",
        "too many connections",
        "Raise the server's max_connections, or the role's connection limit.",
    ),
    (
        r"does not support SSL",
        "server has no TLS",
        "Give the server a certificate, and set ssl = on. A link.url to another machine means "
        "sslmode=verify-full, unless it names another mode.",
    ),
    (
        r"root certificate file",
        "bad sslrootcert",
        "Add sslrootcert=FILE to link.url, naming the authority's certificate in a file that the "
        "service's user can read.",
    ),
    (
        r"certificate verify failed",
        "certificate not trusted",
        "Check sslrootcert in link.url, the certificate's dates and this machine's clock.",
    ),
    (
        r"does not match host name",
        "certificate for another name",
        "Write the host in link.url as the server's certificate has it.",
    ),
    (
        r"authentication|password|pg_hba\.conf|FATAL: .* does not exist",
        "login refused",
        "Check the user and database in link.url, the password in link.password_file or "
        "PGPASSWORD, and the server's pg_hba.conf.",
    ),
    (
        r"server is in hot standby mode",
        "no primary server",
        "Start the primary, or promote the standby. Name both of them in link.url.",
    ),
)


def explain_failed_login(message: str) -> LinkError:
    """libpq may have tried several addresses, with TLS and without, and gives a line for each."""
    lines = [" ".join(line.split()) for line in message.splitlines()] or [""]
    for pattern, cause, remedy in _CAUSES:
        if detail := next((line for line in lines if re.search(pattern, line)), None):
            what = "refused the login" if "FATAL" in detail else "cannot be used"
            return MisconfiguredError(cause, f"The jackpot server {what} ({detail}). {remedy}")
    return OutageError(lines[0])
