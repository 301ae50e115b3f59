#!/usr/bin/env bash
# Tests `adventctl report`, both as HTML source and rendered in a browser.
# shellcheck source=tests/e2e/ctl.bash
. "$(dirname "$0")/ctl.bash"

# Writes page.html, a report with every section and with HTML metacharacters in every
# user-controlled field, and stores its content in `page`.
write_full_report() {
    configure_script_solver 'echo Part 1: 1; echo Part 2: 2'
    copy_to_inbox "$COMBAT_INPUT" "$UNSAFE_NAME"
    copy_to_inbox "$SAMPLES_DIR/2020/20.txt" "sea$UNSAFE_NAME"
    copy_to_inbox "$SAMPLES_DIR/2022/22.txt" cube.txt
    echo Hello there. >"inbox/2047_07 $UNSAFE_NAME"
    solve_inbox
    configure_injection_solver '  - plugin: ./<script>.so'
    sed -i 's|name: mine|name: "<script>"|' adventd.yaml
    solve_inbox
    echo true >>mine.sh
    solve_inbox
    expect_exit 0 run_adventctl report page.html
    page=$(<page.html)
}

# count_occurrences TEXT SUBSTRING
count_occurrences() {
    grep -oF -- "$2" <<<"$1" | wc -l
}

test_report_contains_every_section() {
    write_full_report
    expect_equal "$(grep -oE '<section id=[a-z0-9]+' <<<"$page" | sed 's/.*=//' | xargs)" \
        'years y2047 y2022 y2020 problems times builds'
    expect_equal "$(grep -o '<nav.*</nav>' <<<"$page" | grep -oE '#[a-z0-9]+' | xargs)" \
        '#years #y2047 #y2022 #y2020 #problems #times #builds'
    expect_equal "$(count_occurrences "$page" '<span class=door>')" $((25 + 25 + 12 - 4))
    expect_contains "$page" "class='door success' href='#y2020d20'"
    expect_contains "$page" \
        "class='door success' href='#y2020d22' aria-label='Day 22: solved, but not by every solver'"
    expect_contains "$page" "class='door warning' href='#y2047d7'"
    expect_contains "$page" "$COMBAT_PART2</pre>"
    expect_contains "$page" '<b>1</b> has a wrong answer'
    expect_equal "$(run_adventctl report --puzzle 2022 - | grep -c 'class=year')" 1
}

# get_section_rows ID: prints the section ID of `page` as plain text, with '|' before each cell.
get_section_rows() {
    sed -n "/<section id=$1>/,/<.section>/p" <<<"$page" |
        sed -E 's/<t[dh][ >]/|&/g; s/<[^>]*>//g; s/&nbsp;/ /g; s/ +/ /g; s/ ?\| ?/|/g; s/ $//'
}

# Sets `page` to a report on two inputs each for 2022 days 1 and 2, and one invalid input. The
# solver ada is right on all four valid inputs, and the solver bob is wrong on 2022_2-small.
generate_multi_solver_report() {
    local day
    for day in 1 2; do
        copy_to_inbox "$SAMPLES_DIR/2022/0$day.txt" "2022_$day-large"
        head -n 90 "$SAMPLES_DIR/2022/0$day.txt" >"inbox/2022_$day-small"
    done
    echo Hello there. >inbox/2022_1-invalid
    echo "'$BUILD_DIR/adventctl' solve --puzzle 2022/\$1 -" >ada.sh
    # shellcheck disable=SC2016 # bob.sh expands these expressions
    printf '%s\n' 'cat >"$TMPDIR/input"' '[ $1 = 1 ] || [ $(wc -l <"$TMPDIR/input") -gt 90 ] || exec echo Part 1: 0' \
        'sh ada.sh $1 <"$TMPDIR/input"' >bob.sh
    write_config 'solvers:' '  - plugin: "y2022d0[12].so"' \
        '  - {name: ada, command: [sh, ada.sh, "{day}"], puzzle: 2022}' \
        '  - {name: bob, command: [sh, bob.sh, "{day}"], puzzle: 2022}'
    solve_inbox
    set_solve_times "iif(file GLOB '*large', 1000, 7) * CASE solver WHEN 'ada' THEN 20 WHEN 'bob' THEN 300 ELSE 1 END"
    page=$(run_adventctl report -)
}

