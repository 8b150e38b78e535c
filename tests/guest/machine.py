"""One virtual machine, with no network: its power, its shell and its USB sockets."""

import json
import shlex
import shutil
import socket
import subprocess
import threading
import time
from pathlib import Path

from controller.settings.load import load_settings
from tests.build_cache import run
from tests.guest import debian
from tests.guest.header import Header

PATIENCE_S = 600
INSTALL_PATIENCE_S = 3600
ADAPTERS = {"shoe": "SHOE0001", "other": "OTHER001"}
IDLE_UNITS = """
    modprobe@.service systemd-binfmt.service apt-daily.timer apt-daily-upgrade.timer
    e2scrub_reap.service serial-getty@ttyS0.service systemd-udev-load-credentials.service
    dev-hugepages.mount dev-mqueue.mount sys-kernel-debug.mount sys-kernel-tracing.mount
    sys-kernel-config.mount sys-fs-fuse-connections.mount systemd-random-seed.service
""".split()  # noqa: SIM905
KERNEL_OPTIONS = (
    "root=/dev/vda rw console=ttyS0 quiet "
    "video=Virtual-2:e "
    # These only save time under emulation.
    "mitigations=off norandmaps cryptomgr.notests lsm=capability init_on_alloc=0 rodata=off "
    "noapictimer no_timer_check tsc=reliable noreplace-smp systemd.condition_needs_update=no "
    "modprobe.blacklist=ata_piix,ata_generic,floppy,psmouse,pcspkr,i2c_piix4,serio_raw,"
    "sha1_ssse3,sha256_ssse3,sha512_ssse3,qemu_fw_cfg "
    f"{' '.join(f'systemd.mask={unit}' for unit in IDLE_UNITS)} "
    # No board and no graphics processor are there to be recognised.
    "systemd.setenv=RPI_LGPIO_REVISION=c03114 systemd.setenv=WLR_RENDERER=pixman"
)


class PowerLostError(Exception):
    """The guest is no longer running."""


def wait_until(condition, describe, patience_s=PATIENCE_S):
    give_up_s = time.monotonic() + patience_s
    while not (result := condition()):
        assert time.monotonic() < give_up_s, f"gave up waiting for {describe()}"
        time.sleep(0.02)
    return result


