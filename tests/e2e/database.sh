#!/usr/bin/env bash
# Tests that the daemon recovers from database errors, and never modifies an unusable database.
# shellcheck source=tests/e2e/faulty.bash
. "$(dirname "$0")/faulty.bash"

test_commits_pending_results_after_a_lock_is_released() {
    configure_faulty_plugin
    start_daemon
    open_sql_session 'BEGIN IMMEDIATE'
    write_input_burst 20
    wait_until log_contains 'database is locked'
    rm inbox/n10001
    mv inbox/n10002 inbox/renamed
    close_sql_session
    wait_for_all_solved
    wait_until log_contains 'adventd.db works again'
    expect_equal "$(count_log_lines 'cannot write')" 1
}

has_inotify_watch() {
    grep -qs " ino:$(printf %x "$(stat -c %i "$1")") " "/proc/$DAEMON_PID/fdinfo/"*
}

# Directories are scanned in order, so the scans for earlier events are complete once a new
# directory has an inotify watch.
wait_for_scans() {
    wait_until has_inotify_watch "$(mktemp -d inbox/XXXXXXXX)"
}

test_row_follows_a_directory_renamed_during_a_pending_commit() {
    configure_faulty_plugin
    mkdir inbox/old
    start_daemon
    flush_daemon
    open_sql_session 'BEGIN IMMEDIATE'
    write_input_atomically old/input 'faulty normal'
    wait_until log_contains 'database is locked'
    mv inbox/old inbox/new
    wait_for_scans
    close_sql_session
    wait_for_status new/input solved
    wait_for_status old/input ''
}

test_directory_restored_during_the_commit_of_its_removal_is_solved() {
    configure_faulty_plugin
    mkdir inbox/directory
    start_daemon
    write_input_atomically directory/input 'faulty normal'
    wait_for_all_solved
    open_sql_session 'BEGIN IMMEDIATE'
    mv inbox/directory moved
    wait_until log_contains 'database is locked'
    mv moved inbox/directory
    wait_for_scans
    close_sql_session
    flush_daemon
    wait_for_all_solved
}

test_starts_and_stops_while_the_database_is_locked() {
    configure_faulty_plugin
    adventd --config adventd.yaml --once
    open_sql_session 'BEGIN EXCLUSIVE'
    write_input_burst 5
    start_daemon
    wait_until log_contains 'database is locked'
    stop_daemon
    log_contains 'the next start recomputes them'
    close_sql_session
    start_daemon
    wait_for_all_solved
}

test_commits_pending_results_after_disk_space_is_freed() {
    configure_faulty_plugin
    start_daemon_on_faulty_system
    flush_daemon
    touch disk-is-full
    write_input_burst 20
    wait_until log_contains 'disk is full'
    expect_equal "$(query_database "SELECT count(*) FROM answers WHERE status = 'solved'")" 1
    rm disk-is-full
    wait_for_all_solved
    expect_equal "$(count_log_lines 'cannot write')" 1
    expect_equal "$(query_database 'PRAGMA integrity_check')" ok
}

test_migration_that_exceeds_the_file_size_limit_is_rolled_back() {
    configure_faulty_plugin
    expect_exit 1 prlimit --fsize=20000 adventd --config adventd.yaml --once
    expect_contains "$output" 'cannot use the database'
    expect_equal "$(sqlite3 adventd.db 'SELECT count(*) FROM sqlite_schema')" 0
    start_daemon
    flush_daemon
}

is_wal_within_size_limit() {
    (($(stat -c %s adventd.db-wal) <= 8 << 20))
}

test_long_read_transaction_blocks_no_write_and_the_wal_shrinks_afterwards() {
    configure_faulty_plugin 'rescan: 300ms'
    start_daemon
    open_sql_session 'BEGIN; SELECT count(*) FROM answers'
    write_input_burst 6 normal $((2 << 20))
    wait_for_all_solved
    ! is_wal_within_size_limit || fail_test 'the reader did not make the WAL grow'
    close_sql_session
    wait_until is_wal_within_size_limit
    expect_equal "$(count_log_lines 'cannot write')" 0
}

# expect_readable_without_write_access SOLVED-COUNT
expect_readable_without_write_access() {
    chmod a-w . adventd.db*
    "${UNPRIVILEGED_WRAPPER[@]}" test ! -w adventd.db
    expect_exit 0 "${UNPRIVILEGED_WRAPPER[@]}" sqlite3 -cmd '.timeout 10000' adventd.db \
        "SELECT count(*) FROM answers WHERE status = 'solved'"
    chmod u+w . adventd.db*
    expect_equal "$output" "$1"
}

