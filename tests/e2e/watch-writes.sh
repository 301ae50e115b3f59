#!/usr/bin/env bash
# Tests that a file is read only when complete, and solved once, however the file is written.
# shellcheck source=tests/e2e/inputs.bash
. "$(dirname "$0")/inputs.bash"

test_slowly_written_file_is_solved_once_after_close() {
    write_config 'rescan: 100ms'
    start_daemon
    exec 3>inbox/input
    head -n 20 "$FOOD_INPUT" >&3
    wait_for_status input waiting
    expect_status_and_message input waiting 'still being written'
    # A new hard link is read after the debounce interval of one second. Once `later` is solved,
    # `input` has therefore been unchanged for longer than that interval.
    cp "$CARDS_INPUT" cards
    ln cards inbox/later
    wait_for_answers later 2020/22
    expect_equal "$(get_file_columns input status)" waiting
    tail -n +21 "$FOOD_INPUT" >&3
    exec 3>&-
    wait_for_answers input 2020/21
    expect_equal "$(query_database "SELECT count(*) FROM history WHERE file = 'input'")" 1
}

test_incomplete_file_is_solved_after_the_rest_is_appended() {
    start_daemon
    copy_to_inbox <(head -n 20 "$CARDS_INPUT") 2020/22.txt
    wait_for_status 2020/22.txt rejected
    tail -n +21 "$CARDS_INPUT" >>inbox/2020/22.txt
    wait_for_answers 2020/22.txt 2020/22
}

test_file_appended_line_by_line_gets_the_answers_of_its_final_content() {
    local line
    start_daemon
    while IFS= read -r line; do
        echo "$line" >>inbox/input
    done <"$FOOD_INPUT"
    wait_for_answers input 2020/21
}

test_file_overwritten_during_its_run_gets_a_second_run() {
    write_config 'solvers:' '  - {command: [./blocking-solver], puzzle: 2047/1}'
    printf '%s\n' '#!/bin/sh' "until [ -e '$TEST_DIR/released' ]; do sleep 0.02; done" \
        'sed "s/.*/Part 1: &\nPart 2: &/"' >blocking-solver
    chmod +x blocking-solver
    start_daemon
    echo old >inbox/2047_1
    wait_for_status 2047_1 running
    echo new >inbox/2047_1
    touch released
    wait_for_query 'SELECT status, part1 FROM answers' 'solved|new'
    wait_for_query 'SELECT file, part1 FROM history ORDER BY run' $'2047_1|old\n2047_1|new'
}

test_file_found_by_a_scan_is_debounced_for_one_second() {
    cp "$FOOD_INPUT" inbox/input
    start_daemon
    wait_for_answers input 2020/21
    local started_ms
    started_ms=$(date -d "$(query_database 'SELECT started_at FROM history')" +%s%3N)
    ((started_ms >= $(stat -c %.3Z inbox/input | tr -d .) + 1000))
}

test_file_that_grows_without_events_waits_until_it_is_stable() {
    write_config 'rescan: 100ms'
    cp "$FOOD_INPUT" outside
    ln outside inbox/input
    until [[ -e stop-writing ]]; do
        echo >>outside
        sleep 0.02
    done &
    start_daemon
    wait_for_status input waiting
    touch stop-writing
    wait_for_answers input 2020/21
}

test_empty_file_waits_until_it_is_written_or_replaced() {
    start_daemon
    touch inbox/filled inbox/replaced
    wait_for_query "SELECT count(*) FROM answers
                    WHERE (status, message) = ('waiting', 'the file is empty')" 2
    cat "$FOOD_INPUT" >inbox/filled
    cp "$CARDS_INPUT" inbox/replaced.part
    mv inbox/replaced.part inbox/replaced
    wait_for_answers filled 2020/21
    wait_for_answers replaced 2020/22
    wait_for_files filled:1 replaced:1
}

test_each_save_by_rename_causes_one_run() {
    start_daemon
    cp "$FOOD_INPUT" inbox/input.crdownload # a browser
    mv inbox/input.crdownload inbox/input
    wait_for_answers input 2020/21
    cp "$CARDS_INPUT" inbox/.input.Xq3Zb9 # rsync
    mv inbox/.input.Xq3Zb9 inbox/input
    wait_for_answers input 2020/22
    mv inbox/input inbox/input~ # an editor that keeps a backup
    cp "$SAMPLES_DIR/2020/19.txt" inbox/input
    wait_for_answers input 2020/19
    wait_for_files input:1
    expect_equal "$(query_database 'SELECT file, day, status FROM history ORDER BY run')" \
        $'input|21|solved\ninput|22|solved\ninput|19|solved'
}

# print_padded_file FILE: prints FILE, padded with newlines to 64 KiB.
print_padded_file() {
    cat "$1" <(yes '') | head -c 65536 || true
}

test_detects_a_change_that_preserves_size_and_mtime() {
    print_padded_file "$FOOD_INPUT" >food
    print_padded_file "$CARDS_INPUT" >cards
    touch -d 2020-12-01 food cards
    start_daemon
    cp -p food inbox/input
    wait_for_answers input 2020/21
    cp -p cards new
    mv new inbox/input
    wait_for_answers input 2020/22
    stop_daemon
    cp -p food inbox/input # This copy also preserves the inode.
    start_daemon
    wait_for_answers input 2020/21
}

test_hard_links_get_separate_rows_and_share_one_run() {
    start_daemon
    cp "$FOOD_INPUT" outside
    ln outside inbox/a
    ln outside inbox/b
    wait_for_answers a 2020/21
    wait_for_answers b 2020/21
    expect_equal "$(count_runs)" 1
}

test_rewriting_identical_content_adds_no_run() {
    start_daemon
    for _ in 1 2 3 4; do
        copy_to_inbox "$FOOD_INPUT" input
        flush_events
        wait_for_answers input 2020/21
    done
    stop_daemon
    expect_equal "$(count_runs)" 1
}

# Also fails the test if `input` has any status other than `solved` during the polling.
is_input_reopened() {
    [[ $(get_file_columns input status) == solved ]] || fail_test "the status is no longer 'solved'"
    (($(grep -cx 'opened input' accesses) >= 2))
}

test_file_stays_solved_while_it_is_reread_after_chmod() {
    start_daemon
    cp "$FOOD_INPUT" new
    record_accesses
    mv new inbox/input
    wait_for_answers input 2020/21
    chmod g+w inbox/input
    wait_until is_input_reopened
}

test_clock_skew_does_not_end_the_debounce_of_an_open_file() {
    touch clock-is-ahead
    start_daemon_on_faulty_system
    exec 5>inbox/input
    head -n 20 "$FOOD_INPUT" >&5
    wait_for_query 'SELECT count(*) FROM answers' 1
    expect_status_and_message input waiting 'still being written'
    tail -n +21 "$FOOD_INPUT" >&5
    exec 5>&-
    wait_for_answers input 2020/21
    expect_equal "$(count_runs)" 1
}

run_tests "$@"
