#!/bin/sh
# 2015 day 1 as a command: it reads the input from stdin, and prints the answers to stdout.
fold -w 1 | awk '
    $0 == "(" { floor++ }
    $0 == ")" { floor-- }
    floor < 0 && !basement { basement = NR }
    END {
        print "Part 1:", floor + 0
        if (basement) print "Part 2:", basement
    }'
