#compdef xrubik
# Completions for zsh. "xrubik -completions zsh" fills in the names.

local -a commands_known=(@COMMANDS@)
local -a with_values=(@WITH_VALUES@)
# The commands | the option before | the words on offer | their meaning
local table='@TABLE@'
local command=play option word users after names help
local -a offers
local -i before=$compstate[nmatches]

for word in "${(@)words[2,CURRENT-1]}"; do
    if [[ -n $option ]]; then
        option=
    elif (( $with_values[(Ie)${word/#--/-}] )); then
        option=${word/#--/-}
    elif (( $commands_known[(Ie)$word] )); then
        command=$word
    fi
done
if [[ -z $option && $PREFIX == -*=* ]]; then
    option=${${PREFIX%%=*}/#--/-}
    compset -P 1 '*='
fi

while IFS='|' read -r users after names help; do
    [[ " $users " == *" $command "* && $after == "$option" ]] || continue
    case $names in
    '<file>') _files ;;
    '<folder>') _files -/ ;;
    [-+]*)
        [[ $PREFIX == --* ]] && names=-$names
        [[ $PREFIX == [-+]* ]] && offers+=("$names${help:+:$help}")
        ;;
    *) offers+=(${^=names}"${help:+:$help}") ;;
    esac
done <<<"$table"
_describe "${${option:+value of $option}:-command or option}" offers
(( compstate[nmatches] > before ))
