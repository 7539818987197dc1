#!/usr/bin/env bash
# Each ```c block of the manual is a program that compiles against the installed library and runs, and each link to a
# file or a heading leads there.
# shellcheck source=tests/tools/checks.sh
source "$(dirname "$0")/../tools/checks.sh"

mapfile -t pages < <(find README.md CHANGELOG.md lib tests examples pkgconfig -name '*.md' -not -path '*/node_modules/*')

anchors_of() {
    sed -n 's/^#\+ //p' "$1" | tr '[:upper:] ' '[:lower:]-' | tr -cd '[:alnum:]\n_-'
}

check_links() {
    local link file
    while read -r link; do
        file=$(dirname "$1")/${link%%#*}
        [[ $link != '#'* ]] || file=$1
        [[ -e $file ]] || fail "$1 links to $link, which does not exist"
        [[ $link != *'#'* ]] || grep -qx -- "${link#*#}" <(anchors_of "$file") || fail "$1 links to $link, which is no heading"
    done < <(grep -oP '(\]\(|src=")\K(?!https?:)[^)"]+' "$1")
    pass "the links of $1"
}

for page in "${pages[@]}"; do
    check_links "$page"
    awk -v stem="$scratch/${page//\//-}" '/^```/ { file = $0 == "```c" ? stem "-" NR ".c" : ""; next } file { print > file }' "$page"
done

install_quickly PREFIX="$scratch/prefix"
read -ra library < <(PKG_CONFIG_PATH=$scratch/prefix/lib/pkgconfig pkg-config --cflags --libs gridpuzzle)
programs=("$scratch"/*.md-*.c)
expect "the README and both guides have a program" test "${#programs[@]}" -ge 3
for source in "${programs[@]}"; do
    expect "${source##*/} compiles" cc -std=c99 "${strict[@]}" "$source" "${library[@]}" -o "$scratch/game"
    output=$(LD_LIBRARY_PATH=$scratch/prefix/lib "$scratch/game") || fail "${source##*/} runs"
    expect_match "${source##*/} prints its result" '[0-9]' "$output"
done
