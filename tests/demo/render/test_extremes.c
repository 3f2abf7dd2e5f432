// Whatever the settings' table allows must give a sane frame.
#include "support/fixture.h"

#include "base/random.h"
#include "grass/shared/frame.h"
#include "io/files/memory.h"
#include "io/settings/names.h"
#include "io/settings/value.h"
#include "support/gl_watch.h"
#include "support/nan_alarm.h"
#include "support/scratch.h"

#include <string.h>

#define MAP "map.png"

enum { WIDTH = 32, HEIGHT = 18, RANDOM_SCENES = 32 };
static const size_t MOST_GPU_BYTES = (size_t)1 << 30;

// What switches on the feature of the settings whose names start a certain way. The rest are on in
// open_busy_field().
static const struct {
    const char *prefix, *name, *value;
} SWITCHES[] = {
    {"tuft.", "grass.shape", "tuft"},
    {"pitch.", "pitch.enabled", "true"},
    {"terrain.flip", "terrain.heightmap", MAP},
    {"grass.density_channel", "grass.density_map", MAP},
    {"grass.height_channel", "grass.height_map", MAP},
    {"lightmap.channel", "lightmap.file", MAP},
    {"debug.cull", "debug.freeze_cull", "true"},
    {"key1.", "camera.position", "auto"},
    {"key1.", "camera.target", "auto"},
    {"camera.loop", "camera.position", "auto"},
    {"camera.path", "camera.position", "auto"},
    {"actor1.spread", "actor1.count", "4"},
    {"prop1.spread", "prop1.count", "4"},
    {"prop1.crowd", "prop1.kind", "stand"},
    {"prop1.mitre", "prop1.kind", "stand"},
};

static Error faults;

static Fixture *open_busy_field(void) {
    return fixture_open(NULL, "plant1.share=0.1", "plant1.head=flower", "prop1.kind=rock",
                        "prop1.detail=0.1", "actor1.kind=figure", "actor1.route=3 3",
                        "weather.kind=snow", "weather.density=1", "weather.distance=8",
                        "render.shadows=true", "render.post=true", "shadow.resolution=128",
                        "lightmap.resolution=16", "key1.position=0 2 5", "key2.time=5",
                        "key2.position=3 2 5", NULL);
}

static void set(Settings *settings, const char *name, const char *value) {
    Setting setting;
    Error error = {0};
    assert_true(setting_find(name, &setting));
    assert_succeeds(setting_parse(settings, setting, value, "", &error), error);
}

static void check_frame(Fixture *fixture, const Shot *shot, const char *what) {
    const Image picture = fixture_draw_shot(fixture, shot);
    const FrameStats stats = fixture_stats(fixture);
    const char *place = nan_alarm_take();
    if (place) (fail)(&faults, ERROR_SYSTEM, "%s: %s is not finite", what, place);
    if (stats.gpu_bytes > MOST_GPU_BYTES ||
        stats.blades_drawn > (uint32_t)fixture->world->settings.grass.max_blades)
        (fail)(&faults, ERROR_SYSTEM, "%s: %u blades and %zu bytes", what, stats.blades_drawn,
               stats.gpu_bytes);
    if (glms_vec3_max(picture_mean(&picture, 0, 0, shot->width, shot->height)) == 0)
        (fail)(&faults, ERROR_SYSTEM, "%s: the picture is black", what);
}

// Props and actors have limits on their totals, and refuse what is over them.
static void check_settings(Fixture *fixture, const Settings *settings, const char *what) {
    Error error = {0};
    if (stage_change(&(Stage){fixture->world, fixture->renderer}, settings, 0, &error)) {
        const Shot shot = scene_shot(fixture->world, 3, WIDTH, HEIGHT);
        check_frame(fixture, &shot, what);
    } else if (strncmp(error.text, "prop", 4) != 0 && strncmp(error.text, "actor", 5) != 0) {
        (fail)(&faults, ERROR_SYSTEM, "%s: %s", what, error.text);
    }
}

static void finish(Fixture *fixture) {
    fixture_close(fixture);
    const Error found = faults;
    faults = (Error){0};
    assert_succeeds(found.kind == ERROR_NONE, found);
}

