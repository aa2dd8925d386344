#!/usr/bin/env bash
# Usage: installer/package.sh BUILD_DIR OUTPUT_DIR
# Makes every package that a finished build on Debian can give. `./dev package` builds first.
set -euo pipefail
umask 022

here=$(dirname "$(readlink -f "$0")")
build=$(realpath "$1")
mkdir -p "$2"
output=$(realpath "$2")
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
work=$build/packaging
made=$work/made
rm -rf "$work"
mkdir -p "$made"

# archive FILE PARENT FOLDER
archive() {
    tar --create --gzip --sort=name --owner=0 --group=0 --numeric-owner --file "$made/$1" --directory "$2" "$3"
}

cmake --install "$build" --strip --prefix "$work/installed" >/dev/null
cmake "-DCPACK_TEMPORARY_DIRECTORY=$work/installed" -P "$here/check_notices.cmake"

"$here/linux/make_deb.sh" "$work/installed" "$version" "$work/deb" "$made"

portable=playscope-$version-linux-$(uname -m)
cp -a "$work/installed" "$work/$portable"
"$here/linux/make_portable.sh" "$work/$portable"
archive "$portable.tar.gz" "$work" "$portable"

# Unity's Package Manager takes npm's form: one folder, named package.
for package in "$work"/installed/share/playscope/packages/*; do
    rm -rf "$work/package"
    cp -a "$package" "$work/package"
    archive "${package##*/}-$version.tgz" "$work" package
done

for config in "$build"/cross/*/CPackConfig.cmake; do
    extra=()
    # The player's package is the same for every system, and a cross build cannot run the tool that makes it.
    player=share/playscope/packages/com.playscope.player
    [[ $config != */windows/* ]] || extra=(-D "CPACK_INSTALLED_DIRECTORIES=$work/installed/$player;$player")
    cpack --config "$config" -B "$made" "${extra[@]}" >&2
done
rm -rf "$made/_CPack_Packages" "$made"/*.json

cd "$made"
sha256sum -- * >"$work/SHA256SUMS"
mv -- * "$work/SHA256SUMS" "$output"
cd "$output"
rm -rf "$work"
cut -d' ' -f3- SHA256SUMS | xargs du --human-readable --apparent-size
