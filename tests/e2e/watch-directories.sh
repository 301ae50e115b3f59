#!/usr/bin/env bash
# Tests the creation, deletion and renaming of files and directories in the inbox.
# shellcheck source=tests/e2e/inputs.bash
. "$(dirname "$0")/inputs.bash"

test_new_subdirectories_are_watched() {
    start_daemon
    copy_to_inbox "$FOOD_INPUT" a/b/c/first
    wait_for_answers a/b/c/first 2020/21
    copy_to_inbox "$CARDS_INPUT" a/b/c/second
    wait_for_answers a/b/c/second 2020/22
}

test_moving_a_directory_in_or_out_adds_or_removes_its_files() {
    mkdir -p tree/nested
    cp "$FOOD_INPUT" tree/nested/input
    start_daemon
    mv tree inbox
    wait_for_answers tree/nested/input 2020/21
    copy_to_inbox "$CARDS_INPUT" tree/nested/second
    wait_for_answers tree/nested/second 2020/22
    mv inbox/tree .
    wait_for_files tree/nested/input:0 tree/nested/second:0
}

test_recreated_subdirectory_is_watched() {
    start_daemon
    copy_to_inbox "$FOOD_INPUT" a/old
    wait_for_answers a/old 2020/21
    rm -r inbox/a
    copy_to_inbox "$CARDS_INPUT" a/new
    wait_for_answers a/new 2020/22
    wait_for_files a/new:1 a/old:0
}

test_recreated_inbox_is_watched() {
    start_daemon
    copy_to_inbox "$FOOD_INPUT" old
    wait_for_answers old 2020/21
    # An open descriptor delays IN_DELETE_SELF, as a shell's working directory would.
    exec 3<inbox
    rm -r inbox
    wait_until log_contains 'cannot open the inbox'
    wait_for_files old:0
    copy_to_inbox "$CARDS_INPUT" new
    wait_for_answers new 2020/22
    copy_to_inbox "$FOOD_INPUT" later
    wait_for_answers later 2020/21
}

test_directory_that_replaces_the_inbox_is_watched() {
    mkdir other
    cp "$CARDS_INPUT" other/new
    start_daemon
    copy_to_inbox "$FOOD_INPUT" old
    wait_for_answers old 2020/21
    mv inbox old-inbox
    mv other inbox
    wait_for_answers new 2020/22
    wait_for_files new:1 old:0
}

test_path_can_change_between_file_and_directory() {
    start_daemon
    echo 'not a puzzle input' >inbox/a
    wait_for_files a:1
    rm inbox/a
    copy_to_inbox <(echo 'not a puzzle input') a/b
    wait_for_files a/b:1
    rm -r inbox/a
    copy_to_inbox "$FOOD_INPUT" a
    wait_for_files a:1
}

rename_file_and_directory() {
    mv inbox/first inbox/directory/second
    mv inbox/directory inbox/renamed
}

test_rows_follow_renamed_files_and_directories() {
    start_daemon
    copy_to_inbox "$FOOD_INPUT" first
    copy_to_inbox "$CARDS_INPUT" directory/nested/input
    wait_for_answers first 2020/21
    wait_for_answers directory/nested/input 2020/22
    rename_file_and_directory
    wait_for_files renamed/nested/input:1 renamed/second:1
    copy_to_inbox "$FOOD_INPUT" renamed/nested/input
    wait_for_answers renamed/nested/input 2020/21
    wait_for_answers renamed/second 2020/21
    expect_equal "$(query_database 'SELECT file FROM history ORDER BY file')" \
        $'directory/nested/input\nfirst'
}

test_startup_scan_detects_renamed_and_deleted_files() {
    copy_to_inbox "$FOOD_INPUT" first
    copy_to_inbox "$CARDS_INPUT" directory/nested/input
    copy_to_inbox "$SAMPLES_DIR/2020/19.txt" removed
    adventd --config adventd.yaml --once
    rename_file_and_directory
    rm inbox/removed
    adventd --config adventd.yaml --once
    wait_for_files removed:0 renamed/nested/input:1 renamed/second:1
    wait_for_answers renamed/second 2020/21
    expect_equal "$(count_runs)" 3
}

test_rejected_file_is_solved_after_a_rename_to_the_correct_puzzle() {
    start_daemon
    copy_to_inbox "$FOOD_INPUT" 2020_22.txt
    wait_for_status 2020_22.txt rejected
    mv inbox/2020_22.txt inbox/2020_21.txt
    wait_for_answers 2020_21.txt 2020/21
    wait_for_files 2020_21.txt:1
}

test_answers_follow_files_that_swap_names() {
    start_daemon
    copy_to_inbox "$FOOD_INPUT" a
    copy_to_inbox "$CARDS_INPUT" b
    wait_for_answers a 2020/21
    wait_for_answers b 2020/22
    mv inbox/a inbox/c
    mv inbox/b inbox/a
    mv inbox/c inbox/b
    wait_for_answers a 2020/22
    wait_for_answers b 2020/21
    wait_for_files a:1 b:1
}

test_deleted_file_keeps_its_row_only_if_it_has_a_run() {
    start_daemon
    copy_to_inbox "$FOOD_INPUT" solved
    copy_to_inbox "$FOOD_INPUT" 2020_22_rejected
    copy_to_inbox "$FOOD_INPUT" 2047_1_without_solver
    echo 'not a puzzle input' >inbox/unidentified
    echo '404 Not Found' >inbox/failed
    touch inbox/empty
    wait_for_query 'SELECT count(*), count(finished_at) FROM answers' '6|5'
    rm inbox/*
    wait_for_files 2020_22_rejected:0 solved:0
    expect_equal "$(get_file_columns solved 'part1, part2')" "$(get_sample_answers 2020/21)"
    copy_to_inbox "$FOOD_INPUT" solved
    wait_for_answers solved 2020/21
    expect_equal "$(count_runs)" 2
}

run_tests "$@"
