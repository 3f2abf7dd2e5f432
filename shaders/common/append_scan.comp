// Counts the masks' bits to give each batch its first slot in each list, and writes the draw commands.
#include "common/append.glsl"

const uint THREADS = uint(SCAN_GROUP_SIZE);
layout(local_size_x = SCAN_GROUP_SIZE) in;

layout(location = SCAN_BATCHES) uniform uint batch_count;
layout(location = SCAN_CAPACITY) uniform uint capacity;
layout(location = SCAN_VERTICES) uniform uvec4 vertex_counts;
layout(location = SCAN_DRAWS) uniform uvec4 draws;

shared uvec4 thread_slots[THREADS];
shared uvec4 list_starts;

void write_draw(int list, uint first, uint count) {
    uint vertices = vertex_counts[list], arguments[COMMAND_WORDS] = {vertices, count, 0u, first, 0u};
    if (draws[list] == DRAW_INDEXED) arguments = uint[](vertices, count, 0u, 0u, first);
    if (draws[list] == DRAW_MERGED) arguments = uint[](vertices * count, 1u, vertices * first, 0u, 0u);
    for (int word = 0; word < COMMAND_WORDS; word++) commands[list * COMMAND_WORDS + word] = arguments[word];
    commands[COMMAND_COUNTS + list] = count;
}

// The lists lie end to end, nearest first, so what doesn't fit is the far end of the last.
void write_commands(uvec4 totals) {
    uint start = 0u;
    for (int list = 0; list < APPEND_LISTS; list++) {
        uint first = min(start, capacity);
        list_starts[list] = start;
        start += totals[list];
        write_draw(list, first, min(start, capacity) - first);
    }
    uint filled = min(start, capacity);
    commands[COMMAND_TOTAL] = filled;
    commands[COMMAND_DROPPED] = start - filled;
    commands[COMMAND_WITHHELD] = 0u;

    // An axis of a dispatch may have no more than 65535 groups.
    uint groups = (filled + uint(APPEND_GROUP_SIZE - 1)) / uint(APPEND_GROUP_SIZE), rows = groups / 65535u + 1u;
    commands[COMMAND_DISPATCH] = (groups + rows - 1u) / rows;
    commands[COMMAND_DISPATCH + 1] = rows;
    commands[COMMAND_DISPATCH + 2] = 1u;
}

void main() {
    uint thread = gl_LocalInvocationIndex, run = (batch_count + THREADS - 1u) / THREADS;
    uint first = thread * run, end = min(first + run, batch_count);

    uvec4 count = uvec4(0u);
    for (uint batch = first; batch < end; batch++) count += uvec4(bitCount(masks[batch]));
    thread_slots[thread] = count;
    memoryBarrierShared();
    barrier();

    if (thread == 0u) {
        uvec4 totals = uvec4(0u);
        for (uint other = 0u; other < THREADS; other++) {
            uvec4 theirs = thread_slots[other];
            thread_slots[other] = totals;
            totals += theirs;
        }
        write_commands(totals);
    }
    memoryBarrierShared();
    barrier();

    uvec4 slots = list_starts + thread_slots[thread];
    for (uint batch = first; batch < end; batch++) {
        for (int list = 0; list < APPEND_LISTS; list++) first_slots[int(batch) * APPEND_LISTS + list] = slots[list];
        slots += uvec4(bitCount(masks[batch]));
    }
}
