# shellcheck shell=bash disable=SC2034 # the test scripts use these variables
# Extends lib.bash with helpers for the tests of adventctl.
# shellcheck source=tests/e2e/lib.bash
. "$(dirname "${BASH_SOURCE[0]}")/lib.bash"

COMBAT_INPUT=$SAMPLES_DIR/2020/22.txt
COMBAT_PLUGIN=$BUILD_DIR/bundled/y2020d22.so
IFS='|' read -r COMBAT_PART1 COMBAT_PART2 < <(get_sample_answers 2020/22)

# A file name with terminal, HTML and SQL metacharacters, and its escaped form in terminal output.
UNSAFE_NAME=$'<script>\'"&\e[31m\n\xe2\x80\xae%s.txt'
UNSAFE_NAME_ESCAPED=$'<script>\'"&\\x1b[31m\\n\\xe2\\x80\\xae%s.txt'

# run_adventctl COMMAND [ARGUMENT]...: runs adventctl with the test's config.
run_adventctl() {
    adventctl "$1" --config "$TEST_DIR/adventd.yaml" "${@:2}"
}

solve_inbox() {
    adventd --config adventd.yaml --once 2>>log || (($? == 1))
}

# configure_script_solver SCRIPT [CONFIG-LINE]...: configures SCRIPT as the solver "mine" for
# 2020/22, in addition to the bundled solvers.
configure_script_solver() {
    printf '%s\n' "$1" >mine.sh
    write_config 'solvers:' '  - plugin: "y202[02]d*.so"' \
        '  - {command: [sh, mine.sh], puzzle: 2020/22, name: mine}' "${@:2}"
}

# configure_injection_solver [CONFIG-LINE]...: configures a solver that prints terminal escape
# sequences and HTML.
# shellcheck disable=SC2120 # most tests pass no CONFIG-LINE
configure_injection_solver() {
    configure_script_solver \
        "printf '\033]0;title\007</pre><img src=x>\nPart 1: \033[2J<script>\nPart 2: \"&amp;\n'" "$@"
}

expect_no_control_characters() {
    local character
    for character in $'\e' $'\a' $'\r' $'\xe2\x80\xae'; do
        expect_not_contains "$1" "$character"
    done
}

# Recent sqlite3 shells print control characters as ^X without `-escape off`. Older shells reject
# the flag.
SQLITE_RAW_FLAGS=(-escape off)
sqlite3 "${SQLITE_RAW_FLAGS[@]}" :memory: .quit 2>/dev/null || SQLITE_RAW_FLAGS=()

# query_text TEXT SQL: runs SQL in an in-memory database, where TEXT is the column `text` of the
# table `input`.
query_text() {
    sqlite3 -init /dev/null -batch "${SQLITE_RAW_FLAGS[@]}" :memory: \
        <<<"WITH input(text) AS (VALUES ('${1//\'/\'\'}')) $2;"
}

# get_json_fields KEY...: prints the value of each KEY, separated by '|', for each JSON object on
# stdin. KEY may be a path such as counts.solved.
get_json_fields() {
    local objects columns
    objects=$(paste -sd ,)
    columns=$(printf "value ->> '\$.%s', " "$@")
    query_text "[$objects]" "SELECT ${columns%, } FROM input, json_each(text)"
}

get_json_keys() {
    query_text "$1" "SELECT group_concat(key, ' ') FROM input, json_each(text)"
}

get_column_names() {
    query_database "SELECT group_concat(name, ' ') FROM pragma_table_info('$1')"
}

# run_on_terminal COMMAND...: runs COMMAND in a pseudoterminal.
run_on_terminal() {
    TERM=xterm SHELL=$BASH script -qec "$(printf '%q ' "$@")" /dev/null </dev/null
}

# set_solve_times EXPRESSION: sets `solve_ns` of every run to the SQL EXPRESSION. No other helper in
# this file writes to a private table.
set_solve_times() {
    sqlite3 -init /dev/null -batch adventd.db "UPDATE runs SET solve_ns = $1"
}
