#!/usr/bin/env bash
# Tests the migration of databases from earlier releases, which tests/databases/README.md describes.
# shellcheck source=tests/e2e/faulty.bash
. "$(dirname "$0")/faulty.bash"

SCHEMA_VERSIONS=(1 2)

# Prints SQL that selects every view and stored input, with the columns of the database's current
# schema.
generate_dump_query() {
    query_database "
        SELECT 'SELECT '
               || (SELECT group_concat('quote(' || name || ')') FROM pragma_table_info(view_name))
               || ' FROM ' || view_name || ' ORDER BY 1, 2, 3, 4, 5;'
        FROM (SELECT name AS view_name FROM sqlite_schema
              WHERE name IN ('answers', 'history', 'disagreements'));
        SELECT 'SELECT id, sha256, text FROM inputs;'"
}

# load_fixture VERSION: replaces adventd.db with the fixture of that schema version.
load_fixture() {
    rm -f adventd.db*
    cat "$SOURCE_DIR/tests/databases/version-$1.db" >adventd.db
    expect_equal "$(query_database 'PRAGMA user_version')" "$1"
}

test_migration_preserves_every_row() {
    local version dump_query original_rows suggestions=([1]='2020 day 22' [2]='2022 day 1')
    for version in "${SCHEMA_VERSIONS[@]}"; do
        load_fixture "$version"
        dump_query=$(generate_dump_query)
        # Version 2 lists one disagreement between answers that have the same canonical form.
        original_rows=$(query_database "$dump_query" | grep -vF "|'+0142'|'solved'|'y2023d01'|'142'|")
        expect_contains "$original_rows" "; it looks like ${suggestions[version]}"
        expect_exit 0 adventd --config adventd.yaml --forget nothing
        expect_equal "$(query_database 'PRAGMA user_version; PRAGMA integrity_check;
                                        PRAGMA foreign_key_check')" $'3\nok'
        expect_equal "$(query_database "$dump_query")" "$original_rows"
    done
}

# load_fixture_with_token VERSION: loads the fixture, and stores LOGIN_TOKEN where that release
# could have: in the inputs of a present and a deleted file, in crashed runs, and in free pages.
load_fixture_with_token() {
    load_fixture "$1"
    edit_database "PRAGMA secure_delete = OFF;
        UPDATE inputs SET text = '$LOGIN_TOKEN' || char(10)
        WHERE id IN (SELECT input FROM files
                     WHERE path IN ('y2020d23', 'claimed-and-gone', '2022_1_gone'));
        UPDATE runs SET output = 'AOC_SESSION=$LOGIN_TOKEN;', message = 'KeyError: $LOGIN_TOKEN'
        WHERE status = 'crashed';
        INSERT INTO inputs (sha256, text) VALUES ('deleted', printf('%20000s', '$LOGIN_TOKEN'));
        DELETE FROM inputs WHERE sha256 = 'deleted'" >/dev/null
    grep -aq "$LOGIN_TOKEN" adventd.db
}

test_migration_redacts_login_tokens_and_keeps_their_rows() {
    local version original_rows
    local rows_query='SELECT DISTINCT file, present FROM answers ORDER BY 1;
        SELECT run, file, status, part1, part2 FROM history ORDER BY 1;
        SELECT id, sha256 FROM inputs'
    for version in "${SCHEMA_VERSIONS[@]}"; do
        load_fixture_with_token "$version"
        original_rows=$(query_database "$rows_query")
        expect_exit 0 adventd --config adventd.yaml --forget nothing
        expect_equal "$(query_database "$rows_query")" "$original_rows"
        expect_equal "$(query_database "SELECT DISTINCT output, message FROM history
                                        WHERE status = 'crashed'")" \
            'AOC_SESSION=[login token];|KeyError: [login token]'
    done
}

test_first_startup_erases_tokens_from_the_database_files() {
    local version
    for version in "${SCHEMA_VERSIONS[@]}"; do
        load_fixture_with_token "$version"
        start_daemon
        expect_exit 1 grep -aF "${LOGIN_TOKEN: -20}" adventd.db*
        wait_for_query "SELECT count(*) FROM answers
                        WHERE present OR status IN ('queued', 'running')" 0
        stop_daemon
        expect_equal "$(query_database "SELECT status, present FROM answers
                                        WHERE message LIKE '%contains a login token%'")" \
            'rejected|0'
    done
}

test_open_reader_defers_token_erasure_to_the_next_startup() {
    load_fixture_with_token 2
    edit_database 'PRAGMA journal_mode = WAL' >/dev/null
    open_sql_session 'BEGIN; SELECT count(*) FROM answers'
    start_daemon
    log_contains 'the next start tries again'
    kill_daemon
    close_sql_session
    start_daemon
    expect_exit 1 grep -aF "${LOGIN_TOKEN: -20}" adventd.db*
}

# This test fails if a released migration is edited.
test_migrated_schema_equals_the_schema_of_a_new_database() {
    local version expected_schema schema_query='SELECT name, sql FROM sqlite_schema ORDER BY name'
    expect_exit 0 adventd --config adventd.yaml --once
    expected_schema=$(query_database "$schema_query")
    for version in "${SCHEMA_VERSIONS[@]}"; do
        load_fixture "$version"
        expect_exit 0 adventd --config adventd.yaml --forget nothing
        expect_equal "$(query_database "$schema_query")" "$expected_schema"
    done
}

