# Generates the table that index.h declares from the solvers' sources, which are named yYYYYdDD.c.

BEGIN { print "#include \"index.h\"" }

FNR == 1 {
    name = substr(FILENAME, length(FILENAME) - 9, 8)
    entries = entries sprintf("    {%d, %d, %s, sizeof %s / sizeof *%s},\n",
                              substr(name, 2, 4), substr(name, 7, 2), name, name, name)
}

/^static const struct kit_signature signatures\[\] = \{$/, /^\};$/ {
    if (sub(/^static const struct kit_signature signatures/, "static const struct kit_signature " name))
        printf "#line %d \"%s\"\n", FNR, FILENAME
    print
}

END { printf "const struct index_entry index_entries[] = {\n%s    {0}};\n", entries }
