# Completion for skillwright-cli. It reads the program's own help, so it never falls behind.

_skillwright_cli() {
    local program=$1 typed=$2 before=$3 word words=''
    if [[ $COMP_CWORD -eq 1 ]]; then
        words=$("$program" --help | sed -n 's/^  \([a-z-]\+\) .*/\1/p')
    elif [[ $typed == -* ]]; then
        words=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null |
            sed -n 's/^  \(-., \)\?\(--[a-z-]\+\).*/\2/p')
    elif [[ $before =~ ^(--(skill|variant|against|fallback)|eval|coverage|improve|import-cases|triggers|script|environment|history|release|restore|pack|deliver)$ ]]; then
        words=$("$program" list 2>/dev/null | sed -n 's/^\([[:alnum:]_-]\+\) .*/\1/p')
    fi
    # Not compgen, which would expand what a stranger's skill is called.
    COMPREPLY=()
    while IFS= read -r word; do
        [[ -n $word && $word == "$typed"* ]] && COMPREPLY+=("$word")
    done <<<"$words"
}

complete -o default -F _skillwright_cli skillwright-cli
