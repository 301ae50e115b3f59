#!/usr/bin/env bash
# Tests that configure rejects unsupported platforms. Run by `make check-configure`.
# shellcheck source=tests/e2e/lib.bash
. "$(dirname "$0")/../e2e/lib.bash"

# expect_unsupported_machine CACHE-VARIABLE=VALUE MESSAGE
expect_unsupported_machine() {
    expect_exit 1 "$SOURCE_DIR/configure" --quiet "$1"
    expect_contains "$output" 'adventd needs a 64-bit little-endian machine'
    expect_contains "$output" "$2"
}

test_configure_rejects_an_old_or_missing_compiler() {
    local compiler
    for compiler in 'cc -undef -D__GNUC__=15' 'cc -undef -D__GNUC__=4 -D__clang_major__=21' no-such-compiler; do
        expect_exit 1 "$SOURCE_DIR/configure" --quiet CC="$compiler"
        expect_contains "$output" 'adventd needs GCC 16 or Clang 22'
    done
}

test_configure_rejects_a_32_bit_machine() {
    expect_unsupported_machine ac_cv_sizeof_void_p=4 'does not build 64-bit code'
}

test_configure_rejects_a_big_endian_machine() {
    expect_unsupported_machine ac_cv_c_bigendian=yes 'builds big-endian code'
}

run_tests "$@"
