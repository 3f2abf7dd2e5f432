#include "gl.h"
#include <stdexcept>

static void attach(GLuint program, GLenum stage, const std::string &text) {
    const GLuint shader = glCreateShader(stage);
    const char *parts[] = {"#version 430 core\n", text.c_str()};
    glShaderSource(shader, 2, parts, nullptr);
    glCompileShader(shader);
    GLint compiled;
    char log[4096];
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, nullptr, log);
    if (!compiled) throw std::runtime_error(log);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

GLuint make_program(const std::string &vertex, const std::string &fragment) {
    const GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, vertex);
    attach(program, GL_FRAGMENT_SHADER, fragment);
    glLinkProgram(program);
    GLint linked;
    char log[4096];
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof log, nullptr, log);
    if (!linked) throw std::runtime_error(log);
    return program;
}

void set_uniform(GLuint program, const char *name, Vec3 value) {
    glUniform3f(glGetUniformLocation(program, name), value.x, value.y, value.z);
}

void set_uniform(GLuint program, const char *name, const Mat4 &value) {
    glUniformMatrix4fv(glGetUniformLocation(program, name), 1, GL_FALSE, value.data());
}
