#!/usr/bin/env bash
# Tests that adventctl loses no data on nonblocking pipes, and that its JSON is well formed with any
# version of SQLite.
# shellcheck source=tests/e2e/faulty.bash
. "$(dirname "$0")/faulty.bash"

# run_with_nonblocking_stdout COMMAND...: runs COMMAND with a nonblocking pipe as stdout. dd sets
# O_NONBLOCK on the pipe, and the reader starts late so that the pipe buffer fills.
run_with_nonblocking_stdout() {
    { dd oflag=nonblock count=0 status=none </dev/null && "$@"; } | { sleep 0.3 && cat; }
}

test_output_to_nonblocking_pipe_is_complete() {
    configure_faulty_plugin
    write_input_burst 1000
    adventd --config adventd.yaml --once 2>log
    output=$(run_with_nonblocking_stdout adventctl answers --config adventd.yaml --json)
    expect_equal "$(wc -l <<<"$output")" 1000
    output=$(run_with_nonblocking_stdout adventctl history --config adventd.yaml)
    expect_equal "$(grep -c ' solved ' <<<"$output")" 1000
    output=$(run_with_nonblocking_stdout adventctl report --config adventd.yaml -)
    expect_contains "$(tail -n 1 <<<"$output")" '</html>'
}

test_input_from_nonblocking_pipe_is_complete() {
    output=$({ sleep 0.3 && cat "$SAMPLES_DIR/2020/22.txt"; } |
        { dd iflag=nonblock count=0 status=none && adventctl solve --json -; })
    expect_equal "$(get_json_value part1 <<<"$output")|$(get_json_value part2 <<<"$output")" \
        "$(get_sample_answers 2020/22)"
}

test_parameter_name_can_start_with_digit() {
    build_keyword_plugin mine.so
    write_config 'solvers: [{plugin: ./mine.so, params: {2d: 7}}]'
    write_input_atomically input apple
    adventd --config adventd.yaml --once 2>log
    expect_exit 0 adventctl solvers --config adventd.yaml
    expect_contains "$output" '2d=7: a "flat" one (0 to 9, by default 1)'
    expect_contains "$(adventctl solvers --config adventd.yaml --json)" \
        '"params":{"2d":7},"parameters":[{"name":"2d","default":1,"min":0,"max":9,"help":"a \"flat\" one"}]'
    expect_contains "$(adventctl history --config adventd.yaml)" 'mine 2d=7'
}

test_status_json_nests_arrays_and_objects() {
    write_config 'solvers:' "  - plugin: $TEST_PLUGINS_DIR/faulty.so" '  - plugin: ./missing.so'
    write_fault_inputs normal reject
    expect_exit 1 adventd --config adventd.yaml --once
    output=$(adventctl status --config adventd.yaml --json)
    expect_contains "$output" '"counts":{"rejected":1,"solved":1},"problems":[{"origin":"'
    expect_contains "$output" '"disagreements":[],"attention":[{"file":"reject",'
}

run_tests "$@"
