# Helpers for the shell tests. A test starts with
#
#     source "$(dirname "$0")/../support/shell.sh"
#
# and then runs in an empty folder of its own, which is removed afterwards. The first failing
# command ends it.
set -euo pipefail

SWARD_SOURCE=${SWARD_SOURCE:-$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)}
SWARD_BUILD=${SWARD_BUILD:-$SWARD_SOURCE/build}
SWARD=${SWARD:-$SWARD_BUILD/sward}
SCRATCH=$(mktemp -d)

clean_up() {
    local job
    for job in $(jobs -p); do kill "$job" 2>/dev/null || true; done
    wait
    rm -rf "$SCRATCH"
}
trap clean_up EXIT
set -E
trap 'echo "${BASH_SOURCE[0]##*/}:$LINENO: failed: $BASH_COMMAND" >&2' ERR
cd "$SCRATCH"

fail() {
    echo "${BASH_SOURCE[-1]##*/}:${BASH_LINENO[-2]}: $*" >&2
    exit 1
}

sward() {
    "$SWARD" "$@"
}

# expect_status STATUS COMMAND...: leaves what the command printed in the files out and err.
expect_status() {
    local wanted=$1 status=0
    shift
    "$@" >"$SCRATCH/out" 2>"$SCRATCH/err" || status=$?
    [[ $status == "$wanted" ]] || fail "status $status, not $wanted, from: $*"$'\n'"$(<"$SCRATCH/err")"
}

# expect_text FILE REGEX
expect_text() {
    grep -Eq -- "$2" "$1" || fail "no match for '$2' in $1:"$'\n'"$(head -c 2000 "$1")"
}

# expect_refusal REGEX ARGUMENTS...: sward takes the arguments for bad input, and says so.
expect_refusal() {
    expect_status 2 sward "${@:2}"
    expect_text "$SCRATCH/err" "$1"
}

# expect_json FILE JQ_CONDITION
expect_json() {
    jq -e "$2" "$1" >/dev/null || fail "$1 does not meet $2:"$'\n'"$(head -c 2000 "$1")"
}

expect_same() {
    cmp -s "$1" "$2" || fail "$1 and $2 differ"
}

# Of a PNG up to its stamp, which says what wrote it. A screenshot from the window has none.
picture_sum() {
    local end
    end=$(LC_ALL=C grep -abo -e tEXtSoftware -e IEND "$1" | tail -n 2 | cut -d: -f1 | head -n 1)
    head -c $((end - 4)) "$1" | cksum
}

expect_same_picture() {
    [[ -s $1 && $(picture_sum "$1") == "$(picture_sum "$2")" ]] || fail "$1 and $2 are different pictures"
}

expect_different() {
    [[ -s $1 && -s $2 ]] || fail "$1 or $2 is missing"
    if cmp -s "$1" "$2"; then fail "$1 and $2 are the same"; fi
    if [[ $1 == *.png && $(picture_sum "$1") == "$(picture_sum "$2")" ]]; then fail "$1 and $2 look the same"; fi
}

# png_size FILE prints WIDTHxHEIGHT.
png_size() {
    od -An -j16 -N8 -tu4 --endian=big "$1" | awk '{print $1 "x" $2}'
}

# wait_for COMMAND...: polls until it succeeds, for up to two minutes.
wait_for() {
    local deadline=$((SECONDS + 120))
    until "$@"; do
        ((SECONDS < deadline)) || fail "gave up waiting for: $*"
        sleep 0.05
    done
}

# small_scene FILE writes a scene that loads and draws quickly.
small_scene() {
    cp "$SWARD_SOURCE/tests/support/small.ini" "$1"
}
