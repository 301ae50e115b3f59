# shellcheck shell=bash
# Bash completion for adventctl. If there are no matches, bash completes file names.

_adventctl_list_flags() {
    local solver_flags='--puzzle --param --plugin --solver --config'
    local database_flags='--puzzle --config --database'
    case $1 in
    solve) echo "$solver_flags --picture --under --json" ;;
    bench) echo "$solver_flags --runs --json" ;;
    check) echo "$solver_flags" ;;
    answers) echo "$database_flags --follow --json" ;;
    test) echo '--puzzle --plugin --solver --config --answers --input --watch --show --markdown --json' ;;
    shrink) echo '--puzzle --plugin --solver --config --answers --input --part --budget' ;;
    history | solvers) echo "$database_flags --json" ;;
    status) echo "$database_flags --all --show --json" ;;
    new) echo --lang ;;
    report) echo "$database_flags" ;;
    esac
}

_adventctl() {
    local commands='solve bench check test shrink answers history status solvers report new'
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} candidates=
    if ((COMP_CWORD == 1)) && [[ $word == -* ]]; then
        candidates='--help --version'
    elif ((COMP_CWORD == 1)); then
        candidates=$commands
    elif [[ $word != -* && ($previous == --puzzle || $COMP_CWORD$previous == 2new) ]]; then
        candidates=$(echo {2015..2025})
        [[ $word != 20[0-9][0-9]/* ]] || candidates=$(echo "${word:0:4}"/{1..25})
    elif [[ $previous == --under ]]; then
        candidates='valgrind strace ltrace'
    elif [[ $previous == --lang ]]; then
        candidates='c python rust'
    elif [[ $previous == --part ]]; then
        candidates='1 2'
    elif [[ $previous == --answers ]]; then
        candidates='labels lines'
    elif [[ $word == -* ]]; then
        candidates="$(_adventctl_list_flags "${COMP_WORDS[1]}") --help"
    fi
    mapfile -t COMPREPLY < <(compgen -W "$candidates" -- "$word")
}

complete -o default -F _adventctl adventctl
