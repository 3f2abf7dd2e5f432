#include "grass/field/piece.h"

#include "grass/field/slopes.h"

#include <string.h>

static void widen_bounds(Heightfield *ground, const float *heights, size_t count) {
    float lowest = ground->lowest, highest = ground->highest;
    for (size_t i = 0; i < count; i++) {
        lowest = heights[i] < lowest ? heights[i] : lowest;
        highest = heights[i] > highest ? heights[i] : highest;
    }
    ground->lowest = lowest;
    ground->highest = highest;
}

void piece_create(Heap *heap, Piece *piece, const SwardGroundDesc *desc, Jobs jobs) {
    static const float LEVEL[4] = {0};
    const int columns = desc->heights ? desc->columns : 2, rows = desc->heights ? desc->rows : 2;
    *piece = (Piece){.centre = {desc->center[0], desc->center[1], desc->center[2]},
                     .size = {desc->size[0], desc->size[1]},
                     .ground = {columns,
                                rows,
                                {{(float)desc->size[0], (float)desc->size[1]}},
                                heap_copy(heap, desc->heights ? desc->heights : LEVEL,
                                          (size_t)columns * (size_t)rows, sizeof(float)),
                                0,
                                0}};
    piece->slopes = slopes_create(heap, &piece->ground);
    if (heap->exhausted) return;
    piece->relief = relief_create(heap, &piece->ground, RELIEF_CELLS, jobs);
    if (heap->exhausted) return;
    const Range bounds = piece->relief.heights[piece->relief.levels - 1][0];
    piece->ground.lowest = bounds.low;
    piece->ground.highest = bounds.high;
    for (SwardMaskKind kind = 0; kind < SWARD_MASK_COUNT; kind++)
        piece_set_mask(heap, piece, kind, &desc->masks[kind], jobs);
}

void piece_destroy(Heap *heap, Piece *piece) {
    heap_give_back(heap, piece->ground.heights);
    heap_give_back(heap, piece->slopes.pixels);
    heap_give_back(heap, piece->solids.corners);
    quadtree_destroy(heap, &piece->relief);
    quadtree_destroy(heap, &piece->tiles);
    clearance_destroy(heap, &piece->clearance);
    for (SwardMaskKind kind = 0; kind < SWARD_MASK_COUNT; kind++)
        mask_destroy(heap, &piece->masks[kind]);
}

void piece_set_mask(Heap *heap, Piece *piece, SwardMaskKind kind, const SwardMask *mask,
                    Jobs jobs) {
    const Image image = {mask->columns, mask->rows, MASK_CHANNELS[kind], (uint8_t *)mask->texels};
    const vec2s span = mask->span[0] > 0 ? (vec2s){{mask->span[0], mask->span[1]}}
                                         : image_span_on_edges(&image, piece->ground.size);
    // Smaller levels of a lean would blur its stripes away, seen at a slant.
    const Mask fresh =
        image.pixels ? mask_create(heap, &image, span, kind != SWARD_LEAN, jobs) : (Mask){0};
    if (image.pixels && fresh.level_count == 0) return;
    mask_destroy(heap, &piece->masks[kind]);
    piece->masks[kind] = fresh;
    if (kind == SWARD_DENSITY || kind == SWARD_HEIGHT) piece->planted = false;
}

// Of a grid of cells of this size that is centred on the piece, with one cell to spare all round.
static Area area_of(Rect part, vec2s cell, vec2s span) {
    const vec2s corner = glms_vec2_scale(span, -0.5f);
    const Area area = {
        glms_vec2_muladd((vec2s){{(float)part.left, (float)part.top}}, cell, corner),
        glms_vec2_muladd((vec2s){{(float)part.right, (float)part.bottom}}, cell, corner)};
    return area_grown(area, cell);
}

Area piece_write_heights(Piece *piece, Rect part, const float *heights, int stride, Jobs jobs) {
    Heightfield *ground = &piece->ground;
    const size_t count = (size_t)(part.right - part.left);
    for (int row = part.top; row < part.bottom; row++) {
        const float *from = heights + (size_t)(row - part.top) * (size_t)stride;
        memcpy(ground->heights + (size_t)row * (size_t)ground->columns + part.left, from,
               count * sizeof *from);
        widen_bounds(ground, from, count);
    }
    const vec2s spacing = heightfield_spacing(ground);
    const Area area = area_grown(area_of(part, spacing, ground->size), spacing);
    relief_update(&piece->relief, ground, area.from, area.to, jobs);
    return area;
}

Area piece_write_mask(Piece *piece, SwardMaskKind kind, Rect part, const uint8_t *texels,
                      int stride, Jobs jobs) {
    const Mask *mask = &piece->masks[kind];
    const Image *image = mask->levels;
    const size_t channels = (size_t)image->channels;
    for (int row = part.top; row < part.bottom; row++)
        memcpy(image_texel(image, part.left, row),
               texels + (size_t)(row - part.top) * (size_t)stride * channels,
               (size_t)(part.right - part.left) * channels);
    mask_filter(mask, part, jobs);

    Area area = area_of(
        part, glms_vec2_div(mask->span, (vec2s){{(float)image->width, (float)image->height}}),
        mask->span);
    // A mask that is smaller than the piece lends its outer texels to all that lies beyond it.
    if (part.left == 0) area.from.x = -piece->ground.size.x;
    if (part.top == 0) area.from.y = -piece->ground.size.y;
    if (part.right == image->width) area.to.x = piece->ground.size.x;
    if (part.bottom == image->height) area.to.y = piece->ground.size.y;
    return area;
}

vec2s piece_extent(const Piece *piece) {
    const Mask *density = &piece->masks[SWARD_DENSITY];
    return density->level_count ? glms_vec2_minv(density->span, piece->ground.size)
                                : piece->ground.size;
}

const Piece *piece_under(const Pieces *pieces, double x, double z) {
    for (size_t i = 0; i < pieces->count; i++) {
        const Piece *piece = pieces->list[i];
        if (fabs(x - piece->centre[0]) <= piece->size[0] / 2 &&
            fabs(z - piece->centre[2]) <= piece->size[1] / 2)
            return piece;
    }
    return NULL;
}

double piece_height(const Piece *piece, double x, double z) {
    return piece->centre[1] + heightfield_height(&piece->ground, (float)(x - piece->centre[0]),
                                                 (float)(z - piece->centre[2]));
}
