#include "grass/passes/shaders.h"

#include "base/embedded.h"
#include "gpu/glsl_names.h"
#include "grass/shared/grass.h"

extern const EmbeddedFile GRASS_SHADERS[];

_Static_assert(MODE_DISPLAY == SWARD_DISPLAY && MODE_LINEAR == SWARD_LINEAR &&
                   MODE_GBUFFER == SWARD_GBUFFER && MODE_DEPTH == SWARD_DEPTH,
               "a MODE is a SwardOutput");

#define FEATURE_NAME(name) "HAS_" #name,
static const char *const FEATURE_NAMES[] = {GRASS_FEATURES(FEATURE_NAME) NULL};

static const struct {
    const char *label, *function;
} HOOKS[HOOK_COUNT] = {{"hooks.shadow", "sward_shadow"},
                       {"hooks.paint", "sward_paint"},
                       {"hooks.root", "sward_root"},
                       {"hooks.output", "sward_output"},
                       {"hooks.common", ""}};

bool shaders_set_hooks(GrassShaders *shaders, const SwardHooks *hooks, Error *error) {
    const char *texts[HOOK_COUNT] = {hooks->shadow, hooks->paint, hooks->root, hooks->output,
                                     hooks->common};
    for (Hook hook = 0; hook < HOOK_COUNT; hook++) {
        if (texts[hook] && !strstr(texts[hook], HOOKS[hook].function))
            return fail(error, ERROR_INPUT, "%s: it must define %s()", HOOKS[hook].label,
                        HOOKS[hook].function);
        if (texts[hook] &&
            strncmp(texts[hook] + strspn(texts[hook], " \t\r\n"), "#version", 8) == 0)
            return fail(error, ERROR_INPUT, "%s: leave out the #version line", HOOKS[hook].label);
    }
    GrassShaders fresh = *shaders;
    fresh.set_uniforms = hooks->set_uniforms;
    fresh.hooks_user = hooks->user;
    for (Hook hook = 0; hook < HOOK_COUNT; hook++)
        fresh.hooks[hook] =
            texts[hook] ? heap_copy(shaders->heap, texts[hook], strlen(texts[hook]) + 1, 1) : NULL;
    shaders_destroy(shaders->heap->exhausted ? &fresh : shaders);
    if (!shaders->heap->exhausted) *shaders = fresh;
    return true;
}

void shaders_destroy(GrassShaders *shaders) {
    for (Hook hook = 0; hook < HOOK_COUNT; hook++)
        heap_give_back(shaders->heap, shaders->hooks[hook]);
}

static unsigned piece_features(const Piece *piece) {
    unsigned features = piece->clearance.page_count > 0 ? FEATURE_CLEARANCE : 0;
    for (SwardMaskKind kind = 0; kind < SWARD_MASK_COUNT; kind++)
        if (piece->masks[kind].level_count) features |= FEATURE_DENSITY_MAP << kind;
    return features;
}

unsigned shaders_features(const GrassShaders *shaders, const Field *field, const Style *style,
                          unsigned features) {
    for (size_t i = 0; i < field->pieces.count; i++)
        features |= piece_features(field->pieces.list[i]);
    if (grass_has_limits(&style->grass)) features |= FEATURE_LIMITS;
    if (features & (FEATURE_DENSITY_MAP | FEATURE_HEIGHT_MAP | FEATURE_LIMITS) ||
        leaf_area(style) * THATCH_PER_LEAF_AREA < 2)
        features |= FEATURE_BARE_GROUND;
    if (style->grass.shape == SHAPE_TUFT) features |= FEATURE_TUFTS;
    if (style->light.grass_shadow > 0) features |= FEATURE_GRASS_SHADOW;
    if (style->debug.view != VIEW_NONE) features |= FEATURE_DEBUG;
    for (int i = 0; i < MAX_PLANTS; i++)
        if (style->plant[i].share > 0) features |= FEATURE_PLANTS;
    for (Hook hook = 0; hook < HOOK_COMMON; hook++)
        if (shaders->hooks[hook]) features |= FEATURE_SHADOW_HOOK << hook;
    return features;
}

static const char *read_embedded(void *unused, const char *name) {
    (void)unused;
    return embedded_text(GRASS_SHADERS, name);
}

static ShaderFiles files_of(const GrassShaders *shaders) {
    return (ShaderFiles){shaders->read ? shaders->read : read_embedded, shaders->user};
}

static bool calls(const GrassShaders *shaders, const ShaderSource *body, Hook hook,
                  bool writes_pixels) {
    return shaders->hooks[hook] && shader_source_mentions(body, HOOKS[hook].function) &&
           (hook != HOOK_OUTPUT || writes_pixels);
}

static void define_features(ShaderSource *own, const ShaderSource *body, unsigned features,
                            unsigned fixed_features) {
    for (unsigned bit = 0; bit < FEATURE_BITS; bit++) {
        if (!shader_source_mentions(body, FEATURE_NAMES[bit])) continue;
        if (fixed_features >> bit & 1)
            shader_source_define(own, FEATURE_NAMES[bit], features >> bit & 1);
        else
            shader_source_print(own, "#define %s ((frame.view.features & %uu) != 0u)\n",
                                FEATURE_NAMES[bit], 1u << bit);
    }
}

