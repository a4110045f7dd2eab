#!/bin/sh
# Sets up the machine's contest: the score file and ranking in the folder $1, for the group games,
# and the program $2, if one is named, set-group-id. What those files hold already stays.
set -eu
folder=$1
program=${2-}
scores=$folder/rubik.scores

leave_out() {
    echo "Left out the machine's contest, since $1: $scores, its ranking, and the group games" \
        "for ${program:-them}. Until then, each account has only its own records."
    exit 0
}

# The original misreads an empty file. An empty line follows an entry for each side of 6.
no_records() {
    for _ in plain orient; do
        for x in 1 2 3 4 5 6; do
            for y in $(seq "$x" 6); do
                for _ in $(seq "$y" 6); do
                    echo "-1 noaccess"
                done
                echo
            done
            echo
        done
        echo
    done
}

[ "$(id -u)" = 0 ] || leave_out "that takes root"
getent group games >/dev/null || leave_out "there is no group games"
for file in "$scores" "$scores.ranking"; do
    if [ -L "$file" ] || { [ -e "$file" ] && [ ! -f "$file" ]; }; then
        leave_out "$file is not a regular file"
    fi
done

umask 022
# The original makes a lock file here. The sticky bit keeps players from replacing the records.
[ -d "$folder" ] || install -d -m 1775 -g games "$folder"
[ -s "$scores" ] || no_records >"$scores"
[ -e "$scores.ranking" ] || : >"$scores.ranking"
chgrp games "$scores" "$scores.ranking"
chmod ug+rw,o+r "$scores" "$scores.ranking"
if [ -n "$program" ]; then
    chgrp games "$program"
    chmod 2755 "$program"
fi
