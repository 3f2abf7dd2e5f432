// A prop or an actor, as the sun sees it.
#include "demo/lib/solid.glsl"

layout(location = 0) uniform mat4 map_from_world;
layout(location = 1) uniform float wind; // 0 for a map that is kept from frame to frame

void main() {
    gl_Position = 2.0 * (map_from_world * vec4(position + wind * wind_offset(), 1.0)) - 1.0;
}
