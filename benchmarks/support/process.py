"""A real `studtable run` process with stand-ins for the Pi, started as systemd would start it."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

PROJECT: Final = Path(__file__).parents[2]


def environment(folder: Path) -> dict[str, str]:
    """With bytecode cached, as it is after an install."""
    variables = os.environ | {"PYTHONPYCACHEPREFIX": str(folder / "bytecode")}
    variables.pop("PYTHONDONTWRITEBYTECODE", None)
    return variables


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port: int = listener.getsockname()[1]
        return port


@contextmanager
def live_table(folder: Path, config: Path, data: Path) -> Iterator[tuple[int, float]]:
    """Yields the process's id and the seconds it took to say READY. It ends as in a power cut."""
    address = folder / "notify"
    address.unlink(missing_ok=True)
    command = ["-m", "benchmarks.support.bare_pi", "run", f"--config={config}", f"--data={data}"]
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(str(address))
        systemd.settimeout(30)
        variables = environment(folder) | {"NOTIFY_SOCKET": str(address)}
        started = time.perf_counter()
        process = subprocess.Popen([sys.executable, *command], cwd=PROJECT, env=variables)
        try:
            while b"READY=1" not in systemd.recv(4096):
                pass
            yield process.pid, time.perf_counter() - started
        finally:
            process.kill()
            process.wait()
