#!/usr/bin/env bash
# Tests command solvers: their arguments and environment, the parsing of their answers, and the
# files that their build hash covers.
# shellcheck source=tests/e2e/author.bash disable=SC2016 # the scripts expand their own variables
. "$(dirname "$0")/author.bash"

# solve_with_script LINE...: runs a script that consists of the LINEs as the solver, and prints
# "STATUS|PART1|PART2|MESSAGE".
solve_with_script() {
    write_script solve 'read -r _' "$@"
    configure_command ./solve
    write_input a
    run_daemon_once 2>>log || true
    get_file_columns 2020_1/a 'status, part1, part2, message'
}

# Runs the daemon once, and prints the build hash of the solver of 2020_1/a.
compute_build_hash() {
    run_daemon_once 2>>log
    get_file_columns 2020_1/a build
}

test_command_runs_in_config_directory_without_shell() {
    write_script solve 'echo "Part 1: $(pwd -P)"' 'echo "Part 2: $#,$1,$2,$3"'
    configure_command './solve, "$HOME; touch x", "*", "a  b"'
    write_input a
    (cd / && run_daemon_once)
    expect_equal "$(get_file_columns 2020_1/a 'part1, part2')" "$(pwd -P)"'|3,$HOME; touch x,*,a  b'
}

test_command_receives_normalized_input_on_stdin_and_as_file() {
    write_script solve 'echo "Part 1: $(sha256sum)"' 'echo "Part 2: $(cat "$1" "$1" | sha256sum)"'
    configure_command './solve, "{input}"'
    printf '\xef\xbb\xbfa \r\n\r\nb' >inbox/2020_1
    run_daemon_once
    expect_equal "$(get_file_columns 2020_1 'part1, part2')" \
        "$(printf 'a \n\nb\n' | sha256sum)|$(printf 'a \n\nb\n%.0s' 1 2 | sha256sum)"
}

test_command_may_leave_large_input_unread() {
    write_script solve 'echo Part 1: 1' 'echo Part 2: 2'
    configure_command ./solve
    seq 300000 >inbox/2020_1
    run_daemon_once
}

test_last_labeled_stdout_lines_are_the_answers() {
    expect_equal "$(solve_with_script 'echo Part 1: superseded' 'echo progress' 'echo PART 2: b' 'echo part 1: a' \
        'echo Part 1: stderr >&2' 'echo done')" 'solved|a|b|'
    expect_contains "$(query_database 'SELECT output FROM history')" progress
    expect_contains "$(query_database 'SELECT output FROM history')" 'Part 1: stderr'
    expect_equal "$(solve_with_script 'seq 100000' "printf 'Part 1: 1\r\nPart 2: 2'")" 'solved|1|2|'
}

test_missing_label_gives_partial_status_and_format_hint() {
    expect_contains "$(solve_with_script 'echo 42')" \
        "partial|||part 1 has no answer: the command printed no line of the form 'Part 1: X'"
    expect_equal "$(solve_with_script 'echo Part 1: 42')" \
        "partial|42||part 2 has no answer: the command printed no line of the form 'Part 2: X'"
}

test_last_day_requires_only_part1() {
    write_config 'solvers:' '  - {command: [echo, "Part 1: 7"], puzzle: 2020/25}'
    echo 1 >inbox/2020_25
    run_daemon_once
    expect_equal "$(get_file_columns 2020_25 'status, part1, part2')" 'solved|7|'
}

test_oversized_answer_discards_earlier_answer() {
    solve_with_script 'echo Part 2: 2' 'printf "Part 1: %065536d\n" 1' >/dev/null
    expect_equal "$(get_file_columns 2020_1/a 'status, length(part1)')" 'solved|65536'
    local length
    for length in 65537 300000; do
        expect_equal "$(solve_with_script 'echo Part 1: superseded' \
            "printf 'Part 1: %0${length}d\n' 1" 'echo Part 2: 2')" \
            'partial||2|part 1 has no answer: the answer that the command printed is longer than 64 KiB'
    done
}

test_nonzero_exit_or_signal_gives_crashed_status() {
    expect_equal "$(solve_with_script 'echo Part 1: 1' 'echo Part 2: 2' 'exit 3')" \
        'crashed|1|2|the command exited with status 3'
    expect_contains "$(solve_with_script 'kill -TERM $$')" 'crashed|||the command was killed by SIGTERM'
}