// How many values stand for the row's range: its two ends, or all its choices.
static int end_count(const SettingRow *row) {
    if (row->type != SETTING_CHOICE) return row->type == SETTING_PATH ? 0 : 2;
    int count = 0;
    while (row->choices[count])
        count++;
    return count;
}

// Each number lies its share of the way through the row's range.
static ValueText number_text(const SettingRow *row, vec3s shares) {
    const int count = row_numbers(row);
    ValueText value = {""};
    for (int i = 0, length = 0; i < count; i++) {
        const double number = row->lowest * (1.0 - shares.raw[i]) + row->highest * shares.raw[i];
        length += snprintf(value.text + length, 32, i ? " %.10g" : "%.10g",
                           row->type == SETTING_INT ? round(number) : number);
    }
    return value;
}

static ValueText end_text(const SettingRow *row, int end) {
    if (row->type != SETTING_BOOL && row->type != SETTING_CHOICE)
        return number_text(row, glms_vec3_broadcast((float)end));
    ValueText value;
    snprintf(value.text, sizeof value.text, "%s",
             row->type == SETTING_CHOICE ? row->choices[end]
             : end                       ? "true"
                                         : "false");
    return value;
}

static void check_end(Fixture *fixture, const Settings *base, Setting setting, int end) {
    const SettingName name = setting_name(setting);
    const ValueText value = end_text(setting.row, end);
    Settings settings = *base;
    for (size_t i = 0; i < COUNT_OF(SWITCHES); i++)
        if (strncmp(name.text, SWITCHES[i].prefix, strlen(SWITCHES[i].prefix)) == 0)
            set(&settings, SWITCHES[i].name, SWITCHES[i].value);
    set(&settings, name.text, value.text);
    char what[sizeof name + sizeof value];
    snprintf(what, sizeof what, "%s=%s", name.text, value.text);
    check_settings(fixture, &settings, what);
}

static void every_setting_at_each_end(void **state) {
    (void)state;
    Fixture *fixture = open_busy_field();
    const Settings base = fixture->world->settings;
    for (Setting setting = {0}; setting_next(&setting);)
        for (int end = 0; setting.index == 0 && end < end_count(setting.row); end++)
            check_end(fixture, &base, setting, end);
    finish(fixture);
}

