#!/usr/bin/env bash
# Usage: try_programs.sh BIN_DIR STEP…
# Uses installed programs as a new user would, in a home of its own. It needs only what the barest system has.
set -euo pipefail

bin=$1
shift
work=$(mktemp -d)
export PLAYSCOPE_HOME=$work/home PLAYSCOPE_ADB=off PLAYSCOPE_USBMUXD=off
child=

finish() {
    local status=$?
    end_child
    "$bin/playscope" stop
    ((status == 0)) || tail -n 30 "$work"/*.log >&2
    rm -rf "$work"
}
trap finish EXIT

start() {
    "$@" >"$work/child.log" 2>&1 &
    child=$!
}

end_child() {
    [[ -n $child ]] || return 0
    kill "$child" 2>/dev/null || true
    wait "$child" || true
    child=
}

# Mono only logs what it cannot load, and goes on.
end_mono_child() {
    end_child
    if grep -E '(NotFound|TypeLoad|TypeInitialization)Exception' "$work/child.log"; then false; fi
}

# prints PATTERN COMMAND…
prints() {
    "${@:2}" >"$work/last.log" 2>&1 && grep -Eq -- "$1" "$work/last.log"
}

# The same, for as long as the child lives, and two minutes at most.
comes_to_print() {
    local end=$((SECONDS + 120))
    until prints "$@"; do
        kill -0 "$child"
        ((SECONDS < end))
        sleep 0.2
    done
}

call() { "$bin/playscope" call "$@"; }
has_a_ready() { comes_to_print "\"kind\":\"$1\"[^}]*\"state\":\"ready\"" "$bin/playscope" targets --json --only connected; }

try_command() {
    prints '"targets"' call list_targets
    prints 'Release ' "$bin/playscope" doctor
    mkdir -p "$work/project/Assets" "$work/project/Packages"
    echo '{"dependencies": {}}' >"$work/project/Packages/manifest.json"
    prints 'Added com.playscope.editor' "$bin/playscope" editor install "$work/project"
    QT_QPA_PLATFORM=${QT_QPA_PLATFORM:-offscreen} prints '[0-9]' "$bin/playscope-workbench" --version
}

# It leaves the capture that later steps open.
try_demo() {
    start "$bin/playscope" launch -- "$bin/playscope-demo" --headless
    has_a_ready game
    prints 'Player/Magnet' call hierarchy_search '{"query": "magnet"}'
    prints trace_reference call start_method_trace '{"namespace": "Firefly"}'
    comes_to_print Magnet call build_call_graph
    prints '\.playscope' call save_capture '{"path": "a run"}'
    prints '\.svg' call export_capture '{"format": "svg", "path": "graph"}'
    prints 'Magnet' cat "$PLAYSCOPE_HOME/output/graph.svg"
    end_mono_child
}

try_workbench() {
    PLAYSCOPE_REPORT_STARTUP=1 start "$bin/playscope-workbench" --demo
    comes_to_print '^usable' cat "$work/child.log"
    has_a_ready game
    if grep -Ei 'plugin|cannot|could not|failed' "$work/child.log"; then false; fi
    end_child
}

# A file manager does what `gio open` does. That names no process, so the workbench is ended with its group.
try_file_manager() {
    cp "$PLAYSCOPE_HOME/output/a run.playscope" "$work/no ending"
    prints 'content-type: application/x-playscope-capture' gio info "$work/no ending"
    # shellcheck disable=SC2016 # The inner shell expands them.
    start setsid bash -c 'trap "trap - TERM; kill 0" TERM; gio open "$1" && sleep 300 & wait' - \
        "$PLAYSCOPE_HOME/output/a run.playscope"
    comes_to_print open_capture "$bin/playscope" audit --operation open_capture --outcome ok --json
    end_child
}

# The Editor stand-in compiles the package: this installation's, or the dependencies in PLAYSCOPE_TEST_TARBALLS.
try_editor() {
    local project="$work/a project"
    mkdir -p "$project/Assets" "$project/Packages"
    echo "{\"dependencies\": {${PLAYSCOPE_TEST_TARBALLS:-}}}" >"$project/Packages/manifest.json"
    [[ -n ${PLAYSCOPE_TEST_TARBALLS:-} ]] || prints Added "$bin/playscope" editor install "$project"
    start "$bin/playscope-demo" --headless --editor "$project"
    has_a_ready editor
    prints '"success":true' call get_unity_compilation_result
    end_mono_child
}

touch "$work/last.log"
start "$bin/playscope" serve --port 0
comes_to_print . ls "$PLAYSCOPE_HOME/run/gateway.json"
child=
mv "$work/child.log" "$work/gateway.log"
"$bin/playscope" permissions preset full >/dev/null
for step in "$@"; do
    echo "trying: $step"
    "try_$step"
done
