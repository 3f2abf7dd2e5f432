// The sun's depth maps: see src/demo/render/shadow.h.
#ifndef DEMO_SHADOW
#define DEMO_SHADOW
#include "demo/lib/frame.glsl"
#include "demo/shared/shadow.h"

layout(std140, binding = BLOCK_SHADOW) uniform ShadowBlock {
    ShadowUniforms shadows;
};
layout(binding = UNIT_SHADOW) uniform sampler2DShadow near_shadow_map;
layout(binding = UNIT_PROPS_SHADOW) uniform sampler2DShadow props_shadow_map;

vec3 in_map(SunView view, vec3 place) {
    return (view.map_from_world * vec4(place, 1.0)).xyz;
}

// How far the near map, and not the baked shadows, decides the light at a place.
float near_shadow_share(vec3 place) {
    vec3 offset = place - frame.view.eye;
    return saturate(2.5 - 2.5 * dot(offset, offset) / square(shadows.reach));
}

// For a solid, which has no place in the lightmap. `in_near_map.w` is that map's share.
float sun_on_solid(vec3 in_props_map, vec4 in_near_map) {
    float sun = textureLod(props_shadow_map, in_props_map, 0.0);
    if (!HAS_SHADOWS) return sun;
    return mix(sun, textureLod(near_shadow_map, in_near_map.xyz, 0.0), in_near_map.w);
}

#endif
