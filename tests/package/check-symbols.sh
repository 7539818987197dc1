#!/usr/bin/env bash
# check-symbols.sh LIBDIR: what the libraries in an absolute LIBDIR export, import and keep in writable memory.
# shellcheck source=tests/tools/checks.sh
source "$(dirname "$0")/../tools/checks.sh"

shared=$1/libgridpuzzle.so
static=$1/libgridpuzzle.a

# No stdio, locale, time, rand or abort; and no qsort, whose order of equal items differs between platforms.
allowed_imports='malloc|realloc|free|mem(chr|cmp|cpy|move|set)|str(chr|cmp|len|ncmp|spn|cspn)|__stack_chk_fail'

expect_equal "the soname" "libgridpuzzle.so.$major" "$(dynamic_entries SONAME "$shared")"
expect_equal "the shared library needs libc alone" libc.so.6 "$(dynamic_entries NEEDED "$shared")"
expect_equal "it exports the headers' functions and nothing else" "$(public_functions)" \
    "$(nm -D --defined-only --format=just-symbols "$shared" | sort)"
expect_equal "it imports memory and string functions alone" "" \
    "$(nm -D "$shared" | sed -nE 's/^ +U ([^@]+).*/\1/p' | grep -vxE "$allowed_imports")"
expect_equal "every global name in the static library has the prefix" "" \
    "$(nm --extern-only --defined-only "$static" | awk 'NF == 3 && $3 !~ /^gpz_/')"
expect_equal "there are no mutable globals" "" \
    "$(size -A "$static" | awk '/:$/ { file = $1 } /^\.t?(data|bss)/ && !/\.rel\.ro/ && $2 > 0 { print file, $1 }')"
