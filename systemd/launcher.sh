#!/bin/sh
# Installed as `studtable`. Resolving the links first keeps a running table on the release that it
# started with during an upgrade, and lets a staged tree work wherever it is mounted.
release=$(dirname "$(readlink -f "$0")")
exec "$release/venv/bin/python" "$release/venv/bin/studtable" "$@"
