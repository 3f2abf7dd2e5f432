#include "demo/lib/country_colour.glsl"

in vec3 offset;
centroid in vec3 normal;
layout(location = 0) out vec4 pixel;

void main() {
    pixel = vec4(country_colour(offset, safe_normalize(normal)), 1.0);
}
