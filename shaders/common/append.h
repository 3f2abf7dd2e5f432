// Appending in order. See src/gpu/append.h.
#ifndef COMMON_APPEND_H
#define COMMON_APPEND_H
#include "common/types.h"

#define BATCH_SIZE 32u // candidates: the bits of one mask
#define APPEND_LISTS 4

// How a list is drawn
#define DRAW_INSTANCED 0u // an instance for each item
#define DRAW_INDEXED 1u   // the same, through 16-bit indices
#define DRAW_MERGED 2u    // one instance: gl_VertexID over an item's vertices is its slot

// The commands buffer: for each list, the arguments of an indirect draw; then each list's count
// and three totals; then the arguments of the build's dispatch.
#define COMMAND_WORDS 5
#define COMMAND_COUNTS (APPEND_LISTS * COMMAND_WORDS)
#define COMMAND_TOTAL (COMMAND_COUNTS + APPEND_LISTS)
#define COMMAND_DROPPED (COMMAND_TOTAL + 1)
#define COMMAND_WITHHELD \
    (COMMAND_DROPPED + 1) // 0, for the caller to fill in: those that its cull held back
#define COMMAND_DISPATCH (COMMAND_WITHHELD + 1)
#define COMMANDS_WORDS (COMMAND_DISPATCH + 3)

// Storage blocks. The last two are the caller's.
#define STORAGE_MASKS 0
#define STORAGE_SLOTS 1
#define STORAGE_COMMANDS 2
#define STORAGE_OUTPUT 3
#define STORAGE_BATCHES 4

// Uniform locations in append_scan.comp
#define SCAN_BATCHES 0
#define SCAN_CAPACITY 1
#define SCAN_VERTICES 2
#define SCAN_DRAWS 3

#define APPEND_GROUP_SIZE 64
#define SCAN_GROUP_SIZE 128

#endif
