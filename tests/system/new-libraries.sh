#!/usr/bin/env bash
# Runs tests on the newest SQLite and libuv. Run by `make check-new-libraries`.
#
#   new-libraries.sh TEST...      from the build directory
set -euo pipefail
SOURCE_DIR=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/system/conda.bash
. "$SOURCE_DIR/tests/system/conda.bash"

prefix=$PWD/new-libraries

# The sqlite3 shell has a separate environment, because its package can lag behind the library's
# package and would then force an older library.
install_conda_packages "$prefix/libraries" libsqlite libuv
install_conda_packages "$prefix/shell" sqlite
export LD_LIBRARY_PATH=$prefix/libraries/lib PATH=$prefix/shell/bin:$PATH

# expect_library_loaded PROGRAM LIBRARY
expect_library_loaded() {
    [[ $(ldd "$1") == *" => $LD_LIBRARY_PATH/$2.so."* ]] || {
        echo "$1 does not load $2 from $LD_LIBRARY_PATH" >&2
        exit 1
    }
}

for program in ./adventd ./adventctl; do
    expect_library_loaded "$program" libsqlite3
    expect_library_loaded "$program" libuv
done

get_library_version() {
    PKG_CONFIG_LIBDIR=$LD_LIBRARY_PATH/pkgconfig PKG_CONFIG_PATH='' pkg-config --modversion "$1"
}

shell_version=$("$prefix/shell/bin/sqlite3" -init /dev/null :memory: 'SELECT sqlite_version()')
echo "SQLite $(get_library_version sqlite3), libuv $(get_library_version libuv)," \
    "and the sqlite3 shell $shell_version"
exec "$SOURCE_DIR/tests/run" "$@"
