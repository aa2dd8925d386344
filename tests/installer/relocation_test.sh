#!/usr/bin/env bash
# Usage: relocation_test.sh CMAKE BUILD_DIR
# An installation works after it has been moved, under an awkward name, and through links to its programs.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root="$work/Jeux & 游戏 100%"

"$1" --install "$2" --prefix "$work/first" >/dev/null
mv "$work/first" "$root"
"$1" "-DCPACK_TEMPORARY_DIRECTORY=$root" -P "$here/../../installer/check_notices.cmake"
for agent in "$root"/lib/playscope/{,windows/}*playscope-agent.*; do
    [[ ! -e $agent ]] || grep -q '^## Boost' "${agent%/*}/THIRD-PARTY-NOTICES.md"
done
for package in editor player; do
    grep -q '^## JSON for Modern C++' "$root/share/playscope/packages/com.playscope.$package/Third Party Notices.md"
done

if [[ $(uname) != Linux ]]; then
    bash "$here/try_programs.sh" "$root/bin" command
    exit
fi

export HOME=$work/user
unset XDG_DATA_HOME
mkdir -p "$HOME/.local/bin"
cp "$here/../../installer/linux/add-to-desktop" "$root/"
"$root/add-to-desktop"
desktop-file-validate "$HOME/.local/share/applications/playscope-workbench.desktop"
"$HOME/.local/bin/playscope" doctor | grep -F "in $root,"
"$here/try_programs.sh" "$HOME/.local/bin" command demo workbench

# It replaces and removes only what is its own.
mkdir "$work/older"
cp "$root/add-to-desktop" "$work/older/"
"$work/older/add-to-desktop" --remove
[[ -L $HOME/.local/bin/playscope ]]
rm "$HOME/.local/bin/playscope-demo"
echo mine >"$HOME/.local/bin/playscope-demo"
"$root/add-to-desktop"
"$root/add-to-desktop" --remove
[[ $(<"$HOME/.local/bin/playscope-demo") == mine ]]
[[ -z $(find "$HOME/.local" -type l -o -name '*.desktop') ]]
