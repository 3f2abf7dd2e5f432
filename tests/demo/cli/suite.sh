# The suite's table and JSON.
source "$(dirname "$0")/../../support/shell.sh"

small_scene field.ini
expect_status 0 sward field.ini --suite --size 96x54 --frames 1 --set grass.distance=50 --stats all.json
expect_json all.json '[.results[].view] == ["scene", "eye", "ankle", "raised", "high", "down", "long-lens"]'
expect_json all.json '[.results[].lod_off.blades_drawn] | min > 0 and (unique | length) == 7'
expect_json all.json '.results | all(.default.blades_drawn <= .lod_off.blades_drawn)'
expect_json all.json '.results[0] | .default.blades_drawn < .lod_off.blades_drawn'
expect_json all.json '[.results[] | .default, .lod_off] |
    all(.tone_db > 10 and .tone_db < 100 and .flicker > 0 and .frames == 1 and .passes_ms.grass_draw > 0)'
expect_json all.json '.results[0] | .tone_needed_db <= 38 and .default.flicker_msaa > .lod_off.flicker_msaa'
for row in grass_draw frame_cpu_ms blades_tested blades_drawn 'grass MiB' 'reach m' 'tone dB' grain flicker; do
    expect_text out "^  $row +[0-9.]+ +[0-9.]+"
done
for row in 'grain .* (meets|MISSES) 0.85' 'flicker .* ratio [0-9.]+ (meets|MISSES) 0.33' 'popping +[0-9.]+ +(meets|MISSES) 0.50'; do
    expect_text out "^  $row"
done
expect_json all.json '.results | all(.grain_needed == 0.85 and .popping >= 0 and .reference_reach > .default.reach
    and (.flicker_ratio - .default.flicker / .lod_off.flicker | fabs) < 0.01)'

# The reference has the blades that a short draw distance leaves out, so the scores show the loss.
sward field.ini --suite --view eye --size 320x180 --frames 1 --set render.msaa=4 --set grass.distance=1 --stats short.json
expect_json short.json '.results[0] | .default.reach == 1 and .default.tone_db < .lod_off.tone_db - 3'
expect_refusal 'raised, high, down or long-lens' field.ini --suite --view sideways

# From the scene's own view, it draws what a plain run does.
sward field.ini --size 96x54 --set grass.distance=50 --stats plain.json
expect_json all.json ".results[0].default.blades_drawn == $(jq .blades_drawn plain.json)"

expect_status 0 sward --suite --view down --size 32x18 --frames 1 --set grass.density=2 --stats -
expect_json out '[.results[].view] | unique == ["down"]'
expect_json out '["bench-hills", "bench-plain", "meadow"] - [.results[].scene] == []'
