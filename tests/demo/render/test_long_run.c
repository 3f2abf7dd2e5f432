// A long sitting must not pile up memory or GL objects.
#include "support/fixture.h"

#include "io/files/memory.h"
#include "support/gl_watch.h"

#include <malloc.h>
#include <stdlib.h>

// A lap goes once round the same changes, and so ends in the state that it began with.
enum { LAPS = 5, CHANGES_A_LAP = 40, FRAMES_A_CHANGE = 50, WARM_UP_LAPS = 2 };
enum { HIGHEST_NAME = 20000, HEAP_SLACK_BYTES = 128 << 10 };

static int live_fences;

GL_HOOK(GLsync, FenceSync, (GLenum condition, GLbitfield flags)) {
    live_fences++;
    return real_FenceSync(condition, flags);
}

GL_HOOK(void, DeleteSync, (GLsync fence)) {
    live_fences -= fence != NULL;
    real_DeleteSync(fence);
}

// A driver may hold on to a deleted program, with its shaders, until another takes its place.
static GLboolean GLAD_API_PTR is_undeleted(GLuint name) {
    GLint deleted = GL_TRUE;
    if (glIsProgram(name)) glGetProgramiv(name, GL_DELETE_STATUS, &deleted);
    if (glIsShader(name)) glGetShaderiv(name, GL_DELETE_STATUS, &deleted);
    return !deleted;
}

static int count_gl_objects(void) {
    const PFNGLISBUFFERPROC kinds[] = {glIsBuffer,      glIsTexture, glIsRenderbuffer,
                                       glIsFramebuffer, glIsSampler, glIsVertexArray,
                                       glIsQuery,       is_undeleted};
    int count = live_fences;
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++)
        for (GLuint name = 1; name < HIGHEST_NAME; name++)
            count += kinds[kind](name);
    return count;
}

// There under ASan, whose allocator replaces the C library's.
size_t __sanitizer_get_current_allocated_bytes(void) __attribute__((weak));

static size_t heap_bytes(void) {
    glFinish();
    if (__sanitizer_get_current_allocated_bytes) return __sanitizer_get_current_allocated_bytes();
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

// As the window does it: a new world for the same renderer.
static void switch_scene(Fixture *fixture, const Settings *settings) {
    Error error = {0};
    World *world = world_create(settings, (Progress){0}, &error);
    assert_succeeds(world && renderer_update(fixture->renderer, world, REBUILD_ALL, &error), error);
    world_destroy(fixture->world);
    fixture->world = world;
}

// The lap starts with every pass on, and spends the rest of its time on cheap frames.
static Settings settings_for(const Settings *base, int change) {
    Settings settings = *base;
    settings.grass.density += (float)(change % 3);
    settings.terrain.height += (float)(change / 2 % 2);
    settings.sun.azimuth += (float)change;
    if (change >= 3) return settings;
    settings.grass.shape = SHAPE_TUFT;
    settings.weather.kind = WEATHER_RAIN;
    settings.prop[0].kind = PROP_BOX;
    settings.actor[0].kind = ACTOR_FIGURE;
    settings.render.shadows = settings.render.post = settings.debug.freeze_cull = true;
    settings.render.msaa = 4;
    return settings;
}

static void run_lap(Fixture *fixture, const Settings *base) {
    Error error = {0};
    for (int change = 0; change < CHANGES_A_LAP; change++) {
        const Settings settings = settings_for(base, change);
        if (change % 4 == 1)
            switch_scene(fixture, &settings);
        else
            assert_succeeds(
                stage_change(&(Stage){fixture->world, fixture->renderer}, &settings, 0, &error),
                error);
        if (change == CHANGES_A_LAP / 2)
            assert_succeeds(renderer_reload_shaders(fixture->renderer, fixture->world, &error),
                            error);
        for (int frame = 0; frame < FRAMES_A_CHANGE; frame++) {
            Shot shot = scene_shot(fixture->world, frame / 30.0, 16 + change % 2, 9);
            shot.camera.yaw += 0.1f * (float)frame;
            shot.time_passes = frame == 0;
            assert_succeeds(renderer_draw(fixture->renderer, fixture->world, &shot, &error), error);
            renderer_recent_stats(fixture->renderer);
        }
    }
    assert_gl_silent();
}

static void memory_and_objects_stay_flat(void **state) {
    (void)state;
    // The heap is the driver's too. llvmpipe keeps 1.6 MB more each time its threads fall further
    // behind than before, which depends on the machine's load. This has it draw without them.
    setenv("LP_NUM_THREADS", "0", 1);
    GL_INSTALL(FenceSync);
    GL_INSTALL(DeleteSync);
    const int objects_at_start = count_gl_objects();
    Fixture *fixture = fixture_open(NULL, "terrain.size=8", "grass.density=3", "weather.density=1",
                                    "weather.distance=4", "camera.position=0 2 2",
                                    "shadow.resolution=128", "lightmap.resolution=16", NULL);
    const Settings base = fixture->world->settings;
    for (int lap = 0; lap < WARM_UP_LAPS; lap++)
        run_lap(fixture, &base);
    const int objects = count_gl_objects();
    const size_t gpu_bytes = fixture_stats(fixture).gpu_bytes, heap = heap_bytes();

    for (int lap = WARM_UP_LAPS; lap < LAPS; lap++) {
        run_lap(fixture, &base);
        assert_int_equal(count_gl_objects(), objects);
        assert_int_equal(fixture_stats(fixture).gpu_bytes, gpu_bytes);
        assert_in_range(heap_bytes(), 1, heap + HEAP_SLACK_BYTES);
    }
    fixture_close(fixture);
    assert_true(objects > objects_at_start);
    assert_int_equal(count_gl_objects(), objects_at_start);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(memory_and_objects_stay_flat)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
