#include "base/error.h"
#include "io/files/memory.h"

#include <stdio.h>

_Noreturn void out_of_memory(size_t bytes) {
    fprintf(stderr, "sward: out of memory (%zu MiB more were needed)\n", bytes >> 20);
    exit(ERROR_SYSTEM);
}
