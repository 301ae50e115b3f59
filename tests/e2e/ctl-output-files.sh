#!/usr/bin/env bash
# Tests which existing files `solve --picture` and `report` overwrite, and that a failed write
# preserves the previous file.
# shellcheck source=tests/e2e/ctl.bash
. "$(dirname "$0")/ctl.bash"

JIGSAW_INPUT=$SAMPLES_DIR/2020/20.txt

# expect_not_overwritten FILE COMMAND...: COMMAND must exit with status 2 and leave FILE unchanged.
expect_not_overwritten() {
    cp "$1" original
    expect_exit 2 "${@:2}"
    expect_contains "$output" "$1 exists and is not"
    cmp original "$1"
}

test_picture_overwrites_only_svg_file() {
    cp "$JIGSAW_INPUT" a.txt
    cp "$JIGSAW_INPUT" b.txt
    expect_not_overwritten a.txt adventctl solve --picture a.txt b.txt
    expect_not_overwritten a.txt adventctl solve --picture a.txt a.txt
    printf 'Notes\n<svg/>\n' >notes.svg
    expect_not_overwritten notes.svg adventctl solve --picture notes.svg b.txt

    adventctl solve --picture new.svg b.txt
    printf '<?xml version="1.0"?>\n<!-- a comment -->\n<svg/>\n' >old.svg
    adventctl solve --picture old.svg b.txt
    adventctl solve --picture old.svg b.txt
    cmp new.svg old.svg
}

test_report_overwrites_only_previous_report() {
    solve_inbox
    expect_not_overwritten adventd.yaml run_adventctl report adventd.yaml
    printf '<!DOCTYPE html>\n<title>My page</title>\n' >index.html
    expect_not_overwritten index.html run_adventctl report index.html
    expect_exit 2 run_adventctl report adventd.db-wal
    expect_exit 2 run_adventctl report inbox

    run_adventctl report page.html
    copy_to_inbox "$COMBAT_INPUT" input
    solve_inbox
    run_adventctl report page.html
    grep -q 'Crab Combat' page.html
}

test_failed_write_preserves_previous_file_and_leaves_no_temporary_file() {
    solve_inbox
    mkdir out
    run_adventctl report out/page.html
    cp -r out original
    copy_to_inbox "$COMBAT_INPUT" input
    start_daemon # While the daemon runs, adventctl does not need to write the -shm file.
    wait_for_status input solved
    expect_exit 1 prlimit --fsize=1000 adventctl report --config adventd.yaml out/page.html
    expect_contains "$output" 'cannot write out/page.html: File too large'
    diff -r original out
}

test_overwrite_preserves_file_mode_and_symlink() {
    umask 022
    solve_inbox
    mkdir site
    ln -s site/page.html symlink.html
    run_adventctl report symlink.html
    expect_equal "$(stat -c %a site/page.html)" 644
    chmod 600 site/page.html
    run_adventctl report symlink.html
    [[ -L symlink.html ]]
    expect_equal "$(stat -c %a site/page.html)" 600
    chmod 400 site/page.html
    expect_exit 1 "${UNPRIVILEGED_WRAPPER[@]}" adventctl report --config adventd.yaml symlink.html
    expect_contains "$output" 'Permission denied'
}

test_report_writes_to_empty_file_and_pipe() {
    solve_inbox
    touch empty
    run_adventctl report empty
    grep -q 'adventd report' empty
    expect_contains "$(run_adventctl report /dev/stdout)" 'adventd report'
    run_adventctl report >(cat >pipe_output)
    wait_until grep -q '</html>' pipe_output
}

run_tests "$@"
