#!/usr/bin/env bash
# Usage: make_portable.sh INSTALLATION
# Adds to an installation what a desktop cannot be expected to have. lib/playscope/runtime gets the shape of /usr, and
# unchanged copies of this Debian's files. Only the programs learn where it is, so a game inherits nothing of it.
set -euo pipefail
shopt -s extglob

here=$(dirname "$(readlink -f "$0")")
root=$1
runtime=$root/lib/playscope/runtime
doc=$root/share/doc/playscope/bundled
system=/usr/lib/$(dpkg-architecture --query DEB_HOST_MULTIARCH)
mkdir -p "$runtime"/{bin,lib} "$doc"

# Left to the system: what its own drivers, fonts and keychain are bound to, and OpenSSL, which it keeps up to date
# and which knows where its certificates are. docs/installing.md lists them.
from_system='ld-linux*|libc|libm|libdl|libpthread|librt|libresolv|libgcc_s|libstdc++|libz|libssl|libcrypto'
from_system+='|libX11|libX11-xcb|libxcb|libICE|libSM|libfontconfig|libfreetype|libharfbuzz|libpng16|libbrotlidec'
from_system+='|libzstd|libexpat|libdbus-1|libglib-2.0|libgobject-2.0|libgio-2.0'

sources=()

# take FILE DESTINATION
take() {
    sources+=("$(realpath "$1")")
    install -D -m 644 "$1" "$2"
}

# Takes the libraries that these files need, and those that they need in turn.
take_needed() {
    local file name path
    for file in "$@"; do
        for name in $(patchelf --print-needed "$file"); do
            [[ $name != @($from_system).so* && $name != UnityPlayer.so && ! -e $runtime/lib/$name ]] || continue
            path=$(ldd "$file" | awk -v name="$name" '$1 == name { print $3 }')
            take "$path" "$runtime/lib/$name"
            take_needed "$path"
        done
    done
}

take_library() {
    take "$1" "$2"
    take_needed "$1"
}

take_needed "$root"/bin/* "$root"/lib/playscope/demo/*.so

# Qt draws through X11, also on Wayland. Nothing uses OpenGL, so no driver is ever loaded.
for plugin in platforms/lib{qxcb,qoffscreen} imageformats/lib{qjpeg,qsvg} iconengines/libqsvgicon \
    platforminputcontexts/lib{compose,ibus}platforminputcontextplugin tls/libqopensslbackend; do
    take_library "$system/qt6/plugins/$plugin.so" "$runtime/plugins/$plugin.so"
done
for file in /usr/share/qt6/translations/qt{,base,multimedia}_{ja,zh_CN}.qm; do
    take "$file" "$runtime/translations/${file##*/}"
done
printf '[Paths]\nPrefix = ../lib/playscope/runtime\nPlugins = plugins\nTranslations = translations\n' >"$root/bin/qt.conf"

# Graphviz looks for its plug-ins beside its library, and in a list of them.
take_library "$system/libgvc.so.6" "$runtime/lib/libgvc.so.6"
for plugin in libgvplugin_{core,dot_layout}.so.6; do
    take_library "$system/graphviz/$plugin" "$runtime/lib/graphviz/$plugin"
    sed -n "/^$plugin /,/^}/p" "$system/graphviz/config6a" >>"$runtime/lib/graphviz/config6a"
done

# Mono for the demo, and its compiler for the Editor stand-in. The links to the assembly cache are relative.
take_library /usr/lib/libmonoboehm-2.0.so.1 "$runtime/lib/libmonoboehm-2.0.so.1"
take_library /usr/lib/libmonosgen-2.0.so.1 "$runtime/lib/libmonosgen-2.0.so.1"
take_library /usr/lib/libMonoPosixHelper.so "$runtime/lib/libMonoPosixHelper.so"
ln -s libmono-native.so.0 "$runtime/lib/libmono-native.so"
take_library /usr/bin/mono "$runtime/bin/mono"
for file in /etc/mono/{config,4.5/machine.config}; do
    take "$file" "$runtime$file"
done
for name in mcs.exe {mscorlib,Mono.Security,Microsoft.CSharp,I18N,I18N.West,Facades/netstandard}.dll \
    System{,.Configuration,.Core,.IO.Compression,.Net.Http,.Numerics,.Security,.Xml,.Xml.Linq}.dll; do
    file=/usr/lib/mono/4.5/$name
    real=$(realpath "$file")
    take "$real" "$runtime${real#/usr}"
    [[ $real == "$file" ]] || ln -sr "$runtime${real#/usr}" "$runtime${file#/usr}"
done
cat >"$runtime/bin/mcs" <<'TEXT'
#!/bin/sh
here=$(dirname "$0")
MONO_CFG_DIR=$here/../etc exec "$here/mono" "$here/../lib/mono/4.5/mcs.exe" "$@"
TEXT
chmod 755 "$runtime"/bin/*

# Unlike a RUNPATH, an RPATH also holds for all that the program's libraries load.
# shellcheck disable=SC2016 # The dynamic linker expands it.
{
    patchelf --force-rpath --set-rpath '$ORIGIN/../lib' "$runtime/bin/mono"
    for program in "$root"/bin/playscope*; do
        before=$(patchelf --print-rpath "$program")
        patchelf --force-rpath --set-rpath "${before:+$before:}"'$ORIGIN/../lib/playscope/runtime/lib' "$program"
    done
}
install -m 755 "$here/add-to-desktop" "$root/"

# Each file's package gives its terms and its source. A file that has neither stops the packaging.
cat >"$doc/README.md" <<'TEXT'
# Bundled software

`lib/playscope/runtime` holds files of these Debian packages. They are unchanged, but for the search path of `bin/mono`,
and you may replace any library with a build of your own. PACKAGE.txt has each one's copyright and licence, and
`common-licenses` the long licences that those name. Qt is used under the LGPL, version 3.

| Package | Its complete source |
|---|---|
TEXT
for file in "${sources[@]}"; do
    # dpkg knows some files by the path that they had before /usr was merged.
    owner=$(dpkg-query --search "$file" 2>/dev/null || dpkg-query --search "${file#/usr}")
    echo "${owner%%: *}"
done | sort --unique | while read -r package; do
    cp "/usr/share/doc/${package%:*}/copyright" "$doc/${package%:*}.txt"
    # shellcheck disable=SC2016 # dpkg expands them.
    dpkg-query --show --showformat='| ${Package} | https://snapshot.debian.org/package/${source:Package}/${source:Version}/ |\n' \
        "$package" >>"$doc/README.md"
done
cp -rL /usr/share/common-licenses "$doc/"
