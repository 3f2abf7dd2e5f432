# Scene files written by released versions draw, with nothing to complain of.
source "$(dirname "$0")/../../support/shell.sh"

for scene in "$SWARD_SOURCE"/tests/formats/*/*.ini; do
    [[ $scene != */every-key.ini ]] || continue # the maps that it names do not exist
    expect_status 0 sward "$scene" --size 64x36 --stats -
    expect_json out '.blades_drawn > 0'
    [[ ! -s err ]] || fail "$scene: $(<err)"
done