test_adventctl_reads_old_schemas_without_migrating() {
    local version
    for version in "${SCHEMA_VERSIONS[@]}"; do
        load_fixture "$version"
        expect_equal "$(adventctl answers --database adventd.db --json | wc -l)" \
            "$(query_database 'SELECT count(*) FROM answers')"
        expect_equal "$(adventctl history --database adventd.db --json | wc -l)" \
            "$(query_database 'SELECT count(*) FROM history')"
        expect_exit 0 adventctl report --database adventd.db report.html
        cmp adventd.db "$SOURCE_DIR/tests/databases/version-$version.db"
    done
}

test_rows_of_schema_version_1_get_verdicts() {
    local verdicts_query="SELECT solver, expected1, expected2, verdict FROM answers
                          WHERE file = 'cards' ORDER BY solver"
    load_fixture 1
    expect_equal "$(adventctl status --database adventd.db --json | get_json_value '$.verdicts')" \
        '{"wrong":1}'
    expect_exit 0 adventd --config adventd.yaml --forget nothing
    expect_equal "$(query_database "$verdicts_query")" $'mine.sh|37|37|wrong\ny2020d22|||'

    load_fixture 1
    edit_database "UPDATE runs SET part1 = '+037', part2 = '37' WHERE solver = 'mine.sh'"
    expect_exit 0 adventd --config adventd.yaml --forget nothing
    expect_equal "$(query_database "$verdicts_query")" $'mine.sh|37|37|right\ny2020d22|||'
}

# The first release parsed "1 (2ms)" as the answer, and did not recognize the label "Part two".
test_command_is_rerun_if_the_current_answer_rules_parse_its_output_differently() {
    local cat_digest old_build
    write_config 'solvers: [{command: [cat], puzzle: 2047/1}]'
    copy_to_inbox <(printf 'Part 1: 1 (2ms)\nPart 2: 2\n') 2047_1/with-duration
    copy_to_inbox <(printf 'Part 1: 1\nPart two: 2\n') 2047_1/word-label
    copy_to_inbox <(printf 'Part 1: 1\nPart 2: 2\n') 2047_1/unaffected
    expect_exit 0 adventd --config adventd.yaml --once
    # The first release hashed only the command line, and the name and digest of each file.
    cat_digest=$(sha256sum <"$(command -v cat)" | cut -c 1-64)
    old_build=$(printf '%s\0' cat cat "$cat_digest" | sha256sum | cut -c 1-64)
    edit_database "UPDATE methods SET build = '$old_build';
        UPDATE runs SET part1 = '1 (2ms)' WHERE file GLOB '*with-duration';
        UPDATE runs SET part2 = NULL, status = 'partial', message = 'the command printed no line'
        WHERE file GLOB '*word-label'"
    expect_exit 0 adventd --config adventd.yaml --once
    expect_equal "$(query_database 'SELECT DISTINCT part1, part2 FROM answers;
                                    SELECT count(*) FROM history')" $'1|2\n6'
}

test_schema_file_matches_new_and_migrated_databases() {
    local version expected
    expected=$(<"$SOURCE_DIR/db/schema.sql")
    expect_exit 0 adventd --config adventd.yaml --once
    expect_equal "$(query_database "$(<"$SOURCE_DIR/db/dump-schema.sql")")" "$expected"
    for version in "${SCHEMA_VERSIONS[@]}"; do
        load_fixture "$version"
        expect_exit 0 adventd --config adventd.yaml --forget nothing
        expect_equal "$(query_database "$(<"$SOURCE_DIR/db/dump-schema.sql")")" "$expected"
    done
}

test_upgrade_keeps_the_history_and_corrects_misidentified_files() {
    local runs_query="SELECT run, file, status, part1, part2, solve_ns FROM history WHERE run <= "
    local original_rows
    load_fixture 1
    runs_query+=$(query_database 'SELECT max(run) FROM history')
    original_rows=$(query_database "$runs_query")
    expect_equal "$(query_database "SELECT group_concat(year || '/' || day) FROM answers
                                    WHERE file GLOB 'claimed*'")" 2019/5,2019/5
    # Recreate `claimed` and store its metadata, so that a scan finds the file unchanged.
    query_database "SELECT rtrim(text, char(10)) FROM files JOIN inputs ON inputs.id = input
                    WHERE path = 'claimed'" >inbox/claimed
    edit_database "UPDATE facts SET value = '$PWD/inbox' WHERE name = 'inbox';
        UPDATE files SET (inode, size, mtime_ns, ctime_ns)
            = ($(stat -c '%i, %s, %.9Y, %.9Z' inbox/claimed | tr -d .))
        WHERE path = 'claimed'"

    expect_exit 0 adventd --config adventd.yaml --once
    expect_equal "$(query_database "$runs_query")" "$original_rows"
    expect_equal "$(query_database "SELECT file, year, day, status, present FROM answers
                                    WHERE file GLOB 'claimed*' ORDER BY file")" \
        $'claimed|2020|21|solved|1\nclaimed-and-gone|2020|21|solved|0'
}

run_tests "$@"
