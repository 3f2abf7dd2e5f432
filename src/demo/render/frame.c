#include "demo/render/frame.h"

#include "demo/shared/shadow.h"
#include "grass/shared/grass.h"
#include "grass/shared/trample.h"
#include "io/scene/daylight.h"

// Below this a picture is given the detail of one this tall, which costs next to nothing.
static const float FEWEST_LINES = 180;
static const float HAZE_METRES = 350;        // above the lowest ground, where the haze has halved
static const float CLOUD_SHADOW_METRES = 90; // from one to the next
static const double CLOUD_SPEED = 1.5;       // as a multiple of the gusts'
static const double SKY_METRES = 9000;       // of wind, for the sky's clouds to repeat
static const double BIG_SWAY_RATE = 0.41;    // as a multiple of the small sway's

unsigned field_features(const Field *field, const Settings *settings) {
    const Cover *cover = &field->cover;
    unsigned features = 0;
    if (cover->density.pixels) features |= FEATURE_DENSITY_MAP;
    if (cover->height.pixels) features |= FEATURE_HEIGHT_MAP;
    if (cover->colour.pixels) features |= FEATURE_COLOUR_MAP;
    if (cover->lean.pixels) features |= FEATURE_PITCH;
    if (field->clearance.page_count > 0) features |= FEATURE_CLEARANCE;
    if (grass_has_limits(&settings->grass, &field->ground)) features |= FEATURE_LIMITS;
    if (leaf_area(&settings->grass) * THATCH_PER_LEAF_AREA < 2) features |= FEATURE_SPARSE;
    if (settings->grass.shape == SHAPE_TUFT) features |= FEATURE_TUFTS;
    if (settings->debug.view != VIEW_NONE) features |= FEATURE_DEBUG;
    if (settings->debug.view == VIEW_NONE && settings->render.post) features |= FEATURE_POST;
    if (settings->debug.freeze_cull) features |= FEATURE_OUTLINES;
    if (settings->weather.kind != WEATHER_NONE) features |= FEATURE_WEATHER;
    for (int i = 0; i < MAX_PLANTS; i++)
        if (settings->plant[i].share > 0) features |= FEATURE_PLANTS;
    return features;
}

vec2s frame_lightmap_texels(const Frame *frame) {
    const float side = (float)frame->settings->lightmap.resolution;
    return (vec2s){{side + (float)(frame->light_windows * LIGHT_WINDOW_TEXELS),
                    glm_max(side, frame->light_windows > 0 ? LIGHT_WINDOW_TEXELS : 0)}};
}

static float pixel_angle(const Camera *camera, float lines) {
    return 2 * tanf(camera->fov / 2) / lines;
}

View frame_cull_view(const Frame *frame) {
    const int lines = frame->detail_lines > frame->height ? frame->detail_lines : frame->height;
    return (View){.camera = frame->cull_camera,
                  .aspect = (float)frame->width / (float)frame->height,
                  .pixel_angle =
                      pixel_angle(&frame->cull_camera, glm_max((float)lines, FEWEST_LINES)),
                  .planes = frame->settings->cull.frustum ? ALL_PLANES : 0};
}

static Float3 albedo(Colour colour) {
    return float3(glms_vec3_sqrt(linear_from_srgb(colour)));
}

static ViewUniforms view_uniforms(const Frame *frame) {
    const Camera *camera = &frame->camera;
    const CameraAxes axes = camera_axes(camera);
    const float aspect = (float)frame->width / (float)frame->height,
                half_height = tanf(camera->fov / 2);
    return (ViewUniforms){
        .clip_from_eye =
            float4x4(camera_clip_from_eye(camera, aspect, frame->near_plane, frame->far_plane)),
        .eye = float3(camera->position),
        .pixel_angle = pixel_angle(camera, (float)frame->height),
        .right = float3(glms_vec3_scale(axes.right, half_height * aspect)),
        .up = float3(glms_vec3_scale(axes.up, half_height)),
        .forward = float3(axes.forward),
        .exposure = exp2f(frame->settings->render.exposure),
        .debug_view = (int)frame->settings->debug.view,
        .samples = frame->samples,
    };
}

