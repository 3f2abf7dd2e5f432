# The static library: built alone, installed, moved, and linked into hosts.
source "$(dirname "$0")/../support/shell.sh"
source "$SWARD_SOURCE/tests/package/common.bash"

build_library_alone -G 'Unix Makefiles'
find build -name '*.o.d' -exec cat {} + >included
expect_text included sward/sward.h
expect_none "the library includes" "$(grep -E '/(GLFW|EGL|GL|imgui|stb)/|/(omp|cmocka)\.h' included || true)"

add_io
expect_prefixed 'my prefix/lib/libsward.a'
expect_prefixed 'my prefix/lib/libsward_io.a'
run_hosts
