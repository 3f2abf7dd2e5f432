#include "demo/render/post.h"

#include "demo/shared/post.h"
#include "grass/shared/bindings.h"

// The bloom has the same height whatever the picture's, so it spreads over the same share of it.
enum { BLOOM_LINES = 72, BLOOM_MOST_COLUMNS = 512, MOST_TAPS = 16 };
static const vec3s AMBER = {{0.5f, 0.08f, -0.55f}}; // as a push on the middle tones

static Program *declare(Gpu *gpu, const char *fragment, int variant) {
    return program_declare(gpu, &(ProgramDesc){.vertex = "demo/fullscreen.vert",
                                               .fragment = fragment,
                                               .variant = variant,
                                               .needs = FEATURE_POST});
}

PostPass post_create(Gpu *gpu) {
    return (PostPass){.gather = declare(gpu, "demo/bloom_gather.frag", 0),
                      .blur = declare(gpu, "demo/bloom_blur.frag", 0),
                      .finish = declare(gpu, "demo/post.frag", 0),
                      .finish_with_bloom = declare(gpu, "demo/post.frag", 1)};
}

void post_destroy(Gpu *gpu, PostPass *pass) {
    target_destroy(gpu, &pass->bloom);
    target_destroy(gpu, &pass->half_blurred);
    target_destroy(gpu, &pass->result);
}

static bool reserve_targets(Gpu *gpu, PostPass *pass, const Texture *picture, Error *error) {
    const float columns = BLOOM_LINES * (float)picture->width / (float)picture->height;
    const TargetDesc bloom = {.label = "bloom",
                              .width = (int)glm_clamp(roundf(columns), 1, BLOOM_MOST_COLUMNS),
                              .height = BLOOM_LINES,
                              .samples = 1,
                              .colour = GL_RGBA16F,
                              .colour_filter = FILTER_LINEAR};
    const TargetDesc result = {.label = "finished picture",
                               .width = picture->width,
                               .height = picture->height,
                               .samples = 1,
                               .colour = GL_RGBA8};
    return target_reserve(gpu, &pass->bloom, &bloom, error) &&
           target_reserve(gpu, &pass->half_blurred, &bloom, error) &&
           target_reserve(gpu, &pass->result, &result, error);
}

static void blur(const Gpu *gpu, const Target *from, const Target *to, float step_x, float step_y) {
    texture_bind(&from->colour, POST_BLOOM_UNIT);
    target_bind(to);
    glUniform2f(BLOOM_STEP, step_x, step_y);
    gpu_draw_fullscreen(gpu);
}

static void draw_bloom(const Gpu *gpu, const PostPass *pass, const Texture *picture) {
    const float step_x = 1 / (float)pass->bloom.desc.width, step_y = 1.0f / BLOOM_LINES;
    // A tap reads two pixels each way. Missing none keeps small highlights from twinkling.
    const int taps = (picture->height + 2 * BLOOM_LINES - 1) / (2 * BLOOM_LINES);
    target_bind(&pass->bloom);
    program_use(pass->gather);
    glUniform2f(BLOOM_STEP, step_x, step_y);
    glUniform1i(BLOOM_TAPS, taps < MOST_TAPS ? taps : MOST_TAPS);
    gpu_draw_fullscreen(gpu);

    program_use(pass->blur);
    blur(gpu, &pass->bloom, &pass->half_blurred, step_x, 0);
    blur(gpu, &pass->half_blurred, &pass->bloom, 0, step_y);
    texture_bind(&pass->bloom.colour, POST_BLOOM_UNIT);
}

bool post_draw(Gpu *gpu, PostPass *pass, const Texture *picture, const PostSettings *settings,
               Error *error) {
    if (!reserve_targets(gpu, pass, picture, error)) return false;
    texture_bind(picture, UNIT_PASS);
    if (settings->bloom > 0) draw_bloom(gpu, pass, picture);

    const vec3s shadow_tint = glms_vec3_scale(AMBER, settings->warmth - settings->split_tone);
    const vec3s light_tint = glms_vec3_scale(AMBER, settings->warmth + settings->split_tone);
    target_bind(&pass->result);
    program_use(settings->bloom > 0 ? pass->finish_with_bloom : pass->finish);
    glUniform4f(POST_STRENGTHS, settings->bloom, settings->contrast, settings->saturation,
                settings->vignette);
    glUniform3fv(POST_SHADOW_TINT, 1, shadow_tint.raw);
    glUniform3fv(POST_LIGHT_TINT, 1, light_tint.raw);
    gpu_draw_fullscreen(gpu);
    return true;
}
