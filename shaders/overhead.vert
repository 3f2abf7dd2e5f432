// A prop, flattened onto the terrain's map.
#include "lib/ground.glsl"
#include "lib/solid.glsl"

out float altitude;

void main() {
    altitude = position.y - ground_height(position.xz);
    gl_Position = vec4(2.0 * position.xz / frame.ground.size, 0.0, 1.0);
}
