# The installed program and the packages.
source "$(dirname "$0")/../../support/shell.sh"

cmake --install "$SWARD_BUILD" --prefix "$PWD/my prefix" >/dev/null
cd 'my prefix'

for example in "$SWARD_SOURCE"/assets/scenes/*.ini; do
    name=$(basename "$example" .ini)
    bin/sward "$name" --size 64x36 --screenshot "../$name.png" --stats ../stats.json
    expect_json ../stats.json '.blades_drawn > 0'
    bin/sward "share/sward/scenes/$name.ini" --check
done

manual=share/man/man1/sward.1
for option in $(bin/sward --help | grep -Eo '^  --[a-z-]+'); do
    grep -qF ".B ${option//-/\\-}" $manual || fail "$option is not in the manual page"
done
if command -v groff >/dev/null; then [[ -z $(groff -man -ww -z $manual 2>&1) ]]; fi
expect_text share/applications/sward.desktop '^Exec=sward'
if command -v desktop-file-validate >/dev/null; then desktop-file-validate share/applications/*; fi
cd ..

# The .deb's dependencies are worked out by dpkg-shlibdeps.
command -v dpkg-shlibdeps >/dev/null && command -v file >/dev/null || exit 0
cpack --config "$SWARD_BUILD/CPackConfig.cmake" -B "$PWD" >log 2>&1 || fail "$(<log)"
dpkg-deb --field ./*.deb Depends >depends
expect_text depends libegl1
dpkg-deb --extract ./*.deb deb
mkdir tar
tar -xf ./*.tar.gz -C tar --strip-components=1
for prefix in deb/usr tar; do
    $prefix/bin/sward --size 64x36 --screenshot packaged.png
    expect_same meadow.png packaged.png
    [[ -s $prefix/$manual && -s $prefix/share/sward/scenes/meadow.ini ]] || fail "$prefix lacks files"
done
