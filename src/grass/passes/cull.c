#include "grass/passes/cull.h"

#include "base/half.h"

GrassCull grass_cull_create(Gpu *gpu) {
    return (GrassCull){
        .cull = program_declare(gpu, &(ProgramDesc){.compute = "grass/grass_cull.comp"}),
        .build = program_declare(gpu, &(ProgramDesc){.compute = "grass/grass_build.comp"}),
        .points = {.label = "point tile"},
        .clearance = {.label = "clearance"},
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

void grass_cull_update(Gpu *gpu, GrassCull *pass, const Field *field, Rebuild rebuilt) {
    if (rebuilt & (REBUILD_TILES | REBUILD_PROPS)) {
        buffer_destroy(gpu, &pass->clearance);
        // The shader reads whole words.
        buffer_reserve(gpu, &pass->clearance,
                       clearance_bytes(&field->clearance) + sizeof(uint32_t));
        buffer_write(gpu, &pass->clearance, field->clearance.texels,
                     clearance_bytes(&field->clearance));
    }
    if (!(rebuilt & REBUILD_TILES)) return;
    const size_t bytes = field->points.count * sizeof(uint32_t);
    buffer_destroy(gpu, &pass->blades); // a thinner field needs a smaller one
    buffer_destroy(gpu, &pass->points);
    // A tile's last batch reads past its last point, and then finds by rank that it isn't wanted.
    buffer_reserve(gpu, &pass->points, bytes + (size_t)2 * BATCH_SIZE * sizeof(uint32_t));
    buffer_write(gpu, &pass->points, field->points.points, bytes);
}

void grass_cull_destroy(Gpu *gpu, GrassCull *pass) {
    buffer_destroy(gpu, &pass->points);
    buffer_destroy(gpu, &pass->clearance);
    grass_cap_destroy(gpu, &pass->cap);
    buffer_destroy(gpu, &pass->batches);
    buffer_destroy(gpu, &pass->blades);
    append_destroy(gpu, &pass->append);
    texture_destroy(gpu, &pass->horizon);
    free(pass->batch_list);
}

// Only each tile's prefix is dispatched, so a far tile costs one or two batches.
static size_t list_batches(GrassCull *pass, const GrassPlan *plan) {
    pass->batch_list = reserve(pass->batch_list, &pass->batch_capacity,
                               plan->points / BATCH_SIZE + plan->list.count + 1, sizeof(Batch));
    size_t count = 0;
    for (const Tile *tile = plan->list.tiles; tile < plan->list.tiles + plan->list.count; tile++)
        for (uint32_t first = 0; first < tile->points; first += BATCH_SIZE)
            pass->batch_list[count++] = (Batch){((Uint)tile->x & 0xffffu) | (Uint)tile->z << 16,
                                                first, tile->clearance_page};
    return count;
}

// A storage block may be limited to 16 MiB, so a larger buffer is filled a window at a time.
static void build_blades(const Gpu *gpu, const GrassCull *pass, size_t batches, size_t capacity) {
    const size_t window =
        gpu->limits.storage_block_bytes / sizeof(BladeRecord) / GPU_ALIGNMENT * GPU_ALIGNMENT;
    program_use(pass->build);
    glUniform1ui(GRASS_BATCHES, (GLuint)batches);
    for (size_t first = 0; first < capacity; first += window) {
        const size_t count = capacity - first < window ? capacity - first : window;
        glBindBufferRange(GL_SHADER_STORAGE_BUFFER, STORAGE_OUTPUT, pass->blades.id,
                          (GLintptr)(first * sizeof(BladeRecord)),
                          (GLsizeiptr)(count * sizeof(BladeRecord)));
        glUniform2ui(GRASS_WINDOW, (GLuint)first, (GLuint)count);
        append_build(&pass->append);
    }
    glMemoryBarrier(GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT | GL_TEXTURE_FETCH_BARRIER_BIT);
}

void grass_cull_run(Gpu *gpu, GrassCull *pass, const GrassPlan *plan, const ListMeshes *meshes) {
    const size_t batches = list_batches(pass, plan);
    buffer_write(gpu, &pass->batches, pass->batch_list, batches * sizeof(Batch));
    buffer_reserve(gpu, &pass->blades, plan->capacity * sizeof(BladeRecord));
    if (plan->horizon.hides)
        texture_write_rows(&pass->horizon, 0, 0, HORIZON_BEARINGS, plan->horizon.plant_slopes);
    texture_bind(&pass->horizon, UNIT_HORIZON);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, STORAGE_POINTS, pass->points.id);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, STORAGE_BATCHES, pass->batches.id);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, STORAGE_CLEARANCE, pass->clearance.id);

    append_begin(gpu, &pass->append, batches);
    const bool may_overflow = plan->points > plan->most_blades;
    if (may_overflow) grass_cap_run(gpu, &pass->cap, batches, plan->most_blades);
    program_use(pass->cull);
    glUniform1ui(GRASS_BATCHES, (GLuint)batches);
    gpu_dispatch(gpu, batches, APPEND_GROUP_SIZE);
    append_scan(&pass->append, batches, plan->capacity, meshes);
    build_blades(gpu, pass, batches, plan->capacity);
    if (may_overflow) grass_cap_report(&pass->cap, &pass->append);
}

size_t grass_cull_bytes(const GrassCull *pass) {
    return pass->points.bytes + pass->clearance.bytes + pass->cap.histogram.bytes +
           pass->batches.bytes + pass->blades.bytes + pass->horizon.bytes +
           append_bytes(&pass->append);
}

DrawnBlade *grass_cull_read_blades(Gpu *gpu, GrassCull *pass, size_t *count) {
    const AppendCounts counts = append_counts(gpu, &pass->append, true);
    *count = counts.total - counts.items[LIST_HEAD];
    BladeRecord *records = allocate(*count, sizeof *records);
    DrawnBlade *blades = allocate(*count, sizeof *blades);
    if (*count > 0) buffer_read(&pass->blades, records, *count * sizeof *records);
    for (size_t i = 0; i < *count; i++)
        blades[i] =
            (DrawnBlade){records[i].x, records[i].y, records[i].z, float_from_half(records[i].size),
                         float_from_half(records[i].size >> 16)};
    free(records);
    return blades;
}
