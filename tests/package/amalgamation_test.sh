#!/usr/bin/env bash
# The amalgamation's two files are all that a program needs.
# shellcheck source=tests/tools/checks.sh
source "$(dirname "$0")/../tools/checks.sh"

make -s BUILD="$scratch" amalgamation
cd "$scratch/amalgamation"
expect_equal "there are two files" "gridpuzzle.c gridpuzzle.h" "$(echo *)"
sed 's|<gridpuzzle/gridpuzzle.h>|"gridpuzzle.h"|' "$root/tests/package/game.c" >game.c

for compiler in "gcc -O2" "clang -O0 -DGPZ_PORTABLE"; do
    read -ra compile <<<"$compiler"
    "${compile[@]}" -std=c11 "${strict[@]}" -Wvla -Wstrict-prototypes gridpuzzle.c game.c -o game
    expect_game "$compiler" ./game
done

gcc -std=c11 -shared -fPIC -fvisibility=hidden -DGPZ_API= gridpuzzle.c -o engine.so
expect_equal "an engine can keep every name private" "" "$(nm -D --defined-only engine.so)"
