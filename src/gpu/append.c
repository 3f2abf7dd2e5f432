#include "gpu/append.h"

#include <assert.h>
#include <math.h>

// llvmpipe queues a draw's triangles faster than it fills them, with no bound but the draw's end:
// eight million blades take it over 2 GB. So it is given a long list a slice at a time.
enum { LONG_LIST = 1 << 20, SLICE_VERTICES = 3 << 19 };

Append append_create(Gpu *gpu, unsigned needs) {
    return (Append){.scan = program_declare(
                        gpu, &(ProgramDesc){.compute = "common/append_scan.comp", .needs = needs}),
                    .software = gpu->software,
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

void append_scan(Append *append, size_t batches, size_t capacity, const ListMeshes *meshes) {
    append->sliced = append->software && capacity > LONG_LIST;
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    program_use(append->scan);
    glUniform1ui(SCAN_BATCHES, (GLuint)batches);
    glUniform1ui(SCAN_CAPACITY, (GLuint)capacity);
    glUniform4uiv(SCAN_VERTICES, 1, meshes->vertices);
    glUniform4uiv(SCAN_DRAWS, 1, meshes->draws);
    glDispatchCompute(1, 1, 1);
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT);
}

void append_set_lists(Gpu *gpu, Append *append, const uint32_t counts[APPEND_LISTS],
                      const ListMeshes *meshes) {
    uint32_t words[COMMANDS_WORDS] = {0}, first = 0;
    for (size_t list = 0; list < APPEND_LISTS; first += counts[list++]) {
        assert(meshes->draws[list] != DRAW_MERGED || counts[list] == 0);
        uint32_t *command = &words[list * COMMAND_WORDS];
        command[0] = meshes->vertices[list];
        command[1] = counts[list];
        command[meshes->draws[list] == DRAW_INDEXED ? 4 : 3] = first;
    }
    buffer_write(gpu, &append->commands, words, sizeof words);
}

void append_build(const Append *append) {
    glBindBuffer(GL_DISPATCH_INDIRECT_BUFFER, append->commands.id);
    glDispatchComputeIndirect(COMMAND_DISPATCH * sizeof(uint32_t));
}

static void draw_in_slices(const Append *append, int list, GLenum primitive, bool indexed) {
    uint32_t words[COMMANDS_WORDS];
    buffer_read(&append->commands, words, sizeof words);
    const uint32_t *command = &words[list * COMMAND_WORDS];
    const uint32_t vertices = command[0], instances = command[1],
                   first_instance = command[indexed ? 4 : 3];
    const uint32_t step = SLICE_VERTICES / (vertices + 1) + 1;
    for (uint32_t instance = 0; instance < instances; instance += step)
        for (uint32_t vertex = 0; vertex < vertices; vertex += SLICE_VERTICES) {
            const GLsizei count = (GLsizei)fmin(instances - instance, step);
            const GLsizei length = (GLsizei)fmin(vertices - vertex, SLICE_VERTICES);
            if (indexed)
                glDrawElementsInstancedBaseInstance(primitive, length, GL_UNSIGNED_SHORT, NULL,
                                                    count, first_instance + instance);
            else
                glDrawArraysInstancedBaseInstance(primitive, (GLint)(command[2] + vertex), length,
                                                  count, first_instance + instance);
            glFinish();
        }
}

void append_draw(const Append *append, int list, GLenum primitive, bool indexed) {
    if (append->sliced) {
        draw_in_slices(append, list, primitive, indexed);
        return;
    }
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
                           .dropped =
                               append->recent[COMMAND_DROPPED] + append->recent[COMMAND_WITHHELD]};
    for (int list = 0; list < APPEND_LISTS; list++)
        counts.items[list] = append->recent[COMMAND_COUNTS + list];
    return counts;
}
