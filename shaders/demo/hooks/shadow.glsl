// The light on grass and ground, which cast no shadow into the map and so need no bias.
#include "demo/lib/sunlight.glsl"

// Seen at a slant, a pixel covers a long strip of ground, and one look at the map would hit or miss
// a leg's shadow by chance. So this averages along the strip.
float near_sun_over_pixel(vec3 offset) {
    const float SPACING = 0.1, LONGEST = 3.0; // metres
    const int MOST_TAPS = 12;
    // The eye's height over the plane of the ground: its own slope, or level ground far above or below.
    float height = max(max(shadows.eye_altitude, abs(offset.y)), 0.01);
    float away = length(offset), metres = min(frame.view.pixel_angle * away * away / height, LONGEST);
    vec3 strip = mat3(shadows.near.map_from_world) * (vec3(offset.x, 0.0, offset.z) * (metres / max(away, 1e-3)));
    vec3 middle = in_map(shadows.near, offset + frame.view.eye);
    int taps = min(int(metres / SPACING) + 1, MOST_TAPS);
    float sun = 0.0;
    for (int tap = 0; tap < taps; tap++)
        sun += textureLod(near_shadow_map, middle + strip * ((float(tap) + 0.5) / float(taps) - 0.5), 0.0);
    return sun / float(taps);
}

vec2 sward_shadow(vec3 offset) {
    vec3 place = offset + frame.view.eye;
    Baked baked = baked_at(place.xz);
    if (HAS_DEBUG) return vec2(baked.sun, baked.sky); // for the view of the lightmap
    float sun = baked.sun;
#if HAS_SHADOWS && !defined(SWARD_FAR)
    // Near the camera the props' sharp shadows replace their baked ones, and where two things hide
    // the sun the darker counts, so nothing is darkened twice.
    float share = near_shadow_share(place);
    if (share > 0.0) sun = mix(sun, min(baked.sun_past_terrain, near_sun_over_pixel(offset)), share);
#endif
    return vec2(sun * cloud_shadow(place.xz), baked.sky);
}
