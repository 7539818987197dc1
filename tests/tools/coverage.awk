# Reads `gcov --stdout` and prints the share of lib/'s lines that ran, and lists those that did not. Fails under
# `-v minimum=PERCENT`. A line of a header counts once, and has run if it ran in any file that includes it.

BEGIN { FS = ":" }

$3 == "Source" && $2 + 0 == 0 {
    file = $4
    if (file ~ /^lib\// && !(file in last_line)) last_line[files[++file_count] = file] = 0
}

file ~ /^lib\// && $2 + 0 > 0 && $1 ~ /[0-9#=]/ {
    ran[file, $2 + 0] += $1 ~ /[1-9]/
    if ($2 + 0 > last_line[file]) last_line[file] = $2 + 0
}

function report(file,    line, lines, covered, missed) {
    for (line = 1; line <= last_line[file]; line++) {
        if (!((file, line) in ran)) continue
        lines++
        if (ran[file, line]) covered++
        else missed = missed " " line
    }
    if (covered < lines) printf "%6.1f%%  %s, not run:%s\n", 100 * covered / lines, file, missed
    all_lines += lines
    all_covered += covered
}

END {
    for (i = 1; i <= file_count; i++) report(files[i])
    percent = all_lines ? 100 * all_covered / all_lines : 0
    printf "%6.1f%%  lib/: %d of %d lines; the minimum is %d%%\n", percent, all_covered, all_lines, minimum
    exit percent < minimum
}
