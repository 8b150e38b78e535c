"""USB devices as `udevadm info --export-db` lists them, and a stand-in for that command."""

import os


def serial(number, serial_number, **changes):
    return {
        "DEVPATH": f"/devices/platform/usb1/1-1/1-1.{number}/1-1.{number}:1.0/tty/ttyUSB{number}",
        "DEVNAME": f"/dev/ttyUSB{number}",
        "SUBSYSTEM": "tty",
        "ID_SERIAL": f"Maker_Adapter_{serial_number}",
        "ID_SERIAL_SHORT": serial_number,
        "ID_USB_INTERFACE_NUM": "00",
        "ID_PATH": f"platform-usb-0:1.{number}:1.0",
    } | changes


def stand_in(folder, monkeypatch, program, output):
    (folder / f"{program}.out").write_text(output)
    (folder / program).write_text('#!/bin/sh\ncat "$0.out"\n')
    (folder / program).chmod(0o755)
    monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)


def plug_in(folder, monkeypatch, *devices):
    hub = {"DEVPATH": "/devices/platform/usb1", "DEVNAME": "/dev/bus/usb/1/1", "SUBSYSTEM": "usb"}
    uart = {"DEVPATH": "/devices/platform/tty/ttyS0", "DEVNAME": "/dev/ttyS0", "SUBSYSTEM": "tty"}
    entries = (
        f"P: {device['DEVPATH']}\n" + "".join(f"E: {k}={v}\n" for k, v in device.items())
        for device in (hub, uart, *devices)
    )
    stand_in(folder, monkeypatch, "udevadm", "\n".join(entries))
