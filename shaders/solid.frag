// Picks between a solid's sunlit and shaded colours. VARIANT says whether to mottle it.
#include "lib/noise.glsl"
#include "lib/shadow.glsl"

centroid in vec3 sunlit, shaded;
centroid in vec3 in_props_map;
centroid in vec4 in_near_map;
in vec3 place;
in vec3 outwards;
layout(location = 0) out vec4 pixel;

const float MOTTLE_METRES = 0.09;

// Noise laid on from above and from the side.
vec3 mottle() {
    vec3 at = place / (MOTTLE_METRES * float(NOISE_FINE_FEATURES));
    vec2 wall = abs(outwards.x) > abs(outwards.z) ? at.zy : at.xy;
    vec4 noise = mix(textureGrad(noise_map, wall, dFdx(at.xy + at.zx * vec2(1.0, 0.0)), dFdy(at.xy + at.zx * vec2(1.0, 0.0))),
                     texture(noise_map, at.xz), smoothstep(0.5, 0.8, abs(outwards.y))) - 0.5;
    return 1.0 + 0.3 * noise.x + 0.3 * noise.y + vec3(0.2, 0.18, 0.08) * noise.z;
}

void main() {
    float sun = textureLod(props_shadow_map, in_props_map, 0.0);
    if (HAS(FEATURE_SHADOWS))
        sun = mix(sun, textureLod(near_shadow_map, in_near_map.xyz, 0.0), in_near_map.w);
    pixel = vec4(mix(shaded, sunlit, sun), 1.0);
    if (VARIANT == SOLID_ROUGH) pixel.rgb *= mottle();
}
