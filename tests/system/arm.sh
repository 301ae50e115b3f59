#!/usr/bin/env bash
# Cross-builds for aarch64, and runs cmocka suites under qemu-user. This script modifies the
# installed packages, so it runs only in the chroot that debian13.sh creates.
# Run by `make check-arm`.
#
#   arm.sh SUITE...
set -euo pipefail
[[ $PWD == /source && -d /input ]] || exit

dpkg --add-architecture arm64
apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    make autoconf automake binutils-aarch64-linux-gnu qemu-user pkgconf:arm64 \
    lib{c6,gcc-14,uv1,yaml,sqlite3,jansson,pcre2,systemd,cmocka}-dev:arm64 nettle-dev:arm64 >/dev/null

autoreconf --install >/dev/null
mkdir build
cd build
../configure --quiet --build="$(../build-aux/config.guess)" --host=aarch64-linux-gnu \
    CC='clang-22 --target=aarch64-linux-gnu'
make -s -j"$(nproc)" test-programs >/dev/null

# A wrapper script replaces each suite, so that no binfmt_misc entry for qemu is required.
for suite; do
    mv "$suite" "$suite.arm"
    printf '#!/bin/sh\nexec qemu-aarch64 %s.arm\n' "$suite" >"$suite"
    chmod +x "$suite"
done
clang-22 --version | sed -n 1p
qemu-aarch64 --version | sed -n 1p
ADVENTD_TEST_TIMEOUT=3600 ../tests/run "$@"
