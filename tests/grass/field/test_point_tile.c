#include "support/test.h"

#include "base/random.h"
#include "grass/field/point_tile.h"

static Heap heap;

static PointTile tile_for(float density, uint32_t seed) {
    return point_tile_create(&heap, density, point_tile_size(density, 0), seed);
}

// At every length of prefix, no cell of a grid has two points more than another. Points that were
// merely random would differ by dozens.
static void assert_prefixes_even(const PointTile *tile, uint32_t pattern, unsigned bits) {
    const unsigned cells = 1u << 2 * bits;
    uint32_t counts[1 << 10] = {0};
    for (uint32_t i = 0; i < tile->count; i++) {
        const uint32_t point = tile->points[i] ^ pattern;
        const uint32_t cell = (point & 0xffffu) >> (16 - bits) | point >> (32 - bits) << bits;
        assert_int_equal(counts[cell]++, i / cells);
    }
}

static void every_prefix_of_every_pattern_is_even(void **unused) {
    (void)unused;
    for (uint32_t seed = 0; seed < 4; seed++) {
        PointTile tile = tile_for(333, seed);
        assert_int_equal(tile.count, (uint32_t)(333 * tile.size * tile.size));
        for (unsigned bits = 1; bits <= 5; bits++)
            assert_prefixes_even(&tile, hash_bits(seed), bits);
        point_tile_destroy(&heap, &tile);
    }
}

static void the_seed_moves_the_points(void **unused) {
    (void)unused;
    PointTile first = tile_for(50, 1), again = tile_for(50, 1), other = tile_for(50, 2);
    assert_memory_equal(first.points, again.points, first.count * sizeof(uint32_t));
    for (uint32_t i = 0; i < first.count; i++)
        assert_int_not_equal(first.points[i], other.points[i]);
    point_tile_destroy(&heap, &first);
    point_tile_destroy(&heap, &again);
    point_tile_destroy(&heap, &other);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_prefix_of_every_pattern_is_even),
                                       cmocka_unit_test(the_seed_moves_the_points)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
