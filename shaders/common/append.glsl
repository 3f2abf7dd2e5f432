// The shaders' side of src/gpu/append.h.
#ifndef COMMON_APPEND
#define COMMON_APPEND
#include "common/append.h"

// For each batch and each list: which candidates go in, and the slot of the first of them.
layout(std430, binding = STORAGE_MASKS) buffer Masks {
    uvec4 masks[];
};
layout(std430, binding = STORAGE_SLOTS) buffer Slots {
    uint first_slots[];
};
layout(std430, binding = STORAGE_COMMANDS) buffer Commands {
    uint commands[];
};

struct Survivor {
    bool found;
    uint slot, batch, lane;
    int list;
};

uvec4 first_slots_of(uint batch) {
    uint at = batch * uint(APPEND_LISTS);
    return uvec4(first_slots[at], first_slots[at + 1u], first_slots[at + 2u], first_slots[at + 3u]);
}

// Numbers the survivors of a span of batches, list by list, and finds which candidate one of them
// is. Working back like this keeps every invocation of the costly build busy, however few survived.
Survivor survivor_among(uint item, uint first_batch, uint end_batch) {
    uint last_batch = end_batch - 1u;
    uvec4 firsts = first_slots_of(first_batch);
    uvec4 counts = first_slots_of(last_batch) + uvec4(bitCount(masks[last_batch])) - firsts;
    uvec4 ends = counts + uvec4(0u, counts.xyz) + uvec4(0u, 0u, counts.xy) + uvec4(0u, 0u, 0u, counts.x);
    uint list = uint(item >= ends.x) + uint(item >= ends.y) + uint(item >= ends.z);
    uint slot = item + (firsts + counts - ends)[list];
    if (item >= ends.w || slot >= commands[COMMAND_TOTAL]) return Survivor(false, 0u, 0u, 0u, 0);

    // Two binary searches: for its batch, and for its bit in the batch's mask.
    uint batch = first_batch;
    for (uint stride = 1u << findMSB(end_batch - first_batch); stride > 0u; stride >>= 1) {
        uint later = min(batch + stride, last_batch);
        batch = first_slots[later * uint(APPEND_LISTS) + list] <= slot ? later : batch;
    }
    uint mask = masks[batch][list], lane = 0u;
    int earlier = int(slot - first_slots[batch * uint(APPEND_LISTS) + list]);
    for (uint stride = BATCH_SIZE / 2u; stride > 0u; stride >>= 1)
        lane += bitCount(mask & ((1u << (lane + stride)) - 1u)) <= earlier ? stride : 0u;
    return Survivor(true, slot, batch, lane, int(list));
}

#endif
