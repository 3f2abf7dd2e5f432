// SWARD_GLSL_FIELD: a picture, for the host's ground, of all the grass that is not drawn as blades.
// Near the camera that is none and the ground is thatch; past the draw distance it is all of it.
#ifndef GRASS_PUBLIC_FIELD
#define GRASS_PUBLIC_FIELD
#ifdef SWARD_PER_VERTEX
// Vertices are too far apart for finer detail, and further still past the maps.
#define SAMPLE(map, uv) textureLod(map, uv, mix(12.0, 3.0, sward_mapped))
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

Detail ground_detail(vec3 offset, float away, vec3 normal) {
#ifdef SWARD_FAR
    return NO_BLADES;
#else
    return detail_at(offset, away, normal);
#endif
}

// The dead leaves and low growth under the blades. `layers` is how much there is of each.
Shown thatch_of(vec2 layers, vec3 albedo) {
    float filled = layers.x + layers.y;
    return Shown(mix(albedo, dead_albedo(), saturate(0.2 + 1.8 * frame.grass.dryness) * layers.x / (filled + 1e-3)), THATCH_OPENNESS * filled);
}

vec2 thatch_layers(vec2 xz) {
#if defined(SWARD_FAR) || defined(SWARD_PER_VERTEX)
    return vec2(THATCH_MEANS);
#else
    return SAMPLE(fine_noise, xz / frame.grass.thatch_size + frame.grass.thatch_phase).rg;
#endif
}

vec3 thatch_albedo(vec2 layers) {
    const float LEAST_OPENNESS = 0.15; // about what shade_among() leaves
    Shown thatch = thatch_of(layers, frame.grass.albedo);
    return shaded_albedo(Leaf(thatch.albedo, UP, UP, 0.0, mix(thatch.openness, 1.0, LEAST_OPENNESS), 0.0));
}

vec3 sward_thatch(vec3 host_place) {
    return square(thatch_albedo(thatch_layers(host_place.xz + frame.view.host_origin.xz)) / (thatch_albedo(vec2(THATCH_MEANS)) + 1e-4));
}

// Gives the painted blades the streaks and specks that real ones would have. They ride on the tips, so
// they sway with them. Returns the share of the leaves' variance that this puts back.
float add_grain(inout Shown leaves, inout Heads heads, vec3 place, vec3 to_eye, vec3 normal, Breeze breeze, Canopy canopy, float dither) {
#ifdef SWARD_PER_VERTEX
    return 0.0;
#else
    float pixel = pixel_at(eye_space(place)), length_seen = 2.0 * canopy.deviation * frame.grass.height;
    vec2 xz = place.xz - breeze.bend * (FIT_LEAN * frame.grass.height * canopy.level);
    float tall = clamp(length_seen / max(frame.grass.blade_width, pixel), 1.0, 12.0);
    vec3 axis = blade_axis(breeze.bend);
    float sine = max(dot(to_eye, normal), 0.01), sectors = stepped(6.0 / sine, 1.0, dither);
    vec2 way = axis.xz * sine - to_eye.xz * dot(axis, normal);
    float width = stepped(max(frame.grass.blade_width, pixel), 2.0, dither);
    float streak = streak_at(xz, way, width * vec2(1.0, stepped(max(tall * length(way), 1.0) / sine, 1.0, dither)), sectors);
    // A pixel that averages n blades keeps 1/n of their variance.
    float kept = min(frame.grass.blade_width / width, 1.0) * min(length_seen / pixel, 1.0);
    leaves.openness = max(leaves.openness + FIT_GRAIN * streak * canopy.deviation * sqrt(kept), 0.0);
    if (HAS_PLANTS) {
        // A speck is no brighter than the one head that it stands for.
        vec2 size = max(heads.size, pixel);
        vec2 cell = vec2(stepped(size.x, 2.0, dither), stepped(size.y / sine, 1.0, dither));
        float speck = speck_at(xz, to_eye.xz, cell, sectors, dither);
        float contrast = saturate(FIT_SPECKS * heads_deviation(heads, pixel) / (heads.share + 1e-4));
        heads.share = min(heads.share * mix(1.0, speck, contrast), 1.0);
    }
    return kept;
#endif
}

float sward_grass_shadow(vec3 host_place, float height) {
    // No shadow reaches near this height, so it doesn't matter that the branch spoils derivatives.
    if (height > 2.0 * frame.grass.shadow_height) return 1.0;
    vec3 place = host_place + frame.view.host_origin, from_eye = eye_space(place);
    SunRay ray = sun_ray(place, max(height, 0.0) / frame.grass.shadow_height, slope_at(place.xz).normal, breeze_over(place.xz, 0.0).bend);
    return sun_through_blades(ray, pixel_at(from_eye));
}

