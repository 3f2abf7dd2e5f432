// What the grass's shaders are compiled from: its own files, the features in use, and the host's
// hooks.
#pragma once
#include "gpu/program.h"
#include "grass/field/field.h"
#include "grass/shared/bindings.h"

// Each is HAS_NAME to a shader. The first four go in the order of SwardMaskKind.
// clang-format off
#define GRASS_FEATURES(X) \
    X(DENSITY_MAP) \
    X(HEIGHT_MAP) \
    X(COLOUR_MAP) \
    X(LEAN_MAP) \
    X(LIMITS) /* of slope or altitude */ \
    X(BARE_GROUND) \
    X(PLANTS) \
    X(TUFTS) \
    X(CLEARANCE) \
    X(PRESSES) \
    X(GRASS_SHADOW) \
    X(DEBUG) \
    X(SHADOW_HOOK) \
    X(PAINT_HOOK) \
    X(ROOT_HOOK) \
    X(OUTPUT_HOOK)
// clang-format on

#define FEATURE_BIT(name) FEATURE_BIT_##name,
#define FEATURE_FLAG(name) FEATURE_##name = 1 << FEATURE_BIT_##name,
enum { GRASS_FEATURES(FEATURE_BIT) FEATURE_BITS };
enum { GRASS_FEATURES(FEATURE_FLAG) };

// Bits above those say which programs are wanted: one for each SwardOutput that has been drawn, and
// one for the build that the first two share.
#define WANTS_OUTPUT(output) (1u << (FEATURE_BITS + (output)))
#define WANTS_LIT_BUILD WANTS_OUTPUT(MODE_SURVEY)

// The four that define a function go in the order of their features.
typedef enum { HOOK_SHADOW, HOOK_PAINT, HOOK_ROOT, HOOK_OUTPUT, HOOK_COMMON, HOOK_COUNT } Hook;

typedef struct {
    Heap *heap;
    const char *(*read)(void *user, const char *name); // NULL for the files in the binary
    void (*set_uniforms)(void *user, unsigned program);
    void *user, *hooks_user;
    char *hooks[HOOK_COUNT];
    unsigned features;
} GrassShaders;

// With no memory the old hooks stay.
bool shaders_set_hooks(GrassShaders *shaders, const SwardHooks *hooks, Error *error);
void shaders_destroy(GrassShaders *shaders);
// Adds to `features` all that are needed, but for FEATURE_PRESSES and the outputs.
unsigned shaders_features(const GrassShaders *shaders, const Field *field, const Style *style,
                          unsigned features);
bool shaders_build(Gpu *gpu, GrassShaders *shaders, unsigned features, Error *error);
// Uses the program, and lets the host set the uniforms of its hooks.
void shaders_use(const GrassShaders *shaders, const Program *program);
// Adds the text of sward_glsl().
bool shaders_for_host(const GrassShaders *shaders, SwardGlsl part, unsigned features,
                      ShaderSource *source, Error *error);

static inline bool has_motion(unsigned features, int mode) {
    return mode == MODE_GBUFFER || (features & FEATURE_OUTPUT_HOOK && mode < MODE_DEPTH);
}

// The `needs` of a program that draws in this mode. The survey's are always needed.
static inline unsigned needs_of_mode(int mode) {
    return mode == MODE_SURVEY ? 0 : WANTS_OUTPUT(mode);
}

// Bytes of a record in the blade buffer.
size_t record_bytes(unsigned features, int mode);
