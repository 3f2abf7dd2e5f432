// Shader programs. A pass declares its programs once; programs_build() compiles them together, so
// that a broken shader leaves all the working ones in use.
//
// A shader has no #version line. It is given FEATURES, the bits of what the scene uses, and its
// program's VARIANT, both as constants: what is off is compiled out.
#pragma once
#include "base/error.h"
#include "gpu/gpu.h"

typedef struct {
    const char *vertex, *fragment, *compute; // file names under shaders/, or NULL
    int variant;
    unsigned needs;  // feature bits without which it is not used, and so not compiled
    unsigned unless; // feature bits with which it is not used
} ProgramDesc;

// The program belongs to `gpu`, and can be used after the next programs_build().
Program *program_declare(Gpu *gpu, const ProgramDesc *desc);
void program_use(const Program *program);

// Compiles the programs that are new or were built for other features; all of them if `reload`.
bool programs_build(Gpu *gpu, unsigned features, bool reload, Error *error);
void programs_destroy(Gpu *gpu);
