# Completions for fish. "xrubik -completions fish" fills in the names.

function __xrubik_offers
    set -l commands @COMMANDS@
    set -l with_values @WITH_VALUES@
    # The commands | the option before | the words on offer | their meaning
    set -l table '@TABLE@'
    set -l command play
    set -l option ''
    set -l typed (commandline -ct)

    for word in (commandline -opc)[2..] (string match -r -- '^-[^=]+(?==)' "$typed")
        set word (string replace -r -- '^--' - $word)
        if test -n "$option"
            set option ''
        else if contains -- $word $with_values
            set option $word
        else if contains -- $word $commands
            set command $word
        end
    end
    set -l attached (string match -r -- '^-[^=]+=' "$typed")
    set typed (string replace -r -- '^-[^=]+=' '' "$typed")

    for row in (string split \n -- $table)
        set -l fields (string split '|' -- $row)
        contains -- $command (string split ' ' -- $fields[1]); or continue
        test "$fields[2]" = "$option"; or continue
        set -l offers
        switch $fields[3]
            case '<file>'
                set offers (__fish_complete_path "$typed")
            case '<folder>'
                set offers (__fish_complete_directories "$typed")
            case '-*' '+*'
                string match -qr -- '^--' "$typed"; and set fields[3] -$fields[3]
                string match -qr -- '^[-+]' "$typed"; and set offers $fields[3]\t$fields[4]
            case '*'
                set offers (string split ' ' -- $fields[3])\t$fields[4]
        end
        string join \n -- "$attached"$offers
    end
end

complete -c xrubik -f -a '(__xrubik_offers)'