test_year_table_totals_include_only_right_days() {
    generate_multi_solver_report
    expect_equal "$(get_section_rows y2022 | grep '^|')" "|Day|bundled|ada|bob
|1 Calorie Counting|solved 2 of 3 1.00 µs|right 2 of 3 20.0 µs 20×|right 2 of 3 300 µs 300×
|2 Rock Paper Scissors|solved 1.00 µs|right 20.0 µs 20×|wrong 1 of 2 300 µs
|Days right|2 of 2 2.00 µs|2 of 2 40.0 µs 20×|1 of 2 300 µs 300×"
    expect_not_contains "$page" 'id=years'
}

test_header_counts_files_and_problems_are_grouped_by_puzzle_and_solver() {
    generate_multi_solver_report
    expect_contains "$page" '<b>5</b> files in the inbox<li><b>4</b> solved<'
    expect_contains "$page" '<b>1</b> has a wrong answer'
    expect_contains "$page" "class='door success' href='#y2022d2'"
    expect_equal "$(get_section_rows problems | grep '^Day')" \
        $'Day 1 bundled rejected: 1 file\nDay 2 bob wrong: 1 file'
}

test_single_day_plugins_share_column() {
    copy_to_inbox "$SAMPLES_DIR/2022/01.txt" a
    copy_to_inbox "$SAMPLES_DIR/2022/02.txt" b
    cp "$BUILD_DIR/bundled/y2022d01.so" day1.so
    cp "$BUILD_DIR/bundled/y2022d02.so" day02.so
    write_config 'solvers:' '  - plugin: "./day*.so"' \
        '  - {name: v1, command: [cat], puzzle: 2022/1}' \
        '  - {name: v2, command: [cat, -u], puzzle: 2022/1}' '  - {name: alias, plugin: y2022d02.so}'
    solve_inbox
    page=$(run_adventctl report -)
    expect_equal "$(get_section_rows y2022 | grep '^|Day|')" '|Day|alias|day*|v1|v2'
}

test_disagreement_without_expected_answer_is_listed_as_problem() {
    echo text >inbox/2047_1
    write_config 'solvers:' \
        '  - {name: a, command: [printf, "Part 1: 1\nPart 2: 2"], puzzle: 2047/1}' \
        '  - {name: b, command: [printf, "Part 1: 3\nPart 2: 4"], puzzle: 2047/1}'
    solve_inbox
    page=$(run_adventctl report -)
    expect_contains "$page" "class='door warning' href='#y2047d1'"
    expect_equal "$(get_section_rows problems | grep '^Day')" 'Day 1 a and b disagree: 1 file'
}

test_build_with_partial_result_has_solve_time() {
    local script
    copy_to_inbox "$COMBAT_INPUT" a
    for script in 'exit 1' 'echo Part 1: 1' 'echo Part 1: 2' 'echo Part 1: 1; echo Part 2: 2'; do
        configure_script_solver "$script"
        solve_inbox
    done
    set_solve_times 5000
    page=$(run_adventctl report -)
    expect_equal "$(get_section_rows builds | sed -En 's/^\|\w{8} [-0-9]+ [0-9:]+//p')" \
        $'||unsolved|\n, one part||5.00 µs|\n, one part||5.00 µs|+0%\n||5.00 µs|'
}

test_user_controlled_text_is_html_escaped() {
    write_full_report
    expect_no_control_characters "$page"
    expect_not_contains "$page" '<script'
    expect_not_contains "$page" '<img src'
    expect_contains "$page" \
        '<span class=file>&#60;script&#62;&#39;&#34;&#38;\x1b[31m\n\xe2\x80\xae%s.txt<'
    expect_contains "$page" '&#60;/pre&#62;&#60;img src=x&#62;'
    # Every URL is a fragment or a data: URL.
    expect_equal \
        "$(grep -oE "(src|href)='(#|[^#':]*:?)" <<<"$page" | sort -u | tr -d "'" | xargs)" \
        'href=# href=data: src=data:'
}

