#!/bin/bash
# Install or upgrade studtable as a systemd service. See docs/install.md.
set -euo pipefail
umask 022

usage() {
    cat <<'END'
Usage: sudo systemd/install.sh [OPTIONS]

Install studtable from this checkout, or upgrade it. Config and records are kept.
Any plug-ins that /etc/studtable/plugins.txt lists, as pip's requirements, are installed too.

  --dry-run       Print every step and change nothing.
  --floor         Also install the service that shows every table on a server.
  --gpio LIBRARY  rpi-lgpio, rpi-gpio or none. The default is the installed release's choice,
                  or else rpi-lgpio on a Raspberry Pi.
  --kiosk         Also show the player display full screen on this machine.
  --python PATH   Python 3.11 to 3.13. The default is the system's.
  --root FOLDER   Stage the files under FOLDER, touching no user, package or service.
END
}

fail() {
    printf 'Error: %s\n' "$*" >&2
    exit 2
}

# Every change goes through here, so that a dry run cannot differ from a real one.
run() {
    printf '+%s\n' "$(printf ' %q' "$@")"
    "$dry_run" || "$@"
}

read_options() {
    dry_run=false floor=false kiosk=false gpio='' root='' python=/usr/bin/python3
    while (($#)); do
        case $1 in
            --dry-run) dry_run=true ;;
            --floor) floor=true ;;
            --kiosk) kiosk=true ;;
            --gpio | --python | --root)
                [[ -n ${2-} && $2 != --* ]] || fail "$1 needs a value. See --help."
                printf -v "${1#--}" %s "$2"
                shift
                ;;
            --gpio=* | --python=* | --root=*)
                set -- "${1%%=*}" "${1#*=}" "${@:2}"
                continue
                ;;
            -h | --help) usage && exit ;;
            *) fail "There is no option $1. See --help." ;;
        esac
        shift
    done
    [[ -z $root ]] || root=$(realpath -m -- "$root")
    root=${root%/}
}

check_machine() {
    [[ -f $checkout/constraints.txt && -f $checkout/pyproject.toml ]] ||
        fail "$checkout is not a whole checkout of studtable. Run the installer from inside one."
    [[ ! -e $root || -d $root ]] || fail "$root is not a folder. Give --root a folder."
    if [[ -z $root ]] && ! "$dry_run"; then
        ((EUID == 0)) || fail "Installing needs root. Use sudo, or try --dry-run."
        [[ -d /run/systemd/system ]] || fail "systemd is not running here. Stage with --root."
    fi
    # A 32-bit Pi OS often has a 64-bit kernel, so uname cannot tell.
    [[ $(getconf LONG_BIT) == 64 ]] ||
        fail "This is a 32-bit OS. Install the 64-bit Raspberry Pi OS, and run this again."
    python_version=$("$python" -c 'import sys; print("%d.%d" % sys.version_info[:2])') ||
        fail "$python does not run. Name Python 3.11 to 3.13 with --python."
    [[ $python_version == 3.1[123] ]] ||
        fail "$python is Python $python_version. Name Python 3.11 to 3.13 with --python."
}

read_machine() {
    local model_file=$root/proc/device-tree/model
    model=''
    [[ ! -r $model_file ]] || model=$(tr -d '\0' <"$model_file")
    enable_kiosk=$kiosk # one that was disabled by hand stays so
    [[ ! -e $root/etc/systemd/system/studtable-kiosk.service ]] || kiosk=true
    [[ ! -e $root/etc/systemd/system/studtable-floor.service ]] || floor=true
}

is_pi_5() {
    [[ $model == *@(Pi|Module)' 5'* ]]
}

choose_gpio() {
    [[ -n $gpio || ! -r $home/current/gpio ]] || gpio=$(<"$home/current/gpio")
    [[ -n $gpio || $model != 'Raspberry Pi'* ]] || gpio=rpi-lgpio
    case ${gpio:=none} in
        rpi-lgpio) ;;
        rpi-gpio)
            ! is_pi_5 || fail "RPi.GPIO cannot drive a $model. Use --gpio rpi-lgpio."
            ;;
        none) echo "No GPIO library will be installed, so no live table can run. See --gpio." ;;
        *) fail "--gpio takes rpi-lgpio, rpi-gpio or none, not $gpio." ;;
    esac
    # lgpio has no wheel for Python 3.13, so there the system's package must show through.
    system_lgpio=false
    [[ $gpio != rpi-lgpio || $python_version != 3.13 ]] || system_lgpio=true
}

