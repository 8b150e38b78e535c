"""The parts of a support bundle. Each is text, and one that cannot be had says why."""

import http.client
import json
import platform
import shutil
import subprocess
from contextlib import closing, suppress
from datetime import UTC, datetime
from importlib import metadata
from pathlib import Path
from typing import Final

import msgspec

from controller import __version__
from controller.devices.shoe.adapters import RULES_FILE, find_adapters
from controller.errors import StudtableError
from controller.identity import software_digest
from controller.journal.audit.verify import verify_folder
from controller.office.config_warnings import all_warnings
from controller.office.stopped import TableRunningError, table_stopped
from controller.office.support.redact import service_environment
from controller.settings.describe import describe
from controller.settings.model import Settings, WebSettings
from controller.settings.network import local_address
from controller.settings.token import TOKEN_VARIABLE, read_token

LOG_LINES: Final = 5000
_PATIENCE_S: Final = 30
_HEALTH_FIELDS: Final = ("status", "version", "state", "alarms", "devices", "link")
"""Not the dealer's display, which shows cards."""


def version() -> str:
    lines = [
        f"studtable {__version__}",
        f"software_digest {software_digest()}",
        f"collected {datetime.now(UTC).isoformat(timespec='seconds')}",
        f"Python {platform.python_version()} on {platform.platform()}",
    ]
    with suppress(OSError):
        lines.append(Path("/proc/device-tree/model").read_text().strip("\0"))
    packages = sorted(f"{each.name}=={each.version}" for each in metadata.distributions())
    return "\n".join([*lines, "", *packages])


def config(settings: Settings) -> str:
    """The settings in force. The file itself is left out, since a comment may hold anything."""
    warnings = (f"Warning: {warning}." for warning in all_warnings(settings))
    return "\n".join([describe(settings), "", *warnings])


def devices(settings: Settings, data: Path) -> str:
    wiring = settings.wiring
    nodes = [settings.shoe.port, f"/dev/i2c-{wiring.i2c_bus}"]
    nodes += [f"/dev/spidev{wiring.meter.bus}.{wiring.meter.device}"] if wiring.meter else []
    lines = [_health(settings.web, data), "", *map(_node, nodes)]
    lines += [f"USB: {adapter}: {' '.join(adapter.links)}" for adapter in find_adapters()]
    with suppress(OSError):
        lines.append(f"{shutil.disk_usage(data).free // 2**20} MiB free for the records")
    with suppress(OSError):
        lines += ["", f"{RULES_FILE}:", RULES_FILE.read_text(errors="replace")]
    return "\n".join(lines)


def log() -> str:
    command = ["journalctl", "--unit=studtable*", f"--lines={LOG_LINES}", "--output=short-iso"]
    try:
        done = subprocess.run(command, capture_output=True, timeout=_PATIENCE_S)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise StudtableError(f"journalctl did not run ({error}).") from None
    if done.returncode:
        raise StudtableError(f"journalctl failed: {done.stderr.decode(errors='replace').strip()}")
    return (done.stderr + done.stdout).decode(errors="replace")


def verify(data: Path) -> str:
    return msgspec.json.format(msgspec.json.encode(verify_folder(data))).decode()


def _node(name: str) -> str:
    try:
        node = Path(name).resolve(strict=True)
        return f"{name} is {node}, mode {node.stat().st_mode & 0o777:o}, group {node.group()}"
    except (OSError, KeyError, RuntimeError) as error:
        return f"{name}: {getattr(error, 'strerror', error)}"


def _health(web: WebSettings, data: Path) -> str:
    """The hardware belongs to the running table, so the table is asked and nothing is probed."""
    try:
        with table_stopped(data):
            return "The table is not running. `studtable selftest` checks each device."
    except TableRunningError:
        pass
    except StudtableError as error:
        return str(error)
    if not (web.enabled and web.port):
        return "The table is running with no screens on a known port. The log names failed devices."
    try:
        health = _ask_health(web)
        return json.dumps({key: health[key] for key in _HEALTH_FIELDS if key in health}, indent=2)
    except (OSError, ValueError, TypeError, http.client.HTTPException, StudtableError) as error:
        return f"The table is running, but its health could not be read: {error}"


def _ask_health(web: WebSettings) -> dict[str, object]:
    token = read_token(web) if web.token_file else service_environment().get(TOKEN_VARIABLE)
    host = local_address(web.host)
    with closing(http.client.HTTPConnection(host, web.port, timeout=_PATIENCE_S)) as screens:
        screens.request("GET", "/healthz", headers={"Authorization": f"Bearer {token or ''}"})
        reply = screens.getresponse()
        if reply.status not in (200, 503):
            raise StudtableError(f"/healthz answered {reply.status}. Check the token.")
        return dict(json.loads(reply.read(2**16)))
