#include "demo/render/shaders.h"

static const char *read_file(void *user, const char *name) {
    const DemoShaders *shaders = user;
    if (strcmp(name, "sward/light.glsl") == 0) return sward_glsl(shaders->sward, SWARD_GLSL_LIGHT);
    if (strcmp(name, "sward/field.glsl") == 0)
        return sward_glsl(shaders->sward, SWARD_GLSL_FIELD_EXACT);
    return shader_folder_read(shaders->folder, name);
}

bool demo_shader_text(const DemoShaders *shaders, ShaderSource *source, const char *name,
                      Error *error) {
#define DEMO_FEATURE_NAME(name) "HAS_" #name,
    static const char *const NAMES[] = {DEMO_FEATURES(DEMO_FEATURE_NAME)};
    ShaderSource body = {.heap = source->heap};
    const bool read =
        shader_source_include(&body, (ShaderFiles){read_file, (void *)shaders}, name, error);
    for (unsigned bit = 0; bit < COUNT_OF(NAMES); bit++)
        if (shader_source_mentions(&body, NAMES[bit]))
            shader_source_define(source, NAMES[bit], shaders->features >> bit & 1);
    shader_source_add(source, NULL, body.text);
    shader_source_destroy(&body);
    return read;
}

static bool compose(void *context, ShaderSource *source, const char *name, const ProgramDesc *desc,
                    Error *error) {
    shader_source_print(source, "#define VARIANT %d\n#define MODE %d\n", desc->variant, desc->mode);
    return demo_shader_text(context, source, name, error);
}

bool demo_shaders_build(Gpu *gpu, DemoShaders shaders, Error *error) {
    return programs_build(gpu, (Composer){compose, &shaders, shaders.features, NULL}, error);
}
