#!/usr/bin/env bash
# The names and link options of the Windows, macOS and Android libraries. The last two have no SDK here: they are
# linked against no libc, and inspected but never run.
# shellcheck source=tests/tools/checks.sh
source "$(dirname "$0")/../tools/checks.sh"

# install_for PLATFORM VARIABLE=VALUE...: prints the libraries that were installed.
install_for() {
    make -s BUILD="$scratch/build-$1" PREFIX="$scratch/$1" install "${@:2}"
    (cd "$scratch/$1" && find . -maxdepth 2 ! -type d -printf '%P\n' | sort | xargs)
}

mingw=x86_64-w64-mingw32
expect_equal "Windows names" "bin/gridpuzzle.dll lib/libgridpuzzle.a lib/libgridpuzzle.dll.a" \
    "$(install_for windows CC=$mingw-gcc AR=$mingw-ar CFLAGS=-Werror)"
dll=$($mingw-objdump -p "$scratch/windows/bin/gridpuzzle.dll")
expect_equal "the DLL exports the headers' functions" "$(public_functions)" \
    "$(sed -nE '/Name Pointer\] Table/,/^$/s/^\s+\[ *[0-9]+\] //p' <<<"$dll" | sort)"
expect_equal "the DLL needs the system alone" "KERNEL32.dll msvcrt.dll" "$(sed -n 's/.*DLL Name: //p' <<<"$dll" | xargs)"
cmake -S tests/package/cmake -B "$scratch/game" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=$mingw-gcc \
    -DCMAKE_PREFIX_PATH="$scratch/windows" >/dev/null
cmake --build "$scratch/game" >/dev/null
expect_match "CMake links the DLL" "DLL Name: gridpuzzle.dll" "$($mingw-objdump -p "$scratch/game/shared.exe")"

# In place of an SDK, the declarations of what check-symbols.sh lets lib/ import.
mkdir "$scratch/sdk"
printf '#include <stddef.h>\nvoid *malloc(size_t), *realloc(void *, size_t), free(void *);\nint abs(int);\n' \
    >"$scratch/sdk/stdlib.h"
cat >"$scratch/sdk/string.h" <<'HEADER'
#include <stddef.h>
void *memchr(const void *, int, size_t), *memset(void *, int, size_t);
void *memcpy(void *, const void *, size_t), *memmove(void *, const void *, size_t);
int memcmp(const void *, const void *, size_t), strcmp(const char *, const char *);
int strncmp(const char *, const char *, size_t);
size_t strlen(const char *), strspn(const char *, const char *), strcspn(const char *, const char *);
char *strchr(const char *, int);
HEADER
without_sdk=(AR=llvm-ar CFLAGS='-Wno-everything -Werror=implicit-function-declaration'
    CPPFLAGS="-nostdlibinc -isystem $scratch/sdk")

expect_equal "macOS names" \
    "$(printf 'lib/libgridpuzzle.%s\n' "$version.dylib" "$major.dylib" a dylib | sort | xargs)" \
    "$(install_for macos CC='clang --target=arm64-apple-macos11' "${without_sdk[@]}" \
        LDFLAGS='-fuse-ld=lld -nostdlib -undefined dynamic_lookup')"
expect_match "the dylib's install name and version" "@rpath/libgridpuzzle.$major.dylib .*current version $version" \
    "$(llvm-objdump --macho --dylibs-used "$scratch/macos/lib/libgridpuzzle.dylib")"

expect_equal "Android names" "lib/libgridpuzzle.a lib/libgridpuzzle.so" \
    "$(install_for android CC='clang --target=aarch64-linux-android21' "${without_sdk[@]}" \
        LDFLAGS='-fuse-ld=lld -nostdlib')"
android=$scratch/android/lib/libgridpuzzle.so
expect_equal "the Android soname has no version" libgridpuzzle.so "$(dynamic_entries SONAME "$android")"
expect_equal "its segments are aligned to 16 KB" 0x4000 "$(readelf -lW "$android" | awk '/LOAD/ { print $NF }' | uniq)"
