#include "support/fixture.h"

#include "demo/outputs/outputs.h"
#include "io/files/memory.h"
#include "io/settings/names.h"
#include "io/settings/value.h"

#include <string.h>

static void apply_overrides(Settings *settings, va_list overrides) {
    for (const char *override; (override = va_arg(overrides, const char *));) {
        SettingName name;
        int length = (int)strcspn(override, "=");
        snprintf(name.text, sizeof name.text, "%.*s", length, override);
        Setting setting = {0};
        if (!override[length] || !setting_find(name.text, &setting))
            fail_msg("%s: no such setting", override);
        Error error = {0};
        if (!setting_parse(settings, setting, override + length + 1, "", &error))
            fail_msg("%s: %s", override, error.text);
    }
}

Fixture *fixture_open(const char *scene, ...) {
    context_open();
    Error error = {0};
    LoadedScene *loaded =
        load_scene(scene ? scene : SWARD_SOURCE "/tests/support/small.ini", &(Options){0}, &error);
    assert_succeeds(loaded, error);
    va_list overrides;
    va_start(overrides, scene);
    apply_overrides(&loaded->settings, overrides);
    va_end(overrides);

    Fixture *fixture = allocate(1, sizeof *fixture);
    fixture->world = world_create(&loaded->settings, (Progress){0}, &error);
    free(loaded);
    assert_succeeds(fixture->world, error);
    fixture->renderer = renderer_create(fixture->world, NULL, &error);
    assert_succeeds(fixture->renderer, error);
    assert_gl_silent();
    return fixture;
}

static Stage stage_of(const Fixture *fixture) {
    return (Stage){fixture->world, fixture->renderer};
}

void fixture_set(Fixture *fixture, ...) {
    Settings settings = fixture->world->settings;
    va_list overrides;
    va_start(overrides, fixture);
    apply_overrides(&settings, overrides);
    va_end(overrides);

    Error error = {0};
    Stage stage = stage_of(fixture);
    assert_succeeds(stage_change(&stage, &settings, 0, &error), error);
    assert_gl_silent();
}

void fixture_close(Fixture *fixture) {
    Stage stage = stage_of(fixture);
    stage_destroy(&stage);
    for (size_t i = 0; i < fixture->owned_count; i++)
        free(fixture->owned[i]);
    free(fixture->owned);
    free(fixture);
    assert_gl_silent();
}

static void *own(Fixture *fixture, void *block) {
    fixture->owned = reserve(fixture->owned, &fixture->owned_capacity, fixture->owned_count + 1,
                             sizeof *fixture->owned);
    fixture->owned[fixture->owned_count++] = block;
    assert_gl_silent();
    return block;
}

Image fixture_draw(Fixture *fixture, int width, int height, double time) {
    Shot shot = scene_shot(fixture->world, time, width, height);
    return fixture_draw_shot(fixture, &shot);
}

Image fixture_draw_shot(Fixture *fixture, const Shot *shot) {
    Error error = {0};
    Image picture = {0};
    Stage stage = stage_of(fixture);
    assert_succeeds(stage_picture(&stage, shot, &picture, &error), error);
    own(fixture, picture.pixels);
    return picture;
}

const DrawnBlade *fixture_blades(Fixture *fixture, size_t *count) {
    return own(fixture, renderer_read_blades(fixture->renderer, count));
}

FrameStats fixture_stats(Fixture *fixture) {
    FrameStats stats = renderer_final_stats(fixture->renderer);
    assert_gl_silent();
    return stats;
}

int pictures_differing(const Image *a, const Image *b, int tolerance) {
    assert_true(a->width == b->width && a->height == b->height && a->channels == b->channels);
    int count = 0;
    for (int pixel = 0; pixel < a->width * a->height; pixel++) {
        bool differs = false;
        for (int i = pixel * a->channels; i < (pixel + 1) * a->channels; i++)
            differs |= abs(a->pixels[i] - b->pixels[i]) > tolerance;
        count += differs;
    }
    return count;
}

vec3s picture_mean(const Image *picture, int left, int top, int width, int height) {
    assert_true(left >= 0 && left + width <= picture->width);
    assert_true(top >= 0 && top + height <= picture->height);
    double sums[3] = {0};
    for (int y = top; y < top + height; y++)
        for (int x = left; x < left + width; x++)
            for (int c = 0; c < 3; c++)
                sums[c] += picture->pixels[(y * picture->width + x) * picture->channels + c];
    double count = width * height;
    return (vec3s){{sums[0] / count, sums[1] / count, sums[2] / count}};
}

void picture_save(const Image *picture, const char *path) {
    Error error = {0};
    assert_succeeds(output_png(path, picture, &error), error);
}

void picture_save_waves(const char *path) {
    const Image waves = image_create(96, 80, 3);
    for (int y = 0; y < waves.height; y++)
        for (int x = 0; x < waves.width; x++) {
            float colour[3];
            for (int c = 0; c < 3; c++)
                colour[c] = 0.55f + 0.4f * sinf(0.2f * (float)(x + 9 * c)) * cosf(0.13f * (float)y);
            image_put(&waves, x, y, colour);
        }
    picture_save(&waves, path);
    free(waves.pixels);
}
