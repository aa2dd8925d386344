# Completion for playscope in fish. The program itself says what fits.

function __playscope_complete
    set -l words (commandline --current-process --tokenize --cut-at-cursor)
    set -l word (commandline --current-token --cut-at-cursor)
    set -l program (string replace --regex '^~/' "$HOME/" -- $words[1])
    set -e words[1]
    set -l answer ($program __complete $words "$word" 2>/dev/null)
    if test "$answer[1]" = files
        __fish_complete_path (string replace --regex -- '^--[^=]*=' '' "$word")
    else
        string join \n -- $answer[2..]
    end
end

complete --command playscope --no-files --arguments '(__playscope_complete)'
