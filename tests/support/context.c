#include "support/context.h"

#include "demo/platform/headless.h"
#include "support/test.h"

#include <glad/gl.h>
#include <stdlib.h>

// Failing a test from inside the driver would jump over its locks, so messages wait here.
static Error gl_messages;
static Headless *context;

static void GLAD_API_PTR note_message(GLenum source, GLenum type, GLuint id, GLenum severity,
                                      GLsizei length, const GLchar *message, const void *user) {
    (void)source, (void)type, (void)id, (void)length, (void)user;
    if (severity != GL_DEBUG_SEVERITY_NOTIFICATION)
        (fail)(&gl_messages, ERROR_SYSTEM, "OpenGL: %s", message);
}

static void context_close(void) {
    headless_destroy(context);
}

void context_open(void) {
    if (context) return;
    Error error = {0};
    context = headless_create((HeadlessDesc){HEADLESS_ANY_DEVICE, .debug = true}, &error);
    assert_succeeds(context, error);
    atexit(context_close);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DONT_CARE, 0, NULL, GL_TRUE);
    // Hints about speed vary by driver, and tests wait on the GPU by design.
    glDebugMessageControl(GL_DONT_CARE, GL_DEBUG_TYPE_PERFORMANCE, GL_DONT_CARE, 0, NULL, GL_FALSE);
    glDebugMessageCallback(note_message, NULL);
}

void assert_gl_silent(void) {
    GLenum code = glGetError();
    Error messages = gl_messages;
    gl_messages = (Error){0};
    assert_succeeds(messages.kind == ERROR_NONE, messages);
    assert_int_equal(code, GL_NO_ERROR);
}
