// The ground: soil and rock, under the library's picture of the grass that is not drawn as blades.
#ifndef DEMO_GROUND_COLOUR
#define DEMO_GROUND_COLOUR
#include "demo/shared/terrain.h"
#if GROUND_IS_FAR
#define SWARD_FAR
#endif
#include "demo/lib/frame.glsl"
#include "sward/field.glsl"

#if HAS_BARE_GROUND && !defined(SWARD_PER_VERTEX)
#include "demo/lib/bare_ground.glsl"

// Soil that would not show is not worked out.
vec3 grass_on_ground(vec3 offset, SwardField field) {
    float pixel = pixel_side(offset);
    if (field.coverage > 0.995) return field.color;
    return sward_cover(shade_bare(offset + frame.view.eye, pixel, field), field);
}
#else
// Ground that may be bare is never shaded at its vertices.
vec3 grass_on_ground(vec3 offset, SwardField field) {
    return field.color;
}
#endif

vec3 ground_colour(vec3 offset) {
    SwardField field = sward_field(offset);
    return HAS_DEBUG ? field.color : sward_fog(grass_on_ground(offset, field), offset);
}
#endif