static GroundUniforms ground_uniforms(const Frame *frame) {
    const Settings *settings = frame->settings;
    const Field *field = frame->field;
    const Cover *cover = &field->cover;
    return (GroundUniforms){
        .size = float2(field->ground.size),
        .spacing = float2(heightfield_spacing(&field->ground)),
        .density_span = float2(cover_span(cover, &cover->density)),
        .height_span = float2(cover_span(cover, &cover->height)),
        .colour_span = float2(cover_span(cover, &cover->colour)),
        .lean_span = float2(cover_span(cover, &cover->lean)),
        .lightmap_span = float2(frame->lightmap_span),
        .extent = float2(field_extent(field)),
        .soil_albedo = albedo(settings->terrain.soil_color),
        .rock_albedo = albedo(settings->terrain.rock_color),
        .lowest = field->ground.lowest,
        .max_slope = settings->grass.max_slope < 90 ? settings->grass.max_slope / 90 : 2,
        .min_altitude = settings->grass.min_altitude,
        .max_altitude = settings->grass.max_altitude,
        .line_albedo = albedo(settings->pitch.line_color),
        .line_width = settings->pitch.line_width,
        .pitch_size = {settings->pitch.length, settings->pitch.width},
    };
}

// A tuft's texture multiplies the grass's colours, with mid grey as 1. The ground takes its average
// too, so that it matches any texture.
static Float3 grass_albedo(const Frame *frame, Colour colour) {
    if (frame->settings->grass.shape != SHAPE_TUFT) return albedo(colour);
    return albedo(
        glms_vec3_clamp(glms_vec3_scale(glms_vec3_mul(colour, frame->field->tuft_mean), 2), 0, 1));
}

static GrassUniforms grass_uniforms(const Frame *frame) {
    const GrassSettings *grass = &frame->settings->grass;
    const ClumpSettings *clump = &frame->settings->clump;
    const float tile_size = frame->field->points.size;
    const float mown = frame->settings->pitch.enabled ? frame->settings->pitch.lean : 0;
    const float blown = 0.5f * frame->wind.strength * frame->settings->wind.gust;
    const float mean_bend = glm_min(hypotf(0.75f * grass->lean + 0.7f * mown, 0.6f * blown), 1.2f);
    return (GrassUniforms){
        .root_albedo = grass_albedo(frame, grass->root_color),
        .albedo = grass_albedo(frame, grass->color),
        .dry_albedo = grass_albedo(frame, grass->dry_color),
        .height = grass->height,
        .height_variation = grass->height_variation,
        .width = planted_width(frame->settings),
        .lean = grass->lean,
        .curve = grass->curve,
        .colour_variation = grass->color_variation,
        .tile_size = tile_size,
        .tile_points = planted_density(frame->settings) * tile_size * tile_size,
        .seed = (Uint)frame->settings->scene.seed,
        .leaf_area = leaf_area(grass),
        .scatter = powf(sinf(glm_min(0.75f * grass->lean + 0.7f * mown, 1.2f)), 2),
        .upright = cosf(mean_bend),
        .immersion = 1 - glm_smoothstep(0.3f, 1.6f, frame->altitude / grass->height),
        .clump_size = clump->size > 0 ? glm_max(clump->size, 0.01f) : 1.5f * grass->height,
        .clump_height = clump->height,
        .clump_power = clump->power,
        .clump_lower_limit = clump->lower_limit,
        .clump_density = clump->density,
        .clump_colour = clump->color,
        .clump_facing = clump->facing,
        .clump_pull = clump->pull,
        .patch_size = clump->patch_size,
        .dryness = clump->dryness,
    };
}

static PlantUniforms plant_uniforms(const Settings *settings, const PlantSettings *plant) {
    // The share of its square that a head fills, times ten for standing where nothing hides it.
    static const float SHOWING[] = {[HEAD_NONE] = 0, [HEAD_SEED] = 1.2f, [HEAD_FLOWER] = 4.5f};
    const float blade_area = settings->grass.height * planted_width(settings) / TRIANGLE_WIDTH;
    return (PlantUniforms){.albedo = albedo(plant->color),
                           .share = plant->share,
                           .head_albedo = albedo(plant->head_color),
                           .patchiness = plant->patchiness,
                           .height = plant->height,
                           .width = plant->width,
                           .head_size = plant->head == HEAD_NONE ? 0 : plant->head_size,
                           .head_weight = SHOWING[plant->head] * plant->head_size *
                                          plant->head_size / blade_area,
                           .head = (int)plant->head};
}

// Whole turns are dropped here, in doubles, which keeps motion smooth at any scene time.
static float part_turn(double turns) {
    return (float)(turns - floor(turns));
}

static Float2 scroll(const WindState *wind, double repeats_a_metre) {
    return (Float2){part_turn(wind->travel_x * repeats_a_metre),
                    part_turn(wind->travel_z * repeats_a_metre)};
}

