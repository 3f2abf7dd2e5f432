// A software driver needs no memory barriers, so no picture shows a missing one. This records what
// real frames read and write, and checks the record against the specification's rules.
#include "support/fixture.h"

#include "io/files/memory.h"
#include "io/scene/built_in.h"
#include "support/gl_watch.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    GLbitfield barrier; // 0 for an access
    GlUse use;
    bool writes; // from a shader
    int command; // for a barrier, the one before it
    char name[64];
} Event;

static struct {
    Event *events;
    size_t count, capacity;
    int commands;
    void *contents[64]; // of the running command's storage blocks, before it ran
} record;

static void add_event(Event event) {
    record.events = reserve(record.events, &record.capacity, record.count + 1, sizeof event);
    record.events[record.count++] = event;
}

GL_HOOK(void, MemoryBarrier, (GLbitfield bits)) {
    add_event((Event){.barrier = bits, .command = record.commands});
    real_MemoryBarrier(bits);
}

static void *read_block(const GlUse *use) {
    void *contents = allocate((size_t)(use->end - use->start), 1);
    real_MemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    glBindBuffer(GL_COPY_READ_BUFFER, use->object);
    glGetBufferSubData(GL_COPY_READ_BUFFER, use->start, use->end - use->start, contents);
    return contents;
}

static void keep_blocks(const GlCommand *command) {
    for (int i = 0; i < command->use_count; i++)
        if (command->uses[i].route == GL_SHADER_STORAGE_BARRIER_BIT)
            record.contents[i] = read_block(&command->uses[i]);
}

// GL doesn't say which blocks a program writes, so their contents do.
static bool block_changed(const GlUse *use, void *before) {
    void *after = read_block(use);
    const bool changed = memcmp(before, after, (size_t)(use->end - use->start)) != 0;
    free(before);
    free(after);
    return changed;
}

static void record_command(const GlCommand *command) {
    record.commands++;
    for (int i = 0; i < command->use_count; i++) {
        const GlUse *use = &command->uses[i];
        Event event = {.use = *use, .command = record.commands};
        memcpy(event.name, command->name, sizeof event.name);
        event.writes = use->route == GL_SHADER_STORAGE_BARRIER_BIT
                           ? block_changed(use, record.contents[i])
                           : use->route == GL_SHADER_IMAGE_ACCESS_BARRIER_BIT;
        add_event(event);
    }
}

// The camera moves and turns, so that every buffer changes and the trample map scrolls.
static void record_scene(const char *scene, bool capped) {
    Fixture *fixture = fixture_open(scene, "render.msaa=1",
                                    capped ? "grass.max_blades=1000" : "grass.max_blades=8000000",
                                    "lightmap.resolution=32", "shadow.resolution=128", NULL);
    record.count = 0;
    for (int frame = 0; frame < 3; frame++) {
        Shot shot = scene_shot(fixture->world, 1 + frame, 64, 36);
        shot.camera.position.x += 2.0f * (float)frame;
        shot.camera.yaw += 0.3f * (float)frame;
        fixture_draw_shot(fixture, &shot);
        if (frame == 0) renderer_recent_stats(fixture->renderer);
    }
    fixture_blades(fixture, &(size_t){0});
    fixture_close(fixture);
}

// A shader's write must be kept apart from every other access, whichever comes first.
static bool conflict(const Event *earlier, const Event *later) {
    const GlUse *a = &earlier->use, *b = &later->use;
    return (earlier->writes || later->writes) && earlier->command != later->command &&
           a->object == b->object && a->start < b->end && b->start < a->end &&
           gl_is_texture(a) == gl_is_texture(b);
}

// The access that event `index` races with, if the barriers between command `swallowed` and
// the next never happen.
static const Event *race_with(size_t index, int swallowed) {
    const Event *later = &record.events[index];
    for (size_t i = index; !later->barrier && i-- > 0;) {
        const Event *earlier = &record.events[i];
        if (earlier->command != swallowed && earlier->barrier & later->use.route) break;
        if (!earlier->barrier && conflict(earlier, later)) return earlier;
    }
    return NULL;
}

