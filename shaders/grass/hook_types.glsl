// What the host's hooks are compiled after. <sward/sward.h> explains it.
#ifndef SWARD_HOOK_TYPES
#define SWARD_HOOK_TYPES
struct SwardPixel {
    vec3 color;
    vec4 albedo;
    vec3 normal;
    vec2 motion;
    vec3 place;
    float coverage;
};
#endif
