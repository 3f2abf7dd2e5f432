# FetchContent from a git URL works, and leaves the host alone: see host/fetch.cmake.
source "$(dirname "$0")/../support/shell.sh"
source "$SWARD_SOURCE/tests/package/common.bash"

unset "${!GIT_@}"
export GIT_CONFIG_GLOBAL=/dev/null
git init --quiet --initial-branch=main repository
cp -r "$SWARD_SOURCE"/{CMakeLists.txt,assets,cmake,include,shaders,src} repository
git -C repository add .
git -C repository -c user.name=Test -c user.email=test@example.com commit --quiet --message Sward

quietly cmake -S "$HOST" -B 'my host' -DSOURCE_URL="file://$PWD/repository" \
    -DCMAKE_C_FLAGS=-ffast-math -DCMAKE_UNITY_BUILD=ON -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
quietly cmake --build 'my host'
'my host/host'

expect_text 'my host/CMakeCache.txt' '^CMAKE_BUILD_TYPE:STRING=$'
jq -r '.[].command | select(contains("/host.dir/"))' 'my host/compile_commands.json' >flags
expect_text flags ' -std=gnu99 '
expect_none "the host is compiled with" \
    "$(grep -Eo ' -(W|O|D|f|include)[^ ]*|generated|sward-src/(src|shaders)' flags | grep -v ffast-math || true)"

quietly cmake --install 'my host' --prefix "$PWD/prefix"
[[ ! -e prefix ]] || fail "Sward installs with the host: $(find prefix -type f)"
