// What a window's context and a headless one have in common.
#pragma once
#include "base/error.h"

#include <glad/gl.h>

// Loads the current context's functions. Fails if it is older than 4.3.
bool opengl_load(GLADloadfunc find_function, Error *error);
// What they were last loaded with, for the library, which has pointers of its own.
GLADloadfunc opengl_loader(void);
// Says that OpenGL 4.3 is missing and what to do about it. Returns false.
bool opengl_fail_missing(Error *error);
// The driver's name for the device of the current context.
const char *opengl_renderer(void);
