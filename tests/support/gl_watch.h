// Stands between the renderer and the driver, and tells a test what each GL command can touch.
#pragma once
#include <glad/gl.h>
#include <stdbool.h>

// Starts the definition of a stand-in for glNAME, which reaches the driver through real_NAME.
#define GL_HOOK(type, name, parameters) \
    static __typeof__(glad_gl##name) real_##name; \
    static type GLAD_API_PTR hook_##name parameters
// Call once for each. It serves the demo at once, and every Sward that is created afterwards.
#define GL_INSTALL(name) \
    (real_##name = (__typeof__(real_##name))gl_stand_in("gl" #name, (GLADapiproc)hook_##name), \
     gl_reload())

// Its two steps. The first adds to the table of stand-ins, and returns the driver's own function.
// The second makes opengl_loader() one that serves the table.
GLADapiproc gl_stand_in(const char *name, GLADapiproc stand_in);
void gl_reload(void);

typedef enum { IN_VERTEX, IN_FRAGMENT, IN_COMPUTE, SHADER_STAGES } ShaderStage;

// A buffer or a texture that a command reaches.
typedef struct {
    GLbitfield route;   // the barrier bit that names the way in which it is reached
    GLuint object;      // 0 if nothing is bound
    GLint64 start, end; // bytes of a buffer; 0 and 1 for a texture
    GLint binding;      // of a block, sampler or image
    GLint type;         // of a sampler or image
    GLint block_bytes;  // that a block needs
    GLint stages[SHADER_STAGES];
} GlUse;

typedef struct {
    char name[64];  // its program's label, or the function's name if it runs no shader
    GLuint program; // 0 if it runs none
    GLuint groups[3];
    GlUse uses[64];
    int use_count;
} GlCommand;

typedef void GlWatcher(const GlCommand *command);

// The two are called either side of each draw, dispatch and buffer transfer. Either may be NULL.
// Their own GL calls are not watched. Call once.
void gl_watch(GlWatcher *before, GlWatcher *after);

// False for a buffer, also one that is read through a buffer texture.
bool gl_is_texture(const GlUse *use);
GLint gl_integer(GLenum name);
GLint gl_resource(GLuint program, GLenum interface, GLint index, GLenum property);
GLint gl_resource_count(GLuint program, GLenum interface);
