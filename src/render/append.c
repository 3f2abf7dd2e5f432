#include "render/append.h"

#include "shared/bindings.h"

Append append_create(Gpu *gpu, unsigned needs) {
    return (Append){
        .scan = program_declare(gpu, &(ProgramDesc){.compute = "append_scan.comp", .needs = needs}),
        .masks = {.label = "masks"},
        .slots = {.label = "slots"},
        .commands = {.label = "draw commands"}};
}

void append_destroy(Gpu *gpu, Append *append) {
    buffer_destroy(gpu, &append->masks);
    buffer_destroy(gpu, &append->slots);
    buffer_destroy(gpu, &append->commands);
    late_read_destroy(gpu, &append->late_read);
}

void append_begin(Gpu *gpu, Append *append, size_t batches) {
    buffer_reserve(gpu, &append->masks, batches * APPEND_LISTS * sizeof(uint32_t));
    buffer_reserve(gpu, &append->slots, batches * APPEND_LISTS * sizeof(uint32_t));
    buffer_reserve(gpu, &append->commands, sizeof append->recent);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, STORAGE_MASKS, append->masks.id);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, STORAGE_SLOTS, append->slots.id);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, STORAGE_COMMANDS, append->commands.id);
    // Last frame's shaders wrote these buffers, and this frame's must not overtake them.
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
}

void append_scan(const Append *append, size_t batches, size_t capacity, const ListMeshes *meshes) {
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    program_use(append->scan);
    glUniform1ui(SCAN_BATCHES, (GLuint)batches);
    glUniform1ui(SCAN_CAPACITY, (GLuint)capacity);
    glUniform4uiv(SCAN_VERTICES, 1, meshes->vertices);
    glUniform4uiv(SCAN_DRAWS, 1, meshes->draws);
    glDispatchCompute(1, 1, 1);
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT);
}

void append_build(const Append *append) {
    glBindBuffer(GL_DISPATCH_INDIRECT_BUFFER, append->commands.id);
    glDispatchComputeIndirect(COMMAND_DISPATCH * sizeof(uint32_t));
}

void append_draw(const Append *append, int list, GLenum primitive, bool indexed) {
    const void *command = buffer_offset((size_t)list * COMMAND_WORDS * sizeof(uint32_t));
    glBindBuffer(GL_DRAW_INDIRECT_BUFFER, append->commands.id);
    if (indexed)
        glDrawElementsIndirect(primitive, GL_UNSIGNED_SHORT, command);
    else
        glDrawArraysIndirect(primitive, command);
}

AppendCounts append_counts(Gpu *gpu, Append *append, bool wait) {
    if (!append->commands.id) return (AppendCounts){0};
    if (wait)
        buffer_read(&append->commands, append->recent, sizeof append->recent);
    else
        late_read_poll(gpu, &append->late_read, &append->commands, append->recent,
                       sizeof append->recent);
    AppendCounts counts = {.total = append->recent[COMMAND_TOTAL],
                           .dropped = append->recent[COMMAND_DROPPED]};
    for (int list = 0; list < APPEND_LISTS; list++)
        counts.items[list] = append->recent[COMMAND_COUNTS + list];
    return counts;
}

size_t append_bytes(const Append *append) {
    return append->masks.bytes + append->slots.bytes + append->commands.bytes;
}