install_system_packages() {
    local package wanted=(python3-venv) missing=()
    [[ $gpio == none ]] || wanted+=(gcc python3-dev) # spidev is built from source
    ! "$system_lgpio" || wanted+=(python3-lgpio)
    ! "$kiosk" || wanted+=(sway chromium polkitd libpam-systemd)
    if [[ -n $root ]] || ! command -v apt-get >/dev/null; then
        echo "The table's system needs these packages: ${wanted[*]}"
        return
    fi
    for package in "${wanted[@]}"; do
        [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>&1) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    { run apt-get update && run apt-get install --yes "${missing[@]}"; } ||
        fail "Could not install ${missing[*]}. Check the network, and run this again."
}

# The new release is built beside the one in use, which a failure leaves untouched.
build_release() {
    local extras=link,printer venv_options=() plugins=()
    [[ $gpio == none ]] || extras+=,$gpio
    # Each release has a new environment, which would otherwise lose the shoe's plug-in.
    [[ ! -e $plugin_list ]] || plugins=(--requirement "$plugin_list")
    release=$home/releases/$(date -u +%Y%m%dT%H%M%SZ)-$$
    "$dry_run" || trap 'rm -rf -- "$release"' EXIT
    run install -D -m 644 "$checkout/constraints.txt" "$release/constraints.txt" ||
        fail "Could not write $release. Check its permissions and the free space."
    if "$system_lgpio"; then
        run "$python" -c 'import importlib.util as u, sys; sys.exit(not u.find_spec("lgpio"))' ||
            fail "$python has no lgpio. Install python3-lgpio, and use the system's Python."
        venv_options=(--system-site-packages)
        run sed -i '/^lgpio==/d' "$release/constraints.txt"
    fi
    run "$python" -m venv "${venv_options[@]}" "$release/venv" ||
        fail "Could not make a virtual environment. Install python3-venv, and check the free space."
    # Unlike --constraint, these also pin the build tools: the first in older pips, the second in newer.
    local pins=file://${release// /%20}/constraints.txt
    run env PIP_CONSTRAINT="$pins" PIP_BUILD_CONSTRAINT="$pins" "$release/venv/bin/python" \
        -m pip install --quiet --disable-pip-version-check "${checkout}[$extras]" "${plugins[@]}" ||
        fail "pip failed, and the table is as it was. Mend what pip reports, and run this again."
    run install -m 755 "$here/launcher.sh" "$release/studtable"
    run cp -R "$checkout/docs" "$release/docs"
    [[ $gpio == none ]] || run tee "$release/gpio" <<<"$gpio"
}

# A floor's server has a config too, as has a Pi that nobody has begun to set up.
is_a_table() {
    [[ ! -e $root/var/lib/studtable/journal.db ]] || return 0
    [[ ! -L $root/etc/systemd/system/multi-user.target.wants/studtable.service ]] || return 0
    ! "$floor" && ! cmp -s "$here/config.yaml" "$config"
}

check_config() {
    local rules=()
    [[ -e $config ]] || return 0
    ! is_a_table || rules=(--live)
    run "$release/studtable" check-config "${rules[@]}" --config "$config" ||
        fail "The new release refuses $config, so the table is as it was. Mend it, and try again."
}

install_once() {
    if [[ -e $2 || -L $2 ]]; then
        echo "Keeping $2"
    else
        run install -D -m 644 "$1" "$2"
    fi
}

install_files() {
    local unit units=(studtable.service studtable-backup.service studtable-backup.timer)
    if "$kiosk"; then
        units+=(studtable-kiosk.service)
        run install -m 644 "$here/kiosk.py" "$home/kiosk.py"
        run install -D -m 644 "$here/kiosk-sysusers.conf" "$root/etc/sysusers.d/studtable-kiosk.conf"
    fi
    if "$floor"; then
        units+=(studtable-floor.service)
        run install -D -m 644 "$here/floor-sysusers.conf" "$root/etc/sysusers.d/studtable-floor.conf"
        run install -D -m 644 "$here/floor-tmpfiles.conf" "$root/etc/tmpfiles.d/studtable-floor.conf"
    fi
    for unit in "${units[@]}"; do
        run install -D -m 644 "$here/$unit" "$root/etc/systemd/system/$unit"
    done
    run install -D -m 644 "$here/sysusers.conf" "$root/etc/sysusers.d/studtable.conf"
    run install -D -m 644 "$here/tmpfiles.conf" "$root/etc/tmpfiles.d/studtable.conf"
    run install -D -m 644 -t "$root/etc/udev/rules.d" "$here/59-studtable-scanner.rules"
    install_once "$here/config.yaml" "$config"
    install_once "$here/70-studtable-shoe.rules" "$root/etc/udev/rules.d/70-studtable-shoe.rules"
    run install -d -m 700 "$root/var/lib/studtable" "$root/var/backups/studtable"
}

