"""The floor's service, set up as docs/floor.md says, beside a server on the same machine."""

from tests.guest import layers
from tests.guest.table import CONFIG

FLOOR = "studtable-floor"
TOKEN = "0123456789abcdef"
FILES = {
    "owner.yaml": "link: {url: 'postgresql://root@/jackpots'}",
    "floor.token": TOKEN,
    "floor.yaml": "web: {host: 127.0.0.1, port: 8090, token_file: floor.token}\n"
    "link: {url: 'postgresql://floor@localhost/jackpots', password_file: floor.password}",
}


def test_the_floor_starts_as_its_own_user_who_can_read_nothing_of_a_tables(machine):
    machine.boot()
    for name, text in FILES.items():
        machine.write(f"/root/{name}", text)
    machine.sh(
        "cd /root; systemctl start postgresql@17-main; "
        "sudo -iu postgres psql -c 'CREATE USER root CREATEROLE' "
        "-c 'CREATE DATABASE jackpots OWNER root ENCODING UTF8 TEMPLATE template0'; "
        "studtable link init --config owner.yaml; "
        "studtable link add-reader floor --password-file floor.password --config owner.yaml"
    )

    assert f"enable --now {FLOOR}" in layers.install(machine, f"--floor {layers.SAME_PACKAGES}")
    machine.sh(f"install -g {FLOOR} -m 640 /root/floor.* /etc/studtable/")
    machine.sh(f"systemctl enable --now {FLOOR}")

    restarts = f"systemctl show --value -p NRestarts {FLOOR}"
    machine.until(f"(: </dev/tcp/127.0.0.1/8090) 2>/dev/null || [ $({restarts}) != 0 ]")
    assert machine.sh(restarts) == "0", machine.sh(f"journalctl -u {FLOOR}")
    assert machine.http("GET /api/tables", port=8090, token=TOKEN) == []
    assert "error" in machine.http("GET /api/tables", port=8090)
    process = machine.sh(f"systemctl show --value -p MainPID {FLOOR}")
    assert machine.sh(f"stat -c %U /proc/{process}") == FLOOR

    exports = machine.sh(rf"grep -zoP '^TMPDIR=\K.*' /proc/{process}/environ | tr -d '\0'")
    assert machine.sh(f"stat -fc %T /proc/{process}/root{exports}") != "tmpfs"
    machine.sh("systemd-tmpfiles --create --prefix /etc/studtable")  # as at every boot
    machine.sh(f"sudo -u {FLOOR} cat /etc/studtable/floor.yaml")
    for command in (f"cat {CONFIG}", "ls /etc/studtable", "ls /var/lib/studtable"):
        assert "Permission denied" in machine.attempt(f"sudo -u {FLOOR} {command}")[1]
