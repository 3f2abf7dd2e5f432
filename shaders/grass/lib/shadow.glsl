// Asks the host how much of the sun and the sky reaches a place.
#ifndef GRASS_SHADOW
#define GRASS_SHADOW
#include "grass/lib/lighting.glsl"

Light light_at(vec3 place) {
#if HAS_SHADOW_HOOK
    vec2 shares = clamp(sward_shadow(host_space(place)), 0.0, 1.0);
    return Light(shares.x, shares.y);
#else
    return Light(1.0, 1.0);
#endif
}
#endif
