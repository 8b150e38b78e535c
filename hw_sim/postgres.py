"""A real PostgreSQL server in a scratch folder, on a free loopback port."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psycopg

MISSING = "PostgreSQL's server programs are not installed (Debian: apt install postgresql)"
OWNER = "keeper"
"""The superuser, who needs no password. Every other role does."""

_ACCESS = f"""\
host all,replication {OWNER} 127.0.0.1/32 trust
host all all 127.0.0.1/32 scram-sha-256
"""


def find_programs() -> Path | None:
    """The folder that holds `initdb` and `postgres`. An `initdb` on the PATH comes first."""
    debian = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    newest = max(debian, key=lambda path: float(path.parts[-3]), default=None)
    found = shutil.which("initdb") or newest
    return Path(found).resolve().parent if found else None


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Server:
    def __init__(self, programs: Path, folder: Path, settings: dict[str, str]) -> None:
        self.programs = programs
        self.folder = folder
        self.port = free_port()
        self._names = (f"pool_{number}" for number in itertools.count(1))
        self._process: subprocess.Popen[bytes] | None = None
        # A server heeds a client's PG variables too, and a standby looks for certificates at home.
        self._environment = {key: text for key, text in os.environ.items() if key[:2] != "PG"}
        self._environment["HOME"] = str(folder)
        self._user: dict[str, Any] = {}
        if os.geteuid() == 0:  # PostgreSQL will not run as root
            self._user = {"user": "nobody", "group": 65534, "extra_groups": []}
            shutil.chown(folder, "nobody")
        subprocess.run(
            [programs / "initdb", "-D", "data", "-U", OWNER, "-E", "UTF8", "--no-locale", "-N"],
            cwd=folder,
            check=True,
            capture_output=True,
            **self._user,
        )
        (folder / "data/pg_hba.conf").write_text(_ACCESS)
        # On the command line, so that no setting and no copy of another server's can change it.
        self._address = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        with (folder / "data/postgresql.conf").open("a") as file:
            file.writelines(f"{name} = '{value}'\n" for name, value in settings.items())

    def url(self, database: str, user: str = OWNER) -> str:
        return f"postgresql://{user}@127.0.0.1:{self.port}/{database}"

    def new_database(self, options: str = "") -> str:
        """An empty database's URL."""
        name = next(self._names)
        sql(self.url("postgres"), f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def dump(self, url: str) -> str:
        """One database as SQL, with its grants."""
        return self._client("pg_dump", url)

    def restore(self, url: str, dump: str) -> None:
        """Take a database back to a dump in one step. Its sessions stay connected."""
        self._client(
            "psql",
            url,
            "--no-psqlrc",
            "--single-transaction",
            "--set=ON_ERROR_STOP=1",
            "--file=-",
            text="DROP SCHEMA IF EXISTS studtable CASCADE;\n" + dump,
        )

    def roll_back(self, url: str, dump: str) -> None:
        """As `restore`, but leave no trace that the pool can see, like a snapshot of the disk."""
        self.restore(url, dump + "UPDATE studtable.pool SET home = studtable.home();")

    def _client(self, program: str, url: str, *options: str, text: str = "") -> str:
        # Dropping the tables one by one can deadlock with a session that is reading them.
        for _ in range(10):
            done = subprocess.run(
                [self.programs / program, f"--dbname={url}", *options],
                input=text,
                capture_output=True,
                encoding="utf-8",
            )
            if "deadlock detected" not in done.stderr:
                break
        if done.returncode:
            raise RuntimeError(f"{program} failed:\n{done.stderr}")
        return done.stdout

    def start(self) -> None:
        """Start the server if it is not running, and wait until it takes connections."""
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline:
            # After a kill it may exit a few times, until the last old backend has gone.
            if self._process is None or self._process.poll() is not None:
                with (self.folder / "log").open("ab") as log:
                    self._process = subprocess.Popen(
                        [self.programs / "postgres", "-D", "data", *self._address],
                        cwd=self.folder,
                        env=self._environment,
                        stdout=log,
                        stderr=log,
                        **self._user,
                    )
            with suppress(psycopg.OperationalError):
                sql(self.url("postgres"), "SELECT 1")
                return
            time.sleep(0.05)
        raise RuntimeError(f"PostgreSQL did not start:\n{(self.folder / 'log').read_text()}")

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """Stop the server and its sessions where they are. Every connection stays open."""
        assert self._process is not None
        stopped = [self._process.pid]
        try:
            with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
                self._process.send_signal(signal.SIGSTOP)  # first, so that it starts no others
                others = "SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()"
                stopped += [pid for (pid,) in connection.execute(others)]
            _signal(stopped, signal.SIGSTOP)
            yield
        finally:
            _signal(stopped, signal.SIGCONT)

    def kill(self) -> None:
        """End every process of the server at once, so that its next start is a crash recovery."""
        if self._process is not None:
            self._process.send_signal(signal.SIGQUIT)
            self._process.wait()
            self._process = None


def _signal(processes: list[int], number: signal.Signals) -> None:
    for pid in processes:
        with suppress(ProcessLookupError):
            os.kill(pid, number)


@contextmanager
def scratch_server(programs: Path, **settings: str) -> Iterator[Server]:
    with tempfile.TemporaryDirectory(prefix="studtable-pg-") as folder:
        server = Server(programs, Path(folder), settings)
        try:
            server.start()
            yield server
        finally:
            server.kill()


def sql(url: str, statement: str) -> list[tuple[Any, ...]]:
    """Run SQL on a scratch server, behind the product's back."""
    with psycopg.connect(
        url, hostaddr="127.0.0.1", autocommit=True, options="-c search_path=studtable"
    ) as connection:
        cursor = connection.execute(statement.encode())
        return cursor.fetchall() if cursor.description else []
