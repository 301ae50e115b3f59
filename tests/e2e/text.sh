#!/usr/bin/env bash
# Tests that an input's encoding, line endings and extra whitespace do not affect its answers, and
# that a file that is not a puzzle input is rejected with an explanation.
# shellcheck source=tests/e2e/inputs.bash
. "$(dirname "$0")/inputs.bash"

EDGE_SAMPLES_DIR=$SAMPLES_DIR/edge/2020/21

# Each encode_* function copies stdin to stdout with a different encoding or whitespace. The first
# test enumerates these functions by their prefix.
encode_with_bom() { printf '\xEF\xBB\xBF' && cat; }
encode_with_crlf() { sed 's/$/\r/'; }
encode_with_double_cr() { encode_with_crlf | encode_with_crlf; }
encode_with_cr() { tr '\n' '\r'; }
encode_with_mixed_newlines() { awk '{ printf "%s%s", $0, NR % 3 == 0 ? "\r" : NR % 3 == 1 ? "\r\n" : "\n" }'; }
encode_without_final_newline() { head -c -1; }
encode_with_leading_blank_lines() { printf '\n \t\n' && cat; }
encode_with_trailing_blank_lines() { cat && printf '\n\t \n\n'; }
encode_with_trailing_whitespace() { sed 's/$/ \t /'; }
encode_with_no_break_spaces() { sed 's/ /\xC2\xA0/g'; }
encode_as_utf16le() { encode_with_bom | encode_with_crlf | iconv -f UTF-8 -t UTF-16LE; }
encode_as_utf16be() { encode_with_bom | iconv -f UTF-8 -t UTF-16BE; }
encode_as_utf32le() { encode_with_bom | iconv -f UTF-8 -t UTF-32LE; }
encode_with_all_variations() {
    encode_with_leading_blank_lines | encode_with_trailing_blank_lines | encode_with_trailing_whitespace |
        encode_with_no_break_spaces | encode_without_final_newline | encode_as_utf16le
}

test_every_encoding_gives_same_answers() {
    local puzzles=(2020/16 2020/19 2020/20 2020/21 2020/22 2022/22) encoders puzzle encoder
    mapfile -t encoders < <(compgen -A function encode_)
    for puzzle in "${puzzles[@]}"; do
        mkdir -p "inbox/$puzzle"
        for encoder in "${encoders[@]}"; do
            "$encoder" <"$SAMPLES_DIR/$puzzle.txt" >"inbox/$puzzle/$encoder"
        done
    done
    solve_inbox_and_compare
    for puzzle in "${puzzles[@]}"; do
        expect_equal "$(query_database "SELECT count(*), status, part1, part2 FROM answers
                               WHERE file LIKE '$puzzle/%' GROUP BY 2, 3, 4")" \
            "${#encoders[@]}|solved|$(get_sample_answers "$puzzle")"
    done
}

test_every_sample_is_identified_and_solved_with_all_variations() {
    local sample puzzle expected columns='year, day, status, part1, part2, message'
    for sample in "${FULL_SAMPLES[@]}"; do
        copy_to_inbox "$sample" "${sample: -11}"
    done
    expected=$(solve_inbox_with_adventctl "$columns")
    rm -r inbox/*
    for sample in "${FULL_SAMPLES[@]}"; do
        puzzle=${sample: -11:7}
        encode_with_all_variations <"$sample" >"inbox/$(tr 0-9/ a-k <<<"$puzzle")"
    done
    expect_equal "$(solve_inbox_with_adventctl "$columns")" "$expected"
    expect_equal "$(cut -d'|' -f3 <<<"$expected" | grep -cx solved)" "$(find inbox -type f | wc -l)"
}

test_undecodable_file_is_rejected_with_advice() {
    copy_to_inbox <(printf 'abc\nGr\xF6\xDFe\n') 2020/21/latin-1
    copy_to_inbox <(iconv -f UTF-8 -t UTF-16LE "$SAMPLES_DIR/2020/21.txt") 2020/21/no-mark
    solve_inbox_and_compare
    expect_status_and_message 2020/21/latin-1 rejected 'invalid UTF-8 at byte offset 6;'
    expect_status_and_message 2020/21/latin-1 rejected 'save it as UTF-8'
    expect_status_and_message 2020/21/no-mark rejected 'save it as plain text in UTF-8'
}

test_utf16_input_is_solved_from_file_and_stdin() {
    copy_to_inbox "$EDGE_SAMPLES_DIR/utf-16.txt" 2020/21.txt
    solve_inbox_and_compare
    expect_equal "$(get_file_columns 2020/21.txt 'status, part1, part2')" 'solved|1|aa,bb'
    expect_exit 0 adventctl solve - <"$EDGE_SAMPLES_DIR/utf-16.txt"
    expect_contains "$output" 'Part 2: aa,bb'
}

test_command_receives_whitespace_and_blank_lines_unchanged() {
    write_config 'solvers:' '  - {command: [./print-whitespace], puzzle: 2047/1}'
    printf '%s\n' '#!/bin/sh' 'printf "Part 1: "; tr " \t\n" "_>/"; echo' >print-whitespace
    chmod +x print-whitespace
    printf '\n  a \t\n\n\tb\n\n' >inbox/2047_1_original
    encode_as_utf16le <inbox/2047_1_original >inbox/2047_1_encoded
    expect_exit 1 adventd --config adventd.yaml --once
    expect_equal "$(query_database 'SELECT count(*), part1 FROM answers GROUP BY part1')" '2|/__a_>//>b//'
}

test_error_line_number_refers_to_original_file() {
    local encoder
    mkdir -p inbox/2020/22
    for encoder in encode_with_crlf encode_with_cr encode_with_double_cr encode_with_mixed_newlines \
        encode_with_trailing_whitespace encode_as_utf16le; do
        sed '12s/.*/x/' "$CARDS_INPUT" | encode_with_leading_blank_lines | "$encoder" >"inbox/2020/22/$encoder"
    done
    solve_inbox_and_compare
    expect_equal "$(query_database "SELECT count(*) FROM answers
                           WHERE status = 'rejected' AND message GLOB '*line 14[^0-9]*'")" 6
}

