// Plain OpenGL helpers. The game's objects last as long as its context.
#pragma once
#include "vectors.h"
#include <epoxy/gl.h>
#include <string>

// Each stage is GLSL 4.30 without its #version line.
GLuint make_program(const std::string &vertex, const std::string &fragment);

// These set a uniform of the program in use, if it has one of that name.
void set_uniform(GLuint program, const char *name, Vec3 value);
void set_uniform(GLuint program, const char *name, const Mat4 &value);
