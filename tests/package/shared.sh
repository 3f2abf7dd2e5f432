# The shared library: built alone, installed, moved, and linked into hosts.
source "$(dirname "$0")/../support/shell.sh"
source "$SWARD_SOURCE/tests/package/common.bash"

if command -v ninja >/dev/null; then export CMAKE_GENERATOR='Ninja Multi-Config'; fi
build_library_alone -DBUILD_SHARED_LIBS=ON
unset CMAKE_GENERATOR

library='my prefix/lib/libsward.so'
readelf --dynamic "$library" | grep NEEDED >needed
expect_text needed 'libc\.so'
expect_none "the library needs" "$(grep -Ev '\[lib[cm]\.so' needed || true)"
nm --dynamic --undefined-only "$library" | awk '{sub(/@.*/, ""); print $2}' >imports
expect_text imports '^malloc$'
expect_none "the library exits or prints with" \
    "$(grep -Ex '_*(.*[eE]xit|abort|assert_fail|v?[fd]?printf|f?puts|f?putc|putchar|f?write|perror|std(out|err))(_chk)?' imports || true)"

add_io
expect_prefixed --dynamic "$library"
expect_prefixed --dynamic 'my prefix/lib/libsward_io.so'
run_hosts
