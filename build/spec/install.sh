#!/bin/sh
# Puts Splendor in this user's applications menu. Run it from the unpacked Linux archive.
set -eu
here=$(dirname "$0")
share=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/bin/Splendor
icon=$share/icons/splendor.png

install -D -m 755 "$here/Splendor" "$program"
install -D -m 644 "$here/splendor.png" "$icon"
mkdir -p "$share/applications"
# Whole paths, because a desktop's PATH often lacks ~/.local/bin.
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/splendor.desktop"
    printf 'Exec="%s" %%f\nIcon=%s\n' "$program" "$icon"
} >"$share/applications/splendor.desktop"
echo "Splendor is now in your applications menu."
