#!/usr/bin/env bash
# Boots a real systemd under user-mode-linux, with no network, and runs guest.sh in the guest.
# Run by `make check-boot`.
# shellcheck source=tests/e2e/lib.bash
. "$(dirname "$0")/../e2e/lib.bash"
# shellcheck source=tests/system/root.bash
. "$(dirname "$0")/root.bash"

CONSOLE_LOG=$BUILD_DIR/test-logs/console.log

create_disk_image() {
    prepare_root
    cat >root/etc/systemd/system/guest.service <<'END'
[Unit]
Wants=multi-user.target
After=multi-user.target
SuccessAction=poweroff
FailureAction=poweroff

[Service]
Type=oneshot
ExecStart=/opt/adventd/tests/system/guest.sh
StandardOutput=tty
IgnoreSIGPIPE=no
END
    ln -s /dev/null root/etc/systemd/system/getty.target
    mke2fs -q -t ext4 -d root image 1G
}

# Each page of a guest process can use one host memory mapping, and the host's default limit is
# 65,530. With more guest memory, a solver could reach that limit before the OOM killer runs.
test_guest_boots_and_powers_off() {
    create_disk_image
    timeout --kill-after=10 1200 setsid --wait linux.uml mem=256M ubd0=image root=/dev/ubda rw \
        uml_dir="$TEST_DIR" con=null con0=null,fd:1 quiet systemd.show_status=no \
        systemd.unit=guest.service | sed -u 's/\r//g' >"$CONSOLE_LOG"
}

mkdir -p "${CONSOLE_LOG%/*}"
: >"$CONSOLE_LOG"
boot_result=$(run_tests "$@")
echo "$boot_result"
[[ $boot_result == *'# SKIP'* ]] && exit 0

# The guest kernel always exits with status 0, so check the console log for each test's "ok" line.
grep -a '^# ' "$CONSOLE_LOG"
mapfile -t guest_tests < <(grep -o '^test_[a-z0-9_]*' "$SOURCE_DIR/tests/system/guest.sh")
failed=0
for guest_test in "${guest_tests[@]}"; do
    if ! grep -ax "ok - $guest_test" "$CONSOLE_LOG"; then
        echo "not ok - $guest_test"
        failed=1
    fi
done
((failed == 0))