test_user_without_write_access_can_query_the_database() {
    configure_faulty_plugin
    start_daemon
    flush_daemon
    expect_readable_without_write_access 1
    stop_daemon
    expect_readable_without_write_access 1
    start_daemon
    flush_daemon
    kill_daemon
    expect_readable_without_write_access 2
}

test_second_daemon_cannot_use_the_same_database() {
    configure_faulty_plugin
    start_daemon
    flush_daemon
    ln -s adventd.db alias.db
    for database in adventd.db alias.db; do
        expect_exit 1 adventd --inbox other --database "$database"
        expect_contains "$output" "$database: another adventd is using it"
    done
    expect_exit 1 adventd --config adventd.yaml --forget '*'
    expect_contains "$output" 'another adventd is using it'
    flush_daemon
    wait_for_all_solved
}

has_database_open() {
    [[ $(readlink "/proc/$1/fd/"*) == */adventd.db* ]]
}

test_new_daemon_waits_for_a_killed_daemon_to_release_the_database() {
    configure_faulty_plugin
    start_daemon
    adventd --config adventd.yaml 2>>log &
    local new_daemon_pid=$!
    wait_until has_database_open "$new_daemon_pid"
    : >log
    kill_daemon
    DAEMON_PID=$new_daemon_pid
    wait_until is_daemon_ready
    flush_daemon
}

# Excludes the -shm file, which contains no data and which SQLite may recreate at any time.
hash_database_files() {
    find . -maxdepth 1 -name 'adventd.db*' ! -name '*-shm' -size +0 -exec sha256sum {} + | sort
}

# expect_database_rejected REASON: the daemon must fail with REASON and modify no database file.
expect_database_rejected() {
    local original_hashes
    original_hashes=$(hash_database_files)
    expect_exit 1 adventd --config adventd.yaml --once
    expect_contains "$output" "adventd.db: $1"
    expect_exit 1 adventd --config adventd.yaml --forget '*'
    expect_contains "$output" "adventd.db: $1"
    expect_equal "$(hash_database_files)" "$original_hashes"
}

test_rejects_a_foreign_file_without_modifying_it() {
    echo 'not a database' >adventd.db
    expect_database_rejected 'it is not an adventd database'
    rm adventd.db
    sqlite3 adventd.db 'PRAGMA journal_mode = WAL; CREATE TABLE answers (text)'
    expect_database_rejected 'it is not an adventd database'
    expect_equal "$(echo adventd.db*)" adventd.db
}

test_rejects_a_corrupt_database_without_modifying_it() {
    configure_faulty_plugin
    write_input_burst 20 normal 5000
    adventd --config adventd.yaml --once
    cp adventd.db intact.db
    truncate -s 20000 adventd.db
    expect_database_rejected 'it is corrupt'
    for page in 1 5 20; do
        cp intact.db adventd.db
        printf '%4096s' '' | dd of=adventd.db bs=4096 seek="$page" conv=notrunc status=none
        expect_database_rejected 'it is corrupt'
    done
}

test_rejects_a_newer_schema_without_modifying_the_database() {
    configure_faulty_plugin
    start_daemon
    sqlite3 -cmd '.timeout 10000' adventd.db 'PRAGMA user_version = 1000'
    kill_daemon # SIGKILL leaves the new `user_version` in the WAL.
    expect_database_rejected 'a newer adventd wrote it (schema version 1000'
    mv adventd.db newer.db # The stale WAL must not be applied to the new database.
    start_daemon
    flush_daemon
}

test_forget_erases_matching_files_and_their_unshared_runs_and_inputs() {
    configure_faulty_plugin
    mkdir inbox/ann
    write_input_atomically ann/private 'faulty normal' 'first private text'
    write_input_atomically ann/shared 'faulty normal' 'shared text'
    adventd --config adventd.yaml --once
    write_input_atomically ann/private 'faulty normal' 'second private text'
    cp inbox/ann/shared inbox/bob
    adventd --config adventd.yaml --once
    grep -aq 'private text' adventd.db
    rm -r inbox/ann

    expect_exit 0 adventd --config adventd.yaml --forget 'ann/*'
    expect_contains "$output" 'files 2, runs 2, inputs 2'
    expect_equal "$(query_database 'SELECT file, status FROM answers
                                    UNION ALL SELECT file, status FROM history')" \
        $'bob|solved\nbob|solved'
    expect_exit 1 grep -aE 'private text|ann/' adventd.db*
    expect_readable_without_write_access 1
    adventd --config adventd.yaml --once
    expect_equal "$(wc -l <calls)" 3
}

test_forget_does_not_create_a_database() {
    expect_exit 1 adventd --config adventd.yaml --forget '*'
    [[ ! -e adventd.db ]]
}

run_tests "$@"
