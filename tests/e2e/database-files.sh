#!/usr/bin/env bash
# Tests database files that are hard-linked, deleted or overwritten while in use, rows that cannot
# be stored, and WAL checkpoints.
# shellcheck source=tests/e2e/faulty.bash
. "$(dirname "$0")/faulty.bash"

has_sqlite_locks() {
    local file
    for file in adventd.db adventd.db-shm; do
        grep -qE "POSIX +ADVISORY +READ +$DAEMON_PID +[0-9a-f:]+:$(stat -c %i "$file") " \
            /proc/locks || return
    done
}

start_daemon_and_solve_one_file() {
    configure_faulty_plugin
    start_daemon
    flush_daemon
}

test_hard_link_to_the_database_is_not_opened() {
    start_daemon_and_solve_one_file
    has_sqlite_locks
    ln adventd.db inbox/snapshot
    ln adventd.db-wal inbox/wal
    ln adventd.db-shm inbox/shm
    wait_for_query "SELECT count(*) FROM answers WHERE status = 'rejected'" 3
    has_sqlite_locks
    expect_equal "$(query_database "SELECT count(*) FROM answers
                                    WHERE message LIKE '%own database%'")" 3
    # If the daemon had lost its locks, closing this connection would checkpoint and delete the WAL.
    edit_database 'SELECT 1 FROM answers' >/dev/null
    flush_daemon
}

test_deleted_database_stops_the_daemon_and_is_recreated_on_restart() {
    start_daemon_and_solve_one_file
    rm adventd.db
    expect_daemon_exit 1
    log_contains 'adventd.db was deleted, moved or replaced'
    start_daemon
    wait_for_all_solved
}

test_deleted_wal_stops_the_daemon_and_loses_no_row() {
    start_daemon_and_solve_one_file
    rm adventd.db-wal
    write_input_atomically second 'faulty normal'
    expect_daemon_exit 1
    log_contains 'adventd.db-wal was deleted, moved or replaced'
    expect_equal "$(get_run_statuses flush1_2047_1)" solved
}

test_renaming_a_backup_over_the_database_corrupts_neither_file() {
    start_daemon_and_solve_one_file
    query_database "VACUUM INTO 'backup.db'"
    flush_daemon
    ln adventd.db old.db
    mv backup.db adventd.db
    expect_daemon_exit 1
    expect_equal "$(query_database 'PRAGMA integrity_check; SELECT count(*) FROM history')" \
        $'ok\n1'
    expect_equal "$(sqlite3 old.db 'PRAGMA integrity_check; SELECT count(*) FROM history')" \
        $'ok\n2'
    start_daemon
    wait_for_all_solved
}

test_backup_copied_over_the_database_is_not_modified() {
    start_daemon_and_solve_one_file
    query_database "VACUUM INTO 'backup.db'"
    flush_daemon
    cp backup.db adventd.db
    expect_daemon_exit 1
    cmp backup.db adventd.db
    expect_equal "$(query_database 'PRAGMA integrity_check; SELECT count(*) FROM history')" \
        $'ok\n1'
    start_daemon
    wait_for_all_solved
}

# Adds 40 solved files to other.db. Unlike a backup made with VACUUM INTO, other.db is in WAL mode.
create_other_database() {
    mkdir other-inbox
    local i
    for i in {1..40}; do printf 'faulty normal\nother %d\n' "$i" >"other-inbox/2047_1-n$i"; done
    adventd --config adventd.yaml --inbox other-inbox --database other.db --once 2>/dev/null
}

# expect_overwrite_detected SOURCE [CP-OPTION]...: copies SOURCE over the running daemon's database.
# The daemon must exit without modifying the copy.
expect_overwrite_detected() {
    cp "$@" adventd.db
    expect_daemon_exit 1
    log_contains 'adventd.db was deleted, moved or replaced'
    cmp "$1" adventd.db
    expect_equal "$(query_database 'PRAGMA integrity_check; SELECT count(*) FROM history')" \
        "$(sqlite3 "file:$1?immutable=1" 'PRAGMA integrity_check; SELECT count(*) FROM history')"
}

test_detects_overwrite_by_an_unrelated_database() {
    start_daemon_and_solve_one_file
    create_other_database
    expect_overwrite_detected other.db
    start_daemon
    wait_for_all_solved
    expect_equal "$(query_database 'SELECT count(*) FROM history')" 41
}

test_detects_overwrite_by_a_diverged_copy() {
    start_daemon_and_solve_one_file
    stop_daemon
    cp adventd.db other.db
    create_other_database
    start_daemon
    flush_daemon
    expect_overwrite_detected other.db --preserve=timestamps
}

test_detects_overwrite_by_a_copy_that_predates_the_last_checkpoint() {
    start_daemon_and_solve_one_file
    cp adventd.db earlier.db
    write_input_burst 1 normal $((5 << 20))
    wait_for_all_solved
    flush_daemon
    expect_overwrite_detected earlier.db
}

