// GLSL has no namespaces, and the library's text is compiled together with a host's. So the files
// are written with plain names, and every name that they declare at file scope is given a prefix
// here, on the way to the driver.
#pragma once
#include "gpu/shader_source.h"

// Adds `text` to `source`, with "sward_" before each such name that does not start with "sward".
void glsl_add_prefixed(ShaderSource *source, const char *text);
