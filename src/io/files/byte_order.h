// Whole numbers of one to four bytes, as files store them.
#pragma once
#include <stdint.h>

static inline uint32_t big_endian(const unsigned char *bytes, int count) {
    uint32_t value = 0;
    for (int i = 0; i < count; i++)
        value = value << 8 | bytes[i];
    return value;
}

static inline uint32_t little_endian(const unsigned char *bytes, int count) {
    uint32_t value = 0;
    while (count > 0)
        value = value << 8 | bytes[--count];
    return value;
}
