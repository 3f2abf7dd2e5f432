// The light on grass and ground, which cast no shadow into the map and so need no bias.
#include "demo/lib/sunlight.glsl"

vec2 sward_shadow(vec3 offset) {
    vec3 place = offset + frame.view.eye;
    Baked baked = baked_at(place.xz);
    if (HAS_DEBUG) return vec2(baked.sun, baked.sky); // for the view of the lightmap
    float sun = baked.sun;
#if HAS_SHADOWS && !defined(SWARD_FAR)
    // Near the camera the props' sharp shadows replace their baked ones, and where two things hide
    // the sun the darker counts, so nothing is darkened twice.
    float sharp = textureLod(near_shadow_map, in_map(shadows.near, place), 0.0);
    sun = mix(sun, min(baked.sun_past_terrain, sharp), near_shadow_share(place));
#endif
    return vec2(sun * cloud_shadow(place.xz), baked.sky);
}
