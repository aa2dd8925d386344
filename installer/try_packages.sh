#!/usr/bin/env bash
# Usage: installer/try_packages.sh PACKAGES_DIR WORK_DIR [TRIAL…]
# Tries the packages outside the checkout. The trials are files, deb, portable, unity, windows and clone; by default
# all. deb and portable need root, and keep a bare Debian 12 in WORK_DIR, of which each gets a fresh copy.
set -euo pipefail

checkout=$(dirname "$(readlink -f "$0")")/..
packages=$(realpath "$1")
mkdir -p "$2"
kept=$(realpath "$2")
shift 2
work=$(mktemp --directory "$kept/trial.XXXXXX")
trap 'rm -rf --one-file-system "$work"' EXIT
trap 'echo "try_packages: failed in line $LINENO: $BASH_COMMAND" >&2' ERR
set -o errtrace
readonly try_programs=$checkout/tests/installer/try_programs.sh

# What docs/installing.md says that the portable archive leaves to a desktop, and a font.
readonly desktop_packages=(
    libssl3 libx11-6 libx11-xcb1 libxcb1 libice6 libsm6 libfontconfig1 libharfbuzz0b libdbus-1-3 libglib2.0-0
    xkb-data fonts-dejavu-core
)
readonly file_manager_packages=(libglib2.0-bin shared-mime-info desktop-file-utils)

fresh_root() {
    if ((EUID != 0)); then
        echo "try_packages: a fresh Debian needs root. Run this with sudo, or name other trials." >&2
        exit 1
    fi
    if [[ ! -d $kept/bookworm ]]; then
        debootstrap --variant=minbase bookworm "$work/bare" "${PLAYSCOPE_DEBIAN_MIRROR:-http://deb.debian.org/debian}" >/dev/null
        mv "$work/bare" "$kept/bookworm"
    fi
    root=$work/$1
    cp -a "$kept/bookworm" "$root"
    cp /etc/resolv.conf /etc/hosts "$root/etc/"
    echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/trial"
    cp "$try_programs" "$root/"
    # A command's mounts and processes end with it.
    # shellcheck disable=SC2016 # The inner shell expands them.
    enter=(unshare --mount --pid --fork "--mount-proc=$root/proc"
        sh -c 'mount --rbind /dev "$0/dev" && exec chroot "$0" env -i DISPLAY="${DISPLAY:-}" "$@"' "$root"
        PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive)
    inside useradd --create-home player
    inside apt-get update --quiet=2
}

inside() { "${enter[@]}" "$@"; }

apt_inside() {
    inside apt-get --quiet=2 --yes --no-install-recommends "$@" >"$work/apt.log" 2>&1 || { cat "$work/apt.log" >&2 && false; }
}

# The display is this machine's, so the root needs no X server, whose libraries would hide a missing one.
as_player() {
    # shellcheck disable=SC2016 # The inner shell expands them.
    xvfb-run --auto-servernum sh -c 'install -m 644 "$XAUTHORITY" "$0" && exec "$@"' "$root/tmp/Xauthority" \
        "${enter[@]}" XAUTHORITY=/tmp/Xauthority runuser -u player -- "$@"
}

