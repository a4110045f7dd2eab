#!/bin/sh
# Makes a Debian package, in the folder $2, of what "make install" installs with the program $1.
# It runs under fakeroot, from the top of the project.
set -eu
umask 022
mkdir -p "$2"
output=$(realpath "$2")
work=$(mktemp -d "$output/work.XXXXXX")
trap 'rm -rf "$work"' EXIT
root=$work/debian/tmp
share=$root/usr/share
docs=$share/doc/xrubik

# The records are no files of the package, or an upgrade would replace them: postinst makes them.
make -s -o "$1" install BINARY="$1" DESTDIR="$root" PREFIX=/usr BINDIR=/usr/games \
    CONTEST="$work/contest" FOR_ZSH="$share/zsh/vendor-completions/_xrubik"
install -D -m 755 -t "$share/games/xrubik" scripts/install-contest.sh
install -D -m 755 -t "$root/DEBIAN" resources/debian/preinst resources/debian/postinst \
    resources/debian/postrm
cp resources/debian/control "$work/debian"

gzip -9n "$share/man/man6/xrubik.6"
sed -i 's|man6/xrubik\.6)|man6/xrubik.6.gz)|g' "$docs"/*.md
{
    cat LICENSE
    printf '\nThe program embeds the DejaVu fonts:\n\n'
    cat resources/DejaVu.license
} >"$docs/copyright"

version=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml)
cat >"$work/debian/changelog" <<END
xrubik ($version) unstable; urgency=medium

  * Release $version. CHANGELOG.md has what it gives, and how to upgrade.

 -- $(sed -n 's/^Maintainer: //p' resources/debian/control)  $(date -R -r CHANGELOG.md)
END
gzip -9n <"$work/debian/changelog" >"$docs/changelog.gz"

(cd "$root" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
cd "$work"
dpkg-shlibdeps "$root/usr/games/xrubik"
dpkg-gencontrol
dpkg-deb --build "$root" "$output"
