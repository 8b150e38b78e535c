#!/bin/sh
# Gives Debian what Raspberry Pi OS has and the table needs, then lets the host in.
set -e
for group in gpio i2c spi; do
    grep -q "^$group:" /etc/group || groupadd --system "$group"
done
mkdir -p /run/udev/rules.d
cat >/run/udev/rules.d/99-pi.rules <<'END'
SUBSYSTEM=="gpio", GROUP="gpio", MODE="0660"
SUBSYSTEM=="i2c-dev", GROUP="i2c", MODE="0660"
SUBSYSTEM=="spidev", GROUP="spi", MODE="0660"
END
udevadm control --reload
modprobe -a i2c-dev spidev virtio_console
insmod /mnt/share/pi_header.ko
udevadm settle
systemd-run --no-block --unit=guest-shell /bin/bash /mnt/share/shell.sh
