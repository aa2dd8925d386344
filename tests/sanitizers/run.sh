#!/usr/bin/env bash
# Usage: run.sh BUILD_DIR [CTEST ARG…]
# Runs the tests of a sanitized build. It also fails if any of its processes has left a report.
set -euo pipefail
shopt -s nullglob

build=$(realpath "$1")
rm -rf "$build/reports"
mkdir "$build/reports"

status=0
PATH=$build/tests/sanitizers/bin:$PATH \
    ctest --test-dir "$build" --output-on-failure --no-tests=error --timeout 900 "${@:2}" || status=$?

# A gateway is nobody's child, and looks for leaks after it has said that it stops.
for _ in {1..30}; do
    [[ -n $(find /proc/[0-9]*/exe -maxdepth 0 -lname "$build/*" 2>/dev/null) ]] || break
    sleep 1
done

for report in "$build"/reports/*; do
    text=$(awk -f "$(dirname "$0")/drop_foreign_races.awk" "$report")
    if [[ -n $text ]]; then
        printf '\nA sanitizer has left a report, %s:\n%s\n' "$report" "$text" >&2
        status=1
    fi
done
exit "$status"
