#!/usr/bin/env bash
# Runs a command beside a real gnome-keyring that has a session bus and a home of its own.
set -euo pipefail

if [[ -z ${SKILLWRIGHT_TEST_KEYRING:-} ]]; then
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    env -u DISPLAY -u WAYLAND_DISPLAY -u XDG_CONFIG_HOME -u XDG_DATA_HOME -u GNOME_KEYRING_CONTROL \
        HOME="$scratch" XDG_RUNTIME_DIR="$scratch" SKILLWRIGHT_TEST_KEYRING=1 \
        dbus-run-session -- "$0" "$@"
    exit
fi

gnome-keyring-daemon --foreground --unlock --components=secrets < <(printf test) >/dev/null &
trap 'kill $!' EXIT
for _ in {1..200}; do
    if [[ $(dbus-send --session --print-reply --dest=org.freedesktop.DBus / \
        org.freedesktop.DBus.NameHasOwner string:org.freedesktop.secrets) == *true ]]; then
        "$@"
        exit
    fi
    sleep 0.1
done
# Going on would make the bus start another daemon, whose keyring is locked.
echo "gnome-keyring did not start." >&2
exit 1
