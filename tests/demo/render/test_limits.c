// Plays the meanest driver that OpenGL 4.3 allows: it reports the minimum of every limit, and
// objects to anything past one, and to bindings whose result is undefined.
#include "support/fixture.h"

#include "grass/shared/grass.h"
#include "io/files/memory.h"
#include "io/scene/built_in.h"
#include "support/gl_watch.h"
#include "support/scratch.h"

enum { BLOCK_BYTES = 1 << 24, ALIGNMENT = 256, GROUPS = 65535, SIDE = 16384, SAMPLES = 4 };
enum { BUFFER_TEXELS = 65536, TEXEL_BYTES = sizeof(BladeRecord) / RECORD_PARTS };
enum { WIDTH = 96, HEIGHT = 54 };

typedef struct {
    GLbitfield route;
    const char *what;
    int bindings, in_stage[SHADER_STAGES];
} Allowance;

static const Allowance ALLOWANCES[] = {
    {GL_SHADER_STORAGE_BARRIER_BIT, "storage blocks", 8, {0, 8, 8}},
    {GL_UNIFORM_BARRIER_BIT, "uniform blocks", 72, {14, 14, 12}},
    {GL_TEXTURE_FETCH_BARRIER_BIT, "samplers", 80, {16, 16, 16}},
    {GL_SHADER_IMAGE_ACCESS_BARRIER_BIT, "images", 8, {0, 8, 8}},
    {GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT, "attributes", 16, {0}},
};

static struct {
    bool mean;
    GLuint groups;    // that it reports
    GLuint most_rows; // of any dispatch
    Error objections;
} driver;

static void require(bool holds, const char *who, const char *objection) {
    if (driver.mean && !holds) (fail)(&driver.objections, ERROR_SYSTEM, "%s: %s", who, objection);
}

static GLint64 reported(GLenum name, GLint64 real) {
    if (!driver.mean) return real;
    switch (name) {
    case GL_MAX_SHADER_STORAGE_BLOCK_SIZE:
        return BLOCK_BYTES;
    case GL_MAX_TEXTURE_BUFFER_SIZE:
        return BUFFER_TEXELS;
    case GL_SHADER_STORAGE_BUFFER_OFFSET_ALIGNMENT:
    case GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT:
        return ALIGNMENT;
    case GL_MAX_COMPUTE_WORK_GROUP_COUNT:
        return driver.groups;
    case GL_MAX_TEXTURE_SIZE:
    case GL_MAX_RENDERBUFFER_SIZE:
        return SIDE;
    case GL_MAX_SAMPLES:
    case GL_MAX_COLOR_TEXTURE_SAMPLES:
    case GL_MAX_DEPTH_TEXTURE_SAMPLES:
        return SAMPLES;
    default:
        return real;
    }
}

GL_HOOK(void, GetIntegerv, (GLenum name, GLint *value)) {
    real_GetIntegerv(name, value);
    *value = (GLint)reported(name, *value);
}

GL_HOOK(void, GetInteger64v, (GLenum name, GLint64 *value)) {
    real_GetInteger64v(name, value);
    *value = reported(name, *value);
}

GL_HOOK(void, GetIntegeri_v, (GLenum name, GLuint index, GLint *value)) {
    real_GetIntegeri_v(name, index, value);
    *value = (GLint)reported(name, *value);
}

GL_HOOK(void, TexStorage2DMultisample,
        (GLenum target, GLsizei samples, GLenum format, GLsizei width, GLsizei height,
         GLboolean fixed)) {
    require(samples <= SAMPLES, "multisampled texture", "too many samples");
    require(width <= SIDE && height <= SIDE, "multisampled texture", "too large");
    real_TexStorage2DMultisample(target, samples, format, width, height, fixed);
}

GL_HOOK(void, TexStorage2D,
        (GLenum target, GLsizei levels, GLenum format, GLsizei width, GLsizei height)) {
    require(width <= SIDE && height <= SIDE, "texture", "too large");
    real_TexStorage2D(target, levels, format, width, height);
}

