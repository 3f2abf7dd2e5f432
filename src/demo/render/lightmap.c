#include "demo/render/lightmap.h"

static float window_metres(int window) {
    return FIRST_WINDOW_METRES * (float)(1 << 2 * window);
}

int lightmap_windows(const LightmapSettings *settings, const Heightfield *ground, const Mesh *props,
                     const Image *ready_made) {
    const float WORTHWHILE = 1.5f; // times as fine as the whole map
    const float texel = glms_vec2_max(ground->size) / (float)settings->resolution;
    if (ready_made->pixels || props->piece_count == 0) return 0;
    int count = 0;
    while (count < LIGHT_WINDOWS && texel > WORTHWHILE * window_metres(count) / LIGHT_WINDOW_TEXELS)
        count++;
    return count;
}

unsigned lightmap_features(const LightmapSettings *settings, const Heightfield *ground,
                           const Mesh *props, const Image *ready_made) {
    const bool shaded =
        ready_made->pixels || props->piece_count || ground->highest > ground->lowest;
    if (!shaded || settings->blend == 0) return 0;
    return WITH_LIGHTMAP |
           (lightmap_windows(settings, ground, props, ready_made) > 0 ? WITH_LIGHT_WINDOWS : 0);
}

Lightmap lightmap_create(Gpu *gpu) {
    Lightmap lightmap = {
        .overhead = program_declare(gpu, &(ProgramDesc){.vertex = "demo/overhead.vert",
                                                        .fragment = "demo/overhead.frag",
                                                        .needs = WITH_LIGHTMAP | WITH_SOLIDS})};
    for (int variant = BAKE_TERRAIN; variant <= BAKE_WINDOW; variant++)
        lightmap.bakes[variant] =
            program_declare(gpu, &(ProgramDesc){.vertex = "demo/fullscreen.vert",
                                                .fragment = "demo/lightmap.frag",
                                                .variant = variant,
                                                .needs = variant == BAKE_WINDOW ? WITH_LIGHT_WINDOWS
                                                                                : WITH_LIGHTMAP});
    return lightmap;
}

