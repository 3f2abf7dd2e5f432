#include "grass/field/field.h"

Rebuild field_bake_noise(Heap *heap, Field *field, uint32_t seed, Jobs jobs) {
    if (!(field->stale & REBUILD_NOISE)) return REBUILD_NOTHING;
    noise_maps_destroy(heap, &field->noise);
    field->noise = noise_maps_create(heap, seed, jobs);
    if (heap->exhausted) return REBUILD_NOTHING;
    field->stale &= ~REBUILD_NOISE;
    return REBUILD_NOISE;
}

static Rebuild make_points(Heap *heap, Field *field, const Style *style) {
    float longest = 0;
    for (size_t i = 0; i < field->pieces.count; i++)
        longest = glm_max(longest, glms_vec2_max(piece_extent(field->pieces.list[i])));
    const float density = planted_density(style);
    const float size = point_tile_size(density, longest / MOST_TILES_A_SIDE);
    if (!(field->stale & REBUILD_TILES) && density == field->density && size == field->points.size)
        return REBUILD_NOTHING;

    for (size_t i = 0; i < field->pieces.count; i++)
        field->pieces.list[i]->planted = false;
    field->stale |= REBUILD_TILES;
    point_tile_destroy(heap, &field->points);
    field->points = point_tile_create(heap, density, size, (uint32_t)style->scene.seed);
    field->density = density;
    if (heap->exhausted) return REBUILD_NOTHING;
    field->stale &= ~REBUILD_TILES;
    return REBUILD_TILES;
}

Rebuild field_build(Heap *heap, Field *field, const Style *style, Jobs jobs) {
    Rebuild built = field_bake_noise(heap, field, (uint32_t)style->scene.seed, jobs);
    built |= make_points(heap, field, style);
    if (style->grass.shape == SHAPE_TUFT && field->tuft.level_count == 0)
        field->tuft = tuft_maps_create(heap, (TuftPictures){0});
    for (size_t i = 0; i < field->pieces.count && !heap->exhausted; i++)
        if (!field->pieces.list[i]->planted)
            tile_tree_plant(heap, field->pieces.list[i], style, field->points.size, jobs);
    return built;
}

void field_destroy(Heap *heap, Field *field) {
    heap_give_back(heap, field->pieces.list);
    point_tile_destroy(heap, &field->points);
    noise_maps_destroy(heap, &field->noise);
    tuft_maps_destroy(heap, &field->tuft);
}
