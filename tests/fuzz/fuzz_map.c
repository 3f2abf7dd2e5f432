// Any bytes, in any format and layout, are either refused with a message or give finite heights at
// a scale that the settings can hold.
#include "io/pictures/image_file.h"
#include "io/scene/terrain_scale.h"

#include <assert.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_scale(const HeightmapFacts *facts, bool alone) {
    static Settings settings;
    if (settings.terrain.size == 0) settings_default(&settings);
    settings.heightmap_alone = alone;
    terrain_fit(&settings, facts, &(Notes){0});
    const TerrainSettings *terrain = &settings.terrain;
    assert(terrain->size >= 1 && terrain->size <= MAX_TERRAIN_SIDE);
    assert(terrain->depth >= 0 && terrain->depth <= MAX_TERRAIN_SIDE);
    assert(terrain->height >= 0 && terrain->height <= MAX_TERRAIN_HEIGHT);
}

// The layout comes from the last bytes, so that a real file is a good input as it is.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    enum { LAYOUT_BYTES = 4 };
    static const char *const NAMES[] = {"a.png", "a.tga", "a.r16", "a.raw",
                                        "a.r32", "a.r8",  "a.hgt", "S89W001.hgt"};
    static const int BITS[] = {0, 8, 16, 32};
    if (size < LAYOUT_BYTES) return 0;
    const uint8_t *last = data + size - LAYOUT_BYTES;
    const HeightmapLayout layout = {.width = last[0] % 64,
                                    .height = last[1] % 64,
                                    .bits = BITS[last[2] & 3],
                                    .order = (last[2] >> 2) % 3,
                                    .encoding = (last[3] >> 5) % 6,
                                    .flip_x = last[3] & 8,
                                    .flip_z = last[3] & 16};
    for (int plain = 0; plain < 2; plain++) {
        Heightmap map;
        Error error = {0};
        if (!heightmap_decode((Bytes){(unsigned char *)data, size}, NAMES[plain ? 1 : last[3] & 7],
                              plain ? &(HeightmapLayout){0} : &layout, &map, &(Notes){0}, &error)) {
            assert(error.kind != ERROR_NONE && !strchr(error.text, '\n'));
            continue;
        }
        assert(map.facts.width >= 2 && map.facts.height >= 2);
        for (int i = 0; i < map.facts.width * map.facts.height; i++)
            assert(isfinite(map.samples[i]));
        free(map.samples);
        check_scale(&map.facts, plain);
    }
    Image picture;
    if (image_decode(data, size, "a.tga", &picture, &(Error){0})) free(picture.pixels);
    return 0;
}
