// Any bytes, in any layout, are either refused with a message or give finite heights.
#include "io/heightmap_file.h"

#include <assert.h>
#include <math.h>
#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    enum { LAYOUT_BYTES = 5 };
    static const char *const NAMES[] = {"a.r16", "a.raw", "a.r32", "a.r8"};
    static const int BITS[] = {0, 8, 16, 32};
    if (size < LAYOUT_BYTES) return 0;
    HeightmapLayout layout = {.width = (data[0] | data[1] << 8) % 8194,
                              .height = (data[2] | data[3] << 8) % 8194,
                              .bits = BITS[data[4] & 3],
                              .big_endian = data[4] & 4,
                              .flip_x = data[4] & 8,
                              .flip_z = data[4] & 16};
    Bytes file = {(unsigned char *)data + LAYOUT_BYTES, size - LAYOUT_BYTES};
    Heightmap map;
    Error error = {0};
    if (!heightmap_decode(file, NAMES[data[4] >> 6], &layout, &map, &error)) {
        assert(error.kind != ERROR_NONE);
        return 0;
    }
    assert(map.width >= 2 && map.height >= 2);
    for (int i = 0; i < map.width * map.height; i++)
        assert(isfinite(map.samples[i]));
    free(map.samples);
    return 0;
}