SwardField sward_field(vec3 host_place) {
    vec3 place = host_place + frame.view.host_origin, from_eye = from_host_to_eye_space(host_place);
    vec2 xz = place.xz;
    vec3 to_eye = way_to_eye(from_eye), offset = detail_offset(place), normal = slope_at(xz).normal;
    float away = length(offset);
    Detail detail = ground_detail(offset, away, normal);

    // 1. The grass that this line of sight crosses, and how much of that is left for the ground to paint.
    vec3 midway = place + up_the_line(to_eye, normal, 0.6 * frame.grass.height * (1.0 - detail.coverage));
    Breeze breeze = breeze_over(midway.xz, away);
#ifdef SWARD_PER_VERTEX
    breeze.bend *= sward_mapped; // past the maps the vertices are too far apart for gusts
#endif
    float cover = ragged_cover(place, clump_on_ground(xz)), cover_crossed = mix(cover, cover_at(midway), 0.5 * (1.0 - detail.coverage));
    float scale = height_at(xz, cover_crossed), amount = cover_crossed * scale;
    Line line = line_along(to_eye, normal, amount, breeze.bend);
    Canopy whole = canopy_along(line);
    float shade = shade_among(amount, whole, away);
    float coarse = HAS_TUFTS ? morph_at(weighted_distance(offset) / (frame.grass.height * frame.detail.far_distance)) : 0.0;
    float drawn_depth = HAS_TUFTS ? drawn_canopy(line, detail.coverage, 0.0, coarse).depth : whole.depth * detail.coverage;

    // 2. Those blades, and their heads.
    float rise = frame.grass.height * scale * whole.level;
    Look look = look_at(place, to_eye, normal, breeze.bend, rise);
    float gaps = exp(-max(whole.depth - drawn_depth, 0.0) * clump_density(look.clump) * clump_height(look.clump));
    Shown shown = Shown(stems_albedo(look, line), whole.level + look.relief);
    Heads heads = HAS_PLANTS ? heads_left_out(look, line, detail, mapped_size(xz)) : Heads(vec3(0.0), 0.0, vec2(0.0));

    // 3. The thatch that shows between them, which thins out into bare soil.
    Shown thatch = thatch_of(thatch_layers(xz), look.albedo);
    float matted = saturate(1.5 * cover * THATCH_PER_LEAF_AREA * amount * frame.grass.leaf_area - 0.5);
    matted = saturate(matted + 15.0 * matted * (1.0 - matted) * (thatch.openness - MEAN_THATCH_OPENNESS));
    float hidden = HAS_BARE_GROUND && !HAS_DEBUG ? 1.0 - gaps * (1.0 - matted) : 1.0;
    float painted = saturate((1.0 - gaps) / (hidden + 1e-6));
    float variance = painted * (square(whole.deviation) + (1.0 - painted) * square(shown.openness - thatch.openness));
    Canopy mixed = Canopy(whole.depth, whole.level, sqrt(variance), whole.facing);
    shown = blend(thatch, shown, painted);
    heads.share *= painted;

    // 4. The grain of both.
    float kept = painted < 0.004 ? 0.0 : add_grain(shown, heads, place, to_eye, normal, breeze, mixed, look.clump.roll);
    shown.openness = mix(1.0, shown.openness, shade);
    shown.openness += lift_for(mix(1.0, whole.level, shade), square(shade) * variance * (1.0 - kept));
    shown.albedo = laid_albedo(blown_albedo(shown.albedo, breeze.mask), laid_lean_at(xz), to_eye);
    if (HAS_PLANTS) shown = blend(shown, Shown(heads.albedo, 1.0), heads.share);

    // 5. Marks, and light. Shadows fall on leaves at many heights, which softens their edges.
    vec4 paint = paint_at(place, METRES_A_PIXEL(host_place.xz));
    Crush crush = crush_at(xz + 0.06 * (thatch.openness - MEAN_THATCH_OPENNESS)); // the jitter hides the texels
    crush.amount /= 1.0 + away / (400.0 * frame.grass.height);   // coarse texels overstate a print
    Leaf leaf = Leaf(crushed_albedo(painted_albedo(shown.albedo, paint), crush), to_eye * whole.facing, normal, 0.0,
                     crushed_openness(painted_openness(shown.openness, paint), 0.3 + 0.65 * shown.openness, crush), blown_gloss(breeze.mask));
    Light light = light_at(place + up_the_line(to_eye, normal, painted * frame.grass.height * scale * min(shown.openness, 1.2) * shade));

    // Thatch at the field's edge is open to the sky, and so shows the same shadows as the soil beside it.
    float on_soil = HAS_BARE_GROUND ? sun_through_blades(sun_ray(place, 0.0, normal, breeze.bend), pixel_at(from_eye) * inversesqrt(sine_over(to_eye, normal))) : 1.0;
    float on_leaves = mix(look.sun, on_soil, (1.0 - painted) * (1.0 - square(cover)));
    vec3 colour = shade_leaf(leaf, Light(light.sun * on_leaves, light.sky), to_eye);
    if (HAS_DEBUG) colour = square(debug_colour(Inputs(place, normal, light, look.clump.noise, breeze.mask, crush.amount, 0.0, -1)));
    return SwardField(hidden, colour, vec4(square(shaded_albedo(leaf)), light.sky), safe_normalize(lighting_normal(leaf)),
                      normal, vec2(light.sun * on_soil, light.sky), paint, look.dryness);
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
    vec3 place = host_place + frame.view.host_origin, offset = detail_offset(place), normal = slope_at(place.xz).normal;
    Detail detail = detail_at(offset, length(offset) + 1e-6, normal);
    Canopy whole = canopy_along(line_along(way_to_eye(eye_space(place)), normal, 1.0, vec2(0.0)));
    return exp(-whole.depth * detail.coverage) * mix(0.4, 1.0, 1.0 - exp(-whole.depth * (1.0 - detail.coverage)));
}
#endif
