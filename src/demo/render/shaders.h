// What the demo's shaders are compiled from. Besides its own files they can include the library's
// text, as "sward/light.glsl" and "sward/field.glsl".
#pragma once
#include "demo/render/shader_files.h"
#include "gpu/program.h"

#include <sward/sward.h>

// Each is HAS_NAME to a shader.
// clang-format off
#define DEMO_FEATURES(X) \
    X(PITCH) \
    X(LIGHTMAP) \
    X(LIGHT_WINDOWS) \
    X(SOLIDS) \
    X(SHADOWS) \
    X(WEATHER) \
    X(POST) \
    X(DEBUG) \
    X(OUTLINES) \
    X(GROUND_COLOURS) \
    X(SOIL_TEXTURE) \
    X(ROCK_TEXTURE) \
    X(TALL_GRASS) /* enough for its shadows to show on solids */ \
    X(EVEN_GRASS) /* these two as in SwardReach */ \
    X(BARE_GROUND) \
    X(FINE_MAPS) /* too fine for ground that is shaded at its vertices */
// clang-format on

#define DEMO_FEATURE_BIT(name) DEMO_BIT_##name,
#define DEMO_FEATURE_FLAG(name) WITH_##name = 1 << DEMO_BIT_##name,
enum { DEMO_FEATURES(DEMO_FEATURE_BIT) };
enum { DEMO_FEATURES(DEMO_FEATURE_FLAG) };

typedef struct {
    ShaderFolder *folder;
    Sward *sward; // NULL if no shader includes its text
    unsigned features;
} DemoShaders;

// Adds a file, after the features that it mentions.
bool demo_shader_text(const DemoShaders *shaders, ShaderSource *source, const char *name,
                      Error *error);
bool demo_shaders_build(Gpu *gpu, DemoShaders shaders, Error *error);
