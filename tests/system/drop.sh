#!/usr/bin/env bash
# Copies FILE to a running daemon's inbox and prints its answers. Run by `make check-debian13`.
#
#   drop.sh FILE      from the build directory
# shellcheck source=tests/e2e/lib.bash
. "$(dirname "$0")/../e2e/lib.bash"

FILE=$(realpath -e "${1:?}") || exit
exec 3>&1

test_daemon_solves_a_new_input() {
    write_config 'solvers: [{plugin: "y*.so"}]'
    start_daemon
    copy_to_inbox "$FILE" "${FILE##*/}"
    wait_for_status "${FILE##*/}" solved
    query_database 'SELECT file, year, day, status, part1, part2 FROM answers' >&3
}

run_tests test_daemon_solves_a_new_input
