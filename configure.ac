AC_PREREQ([2.69])
AC_INIT([adventd], [1.2.0])
AC_CONFIG_SRCDIR([plugins/adventd.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall -Wno-portability -Werror])
AM_SILENT_RULES([yes])

dnl The daemon keeps every plugin in memory, and full debug information would dominate their size.
AS_IF([test -z "${CFLAGS+set}"], [PIC_CFLAGS=-g1])
AC_SUBST([PIC_CFLAGS])

AC_CANONICAL_HOST

dnl The source is C23. This check precedes AC_PROG_CC, so that its error also covers a missing
dnl compiler.
AC_CHECK_TOOLS([CC], [gcc cc clang], [cc])
AC_MSG_CHECKING([whether $CC is GCC 16, Clang 22 or later])
AS_IF([$CC -E -x c - >/dev/null 2>&AS_MESSAGE_LOG_FD <<EOF
#if __clang_major__ < 22 && __GNUC__ < 16
#error unsupported compiler version
#endif
EOF
], [AC_MSG_RESULT([yes])], [
    AC_MSG_RESULT([no])
    AC_MSG_ERROR([adventd needs GCC 16 or Clang 22, or later, and '$CC' is older or missing; install one and set CC, as in CC=clang-22])])
AC_PROG_CC

dnl The solvers load eight bytes of text as one integer, and use 128-bit multiplication.
AC_CHECK_SIZEOF([void *])
AS_IF([test "$ac_cv_sizeof_void_p" != 8],
    [AC_MSG_ERROR([adventd needs a 64-bit little-endian machine, and $CC does not build 64-bit code])])
AC_C_BIGENDIAN(
    [AC_MSG_ERROR([adventd needs a 64-bit little-endian machine, and $CC builds big-endian code])], [:])

: "${ARFLAGS=cr}"
AC_SUBST([ARFLAGS])
AM_PROG_AR
AC_PROG_RANLIB

m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([pkg-config is missing; install the package pkg-config])])
PKG_PROG_PKG_CONFIG

dnl ADVENTD_LIBRARY(PREFIX, MODULE, DEBIAN-PACKAGE, FEDORA-PACKAGE, [MESSAGE-SUFFIX])
AC_DEFUN([ADVENTD_LIBRARY], [PKG_CHECK_MODULES([$1], [$2], [],
    [AC_MSG_ERROR([$2 is missing; install $3 (Debian) or $4 (Fedora)$5])])])

ADVENTD_LIBRARY([UV], [libuv >= 1.40], [libuv1-dev], [libuv-devel])
ADVENTD_LIBRARY([YAML], [yaml-0.1], [libyaml-dev], [libyaml-devel])
ADVENTD_LIBRARY([SQLITE], [sqlite3 >= 3.38], [libsqlite3-dev], [sqlite-devel])
ADVENTD_LIBRARY([NETTLE], [nettle], [nettle-dev], [nettle-devel])
ADVENTD_LIBRARY([JANSSON], [jansson >= 2.11], [libjansson-dev], [jansson-devel])
ADVENTD_LIBRARY([PCRE2], [libpcre2-8 >= 10.34], [libpcre2-dev], [pcre2-devel])

PKG_CHECK_MODULES([CMOCKA], [cmocka], [], [
    AC_MSG_WARN([make check needs libcmocka-dev (Debian) or libcmocka-devel (Fedora)])])

AC_ARG_WITH([systemd],
    [AS_HELP_STRING([--without-systemd], [build without libsystemd and the units])],
    [], [with_systemd=yes])
AS_IF([test "$with_systemd" != no], [
    ADVENTD_LIBRARY([SYSTEMD], [libsystemd], [libsystemd-dev], [systemd-devel],
        [, or pass --without-systemd])
    AC_DEFINE([HAVE_SYSTEMD], [1], [Whether the daemon sends status notifications to systemd.])])
AM_CONDITIONAL([SYSTEMD], [test "$with_systemd" != no])

dnl Vectorized solvers are also compiled for each of these instruction sets. plugins/kit/entry.c
dnl checks the same CPU features at run time.
AS_CASE([$host_cpu], [x86_64], [
    VECTOR_ISAS="avx2 avx512"
    AVX2_CFLAGS="-mavx2 -mbmi -mbmi2 -mpopcnt"
    AVX512_CFLAGS="$AVX2_CFLAGS -mavx512f -mavx512bw -mavx512dq -mavx512vl"
    AVX512_CFLAGS="$AVX512_CFLAGS -mavx512vbmi -mavx512vbmi2 -mavx512vpopcntdq"])
AC_SUBST([VECTOR_ISAS])
AC_SUBST([AVX2_CFLAGS])
AC_SUBST([AVX512_CFLAGS])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
