# shellcheck shell=bash
# Creates a minimal Debian root file system, so that tests do not install packages on the host.

# bootstrap_debian RELEASE DIRECTORY [OPTION]...
bootstrap_debian() {
    debootstrap --variant=minbase "${@:3}" "$1" "$2" ${DEBIAN_MIRROR:+"$DEBIAN_MIRROR"}
}

# The dependencies of the packages and tests are preinstalled, so that the tests need no network.
ROOT_PACKAGES=make,systemd-sysv,dbus,dbus-user-session,libpam-systemd,sqlite3,libuv1,libyaml-0-2,libnettle8,libjansson4,libpcre2-8-0

# Bootstraps SYSTEM_ROOT with the host's Debian release.
create_system_root() {
    local release
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    bootstrap_debian "$release" "$SYSTEM_ROOT" --include="$ROOT_PACKAGES"
    rm -f "$SYSTEM_ROOT"/var/cache/apt/archives/*.deb
    touch "$SYSTEM_ROOT/.complete"
}

# Copies SYSTEM_ROOT to root/, and adds the packages and the tests in root/opt/adventd.
prepare_root() {
    ((EUID == 0)) || skip_test 'debootstrap needs root'
    [[ -e ${SYSTEM_ROOT:?}/.complete ]] || create_system_root
    cp -a "$SYSTEM_ROOT" root
    mkdir root/opt/adventd
    cp -r "$BUILD_DIR"/packages/adventd{,-dev}_*.deb "$SOURCE_DIR/tests" root/opt/adventd
    chmod -R a+rX root/opt/adventd
}
