"""A real `studtable run` process with stand-ins for the Pi, started as systemd would start it."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final

from hw_sim.serial_line import PtyLine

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


def live_config(folder: Path, shoe: PtyLine) -> tuple[Path, str]:
    """Write a lone table's config. Gives its path, and the address of its screens."""
    config, port = folder / "config.yaml", free_port()
    ports = f"shoe: {{port: {shoe.path}}}\nweb: {{port: {port}}}\n"
    config.write_text(ports + "records: {allow_no_copy: yes}\n")
    return config, f"http://127.0.0.1:{port}"


def peak_mib(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) / 1024


def cpu_s(pid: int) -> float:
    """With that of its children that have ended."""
    return sum(map(int, _stat(Path(f"/proc/{pid}"))[11:15])) / os.sysconf("SC_CLK_TCK")


def child_of(pid: int) -> int:
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if int(_stat(process)[1]) == pid:
                return int(process.name)
    raise SystemExit("The screens did not start.")


def _stat(process: Path) -> list[str]:
    """The fields after its name."""
    return (process / "stat").read_text().rpartition(")")[2].split()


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
