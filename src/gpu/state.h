// Borrows a host's OpenGL context: notes the state that the library changes, sets what it relies
// on, and puts it all back. Each depth includes those before it.
#pragma once
#include "gpu/gpu.h"

typedef enum {
    BORROW_TO_BIND,    // textures and uniform blocks
    BORROW_TO_UPLOAD,  // buffers and textures
    BORROW_TO_COMPUTE, // programs, storage blocks, an image, a vertex array
    BORROW_TO_DRAW,    // the fixed-function state, but for viewport, scissor and stencil
    BORROW_TARGET      // the framebuffer that is drawn to, the viewport and the scissor test
} Borrowing;

enum { STATE_STORAGE_BLOCKS = 8, STATE_DRAW_BUFFERS = 8 };

typedef struct {
    Borrowing depth;
    GLint active_texture, uniform_buffer, buffers[6], unpacking[5];
    GLint program, vertex_array, image[6];
    struct {
        GLint buffer;
        GLint64 start, size;
    } storage[STATE_STORAGE_BLOCKS];
    GLboolean switches[32], blends[STATE_DRAW_BUFFERS], colour_masks[STATE_DRAW_BUFFERS][4];
    GLint depth_function, depth_mask, polygon_mode[2];
    GLint framebuffer;
    GLfloat viewport[4];
    GLboolean scissor;
} GlState;

GlState gl_borrow(Borrowing depth);
// Whether the host had this on. `what` is one of the switches that BORROW_TO_DRAW turns off.
bool gl_was_enabled(const GlState *state, GLenum what);
void gl_give_back(const GlState *state);

static inline void gl_switch(GLenum what, bool on) {
    (on ? glEnable : glDisable)(what);
}