class Machine:
    """Its disk lies in `folder`, and holds only what differs from the disk in `base`."""

    def __init__(self, base: Path, folder: Path):
        self.folder = folder
        self.share = folder / "share"
        self.header = Header(load_settings().wiring)
        self.devices = [adapter("shoe")]
        """What is plugged in at the next boot."""
        self.clock_starts = "utc"
        self._debian = debian.root()
        self._qemu = None
        shutil.copytree(debian.INSIDE, self.share)
        shutil.copy(debian.kernel_module(), self.share)
        run("qemu-img", "create", "-fqcow2", "-Fqcow2", f"-b{base}/disk.qcow2", self._disk)

    @property
    def _disk(self):
        return self.folder / "disk.qcow2"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def boot(self, own_clock=True):
        """Its own clock counts its instructions: slower, but a busy host trips no timer."""
        pairs = {name: socket.socketpair() for name in ("qmp", "shell", "header", *ADAPTERS)}
        self.sockets = {name: ours for name, (ours, _) in pairs.items()}
        descriptors = {name: theirs.fileno() for name, (_, theirs) in pairs.items()}
        command = self._command(descriptors) + (["-icount", "shift=0"] if own_clock else [])
        self._qemu = subprocess.Popen(command, pass_fds=descriptors.values())
        for _, theirs in pairs.values():
            theirs.close()
        self._serving = threading.Thread(target=self._serve_header, daemon=True)
        self._serving.start()
        self.sockets["qmp"].settimeout(PATIENCE_S)
        self._qmp = self.sockets["qmp"].makefile("rb")
        self._heard = b""
        self.monitor("qmp_capabilities")
        self.finish()

    def _serve_header(self):
        try:
            self.header.serve(self.sockets["header"])
        finally:
            self.cut_power()  # or the guest would wait for ever for an answer

    def _command(self, descriptors):
        options = [
            f"-accel tcg -rtc clock=vm,base={self.clock_starts}",
            "-cpu Nehalem -smp 1 -m 2G",  # lgpio's wheel needs more than QEMU's default processor
            "-bios qboot.rom",  # the usual BIOS spends seconds waiting for devices
            "-nodefaults -nic none -display none -no-reboot",
            *(f"-chardev socket,id={name},fd={number}" for name, number in descriptors.items()),
            "-mon qmp,mode=control -serial file:console.log",
            "-serial chardev:header",
            "-device virtio-serial -device virtserialport,chardev=shell,name=shell",
            "-drive file=disk.qcow2,if=virtio,cache=writeback",  # passes each flush on to the host
            "-virtfs local,path=share,mount_tag=share,security_model=none,readonly=on",
            "-device virtio-rng -device qemu-xhci",
        ]
        return [
            *("setpriv", "--pdeathsig", "KILL", "env", "-C", self.folder),
            *("qemu-system-x86_64", *" ".join(options).split()),
            *(word for device in self.devices for word in ("-device", json.dumps(device))),
            *("-kernel", self._debian / "kernel", "-initrd", self._debian / "initrd"),
            *("-append", KERNEL_OPTIONS),
        ]

    def cut_power(self):
        """Lose all that is in the guest's memory. Any thread may call this."""
        self._qemu.kill()

    def check_power(self):
        if self._qemu.poll() is not None:
            raise PowerLostError

    def kill(self):
        if self._qemu:
            self.cut_power()
            self._qemu.wait()
            self._serving.join()
            self._qemu = None
            self._qmp.close()
            for each in self.sockets.values():
                each.close()

    def shut_down(self):
        self.start("systemctl poweroff")
        self._qemu.wait(PATIENCE_S)
        self.kill()

    def monitor(self, command, **arguments):
        self.sockets["qmp"].sendall(
            json.dumps({"execute": command, "arguments": arguments}).encode()
        )
        while "return" not in (answer := json.loads(self._qmp.readline())):
            assert "error" not in answer, answer
        return answer["return"]

    def sh(self, command, patience_s=PATIENCE_S) -> str:
        """Run a command as root, and give what it printed. It must succeed."""
        self.start(command)
        status, output = self.finish(patience_s)
        assert status == 0, f"`{command}` exited {status}:\n{output}"
        return output.strip()

    def attempt(self, command) -> tuple[int, str]:
        self.start(command)
        return self.finish()

    def until(self, command):
        """Wait for a command to succeed."""
        self.sh(f"until {command}; do sleep 1; done")

    def write(self, path, text):
        self.sh(f"mkdir -p {Path(path).parent}; printf %s {shlex.quote(text)} >{path}")

    def http(self, line, body="", port=8080, token=""):
        """Ask a server on the guest's loopback, and give its JSON."""
        return json.loads(self.fetch(line, body, port, token).partition("\r\n\r\n")[2])

    def fetch(self, line, body="", port=8080, token="", through="cat") -> str:
        headers = ["Host: localhost", "Content-Type: application/json"]
        headers += [
            f"Content-Length: {len(body)}",
            *[f"Authorization: Bearer {token}"] * bool(token),
        ]
        request = shlex.quote("\r\n".join([f"{line} HTTP/1.0", *headers, "", body]))
        connect = f"exec 3<>/dev/tcp/127.0.0.1/{port}"
        return self.sh(f"{connect}; printf %s {request} >&3; {through} <&3")

    def start(self, command):
        self.type(f"{command}\0")

    def type(self, text):
        self.sockets["shell"].sendall(text.encode())

    def hear(self, *ends: str, patience_s=PATIENCE_S) -> str:
        """What the running command prints, as far as the first of these."""
        self.sockets["shell"].settimeout(patience_s)
        marks = [end.encode() for end in ends]
        while not (cuts := [self._heard.find(m) + len(m) for m in marks if m in self._heard]):
            try:
                more = self.sockets["shell"].recv(65536)
            except TimeoutError:
                raise AssertionError(f"the guest fell silent after {self._heard[-2000:]}") from None
            if not more:
                raise PowerLostError(f"see {self.folder}/console.log")
            self._heard += more
        text, self._heard = self._heard[: min(cuts)], self._heard[min(cuts) :]
        return text.decode(errors="replace")

    def finish(self, patience_s=PATIENCE_S) -> tuple[int, str]:
        output = self.hear("\0", patience_s=patience_s)[:-1]
        return int(self.hear("\0")[:-1]), output


def adapter(name):
    """An FTDI USB serial adapter, whose far end is the machine's socket of that name."""
    return {"driver": "usb-serial", "id": name, "chardev": name, "serial": ADAPTERS[name]}
