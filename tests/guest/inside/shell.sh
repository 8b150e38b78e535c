#!/bin/bash
# Runs each command that the host sends. A NUL ends a command, its output and its exit status.
exec <>/dev/virtio-ports/shell >&0 2>&0
printf '\0%d\0' 0
while IFS= read -rd '' command; do
    (eval "set -e; $command")
    printf '\0%d\0' $?
done