// The library's own text, with its names prefixed, and then the hooks that it calls, whose macros
// therefore cannot reach it. `own` holds any definitions to go first, and is used up.
static bool compose_file(const GrassShaders *shaders, ShaderSource *source, ShaderSource *own,
                         const char *name, unsigned features, unsigned fixed_features,
                         bool writes_pixels, Error *error) {
    ShaderSource body = {.heap = shaders->heap};
    bool read = shader_source_include(&body, files_of(shaders), name, error), hooked = false;
    for (Hook hook = 0; hook < HOOK_COMMON; hook++)
        hooked |= calls(shaders, &body, hook, writes_pixels);
    if (hooked) {
        shader_source_add(source, HOOKS[HOOK_COMMON].label, shaders->hooks[HOOK_COMMON]);
        read = read && shader_source_include(source, files_of(shaders), "grass/hooks.glsl", error);
    }
    define_features(own, &body, features, fixed_features);
    shader_source_add(own, NULL, body.text);
    shader_source_add(source, NULL, "\n");
    glsl_add_prefixed(source, own->text);
    for (Hook hook = 0; hook < HOOK_COMMON; hook++)
        if (calls(shaders, &body, hook, writes_pixels))
            shader_source_add(source, HOOKS[hook].label, shaders->hooks[hook]);
    shader_source_destroy(&body);
    shader_source_destroy(own);
    return read;
}

static bool compose(void *context, ShaderSource *source, const char *name, const ProgramDesc *desc,
                    Error *error) {
    const GrassShaders *shaders = context;
    ShaderSource own = {.heap = shaders->heap};
    shader_source_print(&own, "#define VARIANT %d\n#define MODE %d\n", desc->variant, desc->mode);
    // The survey is of the plants alone, with nothing of the host's.
    GrassShaders wanted = *shaders;
    if (desc->mode == MODE_SURVEY) {
        shader_source_print(&own, "#define IN_SURVEY\n");
        wanted = (GrassShaders){.heap = shaders->heap,
                                .read = shaders->read,
                                .user = shaders->user,
                                .features = shaders->features & (FEATURE_PLANTS | FEATURE_TUFTS)};
    }
    return compose_file(&wanted, source, &own, name, wanted.features, ~0u, desc->mode != MODE_DEPTH,
                        error);
}

// A hook's block on one of the passes' bindings would read, or write, the wrong buffer.
static bool keeps_off_storage(GLuint program, Error *error) {
    GLint count = 0;
    glGetProgramInterfaceiv(program, GL_SHADER_STORAGE_BLOCK, GL_ACTIVE_RESOURCES, &count);
    for (GLuint block = 0; block < (GLuint)count; block++) {
        char name[64] = "";
        GLint binding = 0;
        glGetProgramResourceName(program, GL_SHADER_STORAGE_BLOCK, block, sizeof name, NULL, name);
        glGetProgramResourceiv(program, GL_SHADER_STORAGE_BLOCK, block, 1,
                               (GLenum[]){GL_BUFFER_BINDING}, 1, NULL, &binding);
        if (binding <= STORAGE_CLEARANCE && strncmp(name, "sward_", 6) != 0)
            return fail(error, ERROR_INPUT,
                        "hooks: the storage block %s has binding %d, and 0 to %d are Sward's while "
                        "hooks run",
                        name, binding, STORAGE_CLEARANCE);
    }
    return true;
}

bool shaders_build(Gpu *gpu, GrassShaders *shaders, unsigned features, Error *error) {
    GrassShaders wanted = *shaders;
    wanted.features = features;
    if (programs_build(gpu, (Composer){compose, &wanted, features, keeps_off_storage}, error)) {
        shaders->features = features;
        return true;
    }
    // With none of the host's text in it, a shader can only have met a fault of the driver's.
    if (!shaders->read && !(features & FEATURE_SHADOW_HOOK * ((1 << HOOK_COMMON) - 1)))
        error->kind = ERROR_SYSTEM;
    return false;
}

void shaders_use(const GrassShaders *shaders, const Program *program) {
    const GLuint id = program_use(program);
    if (shaders->set_uniforms) shaders->set_uniforms(shaders->hooks_user, id);
}

bool shaders_for_host(const GrassShaders *shaders, SwardGlsl part, unsigned features,
                      ShaderSource *source, Error *error) {
    const unsigned fixed =
        part == SWARD_GLSL_FIELD_EXACT ? ~0u : FEATURE_SHADOW_HOOK | FEATURE_PAINT_HOOK;
    const bool composed =
        compose_file(shaders, source, &(ShaderSource){.heap = shaders->heap},
                     part == SWARD_GLSL_LIGHT ? "grass/light.glsl" : "grass/field.glsl", features,
                     fixed, false, error);
    shader_source_add(source, NULL, "\n");
    return composed;
}

size_t record_bytes(unsigned features, int mode) {
    return has_motion(features, mode) ? sizeof(MovingRecord) : sizeof(BladeRecord);
}
