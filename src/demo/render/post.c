#include "demo/render/post.h"

#include "demo/shared/bindings.h"

// The bloom has the same height whatever the picture's, so it spreads over the same share of it.
enum { BLOOM_LINES = 72, BLOOM_MOST_COLUMNS = 512, MOST_TAPS = 16 };
static const vec3s AMBER = {{0.5f, 0.08f, -0.55f}}; // as a push on the middle tones

static Program *declare(Gpu *gpu, const char *fragment, int sampling, bool for_bloom) {
    return program_declare(gpu,
                           &(ProgramDesc){"demo/fullscreen.vert", fragment, .variant = sampling,
                                          .mode = for_bloom, .needs = for_bloom ? WITH_POST : 0});
}

PostPass post_create(Gpu *gpu) {
    PostPass pass = {.blur = declare(gpu, "demo/bloom_blur.frag", 0, true)};
    for (int sampling = 0; sampling < SAMPLINGS; sampling++) {
        pass.gathers[sampling] = declare(gpu, "demo/bloom_gather.frag", sampling, true);
        for (int with_bloom = 0; with_bloom < 2; with_bloom++)
            pass.resolves[sampling][with_bloom] =
                declare(gpu, "demo/resolve.frag", sampling, with_bloom);
    }
    return pass;
}

static void release_bloom(Gpu *gpu, PostPass *pass) {
    target_destroy(gpu, &pass->bloom);
    target_destroy(gpu, &pass->half_blurred);
}

void post_destroy(Gpu *gpu, PostPass *pass) {
    release_bloom(gpu, pass);
    target_destroy(gpu, &pass->result);
}

static bool has_bloom(const PostInputs *inputs) {
    return inputs->settings && inputs->settings->bloom > 0;
}

static int sampling_of(const Texture *scene) {
    return scene->samples == 4 ? SAMPLES_FOUR : scene->samples > 1 ? SAMPLES_ANY : SAMPLES_ONE;
}

static void blur(const Gpu *gpu, const Target *from, const Target *to, float step_x, float step_y) {
    texture_bind(&from->colour, POST_BLOOM_UNIT);
    target_bind(to);
    glUniform2f(BLOOM_STEP, step_x, step_y);
    gpu_draw_fullscreen(gpu);
}

bool post_bloom(Gpu *gpu, PostPass *pass, const PostInputs *inputs, Error *error) {
    const Texture *scene = inputs->scene;
    if (!has_bloom(inputs)) {
        if (pass->bloom.framebuffer) release_bloom(gpu, pass);
        return true;
    }
    const float columns = BLOOM_LINES * (float)scene->width / (float)scene->height;
    const TargetDesc desc = {.label = "bloom",
                             .width = (int)glm_clamp(roundf(columns), 1, BLOOM_MOST_COLUMNS),
                             .height = BLOOM_LINES,
                             .samples = 1,
                             .colour = GL_RGBA16F,
                             .colour_filter = FILTER_LINEAR};
    if (!target_reserve(gpu, &pass->bloom, &desc, error) ||
        !target_reserve(gpu, &pass->half_blurred, &desc, error))
        return false;

    const float step_x = 1 / (float)desc.width, step_y = 1.0f / BLOOM_LINES;
    // A tap for every second pixel, so that no highlight that is large enough to glow is missed.
    const int taps = (scene->height + 2 * BLOOM_LINES - 1) / (2 * BLOOM_LINES);
    texture_bind(scene, UNIT_PASS);
    target_bind(&pass->bloom);
    program_use(pass->gathers[sampling_of(scene)]);
    glUniform2f(BLOOM_STEP, step_x, step_y);
    glUniform1i(BLOOM_TAPS, taps < MOST_TAPS ? taps : MOST_TAPS);
    glUniform1f(POST_EXPOSURE, inputs->exposure);
    gpu_draw_fullscreen(gpu);
    program_use(pass->blur);
    blur(gpu, &pass->bloom, &pass->half_blurred, step_x, 0);
    blur(gpu, &pass->half_blurred, &pass->bloom, 0, step_y);
    return true;
}

bool post_resolve(Gpu *gpu, PostPass *pass, const PostInputs *inputs, Error *error) {
    const Texture *scene = inputs->scene;
    const PostSettings *settings = inputs->settings;
    const TargetDesc desc = {.label = "picture",
                             .width = scene->width,
                             .height = scene->height,
                             .samples = 1,
                             .colour = GL_RGBA8};
    if (!target_reserve(gpu, &pass->result, &desc, error)) return false;
    texture_bind(scene, UNIT_PASS);
    texture_bind(&pass->bloom.colour, POST_BLOOM_UNIT);
    target_bind(&pass->result);
    program_use(pass->resolves[sampling_of(scene)][has_bloom(inputs)]);
    glUniform1f(POST_EXPOSURE, inputs->exposure);
    if (sampling_of(scene) == SAMPLES_ANY) glUniform1i(POST_SAMPLES, scene->samples);
    if (settings) {
        glUniform4f(POST_STRENGTHS, settings->bloom, settings->contrast, settings->saturation,
                    settings->vignette);
        glUniform3fv(POST_SHADOW_TINT, 1,
                     glms_vec3_scale(AMBER, settings->warmth - settings->split_tone).raw);
        glUniform3fv(POST_LIGHT_TINT, 1,
                     glms_vec3_scale(AMBER, settings->warmth + settings->split_tone).raw);
    }
    gpu_draw_fullscreen(gpu);
    return true;
}
