#!/bin/sh
# Puts Skerryglass in this user's applications menu. Run it from the unpacked Linux archive.
set -eu
here=$(dirname "$0")
share=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/bin/Skerryglass
icon=$share/icons/skerryglass.png

install -D -m 755 "$here/Skerryglass" "$program"
install -D -m 644 "$here/skerryglass.png" "$icon"
mkdir -p "$share/applications"
# Whole paths, because a desktop's PATH often lacks ~/.local/bin.
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/Skerryglass.desktop"
    printf 'Exec="%s" %%f\nIcon=%s\n' "$program" "$icon"
} >"$share/applications/Skerryglass.desktop"
echo "Skerryglass is now in your applications menu."
