#include "render/lightmap.h"

enum { UNIFORM_RELIEF, UNIFORM_SIDE }; // locations in lightmap.frag

unsigned lightmap_features(const Settings *settings, const Heightfield *ground, const Mesh *props,
                           const Image *ready_made) {
    const bool shaded =
        ready_made->pixels || props->piece_count || ground->highest > ground->lowest;
    return shaded && settings->lightmap.blend > 0 ? FEATURE_LIGHTMAP : 0;
}

Lightmap lightmap_create(Gpu *gpu) {
    const ProgramDesc overhead = {.vertex = "overhead.vert",
                                  .fragment = "overhead.frag",
                                  .needs = FEATURE_LIGHTMAP | FEATURE_SOLIDS};
    const ProgramDesc bake = {
        .vertex = "fullscreen.vert", .fragment = "lightmap.frag", .needs = FEATURE_LIGHTMAP};
    return (Lightmap){.overhead = program_declare(gpu, &overhead),
                      .bake = program_declare(gpu, &bake)};
}

void lightmap_destroy(Gpu *gpu, Lightmap *lightmap) {
    texture_destroy(gpu, &lightmap->ready_made);
    target_destroy(gpu, &lightmap->baked);
}

void lightmap_update(Gpu *gpu, Lightmap *lightmap, const Image *ready_made, Rebuild rebuilt) {
    if (!(rebuilt & REBUILD_LIGHTMAP)) return;
    lightmap_destroy(gpu, lightmap);
    lightmap->current = false;
    if (!ready_made->pixels) return;
    lightmap->ready_made = texture_from_image(gpu, "lightmap", ready_made, FILTER_LINEAR, false);
    glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_RGBA,
                     (GLint[]){GL_RED, GL_RED, GL_RED, GL_ONE});
}

static bool start_map(Gpu *gpu, Target *map, int side, Filter filter, Error *error) {
    const TargetDesc desc = {.label = "lightmap",
                             .width = side,
                             .height = side,
                             .colour = GL_RGBA8,
                             .colour_filter = filter};
    if (!target_reserve(gpu, map, &desc, error)) return false;
    target_bind(map);
    return true;
}

// The props from straight above. The smaller mipmap levels spread their shade around them.
static void draw_overhead(const Lightmap *lightmap, const Solids *solids, const Target *overhead) {
    glClearBufferfv(GL_COLOR, 0, (float[4]){0});
    if (solids->props.piece_count) {
        program_use(lightmap->overhead);
        glEnable(GL_BLEND);
        glBlendEquation(GL_MAX);
        glFrontFace(GL_CW); // the map's rows run along +Z, which mirrors the view from above
        solids_draw_casters(solids, &solids->props, NULL);
        glFrontFace(GL_CCW);
        glBlendEquation(GL_FUNC_ADD);
        glDisable(GL_BLEND);
    }
    texture_bind(&overhead->colour, UNIT_PASS);
    glGenerateMipmap(GL_TEXTURE_2D);
}

static void draw_light(const Gpu *gpu, const Lightmap *lightmap, const Heightfield *ground) {
    GLuint smooth = 0; // filters the heights, which other passes read sample by sample
    glGenSamplers(1, &smooth);
    glSamplerParameteri(smooth, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glSamplerParameteri(smooth, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glSamplerParameteri(smooth, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glBindSampler(UNIT_HEIGHTS, smooth);
    program_use(lightmap->bake);
    glUniform1f(UNIFORM_RELIEF, ground->highest - ground->lowest);
    glUniform1f(UNIFORM_SIDE, (float)lightmap->baked.desc.width);
    target_bind(&lightmap->baked);
    gpu_draw_fullscreen(gpu);
    glDeleteSamplers(1, &smooth);
}

static bool bake(Gpu *gpu, Lightmap *lightmap, const Solids *solids, const Frame *frame,
                 Error *error) {
    const int side = frame->settings->lightmap.resolution;
    Target overhead = {0};
    if (!start_map(gpu, &lightmap->baked, side, FILTER_LINEAR, error) ||
        !start_map(gpu, &overhead, solids->props.piece_count ? 512 : 1, FILTER_MIPMAP, error))
        return false;
    draw_overhead(lightmap, solids, &overhead);
    draw_light(gpu, lightmap, &frame->field->ground);
    target_destroy(gpu, &overhead);
    lightmap->current = true;
    return true;
}

bool lightmap_bind(Gpu *gpu, Lightmap *lightmap, const Solids *solids, const Frame *frame,
                   unsigned features, Error *error) {
    if (!(features & FEATURE_LIGHTMAP)) return true;
    const bool given = lightmap->ready_made.id != 0;
    if (!given && !lightmap->current && !bake(gpu, lightmap, solids, frame, error)) return false;
    texture_bind(given ? &lightmap->ready_made : &lightmap->baked.colour, UNIT_LIGHTMAP);
    return true;
}
