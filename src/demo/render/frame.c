#include "demo/render/frame.h"

#include "base/colour.h"
#include "common/noise.h"
#include "io/scene/daylight.h"

// Below this a picture is given the detail of one this tall, as the grass is.
static const float FEWEST_LINES = 180;
static const float HAZE_METRES = 350;        // above the lowest ground, where the haze has halved
static const float CLOUD_SHADOW_METRES = 90; // from one to the next
static const double CLOUD_SPEED = 1.5;       // as a multiple of the gusts'
static const double SKY_METRES = 9000;       // of wind, for the sky's clouds to repeat
static const double BOUGH_RATE = 0.41;       // of their sway, as a multiple of the leaves'

vec2s frame_lightmap_texels(const Frame *frame) {
    const float side = (float)frame->lightmap_side;
    return (vec2s){{side + (float)(frame->light_windows * LIGHT_WINDOW_TEXELS),
                    glm_max(side, frame->light_windows > 0 ? LIGHT_WINDOW_TEXELS : 0)}};
}

static float pixel_angle(const Camera *camera, float lines) {
    return 2 * tanf(camera->fov / 2) / lines;
}

static float aspect_of(const Frame *frame) {
    return (float)frame->width / (float)frame->height;
}

int frame_detail_lines(const Frame *frame) {
    return frame->detail_lines > frame->height ? frame->detail_lines : frame->height;
}

View frame_cull_view(const Frame *frame) {
    return (View){.camera = frame->cull_camera,
                  .aspect = aspect_of(frame),
                  .pixel_angle = pixel_angle(
                      &frame->cull_camera, glm_max((float)frame_detail_lines(frame), FEWEST_LINES)),
                  .planes = frame->culls ? ALL_PLANES : 0};
}

mat4s frame_projection(const Frame *frame, const Camera *camera) {
    return glms_perspective(camera->fov, aspect_of(frame), frame->near_plane, frame->far_plane);
}

float frame_haze(const Frame *frame, const SkySettings *sky) {
    const float altitude = glm_max(frame->camera.position.y - frame->ground->lowest, 0);
    return sky->haze / 1000 / (1 + altitude / HAZE_METRES);
}

static Float3 albedo(Colour colour) {
    return float3(glms_vec3_sqrt(linear_from_srgb(colour)));
}

static DemoView view_uniforms(const Frame *frame, const Settings *settings) {
    const Camera *camera = &frame->camera;
    const CameraAxes axes = camera_axes(camera);
    const float half_height = tanf(camera->fov / 2);
    return (DemoView){
        .clip_from_eye =
            float4x4(glms_mat4_mul(frame_projection(frame, camera), camera_view(camera))),
        .eye = float3(camera->position),
        .pixel_angle = pixel_angle(camera, (float)frame->height),
        .right = float3(glms_vec3_scale(axes.right, half_height * aspect_of(frame))),
        .up = float3(glms_vec3_scale(axes.up, half_height)),
        .forward = float3(axes.forward),
        .exposure = exp2f(settings->render.exposure),
        .samples = frame->samples,
        .seed = (Uint)settings->scene.seed,
    };
}

static DemoCull cull_uniforms(const Frame *frame) {
    const View view = frame_cull_view(frame);
    const Frustum frustum = view_frustum(&view, 1);
    DemoCull cull = {.eye = float3(view.camera.position), .pixel_angle = view.pixel_angle};
    for (int side = 0; side < 4 && view.planes; side++)
        cull.sides[side] = float4(frustum.planes[side]);
    return cull;
}

static DemoGround ground_uniforms(const Frame *frame, const Settings *settings) {
    const Heightfield *ground = frame->ground;
    return (DemoGround){
        .size = float2(ground->size),
        .spacing = float2(heightfield_spacing(ground)),
        .lightmap_span = float2(frame->lightmap_span),
        .texture_sizes = float4(frame->texture_sizes),
        .colour_map_span = float2(frame->colour_map_span),
        .pitch_size = {settings->pitch.length, settings->pitch.width},
        .soil_albedo = albedo(settings->terrain.soil_color),
        .soil_relief = settings->terrain.soil_relief,
        .lowest = ground->lowest,
        .rock_albedo = albedo(settings->terrain.rock_color),
        .highest = ground->highest,
        .line_colour = float3(linear_from_srgb(settings->pitch.line_color)),
        .line_width = settings->pitch.line_width,
        .grass_albedo = albedo(settings->grass.color),
    };
}

static Float2 scroll(const SwardWind *wind, double repeats_a_metre) {
    return (Float2){part_turn(wind->travel[0] * repeats_a_metre),
                    part_turn(wind->travel[1] * repeats_a_metre)};
}

static DemoWind wind_uniforms(const SwardWind *wind) {
    const float cloud_scale = 1 / (CLOUD_SHADOW_METRES * NOISE_BROAD_FEATURES);
    const double turns = wind->strength > 0 ? wind->sway : 0;
    return (DemoWind){.heading = {wind->heading[0], wind->heading[1]},
                      .cloud_scroll = scroll(wind, CLOUD_SPEED * cloud_scale),
                      .sky_scroll = scroll(wind, 1 / SKY_METRES),
                      .sway_phases = {part_turn(turns * BOUGH_RATE), part_turn(turns)},
                      .cloud_scale = cloud_scale,
                      .strength = wind->strength};
}

static DemoLight light_uniforms(const Frame *frame, const Settings *settings) {
    const Daylight day = daylight_from(settings);
    return (DemoLight){
        .to_sun = float3(day.to_sun),
        .sun = float3(day.sun),
        .ambient = float3(glms_vec3_scale(day.ambient, settings->light.ambient)),
        .zenith = float3(day.zenith),
        .horizon = float3(day.horizon),
        .glow = float3(day.glow),
        .cloud_lit = float3(day.cloud_lit),
        .cloud_shade = float3(day.cloud_shade),
        .wrap = settings->light.wrap,
        .translucency = settings->light.translucency,
        .haze = frame_haze(frame, &settings->sky),
        .ridges = glm_rad(settings->sky.ridges),
        .clouds = settings->sky.clouds,
        .cloud_shadow = settings->sky.cloud_shadow,
        .lightmap_blend = settings->lightmap.blend,
        .lightmap_texel = float2(glms_vec2_div(GLMS_VEC2_ONE, frame_lightmap_texels(frame))),
        .lightmap_side = (float)settings->lightmap.resolution,
        .light_windows = (float)frame->light_windows,
    };
}

void frame_upload(Gpu *gpu, Buffer *block, const Frame *frame, const Settings *settings) {
    const DemoFrame uniforms = {view_uniforms(frame, settings), cull_uniforms(frame),
                                ground_uniforms(frame, settings), wind_uniforms(&frame->wind),
                                light_uniforms(frame, settings)};
    buffer_write(gpu, block, &uniforms, sizeof uniforms);
    // A block needs a large enough buffer even where it is never read, so this one stands in for
    // the shadows' until they bind their own.
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_DEMO_FRAME, block->id);
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_SHADOW, block->id);
}
