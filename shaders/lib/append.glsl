// The shaders' side of src/render/append.h.
#ifndef LIB_APPEND
#define LIB_APPEND
#include "shared/append.h"
#include "shared/bindings.h"

// For each batch and each list: which candidates go in, and the slot of the first of them.
layout(std430, binding = STORAGE_MASKS) buffer Masks {
    uvec4 masks[];
};
layout(std430, binding = STORAGE_SLOTS) buffer Slots {
    uvec4 first_slots[];
};

// Which lists hold this candidate.
bvec4 is_listed(uint candidate) {
    return notEqual(masks[candidate / BATCH_SIZE] & (1u << (candidate % BATCH_SIZE)), uvec4(0u));
}

// Its slot in each of those lists.
uvec4 slots_of(uint candidate) {
    uint batch = candidate / BATCH_SIZE, earlier = (1u << (candidate % BATCH_SIZE)) - 1u;
    return first_slots[batch] + uvec4(bitCount(masks[batch] & earlier));
}

#endif
