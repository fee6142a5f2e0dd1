#!/bin/sh
# Makes sure that the tools and libraries for each named purpose are there. On Debian and its
# relatives it installs what is missing; elsewhere it names it.
# usage: setup.sh [build] [run] [test] [bench] [fuzz] [coverage] [lint] [deb] [clone]
set -eu

packages=""
missing=""

# It asks for commands and libraries, not packages, since they may have come from elsewhere.
# usage: need WHAT DEBIAN_PACKAGE PROBE...
need() {
    what=$1 package=$2
    shift 2
    if ! "$@" >/dev/null 2>&1; then
        missing="$missing
  $what"
        packages="$packages $package"
    fi
}
need_command() { need "$1" "$2" command -v "$1"; }
need_library() { need "$1, with its headers" "$2" pkg-config --exists "$1"; }

has_postgres() {
    command -v initdb || ls /usr/lib/postgresql/*/bin/initdb
}
has_pgbench() {
    command -v pgbench || ls /usr/lib/postgresql/*/bin/pgbench
}
has_chromium() {
    [ -x "${CHROMIUM:-}" ] || command -v chromium || command -v chromium-browser
}
has_libfuzzer() {
    ls "$(clang --print-runtime-dir)"/libclang_rt.fuzzer*
}
has_nginx() {
    command -v nginx || [ -x /usr/sbin/nginx ]
}
has_header() {
    # shellcheck disable=SC2086 # CC may be several words, as in "ccache gcc"
    echo "#include <$1>" | ${CC:-cc} -E -
}

survey() {
    packages="" missing=""
    for purpose; do
        case $purpose in
        build)
            need "a C compiler and the C library's headers" "gcc libc6-dev" has_header stdio.h
            need_command pkg-config pkgconf
            need_command node nodejs
            need_command npm npm
            need "libcsv, with its headers" libcsv-dev has_header csv.h
            need_library expat libexpat1-dev
            need_library gmp libgmp-dev
            need_library jansson libjansson-dev
            need_library libcmark libcmark-dev
            need_library libmicrohttpd libmicrohttpd-dev
            need_library libpq libpq-dev
            need_library libqrencode libqrencode-dev
            need_library libsodium libsodium-dev
            need_library libutf8proc libutf8proc-dev
            need_library libzip libzip-dev
            need_library zlib zlib1g-dev
            ;;
        run) need "PostgreSQL 15 or later, with initdb on PATH" postgresql has_postgres ;;
        test)
            need_library check check
            need_command groff groff-base
            need_command mount mount
            need_command unshare util-linux
            need_command openssl openssl
            need nginx nginx has_nginx
            need "Chromium, on PATH or named by CHROMIUM" chromium has_chromium
            ;;
        bench)
            need_command wrk wrk
            need "pgbench, on PATH" postgresql has_pgbench
            need "Chromium, on PATH or named by CHROMIUM" chromium has_chromium
            ;;
        deb) need_command dpkg-shlibdeps dpkg-dev ;;
        clone)
            need_command git git
            need_command curl curl
            ;;
        fuzz)
            need_library check check
            need "clang, with libFuzzer" "clang libclang-rt-dev" has_libfuzzer
            need_command llvm-cov llvm
            ;;
        coverage)
            need_library check check
            need_command gcov gcc
            ;;
        lint)
            need_library check check
            need_command clang-format clang-format
            need_command clang-tidy clang-tidy
            need_command shellcheck shellcheck
            ;;
        esac
    done
}

give_up() {
    echo "Adjutant needs these, and they are missing:$missing" >&2
    echo "$1" >&2
    exit 1
}

survey "$@"
if [ -n "$packages" ]; then
    command -v apt-get >/dev/null || give_up "Install them with your system's package manager."
    as_root=""
    if [ "$(id -u)" != 0 ]; then
        command -v sudo >/dev/null || give_up "As root, run: apt-get install$packages"
        as_root=sudo
    fi
    echo "Installing Debian packages${as_root:+, through sudo}:$packages"
    # One unreachable source need not stop the packages that the others have.
    $as_root apt-get update -qq || true
    # shellcheck disable=SC2086 # a list of words
    $as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends ca-certificates $packages
    # The tests run an nginx of their own. The one that Debian starts would serve port 80 to all.
    case "$packages " in *" nginx "*)
        $as_root invoke-rc.d nginx stop || true
        $as_root update-rc.d nginx disable || true
        ;;
    esac
    survey "$@"
    [ -z "$packages" ] || give_up "Installing$packages did not provide them."
fi

if [ "$(node -p 'parseInt(process.versions.node)')" -lt 18 ]; then
    echo "Adjutant needs Node 18 or later to build, and this is $(node --version)." >&2
    exit 1
fi
