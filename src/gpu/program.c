#include "gpu/program.h"

#include "base/memory.h"
#include "gpu/shader_source.h"

#include <assert.h>

struct Program {
    ProgramDesc desc;
    GLuint id;
    GLuint pending;    // built, and waiting for the others to build too
    unsigned features; // that `id` was built for
    Program *next;
};

enum { LOG_BYTES = 4096 };

Program *program_declare(Gpu *gpu, const ProgramDesc *desc) {
    Program *program = allocate(1, sizeof *program);
    *program = (Program){.desc = *desc, .next = gpu->programs};
    gpu->programs = program;
    return program;
}

void program_use(const Program *program) {
    assert(program->id);
    glUseProgram(program->id);
}

// A shader in the user's folder is input; one in the binary can only meet a driver's fault.
static ErrorKind blame(const Gpu *gpu) {
    return gpu->shader_folder ? ERROR_INPUT : ERROR_SYSTEM;
}

static bool attach_stage(const Gpu *gpu, const Program *program, GLenum stage, const char *name,
                         unsigned features, Error *error) {
    if (!name) return true;
    ShaderSource source;
    GLint compiled = GL_FALSE;
    if (shader_source_load(gpu->shader_folder, name, features, program->desc.variant, &source,
                           error)) {
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, (const char *[]){source.text}, NULL);
        glCompileShader(shader);
        glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
        if (!compiled) {
            char log[LOG_BYTES] = "";
            glGetShaderInfoLog(shader, sizeof log, NULL, log);
            shader_source_report(&source, log, blame(gpu), error);
        }
        glAttachShader(program->pending, shader);
        glDeleteShader(shader); // it lives as long as the program
    }
    shader_source_destroy(&source);
    return compiled;
}

static bool build_pending(const Gpu *gpu, Program *program, unsigned features, Error *error) {
    const ProgramDesc *desc = &program->desc;
    program->pending = glCreateProgram();
    if (!attach_stage(gpu, program, GL_VERTEX_SHADER, desc->vertex, features, error) ||
        !attach_stage(gpu, program, GL_FRAGMENT_SHADER, desc->fragment, features, error) ||
        !attach_stage(gpu, program, GL_COMPUTE_SHADER, desc->compute, features, error))
        return false;

    const char *name = desc->compute ? desc->compute : desc->vertex;
    GLint linked = GL_FALSE;
    glObjectLabel(GL_PROGRAM, program->pending, -1, name);
    glLinkProgram(program->pending);
    glGetProgramiv(program->pending, GL_LINK_STATUS, &linked);
    if (linked) return true;
    char log[LOG_BYTES] = "";
    glGetProgramInfoLog(program->pending, sizeof log, NULL, log);
    return fail(error, blame(gpu), "%s: does not link: %s", name, log);
}

static bool is_used(const ProgramDesc *desc, unsigned features) {
    return (features & desc->needs) == desc->needs && !(features & desc->unless);
}

bool programs_build(Gpu *gpu, unsigned features, bool reload, Error *error) {
    bool built = true;
    for (Program *program = gpu->programs; program && built; program = program->next) {
        const bool stale = reload || !program->id || program->features != features;
        if (stale && is_used(&program->desc, features))
            built = build_pending(gpu, program, features, error);
    }
    for (Program *program = gpu->programs; program; program = program->next) {
        if (built && (program->pending || reload)) {
            glDeleteProgram(program->id);
            program->id = program->pending;
            program->features = features;
        } else {
            glDeleteProgram(program->pending);
        }
        program->pending = 0;
    }
    return built;
}

void programs_destroy(Gpu *gpu) {
    glUseProgram(0); // the program in use would outlive its deletion
    while (gpu->programs) {
        Program *program = gpu->programs;
        gpu->programs = program->next;
        glDeleteProgram(program->id);
        free(program);
    }
}
