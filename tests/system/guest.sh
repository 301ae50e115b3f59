#!/usr/bin/env bash
# Tests the lifecycle of the service. The tests run in order and share state. This script modifies
# the whole system, so it runs only as root in the virtual machine that boot.sh starts. Its custom
# solvers are for the year 2047, which has no bundled solvers.
grep -qs '^model name.*UML' /proc/cpuinfo || exit

export ADVENTD_WAIT_TIMEOUT=120
# shellcheck source=tests/e2e/lib.bash
. "$(dirname "$0")/../e2e/lib.bash"

INBOX=/var/lib/adventd/inbox
DATABASE=/var/lib/adventd/db/adventd.db
CONFIG=/etc/adventd/adventd.yaml
INPUT=$SAMPLES_DIR/2020/21.txt
ANSWERS=$(get_sample_answers 2020/21)

# run_as USER COMMAND...: runs COMMAND with the groups and home directory of USER.
run_as() {
    runuser -u "$1" -- env -C / "${@:2}"
}

# The next two functions override those in lib.bash, because a member of the group adventd reads the
# database, and the log is in the journal.
query_database() {
    run_as "${READER:-alice}" sqlite3 -cmd '.timeout 10000' "$DATABASE" "$1"
}

print_failure_diagnostics() {
    cat "$TEST_DIR.out"
    journalctl --no-pager -n 15 -u adventd
}

# journal_contains TEXT [OPTION]...
journal_contains() {
    [[ $(journalctl --no-pager -o cat -u adventd "${@:2}") == *"$1"* ]]
}

get_property() {
    systemctl show adventd --value -p "$1"
}

property_equals() {
    [[ $(get_property "$1") == "$2" ]]
}

# write_input_as USER UMASK NAME: copies INPUT to $INBOX/USER/NAME.
write_input_as() {
    run_as "$1" sh -c "umask $2 && mkdir -p $INBOX/$1 && cat $INPUT >$INBOX/$1/$3"
}

expect_input_solved() {
    write_input_as alice 022 "$1"
    wait_for_query "SELECT part1, part2 FROM answers WHERE file = 'alice/$1'" "$ANSWERS"
}

# set_config [LINE]...: writes the default config, which ends with its `solvers` list, and appends
# each LINE.
set_config() {
    { cat /root/default.yaml && printf '%s\n' "$@"; } >"$CONFIG"
}

# set_config_path KEY PATH: writes the default config with KEY, `inbox` or `database`, set to PATH.
set_config_path() {
    sed "s|^$1: .*|$1: $2|" /root/default.yaml >"$CONFIG"
}

# override_unit [SETTING]...: replaces the unit's drop-in file, as `systemctl edit` would.
override_unit() {
    mkdir -p /etc/systemd/system/adventd.service.d
    printf '%s\n' '[Service]' "$@" >/etc/systemd/system/adventd.service.d/override.conf
    systemctl daemon-reload
}

restart_service() {
    systemctl stop adventd
    systemctl reset-failed adventd
    systemctl start adventd
}

# expect_startup_error TEXT: restarts the service, which must fail and log an error with TEXT.
expect_startup_error() {
    local cursor
    cursor=$(journalctl --no-pager -q -n 0 --show-cursor | sed 's/^-- cursor: //')
    expect_exit 1 restart_service
    wait_until journal_contains "$1" -p err --after-cursor="$cursor"
}

