# Screenshot, stats and blades, alone and together.
source "$(dirname "$0")/../../support/shell.sh"

small_scene field.ini
draw() { sward field.ini --size 97x55 "$@"; }

expect_status 0 draw --screenshot a.png --time 1.5
[[ $(png_size a.png) == 97x55 && ! -s out ]] || fail "wrong size, or output that nobody asked for"
draw --screenshot later.png --time 2
expect_different a.png later.png
draw --screenshot - --time 1.5 >piped.png
expect_same a.png piped.png

# All outputs describe the first frame, and nothing but JSON goes to standard output.
expect_status 0 draw --time 1.5 --screenshot b.png --dump-blades blades.csv --stats - \
    --bench --frames 3 --record frames
expect_same a.png b.png
expect_same_picture a.png frames/000000.png
expect_json out '[.tiles_visible, .tiles_drawn, .blades_tested, .triangles, .gpu_bytes] | all(. > 0)'
expect_json out '[.tiles_dropped, .blades_dropped, .particles_drawn] == [0, 0, 0]'
expect_json out ".blades_drawn == $(($(wc -l <blades.csv) - 1)) and .blades_drawn > 100"
expect_json out '.frames == 3 and .frame_ms > 0 and .frame_ms_p99 >= .frame_ms and .frame_cpu_ms > 0'
expect_json out '.passes_ms.grass_draw > 0 and .passes_ms.weather == 0 and (.renderer | length) > 0'
expect_text err '^grass_draw +[0-9.]+$'
[[ $(head -n 1 blades.csv) == x,y,z,height,width ]] || fail "wrong header"
awk -F, 'NR > 1 && (NF != 5 || $1 < -24 || $1 > 24 || $4 < 0 || $5 < 0) { exit 1 }' blades.csv

expect_status 0 draw --bench --frames 2
expect_text out '^blades_drawn +[1-9]'
expect_status 0 draw --stats capped.json --set grass.max_tiles=1
expect_json capped.json '.tiles_drawn == 1 and .tiles_dropped > 0 and (has("frame_ms") | not)'
[[ $(grep -c grass.max_tiles err) == 1 ]] || fail "the cap was not reported once"

odd=$'a "b" \\ \t é %s.ini'
cp field.ini "$odd"
sward "$odd" --size 1x1 --stats odd.json
[[ $(jq -r .scene odd.json) == "$odd" ]] || fail "the scene's name was mangled"

draw --print-config --set grass.height=0.3 >printed.ini
draw --set grass.height=0.3 --screenshot short.png
sward printed.ini --size 97x55 --screenshot printed.png
expect_same short.png printed.png

cp -r "$SWARD_SOURCE/shaders" shaders
draw --shaders shaders --time 1.5 --screenshot own.png
expect_same a.png own.png
for shader in shaders/*/*.frag; do echo broken >>"$shader"; done
if draw --shaders shaders --screenshot broken.png 2>err; then fail "broken shaders were accepted"; fi
expect_text err '\.frag'

expect_status 0 sward --list-devices
expect_text out '^0  .'
expect_refusal 'no device 200' field.ini --device 200 --stats -
# Only Mesa can be told to offer less.
if [[ $(sward --list-devices) == "0  llvmpipe"* ]]; then
    MESA_GL_VERSION_OVERRIDE=4.1 expect_status 1 draw --device 0 --screenshot old.png
    expect_text err 'OpenGL 4.3 is needed'
    expect_text err 'driver'
    [[ ! -e old.png ]] || fail "a file was left"
fi

# At the most that a frame can hold, the advice is not to raise a key that is already at its limit.
expect_status 0 draw --stats - --set terrain.size=2000 --set terrain.height=0 --set grass.density=10000 \
    --set grass.distance=2000 --set grass.max_tiles=262144 --set lod.enabled=false --set grass.max_blades=1000
expect_json out '.blades_dropped > 1e9 and .blades_dropped != 4294967295 and .blades_drawn > 900'
expect_text err 'far tiles were dropped; .*lower grass.distance'
