# shellcheck shell=bash
# Starts each check in the project's root.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# The main build, which some checks add to.
BUILD=$(realpath "${SWARD_BUILD:-build}")

# sources FIND_TESTS... lists the project's own code.
sources() {
    find include src tests tools examples shaders -type f \( "$@" \) 2>/dev/null | sort || true
}

# configure FOLDER CMAKE_OPTIONS...
configure() {
    cmake -S . -B "$1" --log-level=WARNING "${@:2}" >/dev/null
}

# build FOLDER TARGET
build() {
    cmake --build "$1" --target "$2" --parallel "$(nproc)" >"$1/build.log" ||
        { tail -n 100 "$1/build.log"; exit 1; }
}
