# shellcheck shell=bash
# Extends lib.bash with helpers for the tests of users' solvers.
# shellcheck source=tests/e2e/lib.bash
. "$(dirname "${BASH_SOURCE[0]}")/lib.bash"

# write_script PATH LINE...: atomically writes an executable shell script to PATH.
write_script() {
    printf '%s\n' '#!/bin/sh' "${@:2}" >"$TEST_DIR/.script"
    chmod +x "$TEST_DIR/.script"
    mv "$TEST_DIR/.script" "$1"
}

# configure_command ARGV [KEY: VALUE]...: configures a single command solver for 2020 day 1. ARGV is
# a comma-separated list of YAML scalars.
configure_command() {
    local IFS=,
    write_config 'solvers:' "  - {command: [$1], puzzle: 2020/1${2:+, }${*:2}}"
}

# write_input NAME [TEXT]: writes TEXT (default NAME) to inbox/2020_1/NAME, an input of 2020 day 1.
write_input() {
    copy_to_inbox <(echo "${2:-$1}") "2020_1/$1"
}

# wait_for_part1 ANSWER...: waits until the rows, ordered by file and solver, have the given part 1
# answers. A row without an answer matches its status.
wait_for_part1() {
    wait_for_query "SELECT ifnull(part1, status) FROM answers ORDER BY file, solver" \
        "$(printf '%s\n' "$@")"
}

run_daemon_once() {
    adventd --config "$TEST_DIR/adventd.yaml" --once
}