test_stale_wal_of_a_killed_daemon_is_not_applied_to_an_overwritten_database() {
    start_daemon_and_solve_one_file
    create_other_database
    kill_daemon
    cp other.db adventd.db
    expect_exit 1 adventd --config adventd.yaml --once
    expect_contains "$output" 'its -wal file belongs to the database that it replaced'
    cmp other.db adventd.db
    rm adventd.db-wal adventd.db-shm
    expect_exit 0 adventd --config adventd.yaml --once
    expect_equal "$(query_database 'SELECT count(*) FROM history')" 41
}

test_external_checkpoint_or_vacuum_is_not_reported_as_an_overwrite() {
    start_daemon_and_solve_one_file
    touch adventd.db
    flush_daemon
    edit_database 'PRAGMA wal_checkpoint(TRUNCATE)'
    flush_daemon
    edit_database 'VACUUM; PRAGMA wal_checkpoint(TRUNCATE)'
    flush_daemon
    kill_daemon
    start_daemon
    wait_for_all_solved
    expect_equal "$(query_database 'SELECT count(*) FROM history')" 4
}

# inject_too_big_error TABLE CONDITION: makes each write of a row that matches CONDITION fail with
# SQLITE_TOOBIG, as a value of more than 10^9 bytes would. The UPDATE trigger covers a slow run,
# whose row is inserted before its result is known.
inject_too_big_error() {
    local operation
    for operation in INSERT UPDATE; do
        edit_database "CREATE TRIGGER fail_${1}_$operation BEFORE $operation ON $1 WHEN $2
                       BEGIN SELECT zeroblob(2000000000 + length(new.sha256)); END"
    done
}

test_unstorable_row_does_not_block_other_writes() {
    start_daemon_and_solve_one_file
    inject_too_big_error inputs "new.text LIKE '%big-input%'"
    inject_too_big_error runs "new.file GLOB 'big-result*' AND new.part1 NOT NULL"
    inject_too_big_error files "new.path = 'big-row'"
    write_input_atomically big-input 'faulty normal' big-input
    write_input_atomically big-result 'faulty normal' big-result
    write_input_atomically big-row 'faulty normal' big-row
    flush_daemon
    wait_for_status big-input rejected
    expect_contains "$(get_file_columns big-input message)" \
        'the database cannot store this file: string or blob too big'
    wait_for_status big-result crashed
    expect_contains "$(get_file_columns big-result message)" 'the database cannot store the result'
    write_input_atomically big-result-slow 'faulty block-until-released'
    wait_for_status big-result-slow running
    touch released
    wait_for_status big-result-slow crashed
    wait_until log_contains 'big-row: the database cannot store its row'
    expect_equal "$(count_log_lines 'stay queued')" 0
}

test_failure_to_store_the_solvers_stops_the_daemon() {
    start_daemon_and_solve_one_file
    edit_database "CREATE TRIGGER fail_insert BEFORE INSERT ON solvers
                   BEGIN SELECT raise(ABORT, 'injected error'); END"
    kill -HUP "$DAEMON_PID"
    expect_daemon_exit 1
    log_contains 'adventd.db: injected error'
}

# A checkpoint concurrent with a commit can corrupt the database; see daemon/store/wal.h.
test_one_thread_runs_all_commits_and_checkpoints() {
    local command
    configure_faulty_plugin
    start_daemon_on_faulty_system
    flush_daemon
    touch database-writers
    write_input_burst 3 normal $((5 << 20))
    wait_for_all_solved
    wait_until grep -q ' adventd.db$' database-writers
    flush_daemon
    expect_equal "$(cut -d ' ' -f 1 database-writers | sort -u | wc -l)" 1

    # The last connection to close would run a checkpoint, unless it is read-only.
    kill_daemon
    : >database-writers
    for command in status answers history solvers 'report -'; do
        # shellcheck disable=SC2086 # a command and its argument
        "${FAULTY_SYSTEM_WRAPPER[@]}" adventctl $command --config adventd.yaml >/dev/null
    done
    "${FAULTY_SYSTEM_WRAPPER[@]}" adventd --config adventd.yaml --check-reload
    expect_equal "$(<database-writers)" ''
}

test_status_warns_while_a_reader_keeps_the_wal_oversized() {
    start_daemon_and_solve_one_file
    status_has_no_warning
    open_sql_session 'BEGIN; SELECT count(*) FROM answers'
    write_input_burst 6 normal $((10 << 20))
    wait_for_all_solved
    status_contains 'cannot shrink while a reader keeps a transaction open'
    expect_contains \
        "$(adventctl status --config adventd.yaml --json | get_json_value '$.warnings[0]')" '(WAL)'
    close_sql_session
    wait_until status_has_no_warning
}

run_tests "$@"
