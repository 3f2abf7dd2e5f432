#include "grass/passes/cull.h"

#include "base/half.h"

#include <string.h>

static Program *declare_build(Gpu *gpu, int mode, unsigned needs) {
    return program_declare(
        gpu, &(ProgramDesc){.compute = "grass/build.comp", .mode = mode, .needs = needs});
}

GrassCull grass_cull_create(Gpu *gpu) {
    Program *lit = declare_build(gpu, MODE_LINEAR, WANTS_LIT_BUILD);
    return (GrassCull){
        .cull = program_declare(
            gpu, &(ProgramDesc){.compute = "grass/cull.comp", .variant = CULL_MASKS}),
        .count = program_declare(
            gpu, &(ProgramDesc){.compute = "grass/cull.comp", .variant = CULL_COUNT}),
        .builds = {lit, lit, declare_build(gpu, MODE_GBUFFER, WANTS_OUTPUT(MODE_GBUFFER)),
                   declare_build(gpu, MODE_DEPTH, WANTS_OUTPUT(MODE_DEPTH))},
        .cap = grass_cap_create(gpu),
        .batches = {.label = "batches"},
        .blades = {.label = "blades"},
        .append = append_create(gpu, 0),
        .horizon = texture_create(gpu, &(TextureDesc){.label = "horizon",
                                                      .width = HORIZON_RINGS,
                                                      .height = HORIZON_BEARINGS,
                                                      .format = GL_R32F}),
    };
}

void grass_cull_release(Gpu *gpu, GrassCull *pass) {
    grass_cap_destroy(gpu, &pass->cap);
    buffer_destroy(gpu, &pass->batches);
    buffer_destroy(gpu, &pass->blades);
    append_destroy(gpu, &pass->append);
}

void grass_cull_destroy(Gpu *gpu, GrassCull *pass) {
    grass_cull_release(gpu, pass);
    texture_destroy(gpu, &pass->horizon);
}

static void bind_buffers(Gpu *gpu, GrassCull *pass, const CullInputs *inputs) {
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, STORAGE_POINTS, inputs->maps->points.id);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, STORAGE_BATCHES, pass->batches.id);
    append_begin(gpu, &pass->append, inputs->plan->batch_count);
}

// Returns how many batches the piece has, and binds its maps if it has any.
static size_t bind_piece(const CullInputs *inputs, size_t number) {
    const BatchSpan span = inputs->plan->spans[number];
    if (span.end <= span.first) return 0;
    const SwardGround *ground = ground_at(inputs->field, number);
    field_maps_bind_ground(inputs->maps, ground);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, STORAGE_CLEARANCE, ground->clearance.id);
    return span.end - span.first;
}

// The pieces write to different places, so they need no barrier between them.
static void test_points(const Gpu *gpu, const CullInputs *inputs, const Program *program) {
    shaders_use(inputs->shaders, program);
    for (size_t number = 0; number < inputs->field->pieces.count; number++)
        gpu_dispatch(gpu, bind_piece(inputs, number), APPEND_GROUP_SIZE);
}

void grass_cull(Gpu *gpu, GrassCull *pass, const CullInputs *inputs, const ListMeshes *meshes) {
    const Plan *plan = inputs->plan;
    buffer_write(gpu, &pass->batches, plan->batches, plan->batch_count * sizeof(Batch));
    if (plan->horizon.hides) texture_write_level(&pass->horizon, 0, plan->plant_horizon.slopes);
    texture_bind(&pass->horizon, UNIT_HORIZON);
    bind_buffers(gpu, pass, inputs);

    const bool may_overflow = plan->points > plan->most_blades;
    if (may_overflow) {
        grass_cap_begin(gpu, &pass->cap);
        test_points(gpu, inputs, pass->count);
        grass_cap_solve(&pass->cap, plan->most_blades, &inputs->maps->frame_block);
    }
    test_points(gpu, inputs, pass->cull);
    append_scan(&pass->append, plan->batch_count, plan->capacity, meshes);
    if (may_overflow) grass_cap_report(&pass->cap, &pass->append);
}

// A storage block may be limited to 16 MiB, so a larger buffer is filled a window at a time.
void grass_build(Gpu *gpu, GrassCull *pass, const CullInputs *inputs, SwardOutput output) {
    const size_t stride = record_bytes(inputs->shaders->features, (int)output),
                 capacity = inputs->plan->capacity;
    const size_t window = gpu->limits.storage_block_bytes / stride / GPU_ALIGNMENT * GPU_ALIGNMENT;
    buffer_reserve(gpu, &pass->blades, capacity * stride);
    bind_buffers(gpu, pass, inputs);
    shaders_use(inputs->shaders, pass->builds[output]);
    for (size_t first = 0; first < capacity; first += window) {
        const size_t count = capacity - first < window ? capacity - first : window;
        glBindBufferRange(GL_SHADER_STORAGE_BUFFER, STORAGE_OUTPUT, pass->blades.id,
                          (GLintptr)(first * stride), (GLsizeiptr)(count * stride));
        glUniform2ui(UNIFORM_WINDOW, (GLuint)first, (GLuint)count);
        for (size_t number = 0; number < inputs->field->pieces.count; number++)
            if (bind_piece(inputs, number) > 0) append_build(&pass->append);
    }
    glMemoryBarrier(GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT | GL_TEXTURE_FETCH_BARRIER_BIT);
}

size_t grass_read_blades(Gpu *gpu, GrassCull *pass, size_t stride, const double anchor[3],
                         SwardBlade *blades, size_t capacity) {
    enum { AT_A_TIME = 1024 };
    const AppendCounts counts = append_counts(gpu, &pass->append, true);
    const size_t drawn = counts.total - counts.items[LIST_HEAD],
                 count = drawn < capacity ? drawn : capacity;
    unsigned char bytes[AT_A_TIME * sizeof(MovingRecord)];
    for (size_t i = 0; i < count; i++) {
        if (i % AT_A_TIME == 0)
            buffer_read_part(&pass->blades, i * stride, bytes,
                             (count - i < AT_A_TIME ? count - i : AT_A_TIME) * stride);
        BladeRecord record;
        memcpy(&record, bytes + i % AT_A_TIME * stride, sizeof record);
        blades[i] =
            (SwardBlade){{anchor[0] + record.x, anchor[1] + record.y, anchor[2] + record.z},
                         float_from_half(record.size),
                         float_from_half(record.size >> 16),
                         {float_from_half(record.bend), float_from_half(record.bend >> 16)}};
    }
    return count;
}
