#!/usr/bin/env bash
# Checks the units with systemd's tools. Run by `make check-units`.
# shellcheck source=tests/e2e/lib.bash
. "$(dirname "$0")/../e2e/lib.bash"

# copy_unit system|user: copies the unit with the path of the uninstalled daemon, because
# `systemd-analyze verify` requires the program to exist.
copy_unit() {
    sed "s|=${BINDIR:?}/adventd|=$BUILD_DIR/adventd|" "$BUILD_DIR/systemd/$1/adventd.service" >adventd.service
}

verify_unit() {
    XDG_RUNTIME_DIR=$TEST_DIR systemd-analyze "--$1" verify --recursive-errors=no --man=no ./adventd.service
}

test_verification_accepts_both_units_and_rejects_a_misspelled_key() {
    local kind
    for kind in system user; do
        copy_unit "$kind"
        expect_exit 0 verify_unit "$kind"
        sed -i 's/^KillMode=/KilMode=/' adventd.service
        expect_exit 1 verify_unit "$kind"
    done
}

test_system_unit_has_an_exposure_level_of_at_most_2() {
    copy_unit system
    expect_exit 0 systemd-analyze security --offline=true --threshold=20 ./adventd.service
}

# expand_syscall_groups SYSCALL|@GROUP...: recursively prints one system call per line.
expand_syscall_groups() {
    local name members
    for name; do
        if [[ $name == @* ]]; then
            members=$(systemd-analyze syscall-filter "$name" | awk 'NR > 1 && $1 ~ /^[@a-z_]/ { print $1 }')
            # shellcheck disable=SC2086 # word splitting is intended
            expand_syscall_groups $members
        else
            echo "$name"
        fi
    done
}

# Writes the system calls that the unit permits to the file `allowed`. Each SystemCallFilter= line
# adds calls, or removes calls if its value starts with ~.
list_allowed_syscalls() {
    local names
    expand_syscall_groups @default >allowed
    sed -n 's/^SystemCallFilter=//p' adventd.service | while read -ra names; do
        if [[ ${names[0]} == '~'* ]]; then
            expand_syscall_groups "${names[@]#'~'}" >denied
            grep -vxFf denied allowed >remaining
            mv remaining allowed
        else
            expand_syscall_groups "${names[@]}" >>allowed
        fi
    done
}

# make sets its user and group IDs when it starts a recipe, and `sed -i` sets its output's owner.
test_syscall_filter_allows_building_a_solver_with_make() {
    copy_unit system
    list_allowed_syscalls
    echo 'int main(void) { return 1; }' >solver.c
    echo 'all: ; sed -i s/1/0/ solver.c && cc -o solver solver.c && ./solver' >Makefile
    env -u MAKEFLAGS strace --follow-forks --output=trace make
    sed -nE 's/^[0-9]+ +([a-z0-9_]+)\(.*/\1/p' trace | sort -u >called
    grep -qx execve called
    expect_equal "$(grep -vxFf allowed called | xargs)" ''
    expect_exit 1 grep -xE 'mount|ptrace|bpf|reboot' allowed
}

test_sysusers_config_creates_the_account() {
    expect_exit 0 systemd-sysusers --dry-run --root="$TEST_DIR" - <"$BUILD_DIR/systemd/sysusers/adventd.conf"
    expect_contains "$output" "Creating user 'adventd'"
}

run_tests "$@"