test_crash_message_includes_last_stderr_line() {
    expect_equal "$(solve_with_script 'printf "first\n\033[31mBadError: x\033[m\n\n" >&2' 'echo stdout' 'exit 1')" \
        'crashed|||the command exited with status 1: BadError: x'
    expect_equal "$(solve_with_script 'printf "Exception: y\n\tat A.b(A.java:1)\n\t... 3 more\n" >&2' 'exit 1')" \
        'crashed|||the command exited with status 1: Exception: y'
    expect_equal "$(solve_with_script 'seq 200000 >&2' 'exit 2')" \
        'crashed|||the command exited with status 2: 200000'
}

test_tmpdir_is_deleted_after_each_run() {
    mkdir tmp
    TMPDIR=$PWD/tmp solve_with_script 'touch "$TMPDIR/leftover"' 'echo "Part 1: $TMPDIR"' \
        'echo "Part 2: $(ls "$TMPDIR")"' >/dev/null
    expect_contains "$(get_file_columns 2020_1/a 'part2, part1')" "leftover|$PWD/tmp/."
    expect_equal "$(ls -A tmp)" ''
    expect_equal "$(TMPDIR=/nonexistent solve_with_script 'echo Part 1: 1' 'echo Part 2: 2')" 'solved|1|2|'
}

test_cwd_env_and_answers_keys_apply_and_change_build_hash() {
    local test_case
    mkdir -p one/bin two
    write_script one/bin/tool 'read -r _' 'echo "${PWD##*/}"' 'echo "sum=$A"'
    cp -r one/bin two
    write_input a
    for test_case in "cwd: one, answers: lines, env: {A: x y}|one|sum=x y" \
        "cwd: two, answers: lines, env: {A: x y}|two|sum=x y" \
        "cwd: two, answers: lines, env: {A: z}|two|sum=z" \
        "cwd: two, answers: {part1: '=(.)', part2: '^(t)'}, env: {A: z}|z|t"; do
        configure_command bin/tool "${test_case%%|*}"
        run_daemon_once 2>>log
        expect_equal "$(get_file_columns 2020_1/a 'part1, part2')" "${test_case#*|}"
    done
    configure_command tool 'answers: lines' "env: {PATH: $PWD/one/bin}"
    run_daemon_once 2>>log
    configure_command echo 'cwd: three'
    expect_exit 2 adventd --config adventd.yaml --check-config
    expect_contains "$output" "its working directory $PWD/three: No such file"
}

test_depends_accepts_directories_and_recursive_globs() {
    local build
    mkdir -p lib/a/b lib/__pycache__ lib/.git src/x/y
    touch lib/a/b/one src/x/y/two.sh
    write_script solve 'echo Part 1: 1' 'echo Part 2: 2'
    configure_command ./solve 'depends: [lib, "src/**/*.sh"]'
    write_input a
    build=$(compute_build_hash)
    echo change | tee lib/__pycache__/c lib/.git/d >src/x/y/notes
    expect_equal "$(compute_build_hash)" "$build"

    start_daemon
    echo change >lib/a/b/one
    wait_for_query 'SELECT count(*) FROM history' 2
    mkdir src/x/new
    echo new >src/x/new/three.sh
    wait_until query_result_equals "SELECT count(*) > 2 FROM history" 1
}

test_unmatched_depends_glob_is_only_a_warning() {
    write_script solve 'echo Part 1: 1' 'echo Part 2: 2'
    configure_command ./solve 'depends: [lib/*.sh]'
    expect_exit 0 adventd --config adventd.yaml --check-config
    expect_contains "$output" 'adventd.yaml:4: lib/*.sh under depends matches no file'
    write_input a
    start_daemon
    wait_for_part1 1
    status_contains 'lib/*.sh under depends matches no file'
    mkdir lib
    touch lib/a.sh
    wait_until status_has_no_warning
}

test_reports_why_command_cannot_be_executed() {
    solve_with_script true >/dev/null
    echo 'echo Part 1: 1' >solve
    expect_exit 1 run_daemon_once
    expect_contains "$output" 'a script needs a first line such as #!/bin/sh'
    printf '#!/bin/sh\r\necho Part 1: 1\r\n' >solve
    expect_exit 1 run_daemon_once
    expect_contains "$output" 'check its #! line'
    chmod -x solve
    expect_exit 2 adventd --config adventd.yaml --check-config
    expect_contains "$output" 'run chmod +x on it'
    configure_command no-such-program
    expect_exit 2 adventd --config adventd.yaml --check-config
    expect_contains "$output" "neither on PATH nor in the config's directory"
}

test_memory_limit_and_timeout_apply_to_commands() {
    write_script allocator 'text=$(head -c 200000000 /dev/zero | tr "\0" x)' 'sleep 600'
    write_config 'memory: 48MiB' 'solvers:' '  - {command: [./allocator], puzzle: 2020/1}' \
        '  - {command: [sleep, "600"], puzzle: 2020/1, timeout: 100ms}'
    write_input a
    expect_exit 1 run_daemon_once
    expect_equal "$(get_file_columns 2020_1/a 'solver, status')" $'allocator|out_of_memory\nsleep|timeout'
}

test_background_child_does_not_block_run() {
    expect_equal "$(solve_with_script 'sleep 600 &' 'echo Part 1: 1' 'echo Part 2: 2')" 'solved|1|2|'
}

test_build_hash_covers_argv_program_file_arguments_and_depends() {
    local builds=()
    mkdir lib
    touch table lib/a.sh unrelated
    write_script solve 'echo Part 1: 1' 'echo Part 2: 2'
    configure_command './solve, table, 1' 'depends: [lib/*.sh]'
    write_input a
    builds+=("$(compute_build_hash)")
    touch solve table
    echo change | tee unrelated >lib/notes
    expect_equal "$(compute_build_hash)" "${builds[0]}"

    echo '# change' >>solve && builds+=("$(compute_build_hash)")
    echo change >table && builds+=("$(compute_build_hash)")
    echo change >lib/a.sh && builds+=("$(compute_build_hash)")
    mv lib/a.sh lib/b.sh && builds+=("$(compute_build_hash)")
    touch lib/c.sh && builds+=("$(compute_build_hash)")
    configure_command './solve, table, 2' 'depends: [lib/*.sh]' && builds+=("$(compute_build_hash)")
    expect_equal "$(printf '%s\n' "${builds[@]}" | sort -u | wc -l)" 7
    expect_equal "$(query_database 'SELECT count(*) FROM history')" 7
}

test_database_is_excluded_from_build() {
    configure_command 'echo' 'depends: ["*"]'
    expect_exit 0 run_daemon_once
    expect_contains "$output" "adventd.db: it is adventd's database"
}

test_default_solver_name_is_script_or_program_name() {
    mkdir src
    touch src/day.sh table
    write_script program true
    write_config 'solvers:' '  - {command: [sh, -e, src/day.sh, table], puzzle: 2020/1}' \
        '  - {command: [./program, table], puzzle: 2020/1}' \
        '  - {command: [sh, -c, "cat table"], puzzle: 2020/1, depends: [table]}' \
        '  - {command: [sh, -c, "true"], puzzle: 2020/1, name: custom}'
    write_input a
    expect_exit 1 run_daemon_once
    expect_equal "$(get_file_columns 2020_1/a solver | xargs)" 'custom day.sh program sh'
}

test_rejects_duplicate_solver_name_within_puzzle() {
    write_config 'solvers:' '  - {command: [sh, -c, echo 1], puzzle: 2020/1}' \
        '  - {command: [sh, -c, echo 2], puzzle: 2020/1}'
    expect_exit 2 run_daemon_once
    expect_contains "$output" \
        "adventd.yaml:5: 2020 day 1 already has a solver named sh; give sh -c 'echo 2' a different name, as in 'name: second'"
    sed -i '5s|2020/1|2020/2|' adventd.yaml
    run_daemon_once
}

# expect_rejected_only_with_shared_inbox SOLVER-ENTRY
expect_rejected_only_with_shared_inbox() {
    write_config 'solvers:' "  - $1"
    expect_exit 0 adventd --config adventd.yaml --check-config
    expect_exit 2 adventd --config adventd.yaml --check-config --shared-inbox
    expect_contains "$output" 'it is inside the inbox, where any user of the inbox could replace it'
}

test_shared_inbox_rejects_solver_paths_inside_inbox() {
    cp "$BUILD_DIR/bundled/y2020d21.so" inbox/untrusted.so
    cp inbox/untrusted.so trusted.so
    write_script inbox/solve true
    ln -s inbox/untrusted.so inward.so
    ln -s ../trusted.so inbox/outward.so
    ln -s inbox symlink
    expect_rejected_only_with_shared_inbox 'plugin: ./inbox/u*.so'
    expect_rejected_only_with_shared_inbox 'plugin: ./inward.so'
    expect_rejected_only_with_shared_inbox 'plugin: ./symlink/outward.so'
    expect_rejected_only_with_shared_inbox '{command: [inbox/solve], puzzle: 2020/1}'
    expect_rejected_only_with_shared_inbox '{command: [sh, inbox/solve], puzzle: 2020/1}'
    expect_rejected_only_with_shared_inbox '{command: [sh, symlink/nonexistent], puzzle: 2020/1}'
    expect_rejected_only_with_shared_inbox '{command: [sh], depends: [inbox/s*], puzzle: 2020/1}'
    expect_rejected_only_with_shared_inbox '{command: [sh, -c, "python3 inbox/day.py"], puzzle: 2020/1}'
    expect_rejected_only_with_shared_inbox '{command: [sh, -c, "true&&cd symlink;./solve"], puzzle: 2020/1}'
    expect_rejected_only_with_shared_inbox '{command: [env, "PYTHONPATH=lib:inbox/lib", "true"], puzzle: 2020/1}'
    expect_rejected_only_with_shared_inbox '{command: [cat, -Iinbox/lib], puzzle: 2020/1}'
    expect_rejected_only_with_shared_inbox '{command: [cat], cwd: symlink, puzzle: 2020/1}'
    expect_rejected_only_with_shared_inbox '{command: [cat], env: {PYTHONPATH: "lib:inbox/lib"}, puzzle: 2020/1}'
    touch inbox/7.sh
    expect_rejected_only_with_shared_inbox '{command: [sh, "inbox/{day}.sh"]}'
    mkdir inbox-solvers
    mv trusted.so inbox-solvers
    write_config 'solvers:' '  - plugin: ./inbox-solvers/trusted.so' \
        '  - {command: [cat, "{input}"], puzzle: 2020/1}' \
        '  - {command: [sh, -c, "cat inbox-solvers/x"], puzzle: 2020/2}'
    adventd --config adventd.yaml --check-config --shared-inbox
}

test_input_is_regular_file_and_is_deleted_after_run() {
    mkdir tmp
    write_script solve 'set -e' 'path=$(realpath -e "$1")' 'touch "$path.sibling"' \
        'echo "Part 1: $(cat "$path")"' 'grep -q hang "$path" && exec sleep 60' \
        'echo "Part 2: ${path##*/}"'
    configure_command './solve, "{input}"' 'timeout: 1s'
    write_input hang
    write_input quick
    TMPDIR=$PWD/tmp expect_exit 1 run_daemon_once
    expect_equal "$(query_database 'SELECT status, part1, part2 FROM answers ORDER BY file')" \
        $'timeout|hang|\nsolved|quick|input.txt'
    expect_equal "$(ls -A tmp)" ''
}

test_self_modifying_solver_is_reported_with_modified_path() {
    write_script solver.sh 'echo ran >>"$1"' 'echo Part 1: 1' 'echo Part 2: 2'
    touch run.log
    configure_command 'sh, solver.sh, run.log'
    write_input input
    expect_exit 1 timeout "$WAIT_TIMEOUT" adventd --config adventd.yaml --once
    expect_contains "$output" "$PWD/run.log keeps changing while it runs"
    expect_equal "$(wc -l <run.log)" 3

    start_daemon
    wait_until status_contains "$PWD/run.log keeps changing while it runs"
    write_script solver.sh 'echo Part 1: 3' 'echo Part 2: 4'
    wait_for_part1 3
    wait_until status_contains 'No file or solver needs attention'
}

is_last_started_revision() {
    [[ $(tail -n 1 started) == "$1" ]]
}

test_edits_during_consecutive_runs_only_delay_solver() {
    local revision
    write_script solve true
    configure_command ./solve
    touch started
    start_daemon
    write_input input
    for revision in 1 2 3; do
        write_script solve "echo $revision >>started" 'exec sleep 60'
        wait_until is_last_started_revision "$revision"
    done
    write_script solve 'echo Part 1: fixed' 'echo Part 2: 0'
    wait_for_part1 fixed
    wait_until status_contains 'No file or solver needs attention'
}

test_check_config_rejects_missing_interpreter_script() {
    local argv
    mkdir bin
    write_script bin/python3.99 true
    for argv in 'sh, missing.sh' 'sh, -x, some/missing.sh' 'bin/python3.99, -u, missing.py, "{input}"'; do
        configure_command "$argv"
        expect_exit 2 adventd --config adventd.yaml --check-config
        expect_contains "$output" 'missing.'
    done
    touch existing.sh
    write_script bin/on-path.sh true
    for argv in 'sh, existing.sh, generated.sh' 'sh, -ec, on-path.sh' 'bin/python3.99, -m, days.py' \
        'echo, argument.sh' 'bash, on-path.sh'; do
        configure_command "$argv"
        PATH=$PWD/bin:$PATH expect_exit 0 adventd --config adventd.yaml --check-config
    done
}

run_tests "$@"
