#include "io/scene/to_library.h"

#include "io/scene/daylight.h"
#include "io/settings/names.h"
#include "io/settings/value.h"

#include <string.h>

// The library's rows are the first of each of its sections.
static bool is_the_librarys(Setting setting) {
#define ROW_COUNT(type, name, rows, count) {#name, rows(SETTING_TALLY_ROW)},
    static const struct {
        const char *name;
        int rows;
    } SECTIONS[] = {STYLE_SECTIONS(ROW_COUNT, ROW_COUNT)};
    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++)
        if (strcmp(SECTIONS[i].name, setting.section->name) == 0)
            return setting.row - setting.section->rows() < SECTIONS[i].rows;
    return false;
}

bool give_settings(Sward *sward, const Settings *settings) {
    for (Setting setting = {0}; setting_next(&setting);)
        if (is_the_librarys(setting) &&
            !sward_set(sward, setting_name(setting).text, setting_format(settings, setting).text))
            return false;
    // A scene may cross its limits, for bare ground and a note. The library would refuse to draw
    // that.
    return settings->grass.min_altitude <= settings->grass.max_altitude ||
           (sward_set_number(sward, "grass.min_altitude", ALTITUDE_LIMIT) &&
            sward_set_number(sward, "grass.max_altitude", ALTITUDE_LIMIT));
}

static SwardPicture picture_of(Image image) {
    return (SwardPicture){image.pixels, image.width, image.height};
}

bool give_tuft(Sward *sward, const TuftImages *images) {
    return sward_set_tuft(sward, &(SwardTuft){picture_of(images->colour), picture_of(images->alpha),
                                              picture_of(images->normal)});
}

SwardLight light_of(const Settings *settings) {
    const Daylight day = daylight_from(settings);
    SwardLight light = {.fog_density = settings->sky.haze / 1000,
                        .exposure = exp2f(settings->render.exposure)};
    for (int i = 0; i < 3; i++) {
        light.to_sun[i] = day.to_sun.raw[i];
        light.sun[i] = day.sun.raw[i];
        light.sky[i] = day.ambient.raw[i];
        light.fog_color[i] = day.horizon.raw[i];
        light.fog_glow[i] = day.glow.raw[i];
    }
    return light;
}

static SwardMask mask_of(const Cover *cover, const Image *map) {
    if (!map->pixels) return (SwardMask){0};
    const vec2s span = cover_span(cover, map);
    return (SwardMask){map->pixels, map->width, map->height, {span.x, span.y}};
}

SwardGroundDesc ground_desc_of(const Land *land) {
    const Heightfield *ground = &land->ground;
    const Cover *cover = &land->cover;
    return (SwardGroundDesc){
        .size = {ground->size.x, ground->size.y},
        .heights = ground->heights,
        .columns = ground->columns,
        .rows = ground->rows,
        .masks = {mask_of(cover, &cover->density), mask_of(cover, &cover->height),
                  mask_of(cover, &cover->colour), mask_of(cover, &cover->lean)}};
}

bool fail_with(const Sward *sward, Error *error) {
    const SwardError *cause = sward_error(sward);
    return fail(error, cause->status == SWARD_BAD_INPUT ? ERROR_INPUT : ERROR_SYSTEM, "%s",
                cause->message);
}
