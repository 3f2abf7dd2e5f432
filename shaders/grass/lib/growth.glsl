// What grows at a place. Blades and the far ground both ask here, which is why they match.
#ifndef GRASS_GROWTH
#define GRASS_GROWTH
#include "grass/lib/ground.glsl"
#include "grass/lib/noise.glsl"

layout(binding = UNIT_DENSITY_MAP) uniform sampler2D density_map;
layout(binding = UNIT_HEIGHT_MAP) uniform sampler2D height_map;
layout(binding = UNIT_COLOUR_MAP) uniform sampler2D colour_map;
layout(binding = UNIT_LEAN_MAP) uniform sampler2D lean_map;

// The share of full density that the maps and limits allow.
float cover_at(vec3 place) {
    float cover = all(lessThanEqual(abs(place.xz - piece.centre.xz), 0.5 * piece.extent)) ? 1.0 : 0.0;
    if (HAS_DENSITY_MAP) cover *= SAMPLE(density_map, map_uv(place.xz, piece.density_span)).r;
    if (HAS_LIMITS) {
        // Each limit fades in on its own side, so that nothing grows past it.
        float slope_left = frame.grass.max_slope - slope_at(place.xz).steepness;
        float altitude_left = min(place.y - frame.grass.min_altitude, frame.grass.max_altitude - place.y);
        cover *= saturate(slope_left / (0.12 * frame.grass.max_slope + 1e-4));
        cover *= saturate(altitude_left / frame.grass.height);
    }
    return mix(1.0, cover, sward_mapped);
}

// cover_at(), and less where there is bare ground close by. Each clump looks to one side for that, so
// grass thins raggedly into a path, and still nothing grows where the map is black.
float ragged_cover(vec3 place, Clump clump) {
    const float AT_THE_EDGE = 0.15;
    float cover = cover_at(place);
    if (!HAS_DENSITY_MAP) return cover;
    vec2 aside = (0.5 * clump.to_centre + 1.3 * (vec2(clump.roll, clump.noise) - 0.5)) * frame.grass.height;
    float blur = log2(frame.grass.height * float(textureSize(density_map, 0).x) / piece.density_span.x);
    float here = SAMPLE(density_map, map_uv(place.xz, piece.density_span)).r;
    float around = textureLod(density_map, map_uv(place.xz + aside, piece.density_span), blur).r;
    return cover * clamp(2.6 * (around + 1e-3) / (here + 1e-3) - 1.55, mix(1.0, AT_THE_EDGE, sward_mapped), 1.0);
}

float clump_density(Clump clump) {
    return 1.0 - frame.grass.clump_density * saturate(1.0 - 2.0 * clump.noise);
}

float clump_height(Clump clump) {
    float centred = 2.0 * pow(max(clump.noise, 1e-4), frame.grass.clump_power) - 1.0;
    return 1.0 + max(centred * frame.grass.clump_height, frame.grass.clump_lower_limit);
}

// The share of full size that the height map allows.
float mapped_size(vec2 xz) {
    return HAS_HEIGHT_MAP ? mix(1.0, SAMPLE(height_map, map_uv(xz, piece.height_span)).r, sward_mapped) : 1.0;
}

// The same for height alone: grass also shortens towards the edge of its patch.
float height_at(vec2 xz, float cover) {
    return mix(0.35, 1.0, smoothstep(0.0, 0.8, cover)) * mapped_size(xz);
}

// Radians along X and Z that the lean mask lays the grass.
vec2 laid_lean_at(vec2 xz) {
    if (!HAS_LEAN_MAP) return vec2(0.0);
    return 2.0 * sward_mapped * (SAMPLE(lean_map, map_uv(xz, piece.lean_span)).rg - SIGNED_ZERO);
}

// The chance that a blade here is each of the other plants. 4n^3 averages 1, so drifts keep the share.
vec3 plant_chances(vec4 patches) {
    vec3 shares = vec3(frame.plants[0].share, frame.plants[1].share, frame.plants[2].share);
    vec3 patchiness = vec3(frame.plants[0].patchiness, frame.plants[1].patchiness, frame.plants[2].patchiness);
    return shares * mix(vec3(1.0), THICKEST_DRIFT * patches.yzw * square(patches.yzw), patchiness);
}

vec3 grass_albedo(vec2 xz, Clump clump, vec4 patches) {
    // Clumps fray the edges of the patches.
    float parched = patches.x + 0.45 * frame.grass.clump_colour * (clump.roll - 0.5);
    float dry = saturate(0.75 * (parched - 1.0) + 1.75 * frame.grass.dryness) * saturate(8.0 * frame.grass.dryness);
    vec3 albedo = mix(frame.grass.albedo, frame.grass.dry_albedo, dry * sqrt(dry));
    if (HAS_COLOUR_MAP) {
        vec4 painted = SAMPLE(colour_map, map_uv(xz, piece.colour_span));
        albedo = mix(albedo, albedo_from_srgb(painted.rgb), painted.a * sward_mapped);
    }
    // Low clumps are darker and bluer, and each is brighter on the side that faces the sun.
    float vigour = 1.5 * (clump.noise - 0.5) - 0.3 * dot(clump.to_centre, frame.light.to_sun.xz);
    return albedo * (1.0 + frame.grass.clump_colour * vigour * vec3(1.0, 0.85, 0.55));
}

#endif
