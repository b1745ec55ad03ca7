#!/bin/sh
# Runs a command in a network namespace that has only loopback, so no CLI under test can reach a real service.
# Where the system has no such namespaces, the mock API addresses and made-up keys are the only guard.
set -eu
[ "$(id -u)" = 0 ] && flags=--net || flags='--net --map-root-user'
if unshare $flags ip link set lo up 2>/dev/null; then
  exec unshare $flags sh -c 'ip link set lo up && exec "$@"' offline "$@"
fi
echo 'No network namespace is available here: running with the network on.' >&2
exec "$@"
