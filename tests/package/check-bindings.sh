#!/usr/bin/env bash
# The C# and Dart examples call an installed shared library, and get what a C program gets. Needs mcs, mono and dart.
# shellcheck source=tests/tools/checks.sh
source "$(dirname "$0")/../tools/checks.sh"

install_quickly PREFIX="$scratch/prefix"
cd "$scratch"
cp "$root"/examples/bindings/* .
export LD_LIBRARY_PATH=$scratch/prefix/lib

gcc -Iprefix/include "$root/tests/package/game.c" -Lprefix/lib -lgridpuzzle -o game
from_c=$(./game | sed '$d')
echo "$from_c"

mcs -warnaserror Match3.cs
from_csharp=$(mono Match3.exe)
expect_equal "C# plays the same move" "$from_c" "$from_csharp"

from_dart=$(dart match3.dart)
expect_equal "Dart plays the same move" "$from_c" "$from_dart"
