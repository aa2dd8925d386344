#!/usr/bin/env bash
# Draws the icons for Windows and macOS from the logo. Needs Debian's librsvg2-bin, icoutils and icnsutils.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")"

work=$(mktemp --directory)
trap 'rm -rf "$work"' EXIT
for size in 16 32 48 128 256 512; do
    rsvg-convert --width $size --output "$work/$size.png" ../resources/icons/logo.svg
done
icotool --create --output windows/playscope.ico "$work"/{16,32,48}.png --raw "$work/256.png"
png2icns macos/playscope.icns "$work"/{16,32,128,256,512}.png >/dev/null
