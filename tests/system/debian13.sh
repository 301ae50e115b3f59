#!/usr/bin/env bash
# Runs a command in a fresh, minimal Debian 13 with Clang 22, in a copy of the files that git
# tracks, and then deletes the chroot. Run by `make check-debian13` and `make check-arm`.
#
#   [INPUT=FILE] debian13.sh COMMAND...      from the build directory; FILE is copied to /input/
set -euo pipefail
SOURCE_DIR=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/system/root.bash
. "$SOURCE_DIR/tests/system/root.bash"

if ((EUID != 0)) || ! command -v debootstrap >/dev/null; then
    echo 'This check needs root and debootstrap.' >&2
    exit 1
fi

root=$(mktemp -d "$PWD/debian13.XXXXXX")
trap 'rm -rf --one-file-system "$root"' EXIT
chmod 755 "$root"
mkdir "$root/source" "$root/input"
[[ -z ${INPUT:-} ]] || cp "$INPUT" "$root/input"
git -c safe.directory="$SOURCE_DIR" -C "$SOURCE_DIR" ls-files -z |
    tar -C "$SOURCE_DIR" --null -T - -c | tar -C "$root/source" -x
bootstrap_debian trixie "$root" --include=clang-22 >/dev/null
ln -s clang-22 "$root/usr/bin/cc"
ln -s clang++-22 "$root/usr/bin/c++"
echo "Debian $(<"$root/etc/debian_version")"

# The mounts and processes are removed when the command exits. The directory is moved onto /,
# because the kernel forbids user namespaces in an ordinary chroot, and some tests need them.
# shellcheck disable=SC2016 # the inner shell expands these
unshare --mount --pid --kill-child sh -ec '
    mount --bind "$0" "$0"
    cd "$0"
    mount -t proc proc proc
    mount -t devpts devpts dev/pts
    mount --move . /
    exec chroot . env -i -C /source HOME=/root PATH=/usr/sbin:/usr/bin "$@"
' "$root" ${http_proxy:+"http_proxy=$http_proxy"} "$@" </dev/null
