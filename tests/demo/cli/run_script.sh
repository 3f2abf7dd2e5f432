# ./run, with stand-ins for the package manager and the build.
source "$(dirname "$0")/../../support/shell.sh"

mkdir -p tools 'my checkout/build' elsewhere
cp "$SWARD_SOURCE/run" 'my checkout'
stand_in() {
    printf '#!/usr/bin/env bash\n%s\n' "$2" >"$1"
    chmod +x "$1"
}
export CALLS=$PWD/calls PATH=$PWD/tools:$PATH
stand_in tools/dpkg-query 'for name in "${@:4}"; do [[ $name == "${ABSENT-}" ]] || echo "installed $name"; done'
stand_in tools/sudo 'exec "$@"'
for tool in apt-get cmake ctest; do
    stand_in tools/$tool "echo $tool \"\$*\" | tee -a \"\$CALLS\"; [[ \${BROKEN-} != $tool ]]"
done
stand_in 'my checkout/build/sward' 'printf "%s|" "${PWD##*/}" "$@"; exit 2'
run() { (cd elsewhere && '../my checkout/run' "$@"); }

expect_status 2 run 'my scene.ini' --check
[[ $(<out) == 'elsewhere|my scene.ini|--check|' ]] || fail "standard output was: $(<out)"
expect_text calls '^cmake .*BUILD_TYPE=Release'
if grep -q apt-get calls; then fail "nothing was missing"; fi

ABSENT=libimgui-dev expect_status 2 run
expect_text err '^run: installing libimgui-dev$'
expect_text calls '^apt-get .*install .*recommends libimgui-dev$'
[[ $(<out) == 'elsewhere|' ]] || fail "standard output was: $(<out)"

ABSENT=xvfb expect_status 0 run test -R unit
expect_text err '^run: installing xvfb$'
expect_text out '^ctest .* -R unit$'

ABSENT=g++ BROKEN=apt-get expect_status 1 run
expect_text err 'As root, run: apt-get install g\+\+'
BROKEN=cmake expect_status 1 run
expect_text err 'needs these .*libglfw3-dev'
