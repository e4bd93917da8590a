#!/bin/sh
# Adds Runout to the applications menu of the current user.
set -eu
cd "$(dirname "$0")"
data="${XDG_DATA_HOME:-$HOME/.local/share}"
install -Dv -m 755 runout "$HOME/.local/bin/runout"
install -Dv -m 644 runout.desktop "$data/applications/runout.desktop"
install -Dv -m 644 runout.svg "$data/icons/hicolor/scalable/apps/runout.svg"
command -v runout >/dev/null || echo "Put ~/.local/bin on PATH; on most systems, log in again."
