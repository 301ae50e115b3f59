#!/usr/bin/env bash
# Tests commands that read a hard-coded path: the `input` config key, and the note that is added
# when a command does not read its input.
# shellcheck source=tests/e2e/author.bash disable=SC2016 # the scripts expand their own variables
. "$(dirname "$0")/author.bash"

NEVER_READ='the command never read the input that it was given'

# Prints the path, size, mtime and ctime of each entry under work/.
snapshot_work_directory() {
    find work -printf '%p %s %T@ %C@\n' | sort
}

# expect_both_inputs_read ARGV [KEY: VALUE]...: the command must print the content of each of two
# inputs as its part 1 answer, and must not modify work/.
expect_both_inputs_read() {
    local initial_snapshot
    initial_snapshot=$(snapshot_work_directory)
    configure_command "$@"
    write_input a
    write_input b
    run_daemon_once 2>>log
    expect_equal "$(query_database 'SELECT part1, message FROM answers ORDER BY file')" $'a|\nb|'
    expect_equal "$(snapshot_work_directory)" "$initial_snapshot"
}

test_input_path_resolves_relative_to_cwd_and_script() {
    mkdir -p work/day work/data
    echo original | tee work/input.txt work/day/input.txt >work/data/1.txt
    write_script work/day/cwd-relative.sh 'echo "Part 1: $(cat input.txt)"' 'echo Part 2: 0'
    write_script work/day/script-relative.sh \
        'echo "Part 1: $(cat "$(dirname "$(realpath "$0")")/input.txt")"' 'echo Part 2: 0'
    write_script work/day/parent-relative.sh 'echo "Part 1: $(cat ../data/1.txt)"' 'echo Part 2: 0'
    expect_both_inputs_read 'sh, day/cwd-relative.sh' 'cwd: work' 'input: input.txt'
    expect_both_inputs_read 'sh, work/day/script-relative.sh' 'input: input.txt'
    expect_both_inputs_read 'sh, work/day/script-relative.sh' 'input: work/day/input.txt'
    expect_both_inputs_read "sh, $PWD/work/day/script-relative.sh" 'input: input.txt'
    expect_both_inputs_read 'work/day/script-relative.sh' 'input: input.txt'
    expect_both_inputs_read './parent-relative.sh' 'cwd: work/day' 'input: "../data/{day}.txt"'
}

test_shadow_tree_exposes_other_files_without_modifying_them() {
    mkdir -p work/day work/lib/nested
    echo 'echo Part 2: 0' >work/lib/nested/part2.sh
    echo 'directory=$(dirname "$(realpath "$helper")")' >work/day/helper.sh
    echo original >work/day/notes
    write_script work/day/main.sh 'set -e' 'helper=./helper.sh' '. $helper' \
        'echo "Part 1: $(cat "$directory/new/in")"' \
        'echo overwritten | tee notes created >new/in' '. ../lib/nested/part2.sh'
    ln -s work/day symlink
    expect_both_inputs_read 'sh, main.sh' 'cwd: symlink' 'input: new/in'
}

test_module_in_depends_resolves_input_relative_to_itself() {
    mkdir -p work/lib work/data
    echo original >work/data/in
    write_script work/lib/read.sh 'echo "Part 1: $(cat "$(dirname "$(realpath "$0")")/../data/in")"'
    write_script work/main.sh lib/read.sh 'echo Part 2: 0'
    configure_command ./main.sh 'cwd: work' 'input: data/in'
    write_input a
    run_daemon_once 2>>log
    expect_contains "$(get_file_columns 2020_1/a 'part1, message')" \
        "original|$NEVER_READ; check the path in the 'input' key"
    expect_both_inputs_read ./main.sh 'cwd: work' 'input: data/in' 'depends: [lib]'
}

test_concurrent_runs_have_separate_input_files() {
    mkdir work tmp
    write_script work/main.sh "touch $PWD/started-\$(cat input.txt)" \
        "until [ -e $PWD/started-a ] && [ -e $PWD/started-b ]; do sleep 0.02; done" \
        'echo "Part 1: $(cat input.txt)"' 'echo Part 2: 0'
    TMPDIR=$PWD/tmp expect_both_inputs_read ./main.sh 'cwd: work' 'input: input.txt'
    expect_equal "$(ls -A tmp)" ''
}

# get_run_message ARGV LINE...: writes the LINEs to the script `solve`, runs ARGV as the solver, and
# prints the message of the run.
get_run_message() {
    write_script solve "${@:2}" 'echo Part 1: 1' 'echo Part 2: 2'
    configure_command "$1"
    write_input a
    run_daemon_once 2>>log || true
    get_file_columns 2020_1/a message
}

test_unread_input_adds_note() {
    echo original >input.txt
    expect_contains "$(get_run_message ./solve 'cat input.txt')" \
        "$NEVER_READ; if it opens a hard-coded path, set the 'input' key to that path"
    expect_contains "$(get_run_message './solve, "{input}"' 'cat input.txt')" "$NEVER_READ"
    expect_contains "$(get_run_message ./solve 'cat day1.txt || exit')" \
        "No such file or directory; $NEVER_READ"
    expect_not_contains "$(get_run_message ./solve 'if')" "$NEVER_READ"
}

test_reading_stdin_or_input_file_adds_no_note() {
    expect_equal "$(get_run_message ./solve 'read -r _')" ''
    expect_equal "$(get_run_message ./solve 'cat /dev/stdin')" ''
    expect_equal "$(get_run_message './solve, "{input}"' 'cat "$1"')" ''
    expect_equal "$(get_run_message './solve, "{input}"' 'cat')" ''
}

run_tests "$@"
