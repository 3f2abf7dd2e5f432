// A prop or an actor. Each vertex is lit twice, in the sun and out of it, which leaves a pixel only
// to look up its shadow. Small triangles do even that here.
#define SWARD_PER_VERTEX
#include "demo/lib/ground.glsl"
#include "demo/lib/solid.glsl"
#include "demo/lib/sunlight.glsl"
#include "sward/field.glsl"

centroid out vec3 sunlit, shaded; // square roots of the light
centroid out vec3 in_props_map;
centroid out vec4 in_near_map; // W: its share
out vec3 place, outwards, corners;
out float over_ground; // metres

// Clear of the surface, which would otherwise shade itself in stripes.
vec3 biased(SunView view, vec3 point, vec3 normal) {
    return in_map(view, point + (1.5 * normal + frame.light.to_sun) * view.texel) - vec3(0.0, 0.0, 1e-4);
}

void main() {
    place = position + wind_offset();
    over_ground = place.y - ground_height(place.xz);
    outwards = surface.xyz;
    corners = vec3(equal(ivec3(gl_VertexID % 3), ivec3(0, 1, 2)));
    vec3 offset = place - frame.view.eye, normal = surface.xyz;
    gl_Position = frame.view.clip_from_eye * vec4(offset, 1.0);
    in_props_map = biased(shadows.props, place, normal);
    in_near_map = HAS_SHADOWS ? vec4(biased(shadows.near, place, normal), near_shadow_share(place)) : vec4(0.0);

    float away = length(offset) + 1e-6, open = 1.0 - paint.a, leafy = surface.w;
    vec3 direction = offset / away, albedo = square(paint.rgb) * (0.75 + 0.25 * paint.rgb);
    float facing = dot(normal, frame.light.to_sun);
    float sun = baked_at(place.xz).sun_past_terrain * cloud_shadow(place.xz);
    // Light from the sky, and from the sunlit field below.
    vec3 bounce = square(mix(frame.ground.grass_albedo, vec3(0.5, 0.45, 0.4), 0.65)) * frame.light.sun * (frame.light.to_sun.y * (0.7 - 0.7 * normal.y));
    vec3 indirect = (sward_diffuse(facing, vec2(0.0, 1.15 + 0.35 * normal.y)) + bounce) * open;

    // A leaf wraps light as grass does, and lets it through. A solid has a plain dark side.
    float wrap = leafy * frame.light.wrap;
    float forwards = square(square(0.5 + 0.5 * dot(direction, frame.light.to_sun)));
    vec3 through = vec3(1.2, 1.1, 0.35) * (leafy * frame.light.translucency * (0.1 + 0.9 * forwards));
    vec3 direct = frame.light.sun * sun * mix(1.0, open, leafy) * (saturate((facing + wrap) / (1.0 + wrap)) + through);

    // Some sun is scattered from leaf to leaf, even in the shade of a crown.
    float least = 0.3 * leafy;
    float most = VARIANT < SOLID_FINE ? 1.0 : mix(least, 1.0, sun_on_solid(in_props_map, in_near_map));
    if (VARIANT == SOLID_FINE && HAS_TALL_GRASS) most *= sward_grass_shadow(offset, over_ground);
    sunlit = sqrt(sward_fog(albedo * (indirect + most * direct), offset));
    shaded = sqrt(sward_fog(albedo * (indirect + least * direct), offset));
}
