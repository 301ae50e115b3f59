#!/usr/bin/env bash
# Compares the release tarball with the files that git tracks. Run by `make check-tarball`.
# shellcheck source=tests/e2e/lib.bash
. "$(dirname "$0")/../e2e/lib.bash"

GENERATED_FILE_PATTERN='^(configure|Makefile\.in|config\.h\.in|aclocal\.m4|build-aux/.*)$'

test_tarball_contains_exactly_the_tracked_and_generated_files() {
    [[ -e $SOURCE_DIR/.git ]] || skip_test 'the source is not a git checkout'
    git config --global safe.directory "$SOURCE_DIR"
    git -C "$SOURCE_DIR" ls-files ':!:*.gitignore' | sort >tracked
    tar -tzf "${TARBALL:?}" | cut -d/ -f2- | grep -Ev "^$|/$|$GENERATED_FILE_PATTERN" | sort >released
    diff --old-line-format='not in the tarball: %L' --new-line-format='not tracked: %L' \
        --unchanged-line-format= tracked released
}

run_tests "$@"
