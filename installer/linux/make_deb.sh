#!/usr/bin/env bash
# Usage: make_deb.sh INSTALLATION VERSION WORK_DIR OUTPUT_DIR
set -euo pipefail

here=$(dirname "$(readlink -f "$0")")
installation=$1 version=$2 work=$3 output=$4
maintainer="${DEBFULLNAME:-The Playscope contributors} <${DEBEMAIL:-$(git config user.email || echo "$(id -un)@localhost")}>"

root=debian/playscope
doc=$root/usr/share/doc/playscope
mkdir -p "$work/$root/DEBIAN"
cd "$work"
cp -a "$installation" $root/usr

# Debian keeps machine code out of /usr/share.
mv $root/usr/share/playscope/packages $root/usr/lib/playscope/
ln -s ../../lib/playscope/packages $root/usr/share/playscope/packages
find $root/usr/lib $root/usr/share -type f -exec chmod 644 {} +
# Debian's zsh looks in site-functions only under /usr/local.
mv $root/usr/share/zsh/site-functions $root/usr/share/zsh/vendor-completions
install -D -m 644 "$here/lintian-overrides" $root/usr/share/lintian/overrides/playscope

mkdir -p $root/usr/share/man/man1
while IFS=: read -r program summary; do
    QT_QPA_PLATFORM=offscreen help2man --no-info --name "$summary" --version-string "$version" --source Playscope \
        "$root/usr/bin/$program" | gzip -9n >"$root/usr/share/man/man1/$program.1.gz"
done <<'TEXT'
playscope:look inside a running Unity game, and let MCP clients do the same
playscope-workbench:the desktop workbench of Playscope
playscope-demo:a small game to try Playscope on
TEXT

# The manual links to LICENSE.
cp $doc/LICENSE $doc/copyright
cat >>$doc/copyright <<'TEXT'

THIRD-PARTY-NOTICES.md, in this folder, has the terms of the libraries in the programs.
TEXT
cat >debian/changelog <<TEXT
playscope ($version) unstable; urgency=medium

  * Release $version. CHANGELOG.md says what has changed.

 -- $maintainer  $(date --rfc-email)
TEXT
gzip -9n <debian/changelog >$doc/changelog.gz
control=$(<"$here/control")
echo "${control/@MAINTAINER@/"$maintainer"}" >debian/control

# The native bridge defines functions that Mono's library asks for, and no package holds our own libraries.
dpkg-shlibdeps --warnings=0 --ignore-missing-info $root/usr/bin/* $root/usr/lib/playscope/{,demo/}*.so
dpkg-gencontrol -P$root
(cd $root && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
dpkg-deb --root-owner-group -z3 --build $root "$output" >&2
