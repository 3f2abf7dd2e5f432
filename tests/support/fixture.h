// A scene on a headless OpenGL context. Any failure, GL error or GL debug message more serious than
// a notification fails the test.
//
//     Fixture *fixture = fixture_open("meadow", "wind.strength=0", "render.msaa=1", NULL);
//     Image before = fixture_draw(fixture, 160, 90, 0);
//     fixture_set(fixture, "cull.frustum=false", NULL);
//     Image after = fixture_draw(fixture, 160, 90, 0);
//     assert_int_equal(pictures_differing(&before, &after, 0), 0);
//     fixture_close(fixture);
#pragma once
#include "support/context.h"
#include "support/test.h"

#include "demo/cli/quality.h"
#include "demo/world/stage.h"

typedef struct {
    World *world;
    Renderer *renderer;
    void **owned; // pictures and blades, released by fixture_close()
    size_t owned_count, owned_capacity;
} Fixture;

// `scene` is a built-in name, a file, or NULL for a small and quick field with the other defaults.
// Each further argument is "section.key=value", and the last is NULL.
Fixture *fixture_open(const char *scene, ...) __attribute__((sentinel));
// Changes settings as a reload at time 0 would.
void fixture_set(Fixture *fixture, ...) __attribute__((sentinel));
void fixture_close(Fixture *fixture);

// What these return belongs to the fixture. Pictures are RGB, top row first.
Image fixture_draw(Fixture *fixture, int width, int height, double time);
// scene_shot() gives a shot to start from.
Image fixture_draw_shot(Fixture *fixture, const Shot *shot);
// Of the last frame.
const DrawnBlade *fixture_blades(Fixture *fixture, size_t *count);
FrameStats fixture_stats(Fixture *fixture);

// How many pixels differ by more than `tolerance` in some channel. See also demo/cli/quality.h.
int pictures_differing(const Image *a, const Image *b, int tolerance);
// The mean red, green and blue, 0 to 255, of a rectangle of pixels.
vec3s picture_mean(const Image *picture, int left, int top, int width, int height);
void picture_save(const Image *picture, const char *path);
// Waves of colour that are nowhere black, to serve as any kind of map.
void picture_save_waves(const char *path);
