# shellcheck shell=bash
# What a page's shell has before its first block, and what its hidden steps may call.
set -euo pipefail
manual_tests=$(dirname "${BASH_SOURCE[0]}")
trap 'printf %s "$PLAYSCOPE_HOME" >"$TMPDIR/last-home"' EXIT

# shellcheck disable=SC2154 # The page's script sets `status`.
expect_status() {
    ((status == $1)) || { echo "The status was $status, and not $1." && false; }
}

# From here on, `playscope call` is a call by the official client to the server that `client setup claude-code` wrote.
calls_go_over_mcp() {
    # shellcheck disable=SC2317 # The page calls it.
    playscope() {
        [[ $1 == call ]] && node "$manual_tests/../mcp/call.mjs" "$HOME/.claude.json" "${@:2}"
    }
}

# ask_for_access PUBLIC_URL SCOPE: does what a hosted client and its user's browser do, and prints the code to approve.
# shellcheck disable=SC2154 # The test sets `free_port`.
ask_for_access() {
    local server=http://127.0.0.1:$free_port callback=http://127.0.0.1:1/callback client
    client=$(curl --silent --fail "$server/oauth/register" -H 'Content-Type: application/json' \
        -d "{\"redirect_uris\": [\"$callback\"], \"token_endpoint_auth_method\": \"none\"}" | jq -r .client_id)
    curl --silent --fail --get "$server/oauth/authorize" --output /dev/null -d response_type=code \
        -d "client_id=$client" -d "redirect_uri=$callback" -d "resource=$1/mcp" --data-urlencode "scope=$2" \
        -d code_challenge_method=S256 -d "code_challenge=$(printf 'A%.0s' {1..43})"
    playscope oauth requests | grep --only-matching --extended-regexp '\b[A-Z]{4}-[A-Z]{4}\b'
}
