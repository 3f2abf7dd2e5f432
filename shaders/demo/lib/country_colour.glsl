// The land past the terrain's edge is the terrain's own far field. Slopes and maps only repeat
// their edges there, which would draw streaks, so further out it gives way to plain grass.
#ifndef DEMO_COUNTRY_COLOUR
#define DEMO_COUNTRY_COLOUR
#define SWARD_FAR
#include "demo/lib/ground_colour.glsl"
#include "demo/lib/sunlight.glsl"
#include "demo/shared/country.h"

vec3 light_on_slope(vec3 normal, vec2 light) {
    const float SHAPING = 1.2; // how strongly grass shows the slope under it
    return sward_diffuse(SHAPING * dot(normal, frame.light.to_sun), light) + 1e-5;
}

// How much the maps still count for. They give way along a ragged line.
float mapped_share(vec2 xz, float past) {
    float reach = MAPS_REACH * terrain_side();
    float ragged = textureLod(noise_map, xz / (0.6 * reach * float(NOISE_FINE_FEATURES)), 0.0).g;
    return 1.0 - smoothstep(0.2, 1.0, past / (reach * (0.1 + 0.9 * ragged)));
}

struct Country {
    vec3 offset;
    SwardField field; // of grass on the slope of the terrain's maps
    vec3 normal;      // of the land itself
    vec2 light;       // that the field was lit by
};

Country country_at(vec3 offset, vec3 normal) {
    vec2 xz = offset.xz + frame.view.eye.xz;
    sward_mapped = mapped_share(xz, past_the_edge(xz));
    SwardField field = sward_field(offset);
    return Country(offset, field, safe_normalize(mix(normal, field.ground_normal, sward_mapped)), sward_shadow(offset));
}

// `sun` is the share of it that arrives.
vec3 country_colour(Country country, float sun) {
    SwardField field = country.field;
    if (HAS_DEBUG) return field.color;
    field.color *= light_on_slope(country.normal, vec2(sun, country.light.y)) / light_on_slope(field.ground_normal, country.light);
    field.ground_normal = country.normal;

    // Air turns a dark hill blue well before it turns it white.
    vec3 offset = country.offset, colour = grass_on_ground(offset, field);
    float past = past_the_edge(offset.xz + frame.view.eye.xz);
    float far_off = smoothstep(0.1, 1.1, min(past, length(offset)) * min(frame.light.haze, 0.0006));
    colour = sward_fog(mix(colour, 0.25 * colour + 0.3 * frame.light.zenith, far_off), offset);
    // However clear the air, the last rows are lost in it.
    vec3 haze = frame.light.horizon + frame.light.glow * sun_halo(safe_normalize(offset), frame.light.to_sun);
    return mix(colour, haze, smoothstep(0.3, 0.9, past / COUNTRY_METRES));
}
#endif
