// The host's fog.
#ifndef GRASS_FOG
#define GRASS_FOG
#include "common/tone_map.glsl"
#include "grass/lib/frame.glsl"

// For light that leaves a point in eye space, seen along the unit vector `to_eye`.
vec3 add_fog(vec3 colour, vec3 from_eye, vec3 to_eye) {
    float away = max(-dot(from_eye, to_eye), 0.0);
    vec3 fog = frame.light.fog_colour + frame.light.fog_glow * sun_halo(-to_eye, frame.light.to_sun);
    return mix(fog, colour, exp2(-1.442695 * frame.light.fog_density * away));
}

vec3 for_display(vec3 colour) {
    return tone_map(colour * frame.light.exposure);
}
#endif
