"""Runs the commands of the manual's pages about the server, on scratch servers as its machines.

Only the surroundings are stood in for. Each machine's /etc and /var are folders, `sudo` changes no
user, `systemctl` starts a scratch server, and every name and network is loopback.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import textwrap
from contextlib import ExitStack
from pathlib import Path

from hw_sim.postgres import OWNER, Server, free_port, scratch_server

ROOT = Path(__file__).parents[2]

_SUDO = f"""
sudo() {{
    if [[ $1 == -iu ]]; then shift 2; fi
    case $1 in
        psql | createuser | createdb | dropdb | pg_restore)
            PGUSER={OWNER} PGHOSTADDR=127.0.0.1 PGPORT=$OWN_PORT PGDATABASE=postgres "$@" ;;
        systemd/install.sh) "{ROOT}/$1" "${{@:2}}" --dry-run --python "{sys.executable}" ;;
        *) "$@" ;;
    esac
}}
"""
_SYSTEMCTL = re.compile(r"^sudo systemctl (.*)\n", re.MULTILINE)


def read_blocks():
    """Each section's fenced blocks, as their language and text."""
    sections = {}
    for page in ("link", "pool", "pool-recovery", "floor"):
        for section in (ROOT / f"docs/{page}.md").read_text().split("\n## ")[1:]:
            found = re.findall(r"```(\w+)\n(.*?) *```", section, re.DOTALL)
            title = section.partition("\n")[0]
            sections[page, title] = [(kind, textwrap.dedent(text)) for kind, text in found]
    return sections


class Casino:
    """`names` says which scratch server each name on the network leads to."""

    def __init__(self, programs, stack: ExitStack):
        self._programs, self._stack = programs, stack
        self.folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="studtable-")))
        self.folder.chmod(0o755)  # the servers may run as another user
        for name in ("etc/studtable", "etc/postgresql"):
            (self.folder / name).mkdir(parents=True)
        self.blocks = read_blocks()
        self.followed = set()
        self.names: dict[str, Server] = {}
        self.hosts = ["server"]
        """Those that link.url lists."""
        self.floor_port = free_port()
        self.started = []
        """The other services that the manual has started."""

    def install_postgres(self, name):
        server = self._stack.enter_context(scratch_server(self._programs, fsync="off"))
        (server.folder / "data/pg_hba.conf").write_text(f"host all {OWNER} 127.0.0.1/32 trust\n")
        self.names[name] = server
        return server

    @property
    def network(self):
        """The environment that leads the names in a URL to loopback, with no look-up."""
        return {
            "PGHOSTADDR": ",".join("127.0.0.1" for _ in self.hosts),
            "PGPORT": ",".join(str(self.names[name].port) for name in self.hosts),
        }

    def follow(self, title, only=slice(None), *, page="link", on=None):
        """Do what a section says, and give what its commands printed."""
        printed = ""
        for kind, text in self.blocks[page, title][only]:
            self.followed.add(text)
            heading = text.partition("\n")[0].removeprefix("# ")
            server = self.names[on or ("standby" if heading == "On the standby" else "server")]
            text = self._localised(text, server)
            if kind == "yaml":
                (self.folder / self._localised(heading, server)).write_text(text)
                continue
            for turn, part in enumerate(_SYSTEMCTL.split(text)):
                if turn % 2:
                    self._systemctl(server, *part.split())
                else:
                    printed += self._run(part, server)
        return printed

    def _localised(self, text, server):
        data = server.folder / "data"
        places = {
            "/etc/postgresql/15/main": data,
            "/var/lib/postgresql/15/main": data,
            "/etc/": f"{self.folder}/etc/",
            "/var/": f"{self.folder}/var/",
            "-o postgres": f"-o {server.folder.stat().st_uid}",
            "-g studtable-floor": f"-g {os.getegid()}",
            "-g studtable": f"-g {os.getegid()}",
            "10.0.40.0/24": "127.0.0.1/32",
            "0.0.0.0, port: 8090": f"127.0.0.1, port: {self.floor_port}",
        }
        return re.sub("|".join(map(re.escape, places)), lambda found: str(places[found[0]]), text)

    def _run(self, script, server):
        # A prompt is answered with the password that was printed last.
        script = re.sub(
            r"(?m)^.*(?:--pwprompt.*|--password \\\n(?:.*\\\n)*.*)$",
            r"\g<0> < <(cat $(ls -t *.password | head -1){,})",
            script,
        )
        path = os.pathsep.join([str(Path(sys.executable).parent), str(self._programs)])
        done = subprocess.run(
            ["bash", "-e", "-o", "pipefail", "-c", _SUDO + script],
            cwd=self.folder,
            env={
                "PATH": path + os.pathsep + os.environ["PATH"],
                "OWN_PORT": str(server.port),
                **self.network,
            },
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,  # so that a prompt finds no terminal
            timeout=120,
        )
        errors = re.findall(r"ERROR: +(.*)", done.stdout)  # psql carries on after one
        assert set(errors) <= {f'role "{OWNER}" already exists'}, script + done.stdout
        assert done.returncode == 0, script + done.stdout
        return done.stdout

    def _systemctl(self, server, verb, *words):
        if words[-1] != "postgresql":
            self.started.append(words[-1])
            return
        server.kill()
        if verb != "stop":
            data = server.folder / "data"
            for each in (data, *data.rglob("*")):
                shutil.chown(each, server.folder.stat().st_uid)
            server.start()
