# Helpers for the tests of the package. Source this after support/shell.sh.
HOST=$SWARD_SOURCE/tests/package/host
unset CFLAGS CXXFLAGS LDFLAGS CMAKE_BUILD_TYPE CMAKE_GENERATOR CMAKE_EXPORT_COMPILE_COMMANDS
export CMAKE_BUILD_PARALLEL_LEVEL=2

# quietly COMMAND...: shows what it printed only if it fails.
quietly() {
    "$@" >"$SCRATCH/output" 2>&1 || fail "$*"$'\n'"$(tail -n 60 "$SCRATCH/output")"
}

# expect_none WHAT TEXT
expect_none() {
    [[ -z $2 ]] || fail "$1:"$'\n'"$2"
}

# build_library CMAKE_OPTIONS...: builds in the folder build, installs, and moves that to "my prefix".
build_library() {
    # It is not optimised, to save time.
    quietly cmake -S "$SWARD_SOURCE" -B build -DSWARD_DEMO=OFF -DSWARD_WERROR=ON \
        -DCMAKE_C_FLAGS_RELEASE=-DNDEBUG -DCMAKE_INSTALL_LIBDIR=lib "$@"
    quietly cmake --build build --config Release
    quietly cmake --install build --config Release --prefix "$PWD/first prefix"
    rm -rf 'my prefix'
    mv 'first prefix' 'my prefix'
    expect_none "these name the folders of the build" \
        "$(grep -rlF -e "$SWARD_SOURCE/" -e "$SCRATCH" 'my prefix'/lib/{cmake,pkgconfig} || true)"
}

# The same, with none of what the demo needs.
build_library_alone() {
    local package hidden=()
    for package in PkgConfig OpenMP OpenGL glfw3 Threads; do
        hidden+=("-DCMAKE_DISABLE_FIND_PACKAGE_$package=ON")
    done
    CXX=false PKG_CONFIG=false build_library "${hidden[@]}" "$@"
    expect_none "the library looks for" \
        "$(grep -Ei '^[a-z_]*(_CXX_|glfw|egl|imgui|openmp|cmocka|pkg_config)' build/CMakeCache.txt |
            grep -v DISABLE_FIND || true)"
    [[ ! -e 'my prefix/bin' && ! -e 'my prefix/include/sward/io.h' ]] || fail "too much is installed"
}

add_io() {
    build_library -U 'CMAKE_DISABLE_FIND_PACKAGE_*' -DSWARD_IO=ON
}

# expect_prefixed NM_OPTIONS... LIBRARY: all that it defines starts with sward_, and it has all of
# its header.
expect_prefixed() {
    local header=sward.h
    [[ ${*: -1} != *libsward_io.* ]] || header=io.h
    nm --extern-only --defined-only "$@" | awk 'NF == 3 {print $3}' | sort -u >symbols
    expect_none "symbols with no prefix in ${*: -1}" "$(grep -v ^sward_ symbols || true)"
    grep ^SWARD_API "my prefix/include/sward/$header" | grep -Eo 'sward_[a-z_]+\(' | tr -d '(' | sort >declared
    [[ -s declared ]]
    expect_none "${*: -1} does not match $header in" "$(grep -v _private_ symbols | comm -3 - declared)"
}

# Builds and runs the host by find_package() and by pkg-config, with and without sward::io.
run_hosts() {
    local flags
    quietly cmake -S "$HOST" -B host -DCMAKE_PREFIX_PATH="$PWD/my prefix"
    quietly cmake --build host
    host/host
    host/io_host

    for package in sward sward-io; do
        # shellcheck disable=SC2162 # pkg-config puts a backslash before a space
        read -a flags < <(PKG_CONFIG_PATH="$PWD/my prefix/lib/pkgconfig" pkg-config --cflags --libs $package)
        [[ $package == sward ]] || flags+=(-DWITH_IO)
        cc "$HOST/host.c" -Ihost/glad/include host/libglad.a "${flags[@]}" -lEGL -o $package-host
        LD_LIBRARY_PATH="$PWD/my prefix/lib" ./$package-host
    done
}

# build_example NAME: against an installation of the build under test, and with that build's flags.
build_example() {
    local options
    mapfile -t options < <(sed -nE 's/^(CMAKE_(C_FLAGS|CXX_FLAGS|EXE_LINKER_FLAGS)):[A-Z]+=/-D\1=/p' \
        "$SWARD_BUILD/CMakeCache.txt" | sed -E '/_C(XX)?_FLAGS/s/$/ -Wall -Wextra -Wpedantic -Werror/')
    quietly cmake --install "$SWARD_BUILD" --prefix "$PWD/prefix"
    cp -r "$SWARD_SOURCE/examples/$1" source
    quietly cmake -S source -B build -DCMAKE_PREFIX_PATH="$PWD/prefix" "${options[@]}"
    quietly cmake --build build
}