test_non_input_file_is_rejected_with_type_and_hint() {
    cp "$EDGE_SAMPLES_DIR"/{login,web-page,encrypted}.txt inbox
    echo 'Do not ask for this before it unlocks!' >inbox/locked
    echo '404 Not Found' >inbox/missing
    printf '%s\n' 'version https://git-lfs.github.com/spec/v1' 'oid sha256:0' 'size 9' >inbox/lfs
    gzip <"$FOOD_INPUT" >inbox/archive
    head -c 4096 "$BUILD_DIR/adventd" >inbox/program
    copy_to_inbox "$EDGE_SAMPLES_DIR/login.txt" 2020/day21.txt
    solve_inbox_and_compare
    expect_status_and_message login.txt rejected 'log in and download it again'
    expect_status_and_message web-page.txt rejected 'a web page (HTML), not an input; save the input itself'
    expect_status_and_message encrypted.txt rejected 'encrypted by git-crypt; run git-crypt unlock'
    expect_status_and_message locked rejected 'not unlocked yet; download it again'
    expect_status_and_message missing rejected '404 reply, not an input; check the year and day'
    expect_status_and_message lfs rejected 'LFS pointer, not the input; fetch the file with git lfs pull'
    expect_status_and_message archive rejected 'archive, not an input; unpack it'
    expect_status_and_message program rejected 'binary file, not text; save it as plain text in UTF-8'
    expect_equal "$(get_file_columns 2020/day21.txt 'year, day, solver, status')" '2020|21||rejected'
    expect_equal "$(count_runs)" 0
}

test_oversized_file_is_rejected_unread_until_max_input_is_increased() {
    write_config 'max_input: 1KiB'
    record_accesses
    start_daemon
    copy_to_inbox "$SAMPLES_DIR/2020/20.txt" tiles
    wait_for_status tiles rejected
    expect_status_and_message tiles rejected 'larger than max_input'
    copy_to_inbox "$CARDS_INPUT" cards
    wait_until grep -qx 'read cards' accesses
    expect_not_contains "$(<accesses)" 'read tiles'
    write_config
    reload_daemon
    wait_for_answers tiles 2020/20

    truncate -s 1T huge
    expect_exit 1 adventctl solve huge
    expect_contains "$output" 'larger than max_input'
}

test_unidentified_file_content_is_not_stored_or_logged() {
    local secret=53616c7465645f5ec0ffee9e1d4b7a3c8f2e6d0b5a9c1e7f3d8b2a6c4e0f9d7b1a5c3e8f2d6b0a4c
    start_daemon
    echo "$secret" >inbox/key
    echo "session=$secret" >inbox/env
    printf 'Cookie: session=%s\r\n' "$secret" >inbox/headers
    copy_to_inbox "$FOOD_INPUT" input
    wait_for_query "SELECT count(*) FROM answers WHERE status = 'unidentified'" 3
    wait_for_status input solved
    # Positive control: grep finds the text of an identified input in the database files.
    grep -qaF "$(head -c 20 "$FOOD_INPUT")" adventd.db*
    expect_exit 1 grep -aF -e "${secret:0:12}" -e "${secret:40:12}" adventd.db* log
}

test_rejection_messages_do_not_leak_file_content() {
    local secret=53616c7465645f5ec0ffee9e1d4b7a3c8f2e6d0b5a9c1e7f3d8b2a6c4e0f9d7b sample
    for sample in "${FULL_SAMPLES[@]}"; do
        copy_to_inbox <(echo "$secret") "${sample: -11:7}/value"
        copy_to_inbox <(echo "session=$secret") "${sample: -11:7}/assignment"
    done
    expect_not_contains "$(solve_inbox_with_adventctl message)" "${secret:0:16}"
    expect_not_contains "$(<solved.json)" '"solved"'

    # Some days accept any string as an input, so for the full set of days check only the messages.
    for sample in "$SOURCE_DIR"/plugins/20??/y????d??.c; do
        copy_to_inbox <(echo "$secret") "${sample: -10:8}/value"
        copy_to_inbox <(echo "session=$secret") "${sample: -10:8}/assignment"
    done
    expect_not_contains "$(solve_inbox_with_adventctl message)" "${secret:0:16}"
}

run_tests "$@"
