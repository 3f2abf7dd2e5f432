#!/usr/bin/env bash
# The embedding example draws grass, and links no window, file format or demo scene.
source "$(dirname "$0")/../../support/shell.sh"

example=$SWARD_BUILD/sward_embed_example
"$example" >picture.ppm
green=$(tail -c $((640 * 360 * 3)) picture.ppm | od -An -v -tu1 -w3 |
    awk '$2 > $1 && $2 > $3 + 20 { green++ } END { print green + 0 }')
((green > 640 * 360 / 4)) || fail "only $green pixels are grass"

nm "$example" >symbols
expect_text symbols ' grass_cull_run$'
if grep -E ' (glfwCreateWindow|ini_parse|scene_load|world_create|image_load|props_build)' symbols; then
    fail "the grass passes pull in more than they need"
fi