static void check_allowance(const GlCommand *command, const Allowance *allowance) {
    int counts[SHADER_STAGES] = {0};
    for (const GlUse *use = command->uses; use < command->uses + command->use_count; use++) {
        if (use->route != allowance->route) continue;
        require(use->binding < allowance->bindings, command->name, allowance->what);
        for (int stage = 0; stage < SHADER_STAGES; stage++)
            counts[stage] += use->stages[stage];
    }
    for (int stage = 0; stage < SHADER_STAGES; stage++)
        require(counts[stage] <= allowance->in_stage[stage], command->name, allowance->what);
}

static void check_block(const char *who, const GlUse *use) {
    const bool storage = use->route == GL_SHADER_STORAGE_BARRIER_BIT;
    require(use->start % ALIGNMENT == 0, who, "a block's offset is not aligned");
    require(storage ? use->end - use->start <= BLOCK_BYTES : use->block_bytes <= 16384, who,
            "a block is too large");
    require(use->object && use->end - use->start >= use->block_bytes, who,
            "a block has too small a buffer, or none");
}

static bool is_drawn_into(GLuint texture, GLenum attachment) {
    GLint kind = GL_NONE, name = 0;
    glGetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, attachment,
                                          GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &kind);
    if (kind == GL_TEXTURE)
        glGetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, attachment,
                                              GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME, &name);
    return (GLuint)name == texture;
}

static void check_sampler(const char *who, const GlUse *use) {
    require(use->object, who, "a sampler has no texture");
    if (!use->object) return;
    if (!gl_is_texture(use)) {
        require(use->start % ALIGNMENT == 0, who, "a buffer texture's offset is not aligned");
        require((use->end - use->start) / TEXEL_BYTES <= BUFFER_TEXELS, who,
                "a buffer texture is too large");
        return;
    }
    require(use->stages[IN_COMPUTE] || (!is_drawn_into(use->object, GL_COLOR_ATTACHMENT0) &&
                                        !is_drawn_into(use->object, GL_DEPTH_ATTACHMENT)),
            who, "it samples its own target");
    if (use->type == GL_SAMPLER_2D_MULTISAMPLE) return; // it has no filter or comparison
    const GLint active_unit = gl_integer(GL_ACTIVE_TEXTURE);
    GLint red_type = 0, compare = 0, filter = 0;
    glActiveTexture(GL_TEXTURE0 + (GLenum)use->binding);
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_RED_TYPE, &red_type);
    glGetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, &compare);
    glGetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, &filter);
    glActiveTexture((GLenum)active_unit);

    const bool integers = use->type == GL_UNSIGNED_INT_SAMPLER_2D;
    require(integers == (red_type == GL_UNSIGNED_INT) &&
                (use->type == GL_SAMPLER_2D_SHADOW) == (compare != GL_NONE),
            who, "a sampler's type does not match its texture");
    require(!integers || filter == GL_NEAREST, who, "a filtered integer texture is incomplete");
}

static void check_dispatch(const GlCommand *command) {
    GLint size[3];
    glGetProgramiv(command->program, GL_COMPUTE_WORK_GROUP_SIZE, size);
    require(size[0] * size[1] * size[2] <= 1024 && size[2] <= 64, command->name, "group size");
    for (int axis = 0; axis < 3; axis++)
        require(command->groups[axis] <= driver.groups, command->name, "too many groups");
    if (command->groups[1] > driver.most_rows) driver.most_rows = command->groups[1];
}

static void check_command(const GlCommand *command) {
    for (size_t i = 0; i < COUNT_OF(ALLOWANCES); i++)
        check_allowance(command, &ALLOWANCES[i]);
    for (const GlUse *use = command->uses; use < command->uses + command->use_count; use++) {
        if (use->block_bytes) check_block(command->name, use);
        if (use->route == GL_TEXTURE_FETCH_BARRIER_BIT) check_sampler(command->name, use);
    }
    if (command->groups[0]) check_dispatch(command);
}

