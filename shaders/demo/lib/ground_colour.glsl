// The ground: soil and rock, under the library's picture of the grass that is not drawn as blades.
#ifndef DEMO_GROUND_COLOUR
#define DEMO_GROUND_COLOUR
#include "demo/shared/terrain.h"
#if GROUND_IS_FAR
#define SWARD_FAR
#endif
#include "demo/lib/frame.glsl"
#include "sward/field.glsl"

// From -0.5 to 0.5. Slanted, so that a cliff gets as much of it as a floor.
vec3 roughness_at(vec3 place, float metres) {
    vec2 uv = (place.xz + place.y * vec2(1.3, 0.9)) / (metres * float(NOISE_FINE_FEATURES));
#ifdef SWARD_PER_VERTEX
    return textureLod(noise_map, uv, 3.0).gba - 0.5;
#else
    return texture(noise_map, uv, -1.0).gba - 0.5;
#endif
}

// The light from soil, or from rock where it is steep. A pitch has no crags.
vec3 shade_bare(vec3 place, SwardField field) {
    vec3 crumbs = roughness_at(place, 0.04), lumps = HAS_PITCH ? vec3(0.0) : roughness_at(place, 0.45);
    vec3 crags = HAS_PITCH ? vec3(0.0) : roughness_at(place, 5.0);
    float sine = length(field.ground_normal.xz);
    float rocky = smoothstep(0.495, 0.575, sine + 0.135 * crags.z + 0.108 * lumps.z); // from 30 to 35 degrees
    float cracks = (1.0 - smoothstep(0.0, 0.09, abs(lumps.x + 0.25 * crumbs.x))) * saturate(0.4 + 2.0 * lumps.y);
    float stones = smoothstep(0.3, 0.38, crumbs.z + 0.25 * lumps.y);
    vec3 soil = mix(frame.ground.soil_albedo, frame.ground.rock_albedo, 0.7 * stones);
    vec3 albedo = mix(soil, frame.ground.rock_albedo * (0.92 - 0.25 * cracks + 0.3 * crags.y), rocky);
    albedo *= 0.9 + 0.2 * crumbs.y + 0.15 * lumps.z + 0.2 * field.dryness;
    vec2 bumps = 0.5 * crumbs.xy + (0.2 + 0.4 * rocky) * lumps.xy + rocky * crags.xz;
    float facing = dot(field.ground_normal + vec3(bumps.x, 0.0, bumps.y), frame.light.to_sun);
    return mix(square(albedo), 0.8 * field.paint.rgb, field.paint.a) * sward_diffuse(1.2 * facing - 0.2, field.light);
}

vec3 ground_colour(vec3 offset) {
    SwardField field = sward_field(offset);
    if (HAS_DEBUG) return field.color;
    vec3 colour = HAS_BARE_GROUND ? sward_cover(shade_bare(offset + frame.view.eye, field), field) : field.color;
    return sward_fog(colour, offset);
}
#endif
