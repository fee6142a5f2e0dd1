#!/bin/sh
# Packs the built program as build/adjutant_VERSION_ARCH.deb. It needs no privileges.
# usage: deb.sh [OUTPUT_FOLDER]
set -eu
umask 022

here=.make/package
version=$(build/adjutant --version | cut -d ' ' -f 2)
architecture=$(dpkg --print-architecture)
maintainer="${DEBFULLNAME:-Adjutant maintainers} <${DEBEMAIL:-maintainers@adjutant.example}>"
package=${1:-build}/adjutant_${version}_$architecture.deb
export SOURCE_DATE_EPOCH="${SOURCE_DATE_EPOCH:-$(date -r build/adjutant +%s)}"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/debian/adjutant

DESTDIR=$root PREFIX=/usr UNITDIR=/lib/systemd/system $here/install.sh install >/dev/null
strip --remove-section=.comment --remove-section=.note "$root/usr/bin/adjutant"
gzip -9n "$root/usr/share/man/man1/adjutant.1"
gzip -9n >"$root/usr/share/doc/adjutant/changelog.gz" <<END
adjutant ($version) unstable; urgency=medium

  * Release $version.

 -- $maintainer  $(date -u -R -d "@$SOURCE_DATE_EPOCH")
END
install -D -m 600 $here/default "$root/etc/default/adjutant"
install -D -m 644 $here/apt.conf "$root/etc/apt/apt.conf.d/02autoremove-adjutant"
install -D -m 644 $here/lintian-overrides "$root/usr/share/lintian/overrides/adjutant"
size=$(du -sk --apparent-size "$root" | cut -f 1)
install -D -m 755 -t "$root/DEBIAN" $here/postinst $here/prerm $here/postrm

# dpkg-shlibdeps runs only in what looks like a source package.
: >"$work/debian/control"
libraries=$(cd "$work" && dpkg-shlibdeps -O debian/adjutant/usr/bin/adjutant)
sed -e "s/@VERSION@/$version/" -e "s/@ARCHITECTURE@/$architecture/" -e "s/@SIZE@/$size/" \
    -e "s/@MAINTAINER@/$maintainer/" -e "s/@LIBRARIES@/${libraries#*=}/" \
    $here/control >"$root/DEBIAN/control"
(
    cd "$root"
    find etc -type f -printf '/%p\n' | LC_ALL=C sort >DEBIAN/conffiles
    find lib usr -type f | LC_ALL=C sort | xargs md5sum >DEBIAN/md5sums
)

dpkg-deb --root-owner-group --build "$root" "$package" >/dev/null
echo "Wrote $package"
