// Shader programs. A pass declares its programs once; programs_build() compiles them together, so
// that a broken shader leaves all the working ones in use.
//
// A shader has no #version line. It is given constants: its program's VARIANT and MODE, and
// HAS_NAME for each feature that its text mentions. So what is off is compiled out, and since only
// a program whose text has changed is compiled again, a feature costs only those that use it.
#pragma once
#include "gpu/gpu.h"
#include "gpu/shader_source.h"

typedef struct {
    const char *vertex, *fragment, *compute; // file names under shaders/, or NULL
    int variant, mode;
    unsigned needs;  // feature bits without which it is not used, and so not compiled
    unsigned unless; // feature bits with which it is not used
} ProgramDesc;

// Makes the whole text of one stage, after the #version line.
typedef struct {
    bool (*compose)(void *context, ShaderSource *source, const char *name, const ProgramDesc *desc,
                    Error *error);
    void *context;
    unsigned features;
    bool (*accepts)(GLuint program, Error *error); // asked of each once it is linked; may be NULL
} Composer;

// The program belongs to `gpu`, and can be used after the next programs_build(). NULL with no
// memory.
Program *program_declare(Gpu *gpu, const ProgramDesc *desc);
// Returns its OpenGL name.
GLuint program_use(const Program *program);
// Compiles the programs that are new, or whose text has changed.
bool programs_build(Gpu *gpu, Composer composer, Error *error);
void programs_destroy(Gpu *gpu);
