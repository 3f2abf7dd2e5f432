#include "demo/window/card.h"

#include <stdarg.h>
#include <stdio.h>

// Even numbers of dots, which fall on whole pixels also at a magnification of 1.5.
enum { MARGIN = 6, PADDING = 6, COLUMN_GAP = 10 };

static const Ink BACKGROUND = {12, 16, 12, 190};
static const Ink LABEL = {172, 196, 150, 255};
static const Ink TONES[] = {
    [TONE_PLAIN] = {240, 242, 236, 255},
    [TONE_TITLE] = {200, 240, 130, 255},
    [TONE_WARNING] = {255, 205, 90, 255},
    [TONE_ERROR] = {255, 150, 130, 255},
};

void card_add(Card *card, Tone tone, const char *label, const char *format, ...) {
    if (card->count == MAX_CARD_LINES) return;
    CardLine *line = &card->lines[card->count++];
    line->label = label;
    line->tone = tone;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line->text, sizeof line->text, format, arguments);
    va_end(arguments);
}

// At least 1, unless the line is empty.
static int bytes_that_fit(const char *text, float width) {
    int length = 0, last_space = 0;
    for (; text[length] && text[length] != '\n'; length++) {
        if (text[length] == ' ') last_space = length;
        width -= overlay_letter_width(text[length]);
        if (width < 0 && length > 0) return last_space > 0 ? last_space : length;
    }
    return length;
}

void card_add_wrapped(Card *card, Tone tone, const char *text, float width) {
    while (*text) {
        int length = bytes_that_fit(text, width - 2 * (MARGIN + PADDING));
        card_add(card, tone, "", "%.*s", length, text);
        text += length;
        if (*text == ' ' || *text == '\n') text++;
    }
}

static float text_width(const char *text) {
    float width = 0;
    for (; *text; text++)
        width += overlay_letter_width(*text);
    return width;
}

static float round_to_even(float dots) {
    return 2 * floorf(dots / 2);
}

float card_draw(const Card *card, Overlay *overlay, vec2s anchor, float drop) {
    if (card->count == 0) return 0;
    const CardLine *end = card->lines + card->count;
    float column = 0, width = 0;
    for (const CardLine *line = card->lines; line < end; line++)
        column = fmaxf(column, round_to_even(text_width(line->label)) + COLUMN_GAP);
    for (const CardLine *line = card->lines; line < end; line++)
        width = fmaxf(width, (*line->label ? column : 0) + text_width(line->text));

    vec2s size = {{width + 2 * PADDING, (float)(card->count * LINE_HEIGHT + 2 * PADDING - 4)}};
    vec2s slack = glms_vec2_subs(glms_vec2_sub(overlay_size(overlay), size), 2 * MARGIN);
    vec2s corner = {{MARGIN + round_to_even(slack.x * anchor.x),
                     MARGIN + round_to_even(slack.y * anchor.y + drop)}};
    overlay_rectangle(overlay, corner, size, BACKGROUND);

    vec2s pen = glms_vec2_adds(corner, PADDING);
    for (const CardLine *line = card->lines; line < end; line++, pen.y += LINE_HEIGHT) {
        overlay_text(overlay, pen, line->label, LABEL);
        vec2s start = {{pen.x + (*line->label ? column : 0), pen.y}};
        overlay_text(overlay, start, line->text, TONES[line->tone]);
    }
    return size.y + MARGIN;
}
