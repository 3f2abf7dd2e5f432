// VARIANT is one of those in shared/country.h.
#include "demo/lib/country_colour.glsl"

in vec3 offset;
centroid in vec3 normal;
centroid in vec3 vertex_light;
flat in vec3 corner_light;
layout(location = 0) out vec4 pixel;

void main() {
    // Across a triangle with almost no area, interpolation can give anything.
    vec3 blended = min(max(vertex_light, 0.25 * corner_light), 4.0 * corner_light);
    pixel = vec4(VARIANT == COUNTRY_BY_VERTEX ? blended : country_colour(offset, safe_normalize(normal)), 1.0);
}
