#include "grass/passes/field_maps.h"

#include "common/append.h"
#include "grass/shared/bindings.h"
#include "grass/shared/frame.h"

_Static_assert(sizeof(GroundUniforms) <= GPU_ALIGNMENT, "each piece has that much of the buffer");

void ground_upload_mask_part(const SwardGround *ground, SwardMaskKind kind, Rect part) {
    const Mask *mask = &ground->piece.masks[kind];
    for (int level = 0; level < mask->level_count; level++) {
        if (level > 0) part = mask_part_below(mask, level - 1, part);
        texture_write(&ground->masks[kind], level, part, mask->levels[level].pixels);
    }
}

void ground_upload_mask(Gpu *gpu, SwardGround *ground, SwardMaskKind kind) {
    static const char *const LABELS[SWARD_MASK_COUNT] = {"density", "grass height", "grass colour",
                                                         "lean"};
    const Mask *mask = &ground->piece.masks[kind];
    const Image *image = mask->levels;
    texture_destroy(gpu, &ground->masks[kind]);
    if (mask->level_count == 0) return;
    ground->masks[kind] = texture_create(
        gpu, &(TextureDesc){.label = LABELS[kind],
                            .width = image->width,
                            .height = image->height,
                            .format = format_of_image(image),
                            .filter = mask->level_count > 1 ? FILTER_MIPMAP : FILTER_LINEAR});
    ground_upload_mask_part(ground, kind, (Rect){0, 0, image->width, image->height});
}

void ground_upload(Gpu *gpu, SwardGround *ground) {
    const Piece *piece = &ground->piece;
    ground->heights = texture_create(gpu, &(TextureDesc){.label = "heights",
                                                         .width = piece->ground.columns,
                                                         .height = piece->ground.rows,
                                                         .format = GL_R32F,
                                                         .pixels = piece->ground.heights});
    ground->slopes = texture_create(gpu, &(TextureDesc){.label = "slopes",
                                                        .width = piece->slopes.width,
                                                        .height = piece->slopes.height,
                                                        .format = GL_RGBA8,
                                                        .filter = FILTER_LINEAR});
    ground->clearance.label = "clearance";
    for (SwardMaskKind kind = 0; kind < SWARD_MASK_COUNT; kind++)
        ground_upload_mask(gpu, ground, kind);
}

void ground_upload_clearance_part(const SwardGround *ground, Rect tiles) {
    const Clearance *clearance = &ground->piece.clearance;
    const size_t bytes = (size_t)clearance->side * (size_t)clearance->side;
    for (int z = tiles.top; clearance->pages && z < tiles.bottom; z++)
        for (int x = tiles.left; x < tiles.right; x++) {
            const size_t page =
                clearance->pages[quadtree_index(&ground->piece.tiles, (Node){0, x, z})];
            if (page)
                buffer_write_part(&ground->clearance, (page - 1) * bytes,
                                  clearance->texels + (page - 1) * bytes, bytes);
        }
}

void ground_release(Gpu *gpu, SwardGround *ground) {
    texture_destroy(gpu, &ground->heights);
    texture_destroy(gpu, &ground->slopes);
    buffer_destroy(gpu, &ground->clearance);
    for (SwardMaskKind kind = 0; kind < SWARD_MASK_COUNT; kind++)
        texture_destroy(gpu, &ground->masks[kind]);
}

static void release_noise(Gpu *gpu, FieldMaps *maps) {
    texture_destroy(gpu, &maps->clumps);
    texture_destroy(gpu, &maps->noise);
    texture_destroy(gpu, &maps->gusts);
    texture_destroy(gpu, &maps->fine);
}

// With `spare` bytes more.
static void replace_contents(Gpu *gpu, Buffer *buffer, const void *data, size_t bytes,
                             size_t spare) {
    buffer_destroy(gpu, buffer);
    buffer_reserve(gpu, buffer, bytes + spare);
    buffer_write(gpu, buffer, data, bytes);
}

void field_maps_update(Gpu *gpu, FieldMaps *maps, const Field *field, Rebuild built) {
    uint8_t plain[SWARD_MASK_COUNT][4] = {{255}, {255}, {0, 0, 0, 0}, {128, 128}};
    for (SwardMaskKind kind = 0; kind < SWARD_MASK_COUNT; kind++)
        if (!maps->plain_masks[kind].id)
            maps->plain_masks[kind] = texture_from_image(
                gpu, "plain mask", &(Image){1, 1, MASK_CHANNELS[kind], plain[kind]}, FILTER_LINEAR,
                false);
    if (built & REBUILD_NOISE) {
        release_noise(gpu, maps);
        maps->clumps = texture_from_image(gpu, "clumps", &field->noise.clumps, FILTER_MIPMAP, true);
        maps->noise =
            texture_from_image(gpu, "noise", &field->noise.noise, FILTER_NEAREST_MIPMAP, true);
        maps->gusts = texture_from_image(gpu, "gusts", &field->noise.gusts, FILTER_LINEAR, true);
        maps->fine = texture_from_image(gpu, "fine noise", &field->noise.fine, FILTER_MIPMAP, true);
    }
    // A tile's last batch reads past its last point, and then finds by rank that it isn't wanted.
    if (built & REBUILD_TILES)
        replace_contents(gpu, &maps->points, field->points.points,
                         field->points.count * sizeof(uint32_t),
                         (size_t)2 * BATCH_SIZE * sizeof(uint32_t));
    for (size_t i = 0; i < field->pieces.count; i++) {
        SwardGround *ground = ground_at(field, i);
        const Clearance *clearance = &ground->piece.clearance;
        if (ground->clearance_current && !(built & REBUILD_TILES)) continue;
        // The shader reads whole words.
        replace_contents(gpu, &ground->clearance, clearance->texels, clearance_bytes(clearance),
                         sizeof(uint32_t));
        ground->clearance_current = true;
    }
}

void field_maps_bind(const FieldMaps *maps) {
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_FRAME, maps->frame_block.id);
    texture_bind(&maps->clumps, UNIT_CLUMPS);
    texture_bind(&maps->noise, UNIT_NOISE);
    texture_bind(&maps->gusts, UNIT_GUSTS);
    texture_bind(&maps->fine, UNIT_FINE_NOISE);
}

void field_maps_bind_ground(const FieldMaps *maps, const SwardGround *ground) {
    glBindBufferRange(GL_UNIFORM_BUFFER, BLOCK_GROUND, maps->ground_blocks.id,
                      (GLintptr)(ground->number * GPU_ALIGNMENT), GPU_ALIGNMENT);
    texture_bind(&ground->heights, UNIT_HEIGHTS);
    texture_bind(&ground->slopes, UNIT_SLOPES);
    for (SwardMaskKind kind = 0; kind < SWARD_MASK_COUNT; kind++)
        texture_bind(ground->masks[kind].id ? &ground->masks[kind] : &maps->plain_masks[kind],
                     UNIT_DENSITY_MAP + kind);
}

void field_maps_destroy(Gpu *gpu, FieldMaps *maps) {
    release_noise(gpu, maps);
    for (SwardMaskKind kind = 0; kind < SWARD_MASK_COUNT; kind++)
        texture_destroy(gpu, &maps->plain_masks[kind]);
    buffer_destroy(gpu, &maps->points);
    buffer_destroy(gpu, &maps->frame_block);
    buffer_destroy(gpu, &maps->ground_blocks);
}
