// Bakes a texel of the lightmap: see src/demo/render/lightmap.h.
#include "demo/lib/ground.glsl"
#include "demo/lib/overhead.glsl"
#include "demo/lib/sunlight.glsl"

layout(binding = UNIT_PASS) uniform sampler2D overhead;
layout(binding = UNIT_BAKE_SHADOW) uniform sampler2DShadow sun_map; // of the props
layout(location = BAKE_AREA) uniform vec4 area;     // its centre and its size, as X and Z
layout(location = BAKE_RELIEF) uniform float relief; // metres from the lowest ground to the highest
layout(location = BAKE_SIDE) uniform float side;     // texels
layout(location = BAKE_SUN_MAP) uniform mat4 sun_map_from_world;

in vec2 uv;
layout(location = 0) out vec4 texel;

const int SUN_STEPS = 20, SKY_STEPS = 8;
const float PENUMBRA = 0.07; // radians: far wider than the sun, as haze and grass make it
const vec2 CORNERS[4] = vec2[](vec2(0.9, 0.3), vec2(-0.3, 0.9), vec2(-0.9, -0.3), vec2(0.3, -0.9));

float smooth_height(vec2 xz) {
    return textureLod(heights, (on_grid(xz) + 0.5) / vec2(textureSize(heights, 0)), 0.0).r;
}

// The tangent of the angle up to the ground `away` metres along `heading`.
float rise(vec3 place, vec2 heading, float away) {
    return (smooth_height(place.xz + heading * away) - place.y) / away;
}

// Finds the skyline towards the sun, in steps that grow. Comparing angles, and not heights, leaves
// no acne and widens the penumbra with distance.
float sun_past_terrain(vec3 place, float first_step) {
    vec3 to_sun = frame.light.to_sun;
    float level = length(to_sun.xz) + 1e-6;
    vec2 heading = to_sun.xz / level;
    vec2 to_edges = (0.5 * frame.ground.size - sign(heading) * place.xz) / max(abs(heading), 1e-6);
    float furthest = min(relief * level / max(to_sun.y, 1e-3), min(to_edges.x, to_edges.y));
    float growth = pow(max(furthest / first_step, 1.0), 1.0 / float(SUN_STEPS - 1));
    float skyline = -1.0, away = first_step;
    for (int i = 0; i < SUN_STEPS && relief > 0.0; i++, away *= growth)
        skyline = max(skyline, rise(place, heading, away));
    // Level ground is fully lit under any sun.
    float elevation = atan(to_sun.y, level), above = min(0.5 * PENUMBRA, elevation);
    return smoothstep(above - PENUMBRA, above, elevation - atan(skyline));
}

// Looks both ways along a few headings, so that a plain slope hides nothing and a hollow does.
float sky_past_terrain(vec3 place, float first_step) {
    float hidden = 0.0, away = 2.0 * first_step;
    vec2 heading = vec2(1.0, 0.0);
    for (int i = 0; i < SKY_STEPS && relief > 0.0; i++, away *= 1.5) {
        float hollow = max(rise(place, heading, away) + rise(place, -heading, away), 0.0);
        hidden += hollow / (1.0 + hollow);
        heading = mat2(-0.3624, 0.932, -0.932, -0.3624) * heading;
    }
    return 1.0 - hidden / float(SKY_STEPS);
}

float sun_past_props(vec3 place, float texel_metres) {
    vec3 centre = (sun_map_from_world * vec4(place, 1.0)).xyz;
    mat2x3 along_ground = mat2x3(sun_map_from_world[0].xyz, sun_map_from_world[2].xyz);
    float sun = 0.0;
    for (int i = 0; i < 4; i++) {
        vec2 aside = (along_ground * CORNERS[i]).xy * (0.5 * texel_metres);
        sun += 0.25 * textureLod(sun_map, vec3(centre.xy + aside, centre.z), 0.0);
    }
    return sun;
}

float sky_past_props() {
    float sky = 1.0, texels = float(textureSize(overhead, 0).x);
    for (int scale = 0; scale < 2; scale++) {
        vec2 reach = OVERHEAD_REACH[scale] / area.zw;
        float level = round(log2(reach.x * texels)), hidden = 0.0;
        for (int i = 0; i < 4; i++)
            hidden += 0.25 * textureLod(overhead, uv + 0.6 * reach * CORNERS[i], level)[scale];
        sky *= 1.0 - 0.3 * hidden;
    }
    return sky;
}

void main() {
    vec2 xz = area.xy + (uv - 0.5) * area.zw;
    vec3 place = vec3(xz.x, smooth_height(xz), xz.y);
    float texel_metres = max(area.z, area.w) / side;
    // A window takes the terrain's own shade from the whole map, and sharpens only the props'.
    vec2 past_terrain = VARIANT == BAKE_WINDOW
                            ? lightmap_level(xz, frame.light.light_windows).ba
                            : vec2(sun_past_terrain(place, 1.5 * texel_metres), sky_past_terrain(place, texel_metres));
    texel = past_terrain.xyxy;
    if (HAS_SOLIDS) {
        texel.r = min(texel.r, sun_past_props(place, texel_metres));
        texel.g *= sky_past_props();
    }
}
