#!/usr/bin/env bash
# Tests the example configs of docs/checking.md on small repositories with the documented layouts.
# Each repository has a correct solution of 2022 day 1, and a solution of day 4 whose part 2 has a
# bug: it does not count ranges that share only an endpoint.
# shellcheck source=tests/e2e/ctl.bash
. "$(dirname "$0")/ctl.bash"
add_rust_to_path

# create_repository HEADING: creates and enters a directory whose adventd.yaml is the first YAML
# block after HEADING in docs/checking.md. The block must have at most 8 lines.
create_repository() {
    mkdir repository
    cd repository || exit
    sed -n "/^#* $1\$/,/^\`\`\`\$/p" "$SOURCE_DIR/docs/checking.md" | sed '1,/^```yaml$/d;$d' >adventd.yaml
    (($(wc -l <adventd.yaml) <= 8))
}

# write_file PATH: copies stdin to PATH, and creates the parent directories.
write_file() {
    mkdir -p "$(dirname "$1")"
    cat >"$1"
}

snapshot_repository() {
    find . -type f -printf '%p %s %C@\n' | sort
}

# Checks that `adventctl test` reports only the bug in day 4, also accepts an input from outside the
# repository, and modifies no file in the repository.
expect_bug_detected() {
    local initial_snapshot
    initial_snapshot=$(snapshot_repository)
    expect_exit 1 adventctl test --config adventd.yaml
    expect_equal "$(awk '/^20/ { print $1, $3 }' <<<"$output")" $'2022/01 right\n2022/04 wrong\n2022 1'
    expect_contains "$output" ': part 2 is too low: '
    expect_not_contains "$output" 'part 1'
    expect_not_contains "$output" 'never read'
    printf '5\n\n1\n2\n\n4\n\n1\n' >../2022_1.txt
    expect_equal "$(adventctl test --config adventd.yaml --json ../2022_1.txt | get_json_fields part1 part2 verdict)" '5|12|right'
    expect_equal "$(snapshot_repository)" "$initial_snapshot"
}

# write_python_solutions DAY1-PATH DAY4-PATH READ-EXPRESSION PRINT-STATEMENT
write_python_solutions() {
    write_file "$1" <<END
import sys, pathlib
totals = sorted(sum(map(int, block.split())) for block in $3.split("\n\n"))
answers = totals[-1], sum(totals[-3:])
$4
END
    write_file "$2" <<END
import sys, pathlib, re
pairs = [list(map(int, re.findall("[0-9]+", line))) for line in $3.splitlines()]
answers = sum((a - c) * (b - d) <= 0 for a, b, c, d in pairs), sum(a < d and c < b for a, b, c, d in pairs)
$4
END
}

test_config_for_scripts_that_read_stdin() {
    require_programs python3
    create_repository 'Check your solutions'
    write_python_solutions 2022/01.py 2022/04.py 'sys.stdin.read()' \
        'print("Part 1: %d\nPart 2: %d" % answers)'
    cp "$SAMPLES_DIR"/2022/0[14].txt 2022
    expect_bug_detected
}

test_config_for_one_python_script_per_day() {
    require_programs python3
    create_repository 'A Python script a day'
    write_python_solutions 2022/day0{1,4}/main.py \
        '(pathlib.Path(__file__).resolve().parent / "input.txt").read_text()' \
        'print(*answers, sep="\n")'
    sed -i 's/(pathlib.*txt").read_text()/open("input.txt").read()/' 2022/day04/main.py
    cp "$SAMPLES_DIR/2022/01.txt" 2022/day01/input.txt
    cp "$SAMPLES_DIR/2022/04.txt" 2022/day04/input.txt
    expect_bug_detected
}

test_config_for_one_rust_binary_per_year() {
    require_programs rustc
    create_repository 'One Rust binary for a year'
    write_file src/main.rs <<'END'
fn parse_integers(text: &str) -> Vec<i64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|n| n.parse().ok()).collect()
}

fn main() {
    let day: u32 = std::env::args().nth(1).unwrap().parse().unwrap();
    let text = std::fs::read_to_string(format!("inputs/{:02}.txt", day)).unwrap();
    let (part1, part2) = if day == 1 {
        let mut totals: Vec<i64> = text.split("\n\n").map(|elf| parse_integers(elf).iter().sum()).collect();
        totals.sort_by(|a, b| b.cmp(a));
        (totals[0], totals[..3].iter().sum())
    } else {
        let count_pairs = |predicate: fn(&[i64]) -> bool| {
            text.lines().filter(|line| predicate(&parse_integers(line))).count() as i64
        };
        (count_pairs(|n| (n[0] - n[2]) * (n[1] - n[3]) <= 0), count_pairs(|n| n[0] < n[3] && n[2] < n[1]))
    };
    println!("Day {} part one: \x1b[1m{}\x1b[0m (1.2ms)\nDay {} part two: {} (35µs)", day, part1, day, part2);
}
END
    mkdir -p target/release inputs
    rustc -o target/release/aoc src/main.rs
    cp "$SAMPLES_DIR"/2022/0[14].txt inputs
    expect_bug_detected
}

test_config_for_java_classes() {
    require_programs java javac
    create_repository Java
    write_file src/aoc/y2022/Day01.java <<'END'
package aoc.y2022;
import java.nio.file.*;
import java.util.*;
public class Day01 {
    public static void main(String[] args) throws Exception {
        int[] totals = Arrays.stream(Files.readString(Path.of("input/2022/day01.txt")).split("\n\n"))
            .mapToInt(elf -> -elf.lines().mapToInt(Integer::parseInt).sum()).sorted().toArray();
        System.out.println("Part 1:\n" + -totals[0] + "\nPart 2:\n" + -(totals[0] + totals[1] + totals[2]));
    }
}
END
    write_file src/aoc/y2022/Day04.java <<'END'
package aoc.y2022;
import java.nio.file.*;
import java.util.*;
public class Day04 {
    public static void main(String[] args) throws Exception {
        int containedCount = 0, overlapCount = 0;
        for (String line : Files.readAllLines(Path.of("input/2022/day04.txt"))) {
            int[] n = Arrays.stream(line.split("[-,]")).mapToInt(Integer::parseInt).toArray();
            containedCount += (n[0] - n[2]) * (n[1] - n[3]) <= 0 ? 1 : 0;
            overlapCount += n[0] < n[3] && n[2] < n[1] ? 1 : 0;
        }
        System.out.println("Part 1: " + containedCount + "\nPart 2: " + overlapCount);
    }
}
END
    javac -d out src/aoc/y2022/*.java
    write_file input/2022/day01.txt <"$SAMPLES_DIR/2022/01.txt"
    write_file input/2022/day04.txt <"$SAMPLES_DIR/2022/04.txt"
    expect_bug_detected
}

run_tests "$@"
