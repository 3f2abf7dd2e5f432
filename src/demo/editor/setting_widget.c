#include "demo/editor/setting_widget.h"

#include "demo/editor/gui.h"
#include "io/settings/value.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A range of several powers of ten, whose useful part a linear slider would squeeze into one end.
static bool is_logarithmic(const SettingRow *row) {
    if (row->lowest > 0) return row->highest / row->lowest >= 50;
    double usual = fabs(strtod(row->default_text, NULL));
    return row->highest > 360 || (row->lowest == 0 && usual > 0 && row->highest / usual >= 20);
}

static bool float_slider(const SettingRow *row, float *value) {
    // The slider rounds to the decimals shown, so saved files hold tidy numbers.
    int decimals = row->highest > 100 ? 1 : row->highest > 10 ? 2 : 3;
    if (row->lowest > 0 && row->lowest < 0.01) decimals = 4;
    char format[64];
    const char *unit = row->unit + (*row->unit == '1'); // "1/s" reads better as "/s"
    snprintf(format, sizeof format, "%%.%df %s", decimals, strchr(unit, '%') ? "" : unit);
    return gui_slider("##value", value, (float)row->lowest, (float)row->highest, format,
                      is_logarithmic(row));
}

static bool vector_drag(const SettingRow *row, float *values, int count) {
    float speed = fminf(0.05F, (float)(row->highest - row->lowest) / 300);
    return gui_drag("##value", values, count, speed, (float)row->lowest, (float)row->highest);
}

static bool colour_picker(float *rgb) {
    if (!gui_colour("##value", rgb)) return false;
    for (int i = 0; i < 3; i++) // so that it saves as #rrggbb
        rgb[i] = roundf(glm_clamp_zo(rgb[i]) * 255) / 255;
    return true;
}

// While the box is ticked, the rest of the line is left for the value's own widget.
static bool auto_switch(bool *given, float margin) {
    bool changed = gui_checkbox("##given", given);
    gui_same_line(0);
    if (*given)
        gui_fill_line(margin);
    else
        gui_text(SETTING_AUTO, false);
    return changed;
}

// The power of ten nearest the middle of a logarithmic slider.
static float round_middle(const SettingRow *row) {
    double middle = pow(10, round(log10(row->lowest * row->highest) / 2));
    return (float)fmin(fmax(middle, row->lowest), row->highest);
}

static bool auto_float_widget(const SettingRow *row, AutoFloat *number, float margin) {
    bool given = *number != 0;
    bool changed = auto_switch(&given, margin);
    if (changed) *number = given ? round_middle(row) : 0;
    return (given && float_slider(row, number)) || changed;
}

static bool place_widget(const SettingRow *row, Place *place, float margin) {
    bool changed = auto_switch(&place->given, margin);
    return (place->given && vector_drag(row, place->at.raw, 3)) || changed;
}

static bool choice_list(const SettingRow *row, int *value) {
    int count = 0;
    while (row->choices[count])
        count++;
    return gui_choice("##value", value, row->choices, count);
}

static bool path_input(Settings *settings, Setting setting, Error *error) {
    ValueText typed = setting_format(settings, setting);
    return gui_input("##value", "a path, then Enter", typed.text, sizeof typed.text, true) &&
           setting_parse(settings, setting, typed.text, "", error);
}

bool setting_widget(Settings *settings, Setting setting, float margin, Error *error) {
    const SettingRow *row = setting.row;
    void *value = setting_value(settings, setting);
    gui_fill_line(margin);
    switch (row->type) {
    case SETTING_BOOL:
        return gui_checkbox("##value", value);
    case SETTING_INT:
        return gui_slider_int("##value", value, (int)row->lowest, (int)row->highest,
                              is_logarithmic(row));
    case SETTING_FLOAT:
        return float_slider(row, value);
    case SETTING_AUTO_FLOAT:
        return auto_float_widget(row, value, margin);
    case SETTING_VEC2:
        return vector_drag(row, value, 2);
    case SETTING_VEC3:
        return vector_drag(row, value, 3);
    case SETTING_COLOUR:
        return colour_picker(value);
    case SETTING_PLACE:
        return place_widget(row, value, margin);
    case SETTING_PATH:
        return path_input(settings, setting, error);
    case SETTING_CHOICE:
        return choice_list(row, value);
    }
    return false;
}
