// VARIANT is one of those in shared/country.h.
#include "demo/lib/country_colour.glsl"

in vec3 offset;
centroid in vec3 normal;
centroid in vec3 sunlit, shaded;
flat in vec3 corner_sunlit;
layout(location = 0) out vec4 pixel;

void main() {
    if (VARIANT == COUNTRY_BY_PIXEL) {
        Country country = country_at(offset, safe_normalize(normal));
        pixel = vec4(country_colour(country, country.light.x), 1.0);
    } else {
        vec3 colour = mix(shaded, sunlit, cloud_shadow(offset.xz + frame.view.eye.xz));
        // Across a triangle with almost no area, interpolation can give anything.
        pixel = vec4(min(max(colour, 0.1 * corner_sunlit), 4.0 * corner_sunlit), 1.0);
    }
}
