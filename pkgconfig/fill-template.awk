# Prints a template with each @NAME@ replaced by the environment variable NAME.

# pkg-config splits at spaces unless they are escaped, and can relocate only what is written below ${prefix}.
function for_pkg_config(name, value,    prefix) {
    prefix = ENVIRON["PREFIX"]
    if (name != "PREFIX" && name !~ /DIR$/) return value
    if (name != "PREFIX" && index(value, prefix "/") == 1) value = "${prefix}" substr(value, length(prefix) + 1)
    gsub(/[ '"#]/, "\\\\&", value)
    return value
}

{
    done = ""
    rest = $0
    while (match(rest, /@[A-Z_]+@/)) {
        name = substr(rest, RSTART + 1, RLENGTH - 2)
        done = done substr(rest, 1, RSTART - 1)
        rest = substr(rest, RSTART + RLENGTH)
        done = done (FILENAME ~ /\.pc\.in$/ ? for_pkg_config(name, ENVIRON[name]) : ENVIRON[name])
    }
    line = done rest
    sub(/ +$/, "", line)
    print line
}
