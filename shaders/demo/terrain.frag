// VARIANT is one of the kinds of ground in demo/shared/terrain.h.
#include "demo/shared/terrain.h"

#define SAMPLE(map, uv) texture(map, uv, -1.0) // mipmaps blur ground seen at a slant too much
#define WITH_NEAR_SHADOWS (!GROUND_IS_FAR)
#include "grass/lib/ground_colour.glsl"

in vec3 offset;
in vec3 vertex_colour;
layout(location = 0) out vec4 pixel;

void main() {
    pixel = vec4(GROUND_IS_BY_VERTEX ? vertex_colour : ground_colour(offset, fwidth(offset.xz)), 1.0);
}
