// SWARD_GLSL_LIGHT: the grass's light and fog, for the host's own surfaces.
#ifndef GRASS_PUBLIC_LIGHT
#define GRASS_PUBLIC_LIGHT
#include "grass/lib/canopy.glsl"
#include "grass/lib/fog.glsl"
#include "grass/lib/lighting.glsl"

vec3 from_host_to_eye_space(vec3 place) {
    return place + (frame.view.host_origin - frame.view.sight.eye);
}

vec3 sward_fog(vec3 color, vec3 place) {
    vec3 from_eye = from_host_to_eye_space(place);
    return add_fog(color, from_eye, way_to_eye(from_eye));
}

vec3 sward_display(vec3 color) {
    return for_display(color);
}

vec3 sward_diffuse(float n_dot_l, vec2 light) {
    return diffuse_light(n_dot_l, Light(light.x, light.y));
}

vec3 sward_distant(vec3 to_eye, vec2 light) {
    Canopy canopy = canopy_along(line_along(to_eye, UP, 1.0, vec2(0.0)));
    float openness = mix(1.0, mix(canopy.level, MEAN_THATCH_OPENNESS, exp(-canopy.depth)), shade_among(1.0, canopy, 1e4));
    vec3 albedo = mix(frame.grass.albedo, frame.grass.dry_albedo, frame.grass.dryness * 0.5);
    return shade_leaf(Leaf(albedo, to_eye * canopy.facing, UP, 0.0, openness, 0.5), Light(light.x, light.y), to_eye);
}
#endif
