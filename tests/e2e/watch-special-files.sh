#!/usr/bin/env bash
# Tests ignored files, special files, unreadable files, and file names that require escaping.
# shellcheck source=tests/e2e/inputs.bash
. "$(dirname "$0")/inputs.bash"

# write_ignored_files DIRECTORY
write_ignored_files() {
    local name
    for name in .input .git/input input~ input.{part,filepart,crdownload,tmp,swp} \
        '~syncthing~input' @eaDir/input __MACOSX/input Thumbs.db desktop.ini input.bak old/input \
        day21.{c,py,rs,o} Makefile Cargo.toml README.md target/input node_modules/a/input \
        token.txt cookies session; do
        copy_to_inbox "$FOOD_INPUT" "$1/$name"
    done
}

test_ignored_files_get_no_row_from_scans_or_events() {
    write_config "ignore: ['*.bak', old]"
    write_ignored_files .
    start_daemon
    write_ignored_files .
    write_ignored_files new
    copy_to_inbox "$CARDS_INPUT" new/input
    wait_for_answers new/input 2020/22
    stop_daemon
    adventd --config adventd.yaml --once
    wait_for_files new/input:1
    expect_equal "$(count_runs)" 1
}

test_database_inside_the_inbox_gets_no_row() {
    printf '%s\n' 'inbox: .' 'database: adventd.db' 'ignore: [log]' >adventd.yaml
    start_daemon
    copy_to_inbox "$FOOD_INPUT" input
    wait_for_answers inbox/input 2020/21
    stop_daemon
    adventd --config adventd.yaml --once
    wait_for_files inbox/input:1
}

test_reload_applies_new_ignore_patterns() {
    write_config 'ignore: [a]'
    start_daemon
    copy_to_inbox "$FOOD_INPUT" a/input
    copy_to_inbox <(echo 'not a puzzle input') b/notes
    wait_for_files b/notes:1
    write_config 'ignore: [b]'
    reload_daemon
    wait_for_files a/input:1
}

test_fifos_and_symlinks_are_neither_opened_nor_followed() {
    mkdir outside
    cp "$FOOD_INPUT" outside/input
    mkfifo inbox/old-pipe
    ln -s ../outside inbox/old-symlink
    record_accesses
    start_daemon
    mkfifo inbox/pipe
    ln -s ../outside/input inbox/to-file
    ln -s ../outside inbox/to-directory
    ln -s loop inbox/loop
    wait_for_files loop:1 old-pipe:1 old-symlink:1 pipe:1 to-directory:1 to-file:1
    expect_equal "$(query_database "SELECT count(*) FROM answers
                                    WHERE status = 'rejected'
                                      AND message LIKE '%symbolic link%'")" 4
    expect_status_and_message pipe rejected 'named pipe'
    expect_status_and_message old-pipe rejected 'named pipe'
    expect_equal "$(count_runs)" 0
    flush_accesses
    expect_equal "$(grep '^opened' accesses | sort -u)" 'opened last'
}

test_device_file_is_not_opened() {
    record_accesses
    start_daemon
    # No driver has the device number 0:0.
    mknod inbox/device c 0 0 || skip_test 'this user cannot create device files'
    wait_for_status device rejected
    expect_status_and_message device rejected 'a device'
    flush_accesses
    expect_not_contains "$(<accesses)" device
}

# run_suggested_chmod FILE: runs the chmod command at the end of the message of FILE.
run_suggested_chmod() {
    local message
    message=$(get_file_columns "$1" message)
    expect_contains "$message" '; run chmod '
    sh -c "${message#*; run }"
}

test_unreadable_file_is_solved_after_the_suggested_chmod() {
    install -m 200 "$FOOD_INPUT" new
    start_daemon "${UNPRIVILEGED_WRAPPER[@]}"
    mv new "inbox/ann's input"
    wait_for_status "ann's input" rejected
    run_suggested_chmod "ann's input"
    wait_for_answers "ann's input" 2020/21
}

test_unreadable_directory_is_solved_after_the_suggested_chmod() {
    copy_to_inbox "$FOOD_INPUT" 'no execute/input'
    copy_to_inbox "$CARDS_INPUT" 'no read/input'
    chmod 600 'inbox/no execute'
    chmod 300 'inbox/no read'
    start_daemon "${UNPRIVILEGED_WRAPPER[@]}"
    wait_for_files 'no execute:1' 'no read:1'
    run_suggested_chmod 'no execute'
    run_suggested_chmod 'no read'
    wait_for_answers 'no execute/input' 2020/21
    wait_for_answers 'no read/input' 2020/22
    wait_for_files 'no execute/input:1' 'no read/input:1'
}

test_rows_are_kept_while_the_inbox_is_inaccessible() {
    start_daemon "${UNPRIVILEGED_WRAPPER[@]}"
    copy_to_inbox "$FOOD_INPUT" input
    wait_for_answers input 2020/21
    chmod 0 inbox
    wait_until log_contains 'cannot open the inbox'
    wait_for_files input:1
    chmod 700 inbox
    copy_to_inbox "$CARDS_INPUT" second
    wait_for_answers second 2020/22
    wait_until log_contains 'the inbox is accessible again'
}

test_rejects_a_directory_beyond_the_depth_limit() {
    copy_to_inbox "$FOOD_INPUT" "$(printf 'a/%.0s' {1..70})input"
    expect_exit 1 adventd --config adventd.yaml --once
    expect_contains "$(query_database 'SELECT status, message FROM answers')" \
        'rejected|this directory is nested deeper'
}

# expect_printable_utf8 FILE: FILE must be valid UTF-8, with no control characters except newlines.
expect_printable_utf8() {
    iconv -f UTF-8 -t UTF-8 "$1" >/dev/null
    expect_exit 1 grep -a '[[:cntrl:]]' "$1"
}

test_control_characters_and_invalid_utf8_in_file_names_are_escaped() {
    local names=(' a b ' "it's \"so\"; --" $'two\nlines' $'\e[31mred\a' $'bad\xff\xc3'
        'bad\xff\xc3' '%s%n' '-n' 'Größe 谜题')
    local stored_names=("${names[@]:0:4}" 'bad\xff\xc3' 'bad\\xff\\xc3' "${names[@]:6}") name
    start_daemon
    for name in "${names[@]}"; do
        copy_to_inbox "$FOOD_INPUT" "$name"
    done
    for name in "${stored_names[@]}"; do
        wait_for_answers "$name" 2020/21
    done
    stop_daemon
    expect_printable_utf8 log
    expect_exit 1 grep -v '^adventd: ' log

    expect_equal "$(solve_inbox_with_adventctl 'hex(file)')" \
        "$(query_database 'SELECT hex(file) FROM answers ORDER BY file')"
    expect_printable_utf8 solved.json
    adventctl solve inbox/* >solved.txt
    expect_printable_utf8 solved.txt
    expect_equal "$(grep -c '^inbox/.*: 2020 day 21' solved.txt)" "${#names[@]}"

    rm inbox/bad$'\xff\xc3'
    adventd --config adventd.yaml --once
    expect_equal "$(query_database 'SELECT file FROM answers WHERE NOT present')" 'bad\xff\xc3'
}

run_tests "$@"
