import re

import pytest

from controller.devices.shoe import port
from controller.devices.shoe.adapters import find_adapters, udev_rule
from controller.errors import StudtableError
from tests.devices.shoe.cable import shoe_settings
from tests.devices.shoe.udev import plug_in, serial

KEYBOARD = {"SUBSYSTEM": "input", "ID_INPUT_KEYBOARD": "1", "DEVNAME": "/dev/input/event2"}
ONE_SOCKET = {"ID_PATH": "platform-usb-0:1.1:1.0"}


def matches(rule, device):
    """The rule's tests, as udev applies them."""
    number = re.search(r"-port(\d)", device.get("DEVLINKS", ""))
    facts = {f"ENV{{{key}}}": value for key, value in device.items()} | {
        "SUBSYSTEM": device["SUBSYSTEM"],
        "KERNEL": re.sub(r"\d+", "*", device["DEVNAME"].rpartition("/")[2]),
        "ATTRS{port_number}": number and number[1],
    }
    return all(facts.get(key) == value for key, value in re.findall(r'(\S+)=="(.*?)"', rule))


@pytest.mark.parametrize(
    "devices",
    [
        [serial(0, "A10KZP45"), serial(1, "B77QQ012")],
        [serial(0, ""), serial(1, "")],
        [serial(0, "A50285BI"), serial(1, "A50285BI")],
        [serial(0, "A10KZP45"), serial(1, "A10KZP45", ID_USB_INTERFACE_NUM="01")],
        [serial(n, "A10KZP45", DEVLINKS=f"/dev/serial/a-port{n}", **ONE_SOCKET) for n in (0, 1)],
        [serial(0, "S1234567", **KEYBOARD), serial(1, "", **KEYBOARD), serial(2, "S1234567")],
    ],
    ids=["numbered", "unnumbered", "clones", "two interfaces", "two ports", "keyboards"],
)
def test_each_rule_matches_its_own_device_and_no_other(tmp_path, monkeypatch, devices):
    plug_in(tmp_path, monkeypatch, *devices)
    found = find_adapters()
    for adapter, device in zip(found, devices, strict=True):
        assert [each for each in devices if matches(udev_rule(adapter, found), each)] == [device]


@pytest.mark.parametrize(("number", "follows"), [("A10KZP45", True), ("0001", False), ("", False)])
def test_a_rule_follows_an_adapter_to_another_socket_only_by_a_number_of_its_own(
    tmp_path, monkeypatch, number, follows
):
    plug_in(tmp_path, monkeypatch, serial(0, number))
    found = find_adapters()
    assert matches(udev_rule(found[0], found), serial(3, number)) == follows


def test_a_name_that_udev_gave_to_two_devices_is_not_opened(tmp_path, monkeypatch):
    monkeypatch.setattr(port, "UDEV_CLAIMS", tmp_path)
    (tmp_path / "shoe").mkdir()
    for entry, complaint in (("c188:0", "is not there"), ("c188:1", "names several devices")):
        (tmp_path / "shoe" / entry).touch()
        with pytest.raises(StudtableError, match=complaint):
            port.open_or_explain(shoe_settings(port=str(tmp_path / "dev" / "shoe")))
