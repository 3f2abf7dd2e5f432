// Stands the blades on the very triangles that the terrain draws this frame.
#include "demo/lib/drawn_ground.glsl"

float sward_root(vec3 offset) {
    return drawn_height(on_grid(offset.xz + frame.view.eye.xz)) - frame.view.eye.y;
}