// Most of these cost seconds, for a large map or new shaders, so they are only tried one by one.
static bool stays_fixed(Setting setting) {
    static const char *const NAMES[] = {
        "lightmap.resolution", "lightmap.blend",    "shadow.resolution", "prop1.count",
        "trample.strength",    "plant1.share",      "grass.max_slope",   "grass.min_altitude",
        "grass.max_altitude",  "terrain.hill_size", "actor1.dribbler"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        if (strcmp(setting_name(setting).text, NAMES[i]) == 0) return true;
    return setting.row->type == SETTING_BOOL || setting.row->type == SETTING_CHOICE ||
           setting.row->type == SETTING_PATH;
}

static void randomise(Settings *settings, Setting setting, uint32_t *random) {
    vec3s shares;
    for (int i = 0; i < 3; i++) // mostly at an end
        shares.raw[i] = glm_clamp(random_between(random, -1, 2), 0, 1);
    set(settings, setting_name(setting).text, number_text(setting.row, shares).text);
}

static void random_combinations(void **state) {
    (void)state;
    Fixture *fixture = open_busy_field();
    const Settings base = fixture->world->settings;
    for (uint32_t seed = 0; seed < RANDOM_SCENES; seed++) {
        Settings settings = base;
        uint32_t random = hash_bits(seed);
        for (Setting setting = {0}; setting_next(&setting);)
            if (setting.index == 0 && !stays_fixed(setting) && random_unit(&random) < 0.25f)
                randomise(&settings, setting, &random);
        if (settings.grass.max_blades > 50000) settings.grass.max_blades = 50000;
        settings.weather.density = glm_min(settings.weather.density, 5);
        settings.grass.shape = seed < RANDOM_SCENES * 3 / 4 ? SHAPE_BLADE : SHAPE_TUFT;
        settings.prop[0].kind = (PropKind)(1 + seed % PROP_FLOODLIGHT);
        settings.actor[0].kind = seed % 4 ? ACTOR_FIGURE : ACTOR_BALL;
        settings.weather.kind = seed % 2 ? WEATHER_RAIN : WEATHER_SNOW;
        settings.lod.enabled = seed % 5 != 0;
        settings.cull.frustum = settings.cull.occlusion = seed % 7 != 0;
        char what[32];
        snprintf(what, sizeof what, "random scene %u", seed);
        check_settings(fixture, &settings, what);
    }
    finish(fixture);
}

static void odd_cameras_and_pictures(void **state) {
    (void)state;
    Fixture *fixture = open_busy_field();
    const float ground = heightfield_height(&fixture->world->land.ground, 2, 2);
    const struct {
        const char *what;
        vec3s position, target;
        int width, height;
        double time;
    } VIEWS[] = {
        {"underground", {{2, -5, 2}}, {{0, 0, 0}}, WIDTH, HEIGHT, 3},
        {"on the ground", {{2, ground, 2}}, {{0, ground, 0}}, WIDTH, HEIGHT, 3},
        {"outside the terrain", {{300, 5, -300}}, {{0, 0, 0}}, WIDTH, HEIGHT, 3},
        {"straight down", {{0, 5, 0}}, {{0, 0, 0}}, 33, 33, 3},
        {"straight up", {{2, 1, 2}}, {{2, 9, 2}}, 33, 33, 3},
        {"at its own target", {{2, 2, 2}}, {{2, 2, 2}}, WIDTH, HEIGHT, 3},
        {"one pixel", {{0, 2, 6}}, {{0, 0, 0}}, 1, 1, 3},
        {"one row", {{0, 2, 6}}, {{0, 0, 0}}, 4096, 1, 3},
        {"one column", {{0, 2, 6}}, {{0, 0, 0}}, 1, 4096, 3},
        {"after a year", {{0, 2, 6}}, {{0, 0, 0}}, WIDTH, HEIGHT, 3.2e7},
    };
    for (size_t i = 0; i < COUNT_OF(VIEWS); i++) {
        Shot shot = scene_shot(fixture->world, VIEWS[i].time, VIEWS[i].width, VIEWS[i].height);
        shot.camera = camera_looking_at(VIEWS[i].position, VIEWS[i].target, shot.camera.fov);
        check_frame(fixture, &shot, VIEWS[i].what);
    }
    finish(fixture);
}

static bool spoil_lean;

// The library refuses a setting that is NaN, so this puts one in on the way to the GPU.
GL_HOOK(void, BufferSubData, (GLenum target, GLintptr at, GLsizeiptr bytes, const void *data)) {
    real_BufferSubData(target, at, bytes, data);
    if (spoil_lean && bytes == sizeof(FrameUniforms))
        real_BufferSubData(target, offsetof(FrameUniforms, grass.lean), sizeof(float),
                           &(float){NAN});
}

static void the_alarm_notices_a_nan(void **state) {
    (void)state;
    Fixture *fixture = open_busy_field();
    fixture->world->settings.post.vignette = NAN;
    fixture_draw(fixture, WIDTH, HEIGHT, 0);
    assert_non_null(nan_alarm_take());
    assert_null(nan_alarm_take());
    fixture->world->settings.post.vignette = 0;
    spoil_lean = true;
    fixture_draw(fixture, WIDTH, HEIGHT, 0);
    spoil_lean = false;
    assert_non_null(nan_alarm_take());
    fixture_close(fixture);
}

static int enter_with_map(void **state) {
    const int status = scratch_enter(state);
    if (status == 0) picture_save_waves(MAP);
    return status;
}

int main(void) {
    nan_alarm_install();
    GL_INSTALL(BufferSubData);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_alarm_notices_a_nan), cmocka_unit_test(odd_cameras_and_pictures),
        cmocka_unit_test(every_setting_at_each_end), cmocka_unit_test(random_combinations)};
    return cmocka_run_group_tests(tests, enter_with_map, scratch_leave);
}
