// The land past the terrain's edge starts as the terrain's own far field. Slopes and maps only repeat
// their edges there, which would draw streaks, so further out it gives way to plain grass.
#ifndef DEMO_COUNTRY_COLOUR
#define DEMO_COUNTRY_COLOUR
#define SWARD_FAR
#include "demo/lib/ground_colour.glsl"
#include "demo/shared/country.h"

// What turns the light of grass on one slope into its light on another.
vec3 relit(vec3 from, vec3 to, vec2 light) {
    const float SHAPING = 1.2; // how strongly grass shows the slope under it
    return sward_diffuse(SHAPING * dot(to, frame.light.to_sun), light) /
           (sward_diffuse(SHAPING * dot(from, frame.light.to_sun), light) + 1e-5);
}

// From 0 to 1, with features `metres` apart.
float mottle_at(vec2 xz, float metres) {
    return texture(noise_map, xz / (metres * float(NOISE_FINE_FEATURES)), -1.0).g;
}

// The share that is plain grass. Maps give way sooner than slopes, and along a ragged line.
float plain_share(vec2 xz, float past) {
    if (!HAS_FINE_MAPS) return smoothstep(0.0, 0.3 * terrain_side() + 200.0, past);
    float reach = MAPS_REACH * terrain_side();
    return smoothstep(0.3, 1.0, past / (reach * (0.25 + 0.75 * mottle_at(xz, 0.6 * reach))));
}

vec3 country_colour(vec3 offset, vec3 normal) {
    vec2 xz = offset.xz + frame.view.eye.xz;
    vec3 direction = safe_normalize(offset);
    float past = past_the_edge(xz), share = plain_share(xz, past);
    float far_off = smoothstep(0.1, 1.1, min(past, length(offset)) * min(frame.light.haze, 0.0006));
    SwardField field = sward_field(offset);
    if (HAS_DEBUG) return field.color;
    normal = safe_normalize(mix(field.ground_normal, normal, saturate(past / (0.03 * terrain_side()))));
    vec2 on_grass = sward_shadow(offset);
    field.color *= relit(field.ground_normal, normal, on_grass);
    field.ground_normal = normal;

    // Far off, patches and clouds' shadows are too fine for the pixels.
    float blurred = saturate(1.5 * far_off);
    vec2 light = mix(on_grass, vec2(1.0 - 0.4 * frame.light.clouds * frame.light.cloud_shadow, 1.0), blurred);
    vec3 plain = sward_distant(-direction, light) * relit(UP, normal, light);
    plain *= 1.0 + (1.0 - blurred) * ((field.dryness - 0.5) * vec3(0.7, 0.25, 0.1) + (mottle_at(xz, 2.0) - 0.5) * vec3(0.45, 0.35, 0.2));
    vec3 colour = mix(grass_on_ground(offset, field, 1.0 - share), plain, share);
    // Air turns a dark hill blue well before it turns it white.
    colour = sward_fog(mix(colour, 0.25 * plain + 0.3 * frame.light.zenith, far_off), offset);
    // However clear the air, the last rows are lost in it.
    vec3 haze = frame.light.horizon + frame.light.glow * sun_halo(direction, frame.light.to_sun);
    return mix(colour, haze, smoothstep(0.3, 0.9, past / COUNTRY_METRES));
}
#endif
