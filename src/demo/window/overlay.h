// Text and flat rectangles over the picture. Lengths are in dots of the font, from the top left.
#pragma once
#include "base/error.h"

#include <cglm/struct.h>
#include <stdint.h>

enum { LINE_HEIGHT = 12 };

typedef struct Overlay Overlay;

typedef struct {
    uint8_t red, green, blue, alpha;
} Ink;

Overlay *overlay_create(Error *error);
void overlay_destroy(Overlay *overlay);

// Takes the window's size in pixels and the desktop's magnification.
void overlay_begin(Overlay *overlay, int width, int height, float scale);
vec2s overlay_size(const Overlay *overlay);
void overlay_rectangle(Overlay *overlay, vec2s corner, vec2s size, Ink ink);
// One line. The font is ASCII: any other character shows as a question mark.
void overlay_text(Overlay *overlay, vec2s corner, const char *text, Ink ink);
float overlay_letter_width(char letter);
// Draws all that was added into the bound framebuffer.
void overlay_end(Overlay *overlay);
