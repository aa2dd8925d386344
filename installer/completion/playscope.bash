# Completion for playscope in bash. The program itself says what fits.

_playscope() {
    local line=${COMP_LINE:0:COMP_POINT} program=${1/#\~\//$HOME/} words answer word
    # Bash's own words are also split at = and :
    # shellcheck disable=SC2162 # A backslash must keep its space in the word.
    read -a words <<<"$line"
    [[ $line != *[^\\][[:space:]] ]] || words+=("")
    word=${words[${#words[@]} - 1]}

    COMPREPLY=()
    {
        read -r answer
        if [[ $answer == files ]]; then
            compopt -o default
            return
        fi
        while IFS=$'\t' read -r answer _; do
            COMPREPLY+=("${answer:${#word}-${#2}}")
        done
    } < <("$program" __complete "${words[@]:1}" 2>/dev/null)
}

complete -F _playscope playscope
