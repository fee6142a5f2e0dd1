#!/bin/sh
# Puts the built program and its manual under DESTDIR and PREFIX, or takes them away. It builds
# nothing and writes nothing in the checkout, so it can run under sudo.
# usage: install.sh install|uninstall
set -eu
umask 022

here=.make/package
bindir=$PREFIX/bin
docdir=$PREFIX/share/doc/adjutant
program=$DESTDIR$bindir/adjutant
page=$DESTDIR$PREFIX/share/man/man1/adjutant.1
unit=$DESTDIR${UNITDIR:-$PREFIX/lib/systemd/system}/adjutant.service
docs=$DESTDIR$docdir

case $PREFIX in
"" | /*) ;;
*) echo "PREFIX must be a whole path, like /usr/local, not $PREFIX." >&2 && exit 1 ;;
esac

if [ "$1" = uninstall ]; then
    rm -f "$program" "$page" "$unit"
    rm -rf "$docs"
    echo "Removed $program and its manual. No data was touched."
    exit
fi

literal() { printf %s "$1" | sed 's/[\\&|]/\\&/g'; }

# usage: fill_in DESTINATION < TEMPLATE
fill_in() {
    sed -e "s|@VERSION@|$version|" -e "s|@BINDIR@|$(literal "$bindir")|" \
        -e "s|@DOCDIR@|$(literal "$docdir")|" | install -D -m 644 /dev/stdin "$1"
}

copyright() {
    echo "Adjutant is copyright its authors, who have not yet chosen a licence for it."
    echo "The pages inside the program include the following works."
    for work in preact preact-iso leaflet uqr @fontsource/zilla-slab; do
        printf '\n==== %s ====\n\n' "$work"
        tr -d '\r' <"web/node_modules/$work/LICENSE"
    done
}

version=$(build/adjutant --version | cut -d ' ' -f 2)
install -D -m 755 build/adjutant "$program"
build/adjutant --help | awk -f $here/manual.awk - $here/adjutant.1 | fill_in "$page"
fill_in "$unit" <$here/adjutant.service
rm -rf "$docs/docs"
install -D -m 644 -t "$docs/docs" docs/*
install -m 644 README.md "$docs"
copyright >"$docs/copyright"
echo "Installed $program"
