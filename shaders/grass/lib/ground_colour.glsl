// The ground, and on it a picture of all the grass that is not drawn as blades. Near the camera that
// is none and the ground is dark thatch; past the draw distance it is all of it.
#ifndef LIB_GROUND_COLOUR
#define LIB_GROUND_COLOUR
#include "grass/lib/atmosphere.glsl"
#include "grass/lib/debug.glsl"
#include "grass/lib/look.glsl"
#include "demo/lib/pitch.glsl"
#include "grass/lib/trample.glsl"

// Noise about as coarse as the gaps between blades.
vec4 grain_at(vec2 xz, float away) {
    vec4 grain = SAMPLE(noise_map, xz / (0.3 * frame.grass.height * float(NOISE_FINE_FEATURES)));
    return mix(vec4(0.5), grain, saturate(2.0 - 2.0 * away / frame.detail.grain_distance));
}

// From -0.5 to 0.5. Slanted, so that a cliff gets as much of it as a floor.
vec3 roughness_at(vec3 place, float metres) {
    vec2 uv = (place.xz + place.y * vec2(1.3, 0.9)) / (metres * float(NOISE_FINE_FEATURES));
    return SAMPLE(noise_map, uv).gba - 0.5;
}

// The light from soil, or from rock where it is steep.
vec3 shade_bare(vec3 place, Slope slope, Look look, float paint) {
    vec3 crumbs = roughness_at(place, 0.04), lumps = vec3(look.clump.to_centre, look.clump.noise - 0.5), crags = vec3(0.0);
    if (!HAS(FEATURE_PITCH)) {
        lumps = roughness_at(place, 0.45);
        crags = roughness_at(place, 5.0);
    }
    float rocky = smoothstep(0.33, 0.39, slope.steepness + 0.1 * crags.z + 0.08 * lumps.z);
    float cracks = (1.0 - smoothstep(0.0, 0.09, abs(lumps.x + 0.25 * crumbs.x))) * saturate(0.4 + 2.0 * lumps.y);
    float stones = smoothstep(0.3, 0.38, crumbs.z + 0.25 * lumps.y);
    vec3 soil = mix(frame.ground.soil_albedo, frame.ground.rock_albedo, 0.7 * stones);
    vec3 albedo = mix(soil, frame.ground.rock_albedo * (0.92 - 0.25 * cracks + 0.3 * crags.y), rocky);
    albedo *= 0.9 + 0.2 * crumbs.y + 0.15 * lumps.z + 0.2 * look.patches.x;

    vec2 bumps = 0.5 * crumbs.xy + (0.2 + 0.4 * rocky) * lumps.xy + rocky * crags.xz;
    float facing = dot(slope.normal + vec3(bumps.x, 0.0, bumps.y), frame.light.to_sun);
    return square(mix(albedo, 0.9 * frame.ground.line_albedo, paint)) * diffuse_light(1.2 * facing - 0.2, look.light);
}

// `blur` is the metres that a pixel spans along X and Z.
vec3 ground_colour(vec3 offset, vec2 blur) {
    vec3 place = offset + frame.view.eye;
    vec2 xz = place.xz;
    float away = length(offset) + 1e-6;
    vec3 to_eye = -offset / away, cull_offset = place - frame.detail.eye;

    float cull_away = length(cull_offset);
    Detail detail = GROUND_IS_FAR ? NO_BLADES : detail_at(cull_offset, cull_away);
    Slope slope = slope_at(xz);

    vec4 grain = VARIANT == GROUND_OPEN ? grain_at(xz, cull_away) : vec4(0.5);
    float level = mean_visible_height(optical_depth(1.0, to_eye, slope.normal, 0.0), 1.0);
    // Where all the blades are drawn, this is just the ground that shows between them.
    float missed = 1.4 * frame.grass.height * level * seen_past(detail);
    Look look = look_at(place, to_eye, slope.normal, cull_away, missed);
    Crush crush = crush_at(xz + 0.03 * (grain.xy - 0.5)); // the jitter hides the texels

    float cover = cover_at(place);
    float amount = cover * clump_density(look.clump) * height_at(xz, cover);
    float depth = optical_depth(amount, to_eye, slope.normal, look.wind_mask);
    // The share of this pixel that the blades left out would not have covered.
    float gaps = exp(-depth * (1.0 - detail.coverage));
    float openness = max(openness_at(amount, depth, look.relief, detail, cull_away).ground + 0.2 * (grain.y - 0.5), 0.0);

    vec3 albedo = look.albedo, chances = plant_chances(look.patches);
    if (HAS(FEATURE_PLANTS))
        albedo = with_heads(with_stems(albedo, chances, level), chances, level,
                            (1.0 - heads_shown(detail, cull_away)) * mapped_size(xz));
    Leaf leaf = Leaf(blown_albedo(albedo, look.wind_mask), to_eye, slope.normal, 0.0, openness, blown_gloss(look.wind_mask));
    float paint = 0.0;
    if (HAS(FEATURE_PITCH)) {
        paint = paint_at(xz, max(blur, 0.015));
        leaf.albedo = mix(laid_albedo(leaf.albedo, mown_lean_at(xz), to_eye), frame.ground.line_albedo, paint);
        leaf.openness = mix(leaf.openness, 0.55 + 0.4 * leaf.openness, paint);
    }
    crush.amount /= 1.0 + away / (400.0 * frame.grass.height); // coarse texels overstate a print
    leaf.albedo = crushed_albedo(leaf.albedo, crush);
    vec3 colour = shade_leaf(leaf, look.light, to_eye);

    if (HAS(FEATURES_THAT_BARE_GROUND)) {
        float thatch = saturate(cover * THATCH_PER_LEAF_AREA * amount * frame.grass.leaf_area);
        colour = square(mix(sqrt(colour), sqrt(shade_bare(place, slope, look, paint)), gaps * (1.0 - thatch)));
    }
    if (HAS(FEATURE_DEBUG))
        return debug_colour(Inputs(place, slope.normal, look.clump.noise, look.wind_mask, crush.amount, 0.0, -1));
    return to_screen(colour, -to_eye, away);
}

#endif
