#include "demo/editor/panel.h"

#include "demo/editor/gui.h"
#include "demo/editor/setting_widget.h"
#include "io/files/memory.h"
#include "io/settings/names.h"
#include "io/settings/value.h"

#include <ctype.h>
#include <stdio.h>

enum { NAME_WIDTH = 136, RESET_WIDTH = 50, SAVE_WIDTH = 42 }; // pixels
enum { HISTORY = 120 };                                       // frames

struct Panel {
    Settings defaults;
    char search[64];
    float history[MAX_PLOTS][HISTORY];
    int oldest;
};

// One update's inputs and outputs.
typedef struct {
    const PanelView *view;
    const char *search;
    PanelResult result;
    Error *error;
} Layout;

Panel *panel_create(GLFWwindow *window, float scale) {
    Panel *panel = allocate(1, sizeof *panel);
    settings_default(&panel->defaults);
    gui_create(window, scale);
    return panel;
}

void panel_destroy(Panel *panel) {
    if (panel) gui_destroy();
    free(panel);
}

static bool contains(const char *text, const char *part) {
    for (; *text; text++) {
        size_t i = 0;
        while (part[i] && tolower((unsigned char)text[i]) == tolower((unsigned char)part[i]))
            i++;
        if (!part[i]) return true;
    }
    return false;
}

static void show_help(Setting setting) {
    const SettingRow *row = setting.row;
    char help[2 * MAX_PATH_BYTES];
    snprintf(help, sizeof help, "%s\n\n%s\n\nTakes %s %s\nDefault: %s", setting_name(setting).text,
             row->help, setting_range(row).text, row->unit,
             *row->default_text ? row->default_text : "none");
    gui_tooltip(help);
}

static void lay_out_row(Layout *layout, Setting setting) {
    const PanelView *view = layout->view;
    int ordinal = setting_ordinal(setting);
    gui_push_id(ordinal);
    gui_text(setting.row->key, view->unsaved[ordinal]);
    bool hovered = gui_hovered();
    gui_same_line(NAME_WIDTH);
    if (setting_widget(view->settings, setting, RESET_WIDTH, layout->error))
        layout->result.edited = setting;
    if (hovered || gui_hovered()) show_help(setting);
    if (view->unsaved[ordinal]) {
        gui_same_line(0);
        if (gui_button("reset")) layout->result.reset = setting;
    }
    gui_pop_id();
}

// A search lists the rows that match with no folds to open.
static void lay_out_matches(Layout *layout, Setting setting) {
    bool titled = false;
    for (setting.row = setting.section->rows(); setting.row->key; setting.row++) {
        if (!contains(setting_name(setting).text, layout->search) &&
            !contains(setting.row->help, layout->search))
            continue;
        if (!titled) gui_title(section_name(setting.section, setting.index).text);
        titled = true;
        lay_out_row(layout, setting);
    }
}

static void lay_out_fold(Layout *layout, Setting setting) {
    bool open = gui_section(section_name(setting.section, setting.index).text);
    if (gui_hovered()) gui_tooltip(setting.section->help);
    if (!open) return;
    for (setting.row = setting.section->rows(); setting.row->key; setting.row++)
        lay_out_row(layout, setting);
}

// Of a numbered section, shows those in use and one more to fill in.
static void lay_out_sections(Layout *layout, const Settings *defaults) {
    for (const SettingSection *section = SETTING_TABLE; section->name; section++) {
        bool spare_shown = false;
        for (int index = 0; index < section->count; index++) {
            bool in_use = section_differs(layout->view->settings, defaults, section, index);
            if (!in_use && spare_shown) continue;
            spare_shown |= !in_use;
            Setting setting = {.section = section, .index = index};
            if (*layout->search)
                lay_out_matches(layout, setting);
            else
                lay_out_fold(layout, setting);
        }
    }
}

// All the plots share one scale, so that passes can be compared by eye.
static void lay_out_plots(Panel *panel, const PanelView *view) {
    for (int pass = 0; pass < view->time_count; pass++)
        panel->history[pass][panel->oldest] = view->times[pass].milliseconds;
    panel->oldest = (panel->oldest + 1) % HISTORY;
    float peaks[MAX_PLOTS] = {0}, highest = 0;
    for (int pass = 0; pass < view->time_count; pass++) {
        for (int frame = 0; frame < HISTORY; frame++)
            peaks[pass] = fmaxf(peaks[pass], panel->history[pass][frame]);
        highest = fmaxf(highest, peaks[pass]);
    }
    for (int pass = 0; pass < view->time_count; pass++) {
        if (peaks[pass] <= 0) continue;
        char label[64];
        snprintf(label, sizeof label, "%-11s%7.2f", view->times[pass].name,
                 view->times[pass].milliseconds);
        gui_push_id(pass);
        gui_text(label, false);
        gui_same_line(NAME_WIDTH);
        gui_fill_line(0);
        gui_plot("##times", panel->history[pass], HISTORY, panel->oldest, highest);
        gui_pop_id();
    }
}

static void lay_out_panel(Panel *panel, Layout *layout) {
    gui_begin_column(PANEL_WIDTH);
    gui_fill_line(SAVE_WIDTH);
    gui_input("##search", "Search names and help", panel->search, sizeof panel->search, false);
    gui_same_line(0);
    layout->result.save = gui_button("Save");
    gui_begin_scrolling();
    layout->result.plotting = !*panel->search && gui_section("Time by pass, ms");
    if (layout->result.plotting) lay_out_plots(panel, layout->view);
    lay_out_sections(layout, &panel->defaults);
    gui_end_scrolling();
    gui_end_column();
}

PanelResult panel_update(Panel *panel, const PanelView *view, Error *error) {
    Layout layout = {.view = view, .search = panel->search, .error = error};
    gui_begin_frame();
    if (view->visible) lay_out_panel(panel, &layout);
    layout.result.busy = gui_busy();
    layout.result.has_pointer = gui_wants_pointer();
    layout.result.has_keys = gui_wants_keys();
    gui_end_frame();
    return layout.result;
}

void panel_draw(Panel *panel) {
    (void)panel;
    gui_draw();
}
