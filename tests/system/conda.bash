# shellcheck shell=bash
# Installs programs and libraries that are newer than Debian's.

# install_conda_packages DIRECTORY PACKAGE...: recreates DIRECTORY with the newest compatible
# release of each PACKAGE.
install_conda_packages() {
    command -v micromamba >/dev/null || {
        echo 'This check needs micromamba, to install packages from conda-forge.' >&2
        exit 1
    }
    rm -rf "$1"
    micromamba create --quiet --yes --prefix "$1" --override-channels --channel conda-forge "${@:2}"
}
