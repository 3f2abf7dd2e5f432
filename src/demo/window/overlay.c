#include "demo/window/overlay.h"

#include "demo/render/shaders.h"
#include "io/files/memory.h"

#pragma GCC diagnostic ignored "-Wunused-function" // the header defines more than is used here
#include <stb/stb_easy_font.h>

enum { MAX_LETTER_STROKES = 32, SMALL_WINDOW_HEIGHT = 900 };

typedef struct {
    float left, top, right, bottom; // pixels
    Ink ink;
} Patch;

struct Overlay {
    Gpu gpu; // its own, with the built-in shaders, so that it can show a broken shader's error
    Program *program;
    GLuint vertex_array, buffer;
    Patch *patches;
    size_t count, capacity;
    int width, height;
    float dot; // pixels
};

Overlay *overlay_create(Error *error) {
    Overlay *overlay = allocate(1, sizeof *overlay);
    overlay->gpu = gpu_create(endless_heap());
    overlay->program =
        program_declare(&overlay->gpu, &(ProgramDesc){.vertex = "demo/overlay.vert",
                                                      .fragment = "demo/overlay.frag"});
    if (!demo_shaders_build(&overlay->gpu, (DemoShaders){.folder = &(ShaderFolder){0}}, error)) {
        overlay_destroy(overlay);
        return NULL;
    }
    glGenVertexArrays(1, &overlay->vertex_array);
    glGenBuffers(1, &overlay->buffer);
    glBindVertexArray(overlay->vertex_array);
    glBindVertexBuffer(0, overlay->buffer, 0, sizeof(Patch));
    glVertexBindingDivisor(0, 1);
    glVertexAttribFormat(0, 4, GL_FLOAT, GL_FALSE, offsetof(Patch, left));
    glVertexAttribFormat(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, offsetof(Patch, ink));
    for (GLuint attribute = 0; attribute < 2; attribute++) {
        glVertexAttribBinding(attribute, 0);
        glEnableVertexAttribArray(attribute);
    }
    return overlay;
}

void overlay_destroy(Overlay *overlay) {
    if (!overlay) return;
    gpu_destroy(&overlay->gpu);
    glDeleteVertexArrays(1, &overlay->vertex_array);
    glDeleteBuffers(1, &overlay->buffer);
    free(overlay->patches);
    free(overlay);
}

void overlay_begin(Overlay *overlay, int width, int height, float scale) {
    overlay->width = width;
    overlay->height = height;
    overlay->dot = (float)height < SMALL_WINDOW_HEIGHT * scale ? scale : 1.5F * scale;
    overlay->count = 0;
}

vec2s overlay_size(const Overlay *overlay) {
    return (vec2s){{(float)overlay->width / overlay->dot, (float)overlay->height / overlay->dot}};
}

void overlay_rectangle(Overlay *overlay, vec2s corner, vec2s size, Ink ink) {
    overlay->patches =
        reserve(overlay->patches, &overlay->capacity, overlay->count + 1, sizeof(Patch));
    float dot = overlay->dot;
    overlay->patches[overlay->count++] = (Patch){
        corner.x * dot, corner.y * dot, (corner.x + size.x) * dot, (corner.y + size.y) * dot, ink};
}

// What a byte of UTF-8 shows as: 0 for one that continues a character.
static char shown_as(char letter) {
    unsigned char byte = (unsigned char)letter;
    if (byte < ' ') return ' ';
    if (byte <= '~') return letter;
    return (byte & 0xC0) == 0x80 ? '\0' : '?';
}

float overlay_letter_width(char letter) {
    return (float)stb_easy_font_width((char[]){shown_as(letter), '\0'});
}

void overlay_text(Overlay *overlay, vec2s corner, const char *text, Ink ink) {
    for (; *text; text++) {
        vec4 quads[MAX_LETTER_STROKES][4]; // x and y come first in each corner
        int count = stb_easy_font_print(corner.x, corner.y, (char[]){shown_as(*text), '\0'}, NULL,
                                        quads, sizeof quads);
        for (int i = 0; i < count; i++) {
            vec2s from = {{quads[i][0][0], quads[i][0][1]}};
            vec2s size = {{quads[i][2][0] - from.x, quads[i][2][1] - from.y}};
            overlay_rectangle(overlay, from, size, ink);
        }
        corner.x += overlay_letter_width(*text);
    }
}

void overlay_end(Overlay *overlay) {
    if (overlay->count == 0) return;
    glBindBuffer(GL_ARRAY_BUFFER, overlay->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(overlay->count * sizeof(Patch)), overlay->patches,
                 GL_STREAM_DRAW);
    glViewport(0, 0, overlay->width, overlay->height);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    program_use(overlay->program);
    glUniform2f(0, (float)overlay->width, (float)overlay->height);
    glBindVertexArray(overlay->vertex_array);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)overlay->count);
    glDisable(GL_BLEND);
}
