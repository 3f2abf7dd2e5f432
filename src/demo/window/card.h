// A box of text on the overlay, with an optional column of labels.
#pragma once
#include "demo/window/overlay.h"

enum { MAX_CARD_LINES = 24 };

typedef enum { TONE_PLAIN, TONE_TITLE, TONE_WARNING, TONE_ERROR } Tone;

typedef struct {
    const char *label; // "" lets the text start at the margin
    char text[256];
    Tone tone;
} CardLine;

// Starts zeroed. Lines that do not fit are left out.
typedef struct {
    CardLine lines[MAX_CARD_LINES];
    int count;
} Card;

void card_add(Card *card, Tone tone, const char *label, const char *format, ...) PRINTF_LIKE(4, 5);
// Breaks `text` at its newlines, and where it would be wider than `width`.
void card_add_wrapped(Card *card, Tone tone, const char *text, float width);
// `anchor` is where it sits in the window: (0, 0) is the top left, (1, 1) the bottom right. It is
// then moved down by `drop`. Returns the height it takes up, with the gap to a next card.
float card_draw(const Card *card, Overlay *overlay, vec2s anchor, float drop);
