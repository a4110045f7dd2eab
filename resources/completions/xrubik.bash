# shellcheck shell=bash
# Completions for bash. "xrubik -completions bash" fills in the names.

_xrubik() {
    local commands=' @COMMANDS@ '
    local with_values=' @WITH_VALUES@ '
    # The commands | the option before | the words on offer | their meaning
    local table='@TABLE@'
    local command=play option='' typed=${COMP_WORDS[COMP_CWORD]#=} word users after words

    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $option ]]; then
            # bash splits "--name=value" in three.
            [[ $word == = ]] || option=''
        elif [[ $with_values == *" ${word/#--/-} "* ]]; then
            option=${word/#--/-}
        elif [[ $commands == *" $word "* ]]; then
            command=$word
        fi
    done

    COMPREPLY=()
    while IFS='|' read -r users after words _; do
        [[ " $users " == *" $command "* && $after == "$option" ]] || continue
        case $words in
        '<file>') compopt -o default ;;
        '<folder>') compopt -o dirnames ;;
        [-+]*)
            [[ $typed == --* ]] && words=-$words
            [[ $typed && $words == "$typed"* ]] && COMPREPLY+=("$words")
            ;;
        *) mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$words" -- "$typed") ;;
        esac
    done <<<"$table"
    return 0
}

complete -F _xrubik xrubik
