#!/bin/sh
# Rebuilds the caches under $1 by which desktops know file types and the programs that open them.
# A machine without these tools has no desktop to tell.
set -eu

if [ -d "$1/mime/packages" ] && command -v update-mime-database >/dev/null; then
    # Otherwise it remarks on any prefix that root's own desktop would not search.
    XDG_DATA_HOME=$1 update-mime-database "$1/mime"
fi
if [ -d "$1/applications" ] && command -v update-desktop-database >/dev/null; then
    update-desktop-database -q "$1/applications"
fi