# Adds the I2C speed and the clock's overlay. A choice that is already there is only remarked on.
configure_boot() {
    local file=$root/boot/firmware/config.txt settings speed clock missing=()
    [[ $model == 'Raspberry Pi'* ]] || return 0
    if [[ ! -f $file ]]; then
        echo "Warning: there is no $file. Set the I2C speed and the clock as docs/install.md says."
        return
    fi
    settings=$(sed 's/#.*//; s/[[:space:]]//g' "$file")
    speed=$(sed -nE 's/^dtparam=(.*,)?i2c(_arm|1)?_baudrate=([0-9]+).*/\3/p' <<<"$settings")
    case ${speed##*$'\n'} in
        '') missing+=(dtparam=i2c_arm_baudrate=100000) ;;
        100000) ;;
        *) echo "Warning: $file sets I2C to ${speed##*$'\n'} Hz. The table needs 100000." ;;
    esac
    if ! is_pi_5; then # which has a clock of its own
        clock=$(grep '^dtoverlay=i2c-rtc' <<<"$settings" || true)
        case $clock in
            '') missing+=('dtoverlay=i2c-rtc,ds3231') ;;
            *ds3231*) ;;
            *) echo "Warning: $file has $clock. A DS3231 needs dtoverlay=i2c-rtc,ds3231." ;;
        esac
    fi
    ((${#missing[@]})) || return 0
    run tee -a "$file" <<<"$(printf '\n%s' '[all]' '# For studtable' "${missing[@]}")"
    run sync "$file"
    echo "Reboot for these to take effect: ${missing[*]}"
}

# One rename makes the switch, so a power cut leaves the old release or the new one.
switch_release() {
    local old previous
    previous=$(readlink "$home/current" || true)
    run sync --file-system "$release"
    run ln -sfn "releases/${release##*/}" "$home/next"
    trap - EXIT
    run mv -T "$home/next" "$home/current"
    run mkdir -p "$root/usr/local/bin"
    run ln -sfn ../../../opt/studtable/current/studtable "$root/usr/local/bin/studtable"
    for old in "$home"/releases/*; do
        [[ ! -d $old || $old == "$release" || ${old##*/} == "${previous##*/}" ]] ||
            run rm -rf -- "$old"
    done
}

tell_the_system() {
    run systemd-sysusers /etc/sysusers.d/studtable*.conf
    run systemd-tmpfiles --create /etc/tmpfiles.d/studtable.conf
    ! "$floor" || run systemd-tmpfiles --create /etc/tmpfiles.d/studtable-floor.conf
    run udevadm control --reload
    run udevadm trigger --subsystem-match=tty --subsystem-match=input
    run systemctl daemon-reload
    ! "$enable_kiosk" || run systemctl enable studtable-kiosk.service
    run systemctl try-restart studtable.service ||
        fail "The table did not start again. See: journalctl -u studtable"
    ! "$kiosk" || run systemctl try-restart --no-block studtable-kiosk.service
    ! "$floor" || run systemctl try-restart studtable-floor.service
}

say_what_is_next() {
    if "$dry_run"; then
        echo "That was a dry run: nothing has changed."
    elif [[ -n $root ]]; then
        echo "Staged under $root. Its user is made when that system boots."
    elif "$floor" && ! systemctl is-enabled --quiet studtable-floor.service; then
        echo "Installed. Write /etc/studtable/floor.yaml as docs/floor.md says, and then run:"
        echo "  sudo systemctl enable --now studtable-floor"
    elif "$floor" || systemctl is-enabled --quiet studtable.service; then
        echo "Upgraded. Check it with: systemctl status 'studtable*'"
    else
        # The first start opens the jackpot meter, so it waits until the config is right.
        echo "Installed, and not yet started. Go on with $home/current/docs/commissioning.md"
    fi
}

read_options "$@"
here=$(dirname "$(realpath "$0")")
checkout=$(dirname "$here")
home=$root/opt/studtable
config=$root/etc/studtable/config.yaml
plugin_list=$root/etc/studtable/plugins.txt

check_machine
read_machine
choose_gpio
install_system_packages
build_release
check_config
install_files
configure_boot
switch_release
[[ -n $root ]] || tell_the_system
say_what_is_next
