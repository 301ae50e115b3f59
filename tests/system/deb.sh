#!/usr/bin/env bash
# Tests the Debian packages with lintian and in a chroot without systemd. Run by `make check-deb`.
# shellcheck source=tests/e2e/lib.bash
. "$(dirname "$0")/../e2e/lib.bash"
# shellcheck source=tests/system/root.bash
. "$(dirname "$0")/root.bash"

# A command prefix for the chroot. Its /proc mount and its processes are removed when it exits.
CHROOT_WRAPPER=(unshare --pid --kill-child --mount-proc --root=root)

test_lintian_reports_no_errors_or_warnings() {
    expect_exit 0 lintian --allow-root --fail-on error,warning "$BUILD_DIR"/packages/*.changes
}

test_installed_packages_solve_an_input() {
    prepare_root
    "${CHROOT_WRAPPER[@]}" sh -c 'dpkg --install /opt/adventd/*.deb'
    [[ -f root/usr/include/adventd.h ]]
    "${CHROOT_WRAPPER[@]}" runuser -u adventd -- adventd --config /etc/adventd/adventd.yaml 2>log &
    wait_until log_contains 'adventd: ready'
    ln -s root/var/lib/adventd/db/adventd.db adventd.db
    install -m 644 "$SAMPLES_DIR/2020/21.txt" root/var/lib/adventd/inbox/input
    wait_for_query 'SELECT part1, part2 FROM answers' "$(get_sample_answers 2020/21)"
}

run_tests "$@"