test_installation_starts_the_service() {
    dpkg --install "$SOURCE_DIR"/*.deb
    expect_equal "$(systemctl is-active adventd) $(systemctl is-enabled adventd)" 'active enabled'
    expect_exit 1 systemctl --global is-enabled adventd
    cp "$CONFIG" /root/default.yaml
}

test_service_has_no_privileges_and_no_network() {
    local proc_directory
    proc_directory=/proc/$(get_property MainPID)
    expect_equal "$(stat -c %U:%G "$proc_directory")" adventd:adventd
    grep -qx 'CapBnd:.0*' "$proc_directory/status"
    grep -qx 'Seccomp:.2' "$proc_directory/status"
    [[ $(readlink "$proc_directory/ns/net") != "$(readlink /proc/1/ns/net)" ]]
}

test_group_member_can_write_an_input_and_read_the_answers() {
    useradd -m -G adventd alice
    expect_input_solved input
    expect_contains "$(run_as alice adventctl answers)" alice/input
    wait_until property_equals StatusText '0 running, 0 queued; since startup 1 solved, 0 unsolved'
    wait_until journal_contains 'alice/input: 2020 day 21' -p info..info
}

test_unreadable_input_gets_a_message_with_the_chmod_command() {
    local READER=bob
    useradd -m -G adventd bob
    write_input_as bob 077 input
    wait_for_status bob rejected
    expect_contains "$(get_file_columns bob message)" "run chmod -R g+rX $INBOX/bob"
    run_as bob chmod -R g+rX "$INBOX/bob"
    wait_for_query "SELECT part1, part2 FROM answers WHERE file = 'bob/input'" "$ANSWERS"

    write_input_as bob 077 second
    wait_for_status bob/second rejected
    expect_contains "$(get_file_columns bob/second message)" "run chmod g+r $INBOX/bob/second"
    run_as bob chmod g+r "$INBOX/bob/second"
    wait_for_status bob/second solved
}

test_permissions_isolate_group_members_and_exclude_other_users() {
    expect_exit 1 run_as bob touch "$INBOX/alice/mine"
    expect_exit 1 run_as bob mv "$INBOX/alice" "$INBOX/mine"
    expect_exit 1 run_as bob touch "${DATABASE%/*}/mine"
    expect_exit 8 query_database 'CREATE TABLE mine (x)'
    expect_contains "$output" readonly
    useradd carol
    expect_exit 2 run_as carol ls "$INBOX"
    expect_exit 1 run_as carol cat "$DATABASE"
}

test_group_member_can_back_up_the_database() {
    query_database "VACUUM INTO '/home/alice/backup.db'"
    expect_equal "$(sqlite3 /home/alice/backup.db 'SELECT count(*) FROM answers')" 3
}

test_reload_applies_a_valid_config_and_rejects_an_invalid_config() {
    local daemon_pid
    daemon_pid=$(get_property MainPID)
    set_config '  - {command: [grep, -h, Part, "{input}"], puzzle: 2047/1}'
    systemctl reload adventd
    wait_until journal_contains 'reloaded the config'
    printf 'Part 1: a\nPart 2: b\n' >"$INBOX/alice/2047_1.txt"
    wait_for_query "SELECT part1, part2 FROM answers WHERE file = 'alice/2047_1.txt'" 'a|b'

    set_config 'timeuot: 5s'
    expect_exit 1 systemctl reload adventd
    wait_until journal_contains "unknown key 'timeuot'" -p err
    expect_input_solved after-reload
    expect_equal "$(get_property ActiveState) $(get_property MainPID)" "active $daemon_pid"
}

test_sandbox_allows_make_as_a_solver() {
    echo 'all: ; @echo Part 1: made && echo Part 2: too' >/etc/adventd/solver.mk
    set_config '  - {command: [make, -f, /etc/adventd/solver.mk], puzzle: 2047/6}'
    systemctl reload adventd
    echo 1 >"$INBOX/alice/2047_6.txt"
    wait_for_query "SELECT part1, part2 FROM answers WHERE file = 'alice/2047_6.txt'" 'made|too'
    rm /etc/adventd/solver.mk
}

test_reload_rejects_a_plugin_in_the_inbox() {
    cp /usr/lib/*/adventd/plugins/y2020d21.so "$INBOX/alice/mine.so"
    set_config "  - plugin: $INBOX/alice/mine.so"
    expect_exit 1 systemctl reload adventd
    wait_until journal_contains 'inside the inbox' -p err
}

test_service_survives_a_solver_that_exhausts_memory() {
    local daemon_pid memory_hog='command: [tail, /dev/zero], timeout: none'
    daemon_pid=$(get_property MainPID)
    set_config "  - {$memory_hog, puzzle: 2047/2, memory: 32MiB}" \
        "  - {$memory_hog, puzzle: 2047/3, memory: none}"
    systemctl reload adventd
    echo 1 >"$INBOX/alice/2047_2.txt"
    wait_for_status alice/2047_2.txt out_of_memory

    # With `memory: none`, the kernel's OOM killer terminates the solver.
    echo 1 >"$INBOX/alice/2047_3.txt"
    wait_for_status alice/2047_3.txt crashed
    wait_until journal_contains 'killed by the OOM killer'
    expect_input_solved after-oom
    expect_equal "$(get_property ActiveState) $(get_property MainPID)" "active $daemon_pid"
}

test_systemd_restarts_a_killed_daemon() {
    set_config
    kill -KILL "$(get_property MainPID)"
    wait_until property_equals NRestarts 1
    expect_input_solved after-kill
}

test_watchdog_restarts_a_hanging_daemon() {
    override_unit WatchdogSec=5s
    restart_service
    kill -STOP "$(get_property MainPID)"
    wait_until property_equals NRestarts 1
    journal_contains 'Watchdog timeout'
    override_unit
    restart_service
}

