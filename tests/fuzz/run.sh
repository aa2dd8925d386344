#!/usr/bin/env bash
# Usage: run.sh BUILD_DIR [TARGET…] [--seconds N]
# Fuzzes the targets, or all of them, one after the other. Their corpora grow in BUILD_DIR/fuzz from run to run.
set -euo pipefail

here=$(dirname "$(readlink -f "$0")")
program=$1/tests/fuzz/playscope-fuzz
output=$1/fuzz
shift

refuse() {
    echo "fuzz: $*" >&2
    exit 2
}

all=("$here"/inputs/*)
all=("${all[@]##*/}")
seconds=20
targets=()
while (($# > 0)); do
    if [[ $1 == --seconds ]]; then
        [[ ${2:-} =~ ^[1-9][0-9]*$ ]] || refuse "--seconds takes a whole number, which is the time for each target."
        seconds=$2
        shift
    else
        [[ " ${all[*]} " == *" $1 "* ]] || refuse "there is no target '$1'. These are: ${all[*]}"
        targets+=("$1")
    fi
    shift
done
((${#targets[@]} > 0)) || targets=("${all[@]}")

status=0
for target in "${targets[@]}"; do
    log=$output/$target/log
    mkdir -p "$output/$target/corpus"
    options=(-max_total_time="$seconds" -max_len=8192 -len_control=20 -timeout=10 -malloc_limit_mb=256
        -artifact_prefix="$output/$target/")
    [[ ! -f $here/words/$target.dict ]] || options+=(-dict="$here/words/$target.dict")
    if PLAYSCOPE_FUZZ_TARGET=$target "$program" "${options[@]}" "$output/$target/corpus" "$here/inputs/$target" 2>"$log"; then
        awk -v target="$target" '$2 == "DONE" { printf "%-18s %9s runs, no fault\n", target, substr($1, 2) }' "$log"
    else
        status=1
        printf '%-18s FAULT, see %s\n' "$target" "$log"
        grep --text --extended-regexp 'broken promise|what\(\)|^SUMMARY|Test unit written' "$log" | sed 's/^/    /' || true
    fi
done
exit "$status"
