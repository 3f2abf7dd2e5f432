// The functions that a host may define. <sward/sward.h> explains them.
#ifndef SWARD_HOOKS
#define SWARD_HOOKS
struct SwardPixel {
    vec3 color;
    vec4 albedo;
    vec3 normal;
    vec2 motion;
    vec3 place;
    float coverage;
};

vec2 sward_shadow(vec3 place);
vec4 sward_paint(vec3 place, vec2 blur);
float sward_root(vec3 place);
void sward_output(SwardPixel pixel);
#endif
