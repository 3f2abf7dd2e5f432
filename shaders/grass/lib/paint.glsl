// The host's markings on the grass.
#ifndef GRASS_PAINT
#define GRASS_PAINT
#include "grass/lib/frame.glsl"

// Over a patch `blur` metres along X and Z. RGB: its linear colour. A: the share that it covers.
vec4 paint_at(vec3 place, vec2 blur) {
#if HAS_PAINT_HOOK
    return clamp(sward_paint(host_space(place), max(blur, 0.015)), 0.0, 1.0);
#else
    return vec4(0.0);
#endif
}

// Albedos blend as square roots, in which a pale paint counts for far more than its area.
float paint_weight(vec4 paint) {
    return paint.a * inversesqrt(paint.a + 0.02 * (1.0 - paint.a));
}

// Paint runs down the blades, and lightens the shade between them.
float painted_openness(float openness, vec4 paint) {
    return mix(openness, 0.55 + 0.4 * openness, paint_weight(paint));
}

vec3 painted_albedo(vec3 albedo, vec4 paint) {
    return mix(albedo, sqrt(paint.rgb), paint_weight(paint));
}
#endif
