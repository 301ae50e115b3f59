#!/usr/bin/env bash
# Installs from source under a prefix, as a user would. Run by `make check-install`.
# shellcheck source=tests/e2e/lib.bash
. "$(dirname "$0")/../e2e/lib.bash"

unset MAKEFLAGS MAKELEVEL

# install_from_source DIRECTORY [OPTION]...: builds in DIRECTORY/build, and installs to prefix/.
install_from_source() {
    mkdir "$1/build"
    (cd "$1/build" && ../configure --quiet --prefix="$TEST_DIR/prefix" "${@:2}")
    make -s -C "$1/build" -j"$(nproc)"
    make -s -C "$1/build" install >/dev/null
}

list_files() {
    find "$1" ! -type d | sort
}

expect_input_solved() {
    local state_directory=$TEST_DIR/prefix/var/lib/adventd
    : >log
    prefix/bin/adventd --config prefix/etc/adventd/adventd.yaml 2>log &
    DAEMON_PID=$!
    wait_until is_daemon_ready
    ln -s "$state_directory/db/adventd.db" adventd.db
    cp "$SAMPLES_DIR/2020/21.txt" "$state_directory/inbox/input"
    wait_for_query 'SELECT part1, part2 FROM answers' "$(get_sample_answers 2020/21)"
    expect_contains "$(prefix/bin/adventctl answers)" "$(get_sample_answers 2020/21 | cut -d'|' -f2 | head -c 8)"
    stop_daemon
}

expect_files_only_under_prefix() {
    make -s -C "$1" install DESTDIR="$TEST_DIR/stage" >/dev/null
    expect_equal "$(list_files stage)" "$(list_files "stage$TEST_DIR/prefix")"
    local file
    for file in lib/systemd/{system,user}/adventd.service lib/{sysusers,tmpfiles}.d/adventd.conf \
        share/man/man{1/adventctl.1,5/adventd.yaml.5,8/adventd.8} \
        share/bash-completion/completions/adventctl include/adventd.h share/pkgconfig/adventd.pc \
        share/doc/adventd/{docs/service.md,docs/pictures/2020-20.svg,examples/floors.c}; do
        [[ -f prefix/$file ]] || fail_test "$file is not installed"
    done
    grep -q "^ExecStart=$TEST_DIR/prefix/bin/adventd --config $TEST_DIR/prefix/etc/adventd/adventd.yaml " \
        prefix/lib/systemd/system/adventd.service
}

expect_uninstall_to_keep_only_a_modified_config() {
    make -s -C "$1" uninstall >/dev/null
    expect_equal "$(find prefix ! -type d -o -name '*adventd*')" ''
    make -s -C "$1" uninstall >/dev/null

    make -s -C "$1" install >/dev/null
    echo 'year: 2020' >>prefix/etc/adventd/adventd.yaml
    make -s -C "$1" install >/dev/null
    make -s -C "$1" uninstall >/dev/null
    expect_equal "$(list_files prefix)" prefix/etc/adventd/adventd.yaml
    expect_equal "$(tail -n 1 prefix/etc/adventd/adventd.yaml)" 'year: 2020'
}

test_release_tarball_installs_and_uninstalls() {
    mkdir source
    tar -xzf "${TARBALL:?}" -C source --strip-components=1
    install_from_source source
    expect_files_only_under_prefix source/build
    expect_uninstall_to_keep_only_a_modified_config source/build
    make -s -C source/build install >/dev/null
    rm -rf source
    expect_input_solved
}

# This test clones the repository, so it ignores uncommitted changes.
test_git_clone_installs_without_systemd() {
    [[ -e $SOURCE_DIR/.git ]] || skip_test 'the source is not a git checkout'
    git config --global safe.directory '*'
    git clone --quiet "file://$SOURCE_DIR" source
    autoreconf --install source
    install_from_source source --without-systemd
    rm -rf source
    expect_equal "$(find prefix -name systemd -o -name '*.d')" ''
    expect_not_contains "$(ldd prefix/bin/adventd)" libsystemd
    expect_input_solved
}

run_tests "$@"
