#!/usr/bin/env bash
# Prints the public enum constants and macros with their values, which abidiff cannot see.
# shellcheck source=tests/tools/checks.sh
source "$(dirname "$0")/../tools/checks.sh"

header=include/gridpuzzle/gridpuzzle.h

# The names that outlive the preprocessor are the enum constants.
{
    printf '#include <stdio.h>\nint main(void) {\n'
    gcc -E -P $header | grep -oE '\bGPZ_\w+' | sort -u | sed 's/.*/printf("& = %lld\\n", (long long)&);/'
    echo '}'
} | gcc -include $header -x c - -o "$scratch/print-constants"
"$scratch/print-constants"

# The version's macros and the attributes may change their text, but must stay.
gcc -E -dM $header | grep '^#define GPZ_' | sed -E 's/^(#define GPZ_(VERSION_\w+|API|MUST_USE)) .*/\1/' | sort