static void no_built_in_scene_has_a_race(void **state) {
    (void)state;
    BuiltInScene scene;
    for (int index = 0; built_in_scene(index, &scene); index++) {
        record_scene(scene.name, index % 2 == 0);
        int writes = 0;
        for (size_t i = 0; i < record.count; i++) {
            const Event *later = &record.events[i], *earlier = race_with(i, -1);
            if (earlier)
                fail_msg("%s: %s, after %s, needs barrier bit %#x", scene.name, later->name,
                         earlier->name, later->use.route);
            writes += later->writes;
        }
        assert_true(writes >= 12); // masks, slots, commands and blades, in each frame
    }
}

static void assert_one_barrier_guards(const char *first, const char *second, GLbitfield route) {
    for (size_t barrier = 0; barrier < record.count; barrier++) {
        if (!(record.events[barrier].barrier & route)) continue;
        const int swallowed = record.events[barrier].command;
        for (size_t i = barrier; i < record.count; i++) {
            const Event *later = &record.events[i];
            if (later->use.route != route || strcmp(later->name, second) != 0) continue;
            const Event *earlier = race_with(i, swallowed);
            if (earlier && strcmp(earlier->name, first) == 0 && !race_with(i, -1)) return;
        }
    }
    fail_msg("the loss of the barrier between %s and %s went unnoticed", first, second);
}

static void the_loss_of_any_one_barrier_is_noticed(void **state) {
    (void)state;
    const GLbitfield storage = GL_SHADER_STORAGE_BARRIER_BIT;
    const GLbitfield image = GL_SHADER_IMAGE_ACCESS_BARRIER_BIT;
    const GLbitfield attributes = GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT;
    const GLbitfield update = GL_BUFFER_UPDATE_BARRIER_BIT;
    record_scene("pitch", false);
    assert_one_barrier_guards("grass/build.comp", "grass/cull.comp", storage);
    assert_one_barrier_guards("grass/cull.comp", "common/append_scan.comp", storage);
    assert_one_barrier_guards("common/append_scan.comp", "grass/build.comp", storage);
    assert_one_barrier_guards("common/append_scan.comp", "grass/build.comp",
                              GL_COMMAND_BARRIER_BIT);
    assert_one_barrier_guards("grass/build.comp", "grass/fine_blade.vert", attributes);
    assert_one_barrier_guards("grass/build.comp", "grass/blade.vert", GL_TEXTURE_FETCH_BARRIER_BIT);
    assert_one_barrier_guards("common/append_scan.comp", "glCopyBufferSubData", update);
    assert_one_barrier_guards("common/append_scan.comp", "glGetBufferSubData", update);
    assert_one_barrier_guards("demo/country.vert", "grass/press.comp", image);
    assert_one_barrier_guards("grass/press.comp", "grass/press.comp", image);
    assert_one_barrier_guards("grass/press.comp", "grass/build.comp", GL_TEXTURE_FETCH_BARRIER_BIT);
    record_scene("rain", true);
    assert_one_barrier_guards("grass/cull.comp", "grass/cap.comp", storage);
    assert_one_barrier_guards("grass/cap.comp", "glCopyBufferSubData", update);
    assert_one_barrier_guards("demo/weather.comp", "common/append_scan.comp", storage);
    assert_one_barrier_guards("common/append_scan.comp", "demo/weather.comp", storage);
    assert_one_barrier_guards("common/append_scan.comp", "demo/weather.comp",
                              GL_COMMAND_BARRIER_BIT);
    assert_one_barrier_guards("demo/weather.comp", "demo/weather.vert", attributes);
}

int main(void) {
    gl_watch(keep_blocks, record_command);
    GL_INSTALL(MemoryBarrier);
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_built_in_scene_has_a_race),
                                       cmocka_unit_test(the_loss_of_any_one_barrier_is_noticed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