try_files() {
    (cd "$packages" && sha256sum --check --quiet SHA256SUMS)
    lintian --fail-on error,warning --suppress-tags bogus-mail-host "$packages"/playscope_*.deb
    desktop-file-validate "$checkout"/installer/linux/*.desktop
    # No agent has its symbols, which would double it.
    tar --list --verbose --file "$packages"/com.playscope.editor-*.tgz | awk '$3 > 6000000 { print; exit 1 }'
    for archive in "$packages"/*.{tar.gz,tgz}; do
        tar --list --file "$archive" | grep -i 'third.party.notices\.md$' >/dev/null
    done
}

try_deb() {
    fresh_root deb
    cp "$packages"/playscope_*.deb "$root/playscope.deb"
    apt_inside install /playscope.deb
    as_player /try_programs.sh /usr/bin command demo workbench

    apt_inside install mono-mcs "${file_manager_packages[@]}"
    as_player /try_programs.sh /usr/bin demo file_manager editor

    apt_inside remove playscope
    inside dpkg --purge playscope 2>/dev/null
    if find "$root"/{etc,usr,var/lib/dpkg} -iname '*playscope*' | grep .; then false; fi
}

try_portable() {
    local place="/home/player/My Tools & 游戏"
    fresh_root portable
    mkdir "$root$place"
    tar --extract --file "$packages"/playscope-*-linux-x86_64.tar.gz --directory "$root$place" --strip-components 1
    apt_inside install "${desktop_packages[@]}"
    as_player /try_programs.sh "$place/bin" command demo workbench editor

    apt_inside install "${file_manager_packages[@]}"
    as_player "$place/add-to-desktop"
    as_player /try_programs.sh /home/player/.local/bin demo file_manager
}

try_unity() {
    mkdir "$work/unity"
    tar --extract --file "$packages"/playscope-*-linux-x86_64.tar.gz --directory "$work/unity" --strip-components 1
    rm -r "$work/unity/share/playscope/packages"
    PLAYSCOPE_TEST_TARBALLS="\"com.playscope.editor\": \"file:$(echo "$packages"/com.playscope.editor-*.tgz)\"" \
        "$try_programs" "$work/unity/bin" editor
    tar --extract --to-stdout --file "$packages"/com.playscope.player-*.tgz package/package.json | grep com.playscope.player
}

# try_under_wine FOLDER. Its agent must load into the IL2CPP double, which is no part of a package.
try_under_wine() {
    local game=$work/game launcher end=$((SECONDS + 120))
    rm -rf "$game"
    cp -r "$checkout/build/release/cross/windows/tests/double/game" "$game"
    playscope() { wine "$1/bin/playscope.exe" "${@:2}" </dev/null; }
    playscope "$1" status >/dev/null
    # Unlike Windows, Wine prefers its own winhttp.dll to the one in the game's folder.
    WINEDLLOVERRIDES="winhttp=n,b;$WINEDLLOVERRIDES" playscope "$1" launch -- "$(winepath --windows "$game/Game.exe")" >/dev/null &
    launcher=$!
    until playscope "$1" targets --json | grep '"state":"ready"' >/dev/null; do
        kill -0 $launcher
        ((SECONDS < end))
        sleep 1
    done
    playscope "$1" call hierarchy_search '{"query": "player"}' | grep '"path"' >/dev/null
    wine taskkill /f /im Game.exe >/dev/null
    wait $launcher || true
}

try_windows() {
    export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe=' LC_ALL=C.UTF-8
    unset DISPLAY WAYLAND_DISPLAY PLAYSCOPE_HOME
    trap 'wineserver --kill || true; rm -rf --one-file-system "$work"' EXIT
    wineboot --init 2>/dev/null

    unzip -q "$packages"/playscope-*-windows-x86_64.zip -d "$work/unpacked here"
    local unpacked=("$work/unpacked here"/*) installed="$WINEPREFIX/drive_c/My Programs/Playscope" long
    try_under_wine "${unpacked[0]}"
    wine "${unpacked[0]}/bin/playscope.exe" stop

    user_path() { wine reg query 'HKCU\Environment' /v Path | sed -n 's/\r//; s/.*REG_EXPAND_SZ *//p'; }
    set_user_path() { wine reg add 'HKCU\Environment' /v Path /t REG_EXPAND_SZ /d "$1" /f >/dev/null; }
    # NSIS takes the rest of the line as the folder, with no quotes.
    set_up() { wine "$packages"/playscope-*-setup.exe /S '/D=C:\My' 'Programs\Playscope'; }
    # It returns at once, and a copy of it does the work.
    uninstall() {
        wine "$installed/uninstall.exe" /S
        wineserver --wait
    }

    set_user_path '%USERPROFILE%\bin'
    set_up
    set_up
    [[ $(user_path) == '%USERPROFILE%\bin;C:\My Programs\Playscope\bin' ]]
    try_under_wine "$installed"
    echo mine >"$installed/bin/notes.txt"
    uninstall
    [[ $(cd "$installed" && echo * */*) == "bin bin/notes.txt" && $(user_path) == '%USERPROFILE%\bin' ]]
    if wine reg query 'HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Playscope' &>/dev/null; then false; fi

    long=$(printf 'C:\\folder%s;' {1..200})
    set_user_path "$long"
    set_up
    [[ $(user_path) == "$long" ]]
    uninstall
    [[ $(user_path) == "$long" ]]
}

try_clone() {
    git clone --quiet "file://$(realpath "$checkout")" "$work/clone"
    "$work/clone/dev" install "$work/a prefix" >/dev/null
    if find "$work/clone/build" -name '*_test' -type f | grep .; then false; fi
    rm -rf "$work/clone"
    [[ -f "$work/a prefix/lib/playscope/windows/playscope-agent.dll" ]]
    xvfb-run --auto-servernum "$try_programs" "$work/a prefix/bin" command demo workbench editor
}

(($# > 0)) || set -- files deb portable unity windows clone
for trial in "$@"; do
    echo "== $trial"
    "try_$trial"
done
echo "The packages passed: $*"