test_pictures_use_stored_inputs_and_are_limited_per_puzzle() {
    local i
    for i in 1 2 3 4 5; do
        head -n $((100 + i)) "$SAMPLES_DIR/2020/24.txt" >"inbox/2020_24-$i"
    done
    copy_to_inbox "$SAMPLES_DIR/2020/20.txt" sea
    copy_to_inbox "$COMBAT_INPUT" cards
    solve_inbox
    rm inbox/*
    solve_inbox
    run_adventctl report page.html
    expect_equal "$(count_occurrences "$(<page.html)" '<img ')" 4
    adventctl solve --picture sea.svg "$SAMPLES_DIR/2020/20.txt"
    sed -n "s/.*Picture of sea<.*base64,\([^']*\)'.*/\1/p" page.html | base64 -d | cmp - sea.svg
}

test_bar_widths_follow_logarithmic_time_axis() {
    copy_to_inbox "$COMBAT_INPUT" a
    copy_to_inbox "$SAMPLES_DIR/2020/21.txt" b
    copy_to_inbox "$SAMPLES_DIR/2022/22.txt" c
    solve_inbox
    # The axis is logarithmic, from 1 µs to 10 ms.
    set_solve_times "CASE file WHEN 'b' THEN 3162 WHEN 'a' THEN 100000 ELSE 1000000 END"
    expect_equal "$(run_adventctl report - | grep -oE "width='[0-9.]+%'" | xargs)" \
        'width=75.0% width=12.5% width=50.0%'
}

test_deleted_invalid_file_does_not_affect_day_status() {
    copy_to_inbox "$COMBAT_INPUT" 2020_22-valid
    echo Hello there. >inbox/2020_22-invalid
    solve_inbox
    expect_contains "$(run_adventctl report -)" "class='door error'"
    rm inbox/2020_22-invalid
    solve_inbox
    expect_contains "$(run_adventctl report -)" "class='door success'"
}

test_empty_database_produces_report_and_invalid_path_fails() {
    solve_inbox
    expect_contains "$(run_adventctl report -)" 'No puzzles yet'
    expect_exit 1 run_adventctl report missing/page.html
    expect_contains "$output" 'cannot write missing/page.html'
    expect_exit 2 run_adventctl report adventd.db
    expect_exit 0 run_adventctl status
}

# run_browser FILE[#FRAGMENT] FLAG: opens FILE in headless Chromium with FLAG, and writes the
# browser's log to console.log.
run_browser() {
    local flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-sync
        --disable-background-networking --disable-component-update --enable-logging=stderr
        "--user-data-dir=$(mktemp -d -p "$TEST_DIR")" '--window-size=1000,1400')
    ((EUID != 0)) || flags+=(--no-sandbox)
    timeout "$WAIT_TIMEOUT" chromium "${flags[@]}" "$2" "file://$TEST_DIR/$1" 2>console.log
}

# hash_screenshot FILE[#FRAGMENT]: prints the SHA-256 of a screenshot of FILE.
hash_screenshot() {
    run_browser "$1" "--screenshot=$TEST_DIR/screenshot.png"
    sha256sum <screenshot.png
}

test_browser_runs_no_scripts_and_logs_no_errors() {
    require_programs chromium
    local dom
    write_full_report
    dom=$(run_browser page.html --dump-dom)
    expect_not_contains "$(<console.log)" CONSOLE
    expect_contains "$dom" '<span class="file">&lt;script&gt;'
    expect_equal "$(count_occurrences "$dom" '<script') $(count_occurrences "$dom" '<img ')" '0 2'

    # Check that the Content Security Policy blocks scripts, and that the browser logs a violation.
    echo '<script>document.title = "script" + "Executed"</script>' >>page.html
    expect_not_contains "$(run_browser page.html --dump-dom)" scriptExecuted
    expect_contains "$(<console.log)" 'Content Security Policy'
}

test_answers_are_hidden_until_details_element_is_open() {
    require_programs chromium
    copy_to_inbox "$COMBAT_INPUT" a
    solve_inbox
    run_adventctl report page.html
    sed "s/$COMBAT_PART1</1</" page.html >modified.html
    expect_equal "$(hash_screenshot page.html#y2020d22)" "$(hash_screenshot modified.html#y2020d22)"
    sed -i 's/<details/& open/' page.html modified.html
    [[ $(hash_screenshot page.html#y2020d22) != "$(hash_screenshot modified.html#y2020d22)" ]]
}

run_tests "$@"