test_error_for_an_inaccessible_solver_names_the_sandbox_setting() {
    install -D -m 644 /usr/lib/*/adventd/plugins/y2020d21.so /home/alice/solvers/mine.so
    touch /home/alice/solvers/mine.sh
    set_config '  - plugin: /home/alice/solvers/*.so' \
        '  - {command: [sh, /home/alice/solvers/mine.sh], puzzle: 2047/4}'
    expect_exit 1 systemctl reload adventd
    wait_until journal_contains "*.so cannot be used: Permission denied (the service's ProtectHome="
    wait_until journal_contains "mine.sh: Permission denied (the service's ProtectHome="
    override_unit ProtectHome=read-only
    restart_service
    systemctl reload adventd
}

test_error_for_an_inaccessible_inbox_or_database_names_the_required_setting() {
    mkdir /home/alice/inbox /tmp/inbox
    install -d -o adventd /srv/answers
    override_unit

    set_config_path inbox /home/alice/inbox
    expect_startup_error ProtectHome=read-only
    set_config_path inbox /tmp/inbox
    expect_startup_error BindPaths=
    set_config_path database /srv/answers/adventd.db
    expect_startup_error ReadWritePaths=

    systemctl stop adventd
    override_unit ProtectHome=read-only BindPaths=/tmp/inbox ReadWritePaths=/srv/answers
    local inbox
    for inbox in /home/alice/inbox /tmp/inbox; do
        sed -i "s|^inbox: .*|inbox: $inbox|" "$CONFIG"
        restart_service
    done
    set_config
    override_unit
    restart_service
}

test_service_stops_cleanly_and_the_database_stays_readable() {
    set_config '  - {command: [sleep, "600"], puzzle: 2047/5, timeout: none}'
    restart_service
    echo 1 >"$INBOX/alice/2047_5.txt"
    wait_for_status alice/2047_5.txt running
    systemctl stop adventd
    expect_equal "$(get_property ActiveState) $(get_property Result)" 'inactive success'
    expect_equal "$(find /proc -maxdepth 1 -user adventd)" ''
    expect_equal "$(query_database 'SELECT status FROM history WHERE day = 5')" interrupted
    expect_equal "$(get_file_columns alice/input 'part1, part2')" "$ANSWERS"
}

test_service_starts_with_a_restored_backup() {
    systemctl stop adventd
    rm -f "$DATABASE"-{wal,shm}
    install -o adventd -g adventd -m 640 /home/alice/backup.db "$DATABASE"
    set_config
    systemctl start adventd
    expect_equal "$(query_database 'SELECT count(*) FROM history WHERE year = 2047')" 0
    wait_for_status alice/after-kill solved
}

test_upgrade_restarts_the_service_and_keeps_the_config() {
    local daemon_pid
    set_config 'year: 2020'
    restart_service
    daemon_pid=$(get_property MainPID)
    dpkg --install "$SOURCE_DIR"/adventd_*.deb
    [[ $(get_property MainPID) != "$daemon_pid" ]]
    grep -qx 'year: 2020' "$CONFIG"
    expect_input_solved after-upgrade
}

test_user_unit_solves_inputs_and_reloads() {
    local DATABASE=/home/alice/.local/share/adventd/adventd.db
    loginctl enable-linger alice
    systemctl start "user@$(id -u alice)"
    local user_systemctl=(run_as alice "XDG_RUNTIME_DIR=/run/user/$(id -u alice)" systemctl --user)
    "${user_systemctl[@]}" enable --now adventd
    run_as alice cp "$INPUT" "${DATABASE%/*}/inbox/input"
    wait_for_query 'SELECT part1, part2 FROM answers' "$ANSWERS"
    "${user_systemctl[@]}" reload adventd
    run_as alice install -D /etc/hostname /home/alice/.config/adventd/adventd.yaml
    expect_exit 1 "${user_systemctl[@]}" reload adventd
    "${user_systemctl[@]}" disable --now adventd
}

test_removal_stops_the_service_and_keeps_the_database() {
    dpkg --remove adventd
    expect_equal "$(get_property ActiveState)" inactive
    dpkg --purge adventd adventd-dev
    [[ ! -e /usr/bin/adventd && ! -e $CONFIG && -f $INBOX/alice/input ]]
    expect_equal "$(get_file_columns alice/input 'part1, part2')" "$ANSWERS"
}

mapfile -t tests < <(grep -o '^test_[a-z0-9_]*' "$0")
run_tests "${tests[@]}"
