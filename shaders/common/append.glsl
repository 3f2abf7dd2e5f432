// The shaders' side of src/gpu/append.h.
#ifndef LIB_APPEND
#define LIB_APPEND
#include "common/append.h"
#include "grass/shared/bindings.h"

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

uint slots_filled() {
    return commands[COMMAND_TOTAL];
}

struct Survivor {
    uint batch, lane;
    int list;
};

// Which candidate a filled slot is for. Working back from the slot keeps every invocation of the
// costly build busy, however few candidates survived.
Survivor survivor_in(uint slot, uint batch_count) {
    uint list = uint(slot >= first_slots[1]) + uint(slot >= first_slots[2]) + uint(slot >= first_slots[3]);
    uint batch = 0u;
    for (uint stride = 1u << findMSB(batch_count); stride > 0u; stride >>= 1) {
        uint later = min(batch + stride, batch_count - 1u);
        batch = first_slots[later * uint(APPEND_LISTS) + list] <= slot ? later : batch;
    }
    uint mask = masks[batch][list], lane = 0u;
    int earlier = int(slot - first_slots[batch * uint(APPEND_LISTS) + list]);
    for (uint stride = BATCH_SIZE / 2u; stride > 0u; stride >>= 1)
        lane += bitCount(mask & ((1u << (lane + stride)) - 1u)) <= earlier ? stride : 0u;
    return Survivor(batch, lane, int(list));
}

#endif
