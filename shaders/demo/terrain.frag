// VARIANT is one of the kinds of ground in shared/terrain.h.
#include "demo/lib/ground_colour.glsl"

in vec3 offset;
centroid in vec3 vertex_shade; // the square root of its light
layout(location = 0) out vec4 pixel;

void main() {
    pixel = vec4(GROUND_IS_BY_VERTEX ? square(vertex_shade) : ground_colour(offset), 1.0);
    if (VARIANT == GROUND_VEILED) pixel.rgb *= sward_thatch(offset);
}
