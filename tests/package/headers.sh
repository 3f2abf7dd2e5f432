# Each public header compiles by itself, as strict C and as C++, and brings in no GL or cglm.
source "$(dirname "$0")/../support/shell.sh"
source "$SWARD_SOURCE/tests/package/common.bash"

strict=(-I"$SWARD_SOURCE/include" -fsyntax-only -pedantic-errors -Wall -Wextra -Wundef -Wshadow -Werror)
for header in "$SWARD_SOURCE"/include/sward/*.h; do
    printf '#include <sward/%s>\n' "${header##*/}"{,} >twice.c
    for compiler in cc clang; do
        command -v $compiler >/dev/null || continue
        $compiler "${strict[@]}" -std=c99 -Wstrict-prototypes twice.c
        $compiler "${strict[@]}" -std=c++11 -x c++ -Wold-style-cast twice.c
        $compiler "${strict[@]}" -std=c++20 -x c++ twice.c
    done
    expect_none "$header includes" "$(grep '^#include' "$header" | grep -Ev '<(std[a-z]+|sward/[a-z]+)\.h>' || true)"
done
