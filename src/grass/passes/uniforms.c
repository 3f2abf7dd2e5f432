#include "grass/passes/uniforms.h"

#include "base/colour.h"
#include "gpu/uniforms.h"

static Float3 albedo(Colour colour) {
    return float3(glms_vec3_sqrt(linear_from_srgb(colour)));
}

// No leaf or petal reflects more than about this, and one that did would burn out to white in the
// sun.
static Float3 leaf_albedo(Colour colour) {
    const float BRIGHTEST = 0.68f;
    const vec3s linear = linear_from_srgb(colour);
    const float excess = powf(glms_vec3_max(linear) / BRIGHTEST, 4);
    return float3(glms_vec3_sqrt(glms_vec3_scale(linear, powf(1 + excess, -0.25f))));
}

static ViewUniforms view_uniforms(const Moment *moment) {
    const ViewLenses *lenses = moment->lenses;
    const double *anchor = moment->plan->gather.anchor;
    const Sight sight = sight_of(&lenses->camera, anchor, 1);
    return (ViewUniforms){
        .clip_from_eye = float4x4(lens_clip_from(&lenses->camera, anchor, sight.eye)),
        .previous_clip_from_eye = float4x4(lens_clip_from(&lenses->previous, anchor, sight.eye)),
        .sight = sight_uniforms(sight),
        .host_origin = float3(local_from_world(lenses->origin, anchor)),
        .debug_view = (int)moment->style->debug.view,
        .jitter_motion = float2(glms_vec2_sub(lenses->camera.jitter, lenses->previous.jitter)),
        .features = moment->features,
    };
}

// A tuft's texture multiplies the grass's colours, with mid grey as 1. The ground takes its average
// too, so that it matches any texture.
static Colour tinted(const Style *style, const Field *field, Colour colour) {
    if (style->grass.shape != SHAPE_TUFT) return colour;
    return glms_vec3_clamp(glms_vec3_scale(glms_vec3_mul(colour, field->tuft.mean), 2), 0, 1);
}

// From 0 with the eye above the grass, to 1 on the ground.
static float immersion(const Moment *moment) {
    const Lens *lens = &moment->lenses->camera;
    const Piece *under = piece_under(&moment->field->pieces, lens->eye[0], lens->eye[2]);
    if (!under || !lens->perspective) return 0;
    const float altitude = (float)(lens->eye[1] - piece_height(under, lens->eye[0], lens->eye[2]));
    return 1 - glm_smoothstep(0.3f, 1.6f, altitude / moment->style->grass.height);
}

// Where X and Z fall in a texture that repeats every `metres`.
static Float2 phase_at(double x, double z, float metres) {
    return (Float2){part_turn(x / metres), part_turn(z / metres)};
}

// As a multiple of grass.height.
static float mean_plant_height(const Style *style) {
    float shares = 0, sum = 0;
    for (int i = 0; i < MAX_PLANTS; i++) {
        shares += style->plant[i].share;
        sum += style->plant[i].share * (style->plant[i].height - 1);
    }
    return 1 + sum / glm_max(shares, 1);
}

static GrassUniforms grass_uniforms(const Style *style, const Field *field,
                                    const double anchor[3]) {
    static const float TURN[] = {CLUMP_TURN};
    const double x = anchor[0], z = anchor[2];
    const GrassStyle *grass = &style->grass;
    const ClumpStyle *clump = &style->clump;
    const float tile_size = field->points.size;
    const float clump_size = clump->size > 0 ? glm_max(clump->size, 0.01f) : 1.5f * grass->height;
    // Under broad leaves the thatch is finer than they are.
    const float thatch_size = glm_min(0.6f * grass->width, 0.01f) * FINE_TEXELS / STRAW_TEXELS;
    return (GrassUniforms){
        .root_albedo = albedo(tinted(style, field, grass->root_color)),
        .albedo = leaf_albedo(tinted(style, field, grass->color)),
        .dry_albedo = leaf_albedo(tinted(style, field, grass->dry_color)),
        .height = grass->height,
        .height_variation = grass->height_variation,
        .width = planted_width(style),
        .lean = grass->lean,
        .curve = grass->curve,
        .colour_variation = grass->color_variation,
        .tile_size = tile_size,
        .tile_points = planted_density(style) * tile_size * tile_size,
        .seed = (Uint)style->scene.seed,
        .leaf_area = leaf_area(style),
        .blade_width = grass->width,
        .thatch_size = thatch_size,
        .shadow_height = grass->height * mean_plant_height(style),
        .clump_size = clump_size,
        .clump_height = clump->height,
        .clump_power = clump->power,
        .clump_lower_limit = clump->lower_limit,
        .clump_density = clump->density,
        .clump_colour = clump->color,
        .clump_facing = clump->facing,
        .clump_pull = clump->pull,
        .patch_size = clump->patch_size,
        .dryness = clump->dryness,
        .clump_phase = phase_at(TURN[0] * x + TURN[2] * z, TURN[1] * x + TURN[3] * z,
                                clump_size * CLUMP_CELLS),
        .patch_phase = phase_at(x, z, clump->patch_size * NOISE_BROAD_FEATURES),
        .thatch_phase = phase_at(x, z, thatch_size),
        .fleck_phase = phase_at(x, z, 4 * thatch_size),
        .anchor_tile_x = (int)(x / tile_size),
        .anchor_tile_z = (int)(z / tile_size),
        .max_slope = grass->max_slope < 90 ? grass->max_slope / 90 : 2,
        .min_altitude = (float)(grass->min_altitude - anchor[1]),
        .max_altitude = (float)(grass->max_altitude - anchor[1]),
        .tuft_scale = float3(glms_vec3_div(GLMS_VEC3_ONE, glms_vec3_adds(field->tuft.mean, 1e-3f))),
    };
}

