// A prop, flattened onto the lightmap or one of its windows.
#include "demo/lib/ground.glsl"
#include "demo/lib/solid.glsl"

layout(location = BAKE_AREA) uniform vec4 area; // its centre and its size, as X and Z

out float altitude;

void main() {
    altitude = position.y - ground_height(position.xz);
    gl_Position = vec4(2.0 * (position.xz - area.xy) / area.zw, 0.0, 1.0);
}
