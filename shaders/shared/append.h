// Appending in order. See src/render/append.h.
#ifndef SHARED_APPEND_H
#define SHARED_APPEND_H
#include "shared/types.h"

#define BATCH_SIZE 32u // candidates: the bits of one mask
#define APPEND_LISTS 4

// The commands buffer: for each list, the arguments of an indirect draw; then two totals;
// then the arguments of the build's dispatch.
#define COMMAND_WORDS 5
#define COMMAND_INSTANCES 1
#define COMMAND_TOTAL (APPEND_LISTS * COMMAND_WORDS)
#define COMMAND_DROPPED (COMMAND_TOTAL + 1)
#define COMMAND_DISPATCH (COMMAND_DROPPED + 1)
#define COMMANDS_WORDS (COMMAND_DISPATCH + 3)

// Uniform locations in append_scan.comp
#define SCAN_BATCHES 0
#define SCAN_CAPACITY 1
#define SCAN_VERTICES 2
#define SCAN_INDEXED 3

#define APPEND_GROUP_SIZE 64

#endif