// Favours the channels whose fronts face most nearly along the heading, keeping the blend's
// standard deviation at 1.
static Float4 front_weights(vec2s heading) {
    vec4s weights;
    for (int channel = 0; channel < 4; channel++) {
        const float bearing = (float)channel * GLM_PI_4f;
        weights.raw[channel] =
            0.01f + powf(heading.x * cosf(bearing) + heading.y * sinf(bearing), 8);
    }
    return float4(glms_vec4_scale_as(weights, 1 / GUST_DEVIATION));
}

static WindUniforms wind_uniforms(const WindSettings *settings, const WindState *wind) {
    const float gust_scale = 1 / (settings->gust_size * GUST_FRONTS);
    const float cloud_scale = 1 / (CLOUD_SHADOW_METRES * NOISE_BROAD_FEATURES);
    return (WindUniforms){
        .front_weights = front_weights(wind->heading),
        .heading = float2(wind->heading),
        .gust_scroll = scroll(wind, gust_scale),
        .cloud_scroll = scroll(wind, CLOUD_SPEED * cloud_scale),
        .sky_scroll = scroll(wind, 1 / SKY_METRES),
        .gust_scale = gust_scale,
        .cloud_scale = cloud_scale,
        .gust = wind->strength * settings->gust,
        .sway = wind->strength * settings->sway,
        .big_sway = wind->strength * settings->sway * settings->big_sway,
        .sway_scale = 1 / settings->sway_size,
        .colour_shift = settings->color_shift,
        .sway_phase = wind->strength > 0 ? part_turn(wind->sway_turns) : 0,
        .big_sway_phase = wind->strength > 0 ? part_turn(wind->sway_turns * BIG_SWAY_RATE) : 0,
        .strength = wind->strength,
    };
}

static LightUniforms light_uniforms(const Frame *frame) {
    const Settings *settings = frame->settings;
    const float altitude = glm_max(frame->camera.position.y - frame->field->ground.lowest, 0);
    const LightSettings *light = &settings->light;
    const Daylight day = daylight_from(settings);
    const float brightness = glms_vec3_dot(day.sun, (vec3s){{0.21f, 0.72f, 0.07f}});
    return (LightUniforms){
        .to_sun = float3(day.to_sun),
        .sun = float3(day.sun),
        .opposite = float3(glms_vec3_scale(linear_from_srgb(light->opposite_tint), brightness)),
        .shadow = float3(glms_vec3_scale(linear_from_srgb(light->shadow_tint), brightness)),
        .ambient = float3(day.ambient),
        .zenith = float3(day.zenith),
        .horizon = float3(day.horizon),
        .glow = float3(day.glow),
        .cloud_lit = float3(day.cloud_lit),
        .cloud_shade = float3(day.cloud_shade),
        .wrap = light->wrap,
        .occlusion = light->occlusion,
        .translucency = light->translucency,
        .sheen = light->sheen,
        .roundness = tanf(glm_rad(light->roundness)),
        .haze = settings->sky.haze / 1000 / (1 + altitude / HAZE_METRES),
        .ridges = glm_rad(settings->sky.ridges),
        .clouds = settings->sky.clouds,
        .cloud_shadow = settings->sky.cloud_shadow,
        .lightmap_blend = settings->lightmap.blend,
        .lightmap_texel = float2(glms_vec2_div(GLMS_VEC2_ONE, frame_lightmap_texels(frame))),
        .lightmap_side = (float)settings->lightmap.resolution,
        .light_windows = (float)frame->light_windows,
    };
}

void frame_upload(Gpu *gpu, Buffer *block, const Frame *frame, const DetailUniforms *detail) {
    const Settings *settings = frame->settings;
    FrameUniforms uniforms = {.view = view_uniforms(frame),
                              .detail = *detail,
                              .ground = ground_uniforms(frame),
                              .grass = grass_uniforms(frame),
                              .wind = wind_uniforms(&settings->wind, &frame->wind),
                              .light = light_uniforms(frame)};
    for (int i = 0; i < MAX_PLANTS; i++)
        uniforms.plants[i] = plant_uniforms(settings, &settings->plant[i]);
    // A block needs a large enough buffer even where it is never read, so this one stands in for
    // those of the passes that are off. A pass that is on binds its own.
    buffer_reserve(gpu, block, sizeof(TrampleUniforms));
    buffer_write(gpu, block, &uniforms, sizeof uniforms);
    for (GLuint binding = BLOCK_FRAME; binding < BLOCK_PASS; binding++)
        glBindBufferBase(GL_UNIFORM_BUFFER, binding, block->id);
}
