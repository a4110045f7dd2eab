#!/bin/sh
# Sets up the machine's contest: the score file and ranking in the folder $2, for the group games,
# and the program $1 set-group-id. What those files hold already stays.
set -eu
program=$1
scores=$2/rubik.scores

leave_out() {
    echo "Left out the machine's contest, since $1: $scores, its ranking, and the group games" \
        "for $program. Until then, each account has only its own records."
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
[ -d "$2" ] || install -d -m 1775 -g games "$2"
[ -s "$scores" ] || no_records >"$scores"
[ -e "$scores.ranking" ] || : >"$scores.ranking"
chgrp games "$scores" "$scores.ranking" "$program"
chmod ug+rw,o+r "$scores" "$scores.ranking"
chmod 2755 "$program"
