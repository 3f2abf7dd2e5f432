#include "gpu/program.h"

#include <assert.h>
#include <stdint.h>

// A linked program, and the hash of the text that it was made from.
typedef struct {
    GLuint id;
    uint64_t hash;
} Built;

struct Program {
    ProgramDesc desc;
    Built current;
    Built pending; // waiting for the others to build too
    Program *next;
};

enum { LOG_BYTES = 4096, STAGES = 3 };
static const GLenum STAGE_KINDS[STAGES] = {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER, GL_COMPUTE_SHADER};

Program *program_declare(Gpu *gpu, const ProgramDesc *desc) {
    Program *program = heap_take(gpu->heap, 1, sizeof *program);
    if (!program) return NULL;
    *program = (Program){.desc = *desc, .next = gpu->programs};
    gpu->programs = program;
    return program;
}

GLuint program_use(const Program *program) {
    assert(program->current.id);
    glUseProgram(program->current.id);
    return program->current.id;
}

// FNV-1a
static uint64_t hash_text(uint64_t hash, const ShaderSource *source) {
    for (size_t i = 0; i < source->length; i++)
        hash = (hash ^ (unsigned char)source->text[i]) * 0x100000001b3u;
    return hash;
}

static bool attach_stage(GLuint program, GLenum stage, const ShaderSource *source, Error *error) {
    const GLuint shader = glCreateShader(stage);
    GLint compiled = GL_FALSE;
    glShaderSource(shader, 1, (const char *[]){source->text}, NULL);
    glCompileShader(shader);
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        char log[LOG_BYTES] = "";
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        shader_source_report(source, log, error);
    }
    glAttachShader(program, shader);
    glDeleteShader(shader); // it lives as long as the program
    return compiled;
}

static bool link_pending(Program *program, const ShaderSource sources[STAGES], Error *error) {
    const GLuint id = program->pending.id = glCreateProgram();
    for (int stage = 0; stage < STAGES; stage++)
        if (sources[stage].text && !attach_stage(id, STAGE_KINDS[stage], &sources[stage], error))
            return false;
    const char *name = program->desc.compute ? program->desc.compute : program->desc.vertex;
    GLint linked = GL_FALSE;
    glObjectLabel(GL_PROGRAM, id, -1, name);
    glLinkProgram(id);
    glGetProgramiv(id, GL_LINK_STATUS, &linked);
    if (linked) return true;
    char log[LOG_BYTES] = "";
    glGetProgramInfoLog(id, sizeof log, NULL, log);
    return fail(error, ERROR_INPUT, "%s: does not link: %s", name, log);
}

static bool build_if_changed(const Gpu *gpu, Program *program, Composer composer, Error *error) {
    const ProgramDesc *desc = &program->desc;
    const char *names[STAGES] = {desc->vertex, desc->fragment, desc->compute};
    ShaderSource sources[STAGES];
    bool built = true;
    program->pending.hash = 0xcbf29ce484222325u;
    for (int stage = 0; stage < STAGES; stage++) {
        sources[stage] = (ShaderSource){.heap = gpu->heap};
        if (!names[stage] || !built) continue;
        shader_source_add(&sources[stage], NULL, "#version 430 core\n");
        built = composer.compose(composer.context, &sources[stage], names[stage], desc, error) &&
                !gpu->heap->exhausted;
        program->pending.hash = hash_text(program->pending.hash, &sources[stage]);
    }
    if (built && program->pending.hash != program->current.hash)
        built = link_pending(program, sources, error) &&
                (!composer.accepts || composer.accepts(program->pending.id, error));
    for (int stage = 0; stage < STAGES; stage++)
        shader_source_destroy(&sources[stage]);
    return built;
}

static bool is_used(const ProgramDesc *desc, unsigned features) {
    return (features & desc->needs) == desc->needs && !(features & desc->unless);
}

bool programs_build(Gpu *gpu, Composer composer, Error *error) {
    bool built = true;
    for (Program *program = gpu->programs; program && built; program = program->next)
        if (is_used(&program->desc, composer.features))
            built = build_if_changed(gpu, program, composer, error);

    for (Program *program = gpu->programs; program; program = program->next) {
        if (built && program->pending.id) {
            glDeleteProgram(program->current.id);
            program->current = program->pending;
        } else {
            glDeleteProgram(program->pending.id);
        }
        program->pending = (Built){0};
    }
    return built;
}

void programs_destroy(Gpu *gpu) {
    while (gpu->programs) {
        Program *program = gpu->programs;
        gpu->programs = program->next;
        glDeleteProgram(program->current.id);
        heap_give_back(gpu->heap, program);
    }
}
