// SWARD_GLSL_FIELD: a picture, for the host's ground, of all the grass that is not drawn as blades.
// Near the camera that is none and the ground is dark thatch; past the draw distance it is all of it.
#ifndef GRASS_PUBLIC_FIELD
#define GRASS_PUBLIC_FIELD
#ifdef SWARD_PER_VERTEX
#define SAMPLE(map, uv) textureLod(map, uv, 3.0) // vertices are too far apart for finer detail
#define METRES_A_PIXEL(xz) vec2(1.0)
#else
#define SAMPLE(map, uv) texture(map, uv, -1.0) // mipmaps blur ground seen at a slant too much
#define METRES_A_PIXEL(xz) fwidth(xz)
#endif
#include "grass/lib/crush.glsl"
#include "grass/lib/debug.glsl"
#include "grass/lib/look.glsl"
#include "grass/lib/paint.glsl"
#include "grass/light.glsl"

struct SwardField {
    float coverage;
    vec3 color;
    vec4 albedo;
    vec3 normal, ground_normal;
    vec2 light;
    vec4 paint;
    float dryness;
};

// Noise about as coarse as the gaps between blades.
vec4 grain_at(vec2 xz, float away) {
#if defined(SWARD_FAR) || defined(SWARD_PER_VERTEX)
    return vec4(0.5);
#else
    vec4 grain = SAMPLE(noise_map, xz / (frame.grass.grain_size * float(NOISE_FINE_FEATURES)) + frame.grass.grain_phase);
    return mix(vec4(0.5), grain, saturate(2.0 - 2.0 * away / frame.detail.grain_distance));
#endif
}

Detail ground_detail(vec3 offset, float away) {
#ifdef SWARD_FAR
    return NO_BLADES;
#else
    return detail_at(offset, away);
#endif
}

// How much of the soil is hidden: by the blades that were left out, and by thatch.
float soil_hidden(float cover, float amount, float depth, Detail detail) {
    float gaps = exp(-depth * (1.0 - detail.coverage));
    float thatch = saturate(cover * THATCH_PER_LEAF_AREA * amount * frame.grass.leaf_area);
    return HAS_BARE_GROUND && !HAS_DEBUG ? 1.0 - gaps * (1.0 - thatch) : 1.0;
}

SwardField sward_field(vec3 host_place) {
    vec3 place = host_place + frame.view.host_origin, from_eye = from_host_to_eye_space(host_place);
    vec2 xz = place.xz;
    vec3 to_eye = way_to_eye(from_eye), offset = detail_offset(place);
    float away = length(offset);
    Detail detail = ground_detail(offset, away);
    Slope slope = slope_at(xz);
    vec4 grain = grain_at(xz, away);

    // Where all the blades are drawn, this is just the ground that shows between them.
    float level = mean_visible_height(optical_depth(1.0, to_eye, slope.normal, 0.0), 1.0);
    Look look = look_at(place, to_eye, slope.normal, away, 1.4 * frame.grass.height * level * seen_past(detail));
    float cover = cover_at(place), amount = cover * clump_density(look.clump) * height_at(xz, cover);
    float depth = optical_depth(amount, to_eye, slope.normal, look.wind_mask);
    float openness = max(openness_at(amount, depth, look.relief, detail, away).ground + 0.2 * (grain.y - 0.5), 0.0);

    vec3 albedo = look.albedo, chances = plant_chances(look.patches);
    if (HAS_PLANTS)
        albedo = with_heads(with_stems(albedo, chances, level), chances, level, (1.0 - heads_shown(detail, away)) * mapped_size(xz));
    albedo = laid_albedo(blown_albedo(albedo, look.wind_mask), laid_lean_at(xz), to_eye);
    vec4 paint = paint_at(place, METRES_A_PIXEL(host_place.xz));
    Crush crush = crush_at(xz + 0.03 * (grain.xy - 0.5));   // the jitter hides the texels
    crush.amount /= 1.0 + away / (400.0 * frame.grass.height); // coarse texels overstate a print
    Leaf leaf = Leaf(crushed_albedo(painted_albedo(albedo, paint), crush), to_eye, slope.normal, 0.0,
                     painted_openness(openness, paint), blown_gloss(look.wind_mask));

    vec3 colour = shade_leaf(leaf, look.light, to_eye);
    if (HAS_DEBUG)
        colour = square(debug_colour(Inputs(place, slope.normal, look.light, look.clump.noise, look.wind_mask, crush.amount, 0.0, -1)));
    return SwardField(soil_hidden(cover, amount, depth, detail), colour, vec4(square(shaded_albedo(leaf)), look.light.sky),
                      safe_normalize(lighting_normal(leaf, to_eye)), slope.normal, vec2(look.light.sun, look.light.sky),
                      paint, look.patches.x);
}

vec3 sward_cover(vec3 color, SwardField field) {
    vec3 as_shown = square(mix(sqrt(max(color, 0.0)), sqrt(max(field.color, 0.0)), field.coverage));
    return mix(as_shown, mix(color, field.color, field.coverage), frame.target.linear);
}

vec3 sward_cover(vec3 color, vec3 place) {
    return sward_cover(color, sward_field(place));
}

// The share of the ground that shows between the blades, times its brightness.
float sward_showing(vec3 host_place) {
    if (HAS_BARE_GROUND || HAS_PRESSES || HAS_DEBUG) return 1.0;
    vec3 place = host_place + frame.view.host_origin, offset = detail_offset(place);
    float away = length(offset) + 1e-6;
    Detail detail = detail_at(offset, away);
    float depth = optical_depth(1.0, way_to_eye(eye_space(place)), slope_at(place.xz).normal, 0.0);
    return exp(-depth * detail.coverage) * (0.1 + openness_at(1.0, depth, 0.0, detail, away).ground);
}
#endif
