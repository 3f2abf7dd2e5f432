// The little of Dear ImGui that the panel needs, for C. Widgets return whether the user changed or
// pressed them. A label's text after "##" is not shown.
#pragma once
#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct GLFWwindow GLFWwindow;

// Lengths below are in pixels before `scale`.
void gui_create(GLFWwindow *window, float scale);
void gui_destroy(void);
void gui_begin_frame(void);
void gui_end_frame(void);
void gui_draw(void);
bool gui_wants_pointer(void);
bool gui_wants_keys(void);

// A column down the right of the window, and a region that scrolls in what is left of it.
void gui_begin_column(float width);
void gui_end_column(void);
void gui_begin_scrolling(void);
void gui_end_scrolling(void);
// Returns whether the section is unfolded.
bool gui_section(const char *label);
void gui_push_id(int id);
void gui_pop_id(void);
// Keeps the next widget on this line, `x` from its start, or next to the last one if `x` is 0.
void gui_same_line(float x);
// Makes the next widget fill the line but for `margin`.
void gui_fill_line(float margin);
bool gui_hovered(void);
void gui_tooltip(const char *text);

void gui_title(const char *text);
void gui_text(const char *text, bool highlight);
bool gui_button(const char *label);
bool gui_checkbox(const char *label, bool *value);
bool gui_choice(const char *label, int *value, const char *const *names, int count);
bool gui_slider_int(const char *label, int *value, int low, int high, bool logarithmic);
bool gui_slider(const char *label, float *value, float low, float high, const char *format,
                bool logarithmic);
bool gui_drag(const char *label, float *values, int count, float speed, float low, float high);
bool gui_colour(const char *label, float rgb[3]);
// With `on_enter` it returns true only once the text is confirmed.
bool gui_input(const char *label, const char *hint, char *text, size_t size, bool on_enter);
// Whether a widget is being dragged or typed in.
bool gui_busy(void);
// `values` is a ring whose oldest entry is at `first`.
void gui_plot(const char *label, const float *values, int count, int first, float highest);

#ifdef __cplusplus
}
#endif