// Draws with the real driver and with the mean one, and returns the second's statistics.
static FrameStats assert_same_on_the_mean_driver(Fixture *fixture, GLuint groups) {
    Shot shot = scene_shot(fixture->world, 2, WIDTH, HEIGHT);
    shot.max_samples = SAMPLES;
    const Image wanted = fixture_draw_shot(fixture, &shot);

    Error error = {0};
    renderer_destroy(fixture->renderer);
    driver.mean = true;
    driver.groups = groups;
    fixture->renderer = renderer_create(fixture->world, NULL, &error);
    assert_succeeds(fixture->renderer, error);
    const Image drawn = fixture_draw(fixture, WIDTH, HEIGHT, 2);
    driver.mean = false;

    error = driver.objections;
    driver.objections = (Error){0};
    assert_succeeds(error.kind == ERROR_NONE, error);
    assert_int_equal(pictures_differing(&wanted, &drawn, 0), 0);
    const FrameStats stats = fixture_stats(fixture);
    assert_true(stats.blades_drawn > 0);
    fixture_close(fixture);
    return stats;
}

static void built_in_scenes_fit_the_minimums(void **state) {
    (void)state;
    BuiltInScene scene;
    for (int index = 0; built_in_scene(index, &scene); index++)
        assert_same_on_the_mean_driver(
            fixture_open(scene.name, "render.msaa=16", "lightmap.resolution=32", NULL), GROUPS);
}

#define MAP "map.png"

static void so_does_a_scene_with_every_sampler_in_use(void **state) {
    (void)state;
    picture_save_waves(MAP);
    assert_same_on_the_mean_driver(
        fixture_open(NULL, "pitch.enabled=true", "grass.density_map=" MAP, "grass.height_map=" MAP,
                     "grass.color_map=" MAP, "terrain.color_map=" MAP, "terrain.soil_texture=" MAP,
                     "terrain.rock_texture=" MAP, "grass.max_slope=60", "plant1.share=0.1",
                     "prop1.kind=box", "actor1.kind=figure", "render.shadows=true",
                     "render.post=true", "debug.freeze_cull=true", NULL),
        GROUPS);
}

static void a_blade_buffer_may_be_larger_than_a_storage_block(void **state) {
    (void)state;
    const FrameStats stats =
        assert_same_on_the_mean_driver(fixture_open(NULL, "lod.enabled=false", "grass.density=5000",
                                                    "grass.width=0.001", "grass.height=0.1", NULL),
                                       GROUPS);
    assert_true(stats.blades_drawn * sizeof(BladeRecord) > BLOCK_BYTES);
}

static void far_blades_may_outnumber_a_buffer_texture(void **state) {
    (void)state;
    const FrameStats stats = assert_same_on_the_mean_driver(
        fixture_open(NULL, "grass.density=1000", "lod.spacing=0.5", "lod.far_length=1000", NULL),
        GROUPS);
    assert_int_equal(stats.triangles, stats.blades_drawn);
    assert_true(stats.blades_drawn * RECORD_PARTS > 2 * BUFFER_TEXELS);
}

static void the_densest_grass_on_the_largest_terrain_fits(void **state) {
    (void)state;
    assert_same_on_the_mean_driver(
        fixture_open(NULL, "terrain.size=16384", "terrain.height=0", "grass.density=10000", NULL),
        GROUPS);
}

// The true minimum takes four million blades to reach, so this driver offers still less.
static void a_long_dispatch_is_folded(void **state) {
    (void)state;
    driver.most_rows = 0;
    assert_same_on_the_mean_driver(fixture_open(NULL, "weather.kind=snow", NULL), 8);
    assert_true(driver.most_rows > 1);
}

int main(void) {
    gl_watch(check_command, NULL);
    GL_INSTALL(GetIntegerv);
    GL_INSTALL(GetInteger64v);
    GL_INSTALL(GetIntegeri_v);
    GL_INSTALL(TexStorage2DMultisample);
    GL_INSTALL(TexStorage2D);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(built_in_scenes_fit_the_minimums),
        scratch_test(so_does_a_scene_with_every_sampler_in_use),
        cmocka_unit_test(a_blade_buffer_may_be_larger_than_a_storage_block),
        cmocka_unit_test(far_blades_may_outnumber_a_buffer_texture),
        cmocka_unit_test(the_densest_grass_on_the_largest_terrain_fits),
        cmocka_unit_test(a_long_dispatch_is_folded)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
