#!/usr/bin/env bash
# Each public header stands alone in C99, C11 and C++, and gridpuzzle.h includes them all.
# shellcheck source=tests/tools/checks.sh
source "$(dirname "$0")/../tools/checks.sh"

cd include
for header in gridpuzzle/*.h; do
    printf '#include <%s>\n' "$header" "$header" >"$scratch/$(basename "$header" .h).c"
done

for compiler in {gcc,clang}" -Wstrict-prototypes -std="{c99,c11} {g++,clang++}" -x c++ -std=c++"{11,20}; do
    read -ra compile <<<"$compiler"
    expect "$compiler" "${compile[@]}" "${strict[@]}" -Wundef -I. -fsyntax-only "$scratch"/*.c
done

expect_equal "gridpuzzle.h includes every header" "$(printf '%s\n' gridpuzzle/*.h)" \
    "$(gcc -MM -I. gridpuzzle/gridpuzzle.h | grep -oE 'gridpuzzle/\w+\.h' | sort -u)"

{
    echo '#include <gridpuzzle/gridpuzzle.h>'
    public_functions | sed 's/.*/auto use_& = \&&;/'
} >"$scratch/linkage.cpp"
g++ -I. -c "$scratch/linkage.cpp" -o "$scratch/linkage.o"
expect_equal "every function has C linkage in C++" "$(public_functions)" \
    "$(nm --undefined-only --format=just-symbols "$scratch/linkage.o" | sort)"