void lightmap_destroy(Gpu *gpu, Lightmap *lightmap) {
    texture_destroy(gpu, &lightmap->ready_made);
    target_destroy(gpu, &lightmap->baked);
    target_destroy(gpu, &lightmap->from_above);
    target_destroy(gpu, &lightmap->window);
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

static bool reserve_map(Gpu *gpu, Target *map, vec2s texels, Filter filter, Error *error) {
    const TargetDesc desc = {.label = "lightmap",
                             .width = (int)texels.x,
                             .height = (int)texels.y,
                             .colour = GL_RGBA8,
                             .colour_filter = filter};
    return target_reserve(gpu, map, &desc, error);
}

// One bake: of the whole terrain, or of a window.
typedef struct {
    int variant;
    vec4s area; // its centre and its size, as X and Z
    const Target *target;
    int side; // texels, from the target's corner
    const Texture *sun_map;
    SunView sun_view;
} Bake;

// The props from straight above. The smaller mipmap levels spread their shade around them.
static void draw_from_above(const Lightmap *lightmap, const Solids *solids, vec4s area) {
    target_bind(&lightmap->from_above);
    glClearBufferfv(GL_COLOR, 0, (float[4]){0});
    if (solids->props.piece_count) {
        const Frustum volume = {.planes = {{{1, 0, 0, area.z / 2 - area.x}},
                                           {{-1, 0, 0, area.z / 2 + area.x}},
                                           {{0, 0, 1, area.w / 2 - area.y}},
                                           {{0, 0, -1, area.w / 2 + area.y}}}};
        program_use(lightmap->overhead);
        glUniform4fv(BAKE_AREA, 1, area.raw);
        glEnable(GL_BLEND);
        glBlendEquation(GL_MAX);
        glFrontFace(GL_CW); // the map's rows run along +Z, which mirrors the view from above
        solids_draw_casters(solids, &solids->props, &volume);
        glFrontFace(GL_CCW);
        glBlendEquation(GL_FUNC_ADD);
        glDisable(GL_BLEND);
    }
    texture_bind(&lightmap->from_above.colour, UNIT_PASS);
    glGenerateMipmap(GL_TEXTURE_2D);
}

static void draw_light(const Gpu *gpu, const Lightmap *lightmap, const Solids *solids,
                       const Heightfield *ground, const Bake *bake) {
    draw_from_above(lightmap, solids, bake->area);
    GLuint smooth = 0; // filters the heights, which other passes read sample by sample
    glGenSamplers(1, &smooth);
    glSamplerParameteri(smooth, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glSamplerParameteri(smooth, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glSamplerParameteri(smooth, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glBindSampler(UNIT_HEIGHTS, smooth);
    texture_bind(bake->sun_map, UNIT_BAKE_SHADOW);
    program_use(lightmap->bakes[bake->variant]);
    glUniform4fv(BAKE_AREA, 1, bake->area.raw);
    glUniform1f(BAKE_RELIEF, ground->highest - ground->lowest);
    glUniform1f(BAKE_SIDE, (float)bake->side);
    glUniformMatrix4fv(BAKE_SUN_MAP, 1, GL_FALSE, (const float *)&bake->sun_view.map_from_world);
    target_bind(bake->target);
    glViewport(0, 0, bake->side, bake->side);
    gpu_draw_fullscreen(gpu);
    glDeleteSamplers(1, &smooth);
}

static bool bake_whole(Gpu *gpu, Lightmap *lightmap, const Shadows *shadows, const Solids *solids,
                       const Frame *frame, Error *error) {
    const Heightfield *ground = frame->ground;
    const float above = solids->props.piece_count ? LIGHT_WINDOW_TEXELS : 1;
    if (!reserve_map(gpu, &lightmap->baked, frame_lightmap_texels(frame), FILTER_LINEAR, error) ||
        !reserve_map(gpu, &lightmap->from_above, (vec2s){{above, above}}, FILTER_MIPMAP, error))
        return false;
    draw_light(gpu, lightmap, solids, ground,
               &(Bake){BAKE_TERRAIN,
                       {{0, 0, ground->size.x, ground->size.y}},
                       &lightmap->baked,
                       frame->lightmap_side,
                       &shadows->props.depth,
                       shadows->uniforms.props});
    lightmap->current = true;
    for (int window = 0; window < LIGHT_WINDOWS; window++)
        lightmap->centres[window] = (vec2s){{INFINITY, INFINITY}};
    return true;
}

// It reads the whole map, so it is drawn elsewhere and then copied in beside that.
static bool bake_window(Gpu *gpu, Lightmap *lightmap, Shadows *shadows, const Solids *solids,
                        const Frame *frame, int window, Error *error) {
    enum { SIDE = LIGHT_WINDOW_TEXELS };
    const float metres = window_metres(window);
    const vec2s centre = {{window_centre(frame->camera.position.x, metres),
                           window_centre(frame->camera.position.z, metres)}};
    if (glms_vec2_eqv(centre, lightmap->centres[window])) return true;

    const vec2s from = glms_vec2_subs(centre, metres / 2), to = glms_vec2_adds(centre, metres / 2);
    Range heights = quadtree_range(frame->relief, from, to);
    if (heights.low > heights.high) heights = (Range){0}; // it is beside the terrain
    Bake bake = {.variant = BAKE_WINDOW,
                 .area = {{centre.x, centre.y, metres, metres}},
                 .target = &lightmap->window,
                 .side = SIDE,
                 .sun_map = &shadows->part.depth};
    if (!reserve_map(gpu, &lightmap->window, (vec2s){{SIDE, SIDE}}, FILTER_LINEAR, error) ||
        !shadows_draw_part(gpu, shadows, solids,
                           (Box){{{from.x, heights.low, from.y}}, {{to.x, heights.high, to.y}}},
                           &bake.sun_view, error))
        return false;
    draw_light(gpu, lightmap, solids, frame->ground, &bake);
    glCopyImageSubData(lightmap->window.colour.id, GL_TEXTURE_2D, 0, 0, 0, 0,
                       lightmap->baked.colour.id, GL_TEXTURE_2D, 0,
                       frame->lightmap_side + window * SIDE, 0, 0, SIDE, SIDE, 1);
    lightmap->centres[window] = centre;
    return true;
}

bool lightmap_bind(Gpu *gpu, Lightmap *lightmap, Shadows *shadows, const Solids *solids,
                   const Frame *frame, unsigned features, Error *error) {
    if (!(features & WITH_LIGHTMAP)) return true;
    const bool given = lightmap->ready_made.id != 0;
    if (!given && !lightmap->current && !bake_whole(gpu, lightmap, shadows, solids, frame, error))
        return false;
    texture_bind(given ? &lightmap->ready_made : &lightmap->baked.colour, UNIT_LIGHTMAP);
    for (int window = 0; window < frame->light_windows; window++)
        if (!bake_window(gpu, lightmap, shadows, solids, frame, window, error)) return false;
    return true;
}