static PlantUniforms one_plant(const PlantStyle *plant) {
    const Float2 filled = plant->head == HEAD_SEED ? (Float2){0.16f, 0.7f} : (Float2){0.6f, 0.5f};
    return (PlantUniforms){.speck_size = {filled.x * plant->head_size, filled.y * plant->head_size},
                           .albedo = leaf_albedo(plant->color),
                           .share = plant->share,
                           .head_albedo = leaf_albedo(plant->head_color),
                           .patchiness = plant->patchiness,
                           .height = plant->height,
                           .width = plant->width,
                           .head_size = plant->head == HEAD_NONE ? 0 : plant->head_size,
                           .head = (int)plant->head};
}

static vec3s vector(const float values[3]) {
    return (vec3s){{values[0], values[1], values[2]}};
}

static LightUniforms light_uniforms(const LightStyle *style, const SwardLight *light) {
    const float brightness = luminance(vector(light->sun));
    return (LightUniforms){
        .to_sun = float3(glms_vec3_normalize(vector(light->to_sun))),
        .sun = float3(vector(light->sun)),
        .opposite = float3(glms_vec3_scale(linear_from_srgb(style->opposite_tint), brightness)),
        .shadow = float3(glms_vec3_scale(linear_from_srgb(style->shadow_tint), brightness)),
        .ambient = float3(glms_vec3_scale(vector(light->sky), style->ambient)),
        .wrap = style->wrap,
        .occlusion = style->occlusion,
        .translucency = style->translucency,
        .grass_shadow = style->grass_shadow,
        .sheen = style->sheen,
        .roundness = tanf(glm_rad(style->roundness)),
        .fog_colour = float3(vector(light->fog_color)),
        .fog_density = light->fog_density,
        .fog_glow = float3(vector(light->fog_glow)),
        .exposure = light->exposure,
    };
}

FrameUniforms plant_uniforms(const Style *style, const Field *field) {
    FrameUniforms uniforms = {.grass = grass_uniforms(style, field, (double[3]){0})};
    for (int i = 0; i < MAX_PLANTS; i++)
        uniforms.plants[i] = one_plant(&style->plant[i]);
    return uniforms;
}

FrameUniforms frame_uniforms(const Moment *moment) {
    const Style *style = moment->style;
    const double *anchor = moment->plan->gather.anchor;
    FrameUniforms uniforms = {
        .view = view_uniforms(moment),
        .detail = moment->plan->detail,
        .grass = grass_uniforms(style, moment->field, anchor),
        .wind = wind_uniforms(&style->wind, &moment->wind, anchor[0], anchor[2]),
        .previous_wind = wind_uniforms(&style->wind, &moment->previous_wind, anchor[0], anchor[2]),
        .light = light_uniforms(&style->light, moment->light),
        .target = moment->target};
    uniforms.grass.immersion = immersion(moment);
    for (int i = 0; i < MAX_PLANTS; i++)
        uniforms.plants[i] = one_plant(&style->plant[i]);
    return uniforms;
}

static Float2 span_of(const Piece *piece, SwardMaskKind kind) {
    return float2(piece->masks[kind].level_count ? piece->masks[kind].span : piece->ground.size);
}

// Rounded once from the world, so that two pieces get the very same edge between them.
static Float2 corner_of(const Piece *piece, const double anchor[3], double share) {
    return (Float2){(float)(piece->centre[0] + share * piece->size[0] - anchor[0]),
                    (float)(piece->centre[2] + share * piece->size[1] - anchor[2])};
}

GroundUniforms ground_uniforms(const Piece *piece, const double anchor[3], BatchSpan batches) {
    // The host's pixels stray a little past the piece's edge, where the far field must not end.
    const float ENDLESS = 1e30f;
    const vec2s extent = piece_extent(piece), size = piece->ground.size;
    return (GroundUniforms){
        .centre = float3(local_from_world(piece->centre, anchor)),
        .clearance_side = piece->clearance.side,
        .size = float2(size),
        .low = corner_of(piece, anchor, -0.5),
        .high = corner_of(piece, anchor, 0.5),
        .extent = {extent.x < size.x ? extent.x : ENDLESS, extent.y < size.y ? extent.y : ENDLESS},
        .slopes_span = float2(image_span_on_edges(&piece->slopes, size)),
        .density_span = span_of(piece, SWARD_DENSITY),
        .height_span = span_of(piece, SWARD_HEIGHT),
        .colour_span = span_of(piece, SWARD_COLOR),
        .lean_span = span_of(piece, SWARD_LEAN),
        .first_batch = batches.first,
        .end_batch = batches.end,
    };
}
