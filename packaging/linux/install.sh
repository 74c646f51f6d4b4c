#!/bin/sh
# Installs Oddsmith with its menu entry, oddsmith: links and the .oddsmith type.
# It goes to ~/.local, to /usr/local for root, or to PREFIX. Saved questions and settings are never touched.
set -eu
umask 022

here=$(dirname "$(readlink -f "$0")")
if [ -f "$here/installed-prefix" ]; then
    usual=$(cat "$here/installed-prefix")
elif [ "$(id -u)" = 0 ]; then
    usual=/usr/local
else
    usual=$HOME/.local
fi
prefix=$(realpath -ms "${PREFIX:-$usual}")
share=$prefix/share
[ "$prefix" != "$HOME/.local" ] || share=${XDG_DATA_HOME:-$share}

program=$prefix/lib/oddsmith
launcher=$prefix/bin/oddsmith
entry=$share/applications/oddsmith.desktop
type=$share/mime/packages/oddsmith.xml
drawing=$share/icons/hicolor/scalable/apps/oddsmith.svg
picture=$share/icons/hicolor/256x256/apps/oddsmith.png

if_present() {
    if command -v "$1" >/dev/null; then "$@"; fi
}

refresh_desktop() {
    [ ! -d "$share/mime/packages" ] || if_present update-mime-database "$share/mime"
    [ ! -d "$share/applications" ] || if_present update-desktop-database -q "$share/applications"
    [ ! -d "$share/icons/hicolor" ] || touch "$share/icons/hicolor"
}

install_all() {
    # Copied beside the old version first, so that a full disk leaves that one working.
    rm -rf "$program.new"
    mkdir -p "$prefix/lib" "$prefix/bin"
    cp -RP "$here" "$program.new"
    chmod -R u+w "$program.new"
    printf '%s\n' "$prefix" >"$program.new/installed-prefix"
    rm -rf "$program"
    mv "$program.new" "$program"

    ln -sf "$program/oddsmith" "$launcher"
    install -Dm644 "$program/share/oddsmith.xml" "$type"
    install -Dm644 "$program/share/oddsmith.svg" "$drawing"
    install -Dm644 "$program/share/oddsmith.png" "$picture"
    mkdir -p "$share/applications"
    {
        grep -v '^Exec=' "$program/share/oddsmith.desktop"
        printf 'Exec=%s %%u\n' "$(exec_word "$program/oddsmith")"
    } >"$entry"
    refresh_desktop
    echo "Oddsmith is installed. Open it from the menu, or run $launcher"
    echo "To remove it: $program/install.sh --uninstall"
}

# A desktop entry escapes twice. A plain path stays bare, since xdg-open does not understand quotes.
exec_word() {
    case $1 in
    *[!A-Za-z0-9/._-]*) printf '"%s"' "$(printf %s "$1" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')" ;;
    *) printf %s "$1" ;;
    esac
}

uninstall_all() {
    if [ ! -f "$program/installed-prefix" ]; then
        echo "Oddsmith is not installed in $prefix." >&2
        exit 1
    fi
    [ "$(readlink "$launcher")" != "$program/oddsmith" ] || rm "$launcher"
    rm -f "$entry" "$type" "$drawing" "$picture"
    rm -rf "$program"
    refresh_desktop
    echo "Oddsmith is removed. Your saved questions and settings are kept."
}

case ${1:-} in
"")
    if [ -e "$program" ] && [ ! -f "$program/installed-prefix" ] && [ "$here" != "$program" ]; then
        echo "$program is in the way, and this script did not put it there. Move it, or choose another PREFIX." >&2
        exit 1
    fi
    install_all
    ;;
--uninstall) uninstall_all ;;
*)
    echo "Usage: [PREFIX=FOLDER] $0 [--uninstall]" >&2
    exit 2
    ;;
esac
