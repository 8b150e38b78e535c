#!/bin/sh
# Python, except that a new virtual environment starts as a copy of the installed release's.
[ "$2" = venv ] || exec /usr/bin/python3 "$@"
for target; do :; done
cp -al /opt/studtable/current/venv "$target"
