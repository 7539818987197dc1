# Joins the files named as arguments into one, with each of the project's headers in place of its first #include.
# With `-v header=NAME`, the result includes NAME instead of the public headers.

function exists(path,    line) {
    if (path in reading) return 1
    if ((getline line < path) < 0) return 0
    close(path)
    return 1
}

# The file that an #include line in `from` means, or "" for a system header.
function resolve(line, from,    name, folder) {
    name = line
    sub(/^[^"<]*["<]/, "", name)
    sub(/[">].*/, "", name)
    if (name ~ /^gridpuzzle\//) return "include/" name
    if (line !~ /include *"/) return ""
    folder = from
    sub(/[^\/]*$/, "", folder)
    if (exists(folder name)) return folder name
    if (exists("lib/" name)) return "lib/" name
    print from ": cannot find " name > "/dev/stderr"
    exit 1
}

# A header under an #if may be skipped by the compiler, so only an unconditional copy spares the later ones.
function copy(path, conditional,    line, depth, guard_depth, included) {
    if (path in copied || path in reading || (header != "" && path ~ /^include\//)) return
    reading[path] = 1
    print "\n/* ---- " path " ---- */\n"
    while ((getline line < path) > 0) {
        if (line ~ /^# *ifndef [A-Z0-9_]+_H$/ && depth == 0) guard_depth = 1
        if (line ~ /^# *if/) depth++
        if (line ~ /^# *endif/) depth--
        included = line ~ /^# *include/ ? resolve(line, path) : ""
        if (included == "") print line
        else copy(included, conditional || depth > guard_depth)
    }
    close(path)
    delete reading[path]
    if (guard_depth && !conditional) copied[path] = 1
}

function for_clang(diagnostic) {
    print "#ifdef __clang__\n#pragma clang diagnostic " diagnostic "\n#endif"
}

BEGIN {
    print "/* libgridpuzzle " version ", written by `make amalgamation`. Compile gridpuzzle.c as C11; do not edit. */"
    if (header != "") {
        print "#include \"" header "\""
        # Clang excuses an unused inline function in a header, but not once it is copied into a C file.
        for_clang("push")
        for_clang("ignored \"-Wunused-function\"")
    }
    for (i = 1; i < ARGC; i++) copy(ARGV[i], 0)
    if (header != "") for_clang("pop")
}
