#include "demo/window/heading.h"

#include "io/files/path.h"
#include "io/settings/names.h"
#include "io/settings/value.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

PRINTF_LIKE(2, 3) static void add(Heading *heading, const char *format, ...) {
    size_t length = strlen(heading->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(heading->text + length, sizeof heading->text - length, format, arguments);
    va_end(arguments);
}

Heading viewer_heading(const Viewer *viewer) {
    const Settings *settings = &viewer->scene.world->settings;
    Heading heading = {""};
    add(&heading, "%s", path_name(live_scene_name(&viewer->scene)));
    if (live_scene_has_unsaved(&viewer->scene)) add(&heading, " (unsaved)");
    if (viewer->pilot.mode == PILOT_FLY) add(&heading, ", flying at %.3g m/s", viewer->pilot.speed);
    if (viewer->pilot.mode == PILOT_WALK) add(&heading, ", walking");
    if (viewer->paused) add(&heading, ", paused");
    if (settings->grass.density_scale < 1)
        add(&heading, ", density %.0f%%", 100 * settings->grass.density_scale);
    if (settings->debug.view != VIEW_NONE)
        add(&heading, ", %s view", setting_format(settings, setting_named("debug.view")).text);
    if (settings->debug.freeze_cull) add(&heading, ", cull frozen");
    if (viewer->offered_name[0])
        add(&heading, ", save as %s?", path_name(viewer->offered_name));
    else if (viewer->leaving != LEAVE_NOT)
        add(&heading, ", save first?");
    return heading;
}
