# Turns the public headers into an ES module: each constant without its GPZ_, and a JSDoc type for each function.

BEGIN {
    print "// Made from the public headers by bindings.awk."
}

{
    code = $0
    sub(/\/\*.*/, "", code)
}

code !~ /^ \*/ {
    rest = code
    while (match(rest, /GPZ_[A-Z0-9_]+ = -?[0-9][0-9a-fA-Fx]*/)) {
        print "export const " substr(rest, RSTART + 4, RLENGTH - 4) ";"
        rest = substr(rest, RSTART + RLENGTH)
    }
}

code ~ /^GPZ_API / || prototype != "" {
    prototype = prototype code
    if (code ~ /;/) {
        functions = functions " * @property " property(prototype) "\n"
        prototype = ""
    }
}

END {
    printf "\n/**\n * @typedef {object} Functions\n%s */\n", functions
}

function last_word(declaration) {
    sub(/.*[^A-Za-z0-9_]/, "", declaration)
    return declaration
}

# WebAssembly passes a struct by its address, so all but the 64-bit integers are numbers.
function type_of(declaration) {
    if (declaration ~ /\*/) return "number"
    if (declaration ~ /int64_t/) return "bigint"
    return declaration ~ /void / ? "void" : "number"
}

function property(text,    halves, parameters, count, list, i) {
    split(text, halves, /[()]/)
    count = halves[2] == "void" ? 0 : split(halves[2], parameters, ",")
    for (i = 1; i <= count; i++) list = list (i > 1 ? ", " : "") last_word(parameters[i]) ": " type_of(parameters[i])
    return "{(" list ") => " type_of(halves[1]) "} " last_word(halves[1])
}
