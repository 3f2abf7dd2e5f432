#include "grass/passes/field_maps.h"

#include "grass/shared/bindings.h"

static void release(Gpu *gpu, FieldMaps *maps, Rebuild parts) {
    if (parts & REBUILD_TERRAIN) {
        texture_destroy(gpu, &maps->heights);
        texture_destroy(gpu, &maps->levels);
        texture_destroy(gpu, &maps->slopes);
    }
    if (parts & REBUILD_COVER) {
        texture_destroy(gpu, &maps->density);
        texture_destroy(gpu, &maps->height);
        texture_destroy(gpu, &maps->colour);
        texture_destroy(gpu, &maps->lean);
    }
    if (parts & REBUILD_NOISE) {
        texture_destroy(gpu, &maps->clumps);
        texture_destroy(gpu, &maps->noise);
        texture_destroy(gpu, &maps->gusts);
    }
}

void field_maps_update(Gpu *gpu, FieldMaps *maps, const Field *field, Rebuild rebuilt) {
    release(gpu, maps, rebuilt);
    if (rebuilt & REBUILD_TERRAIN) {
        const int chunks = quadtree_side(&field->chunks.tree, 0);
        maps->heights = texture_create(gpu, &(TextureDesc){.label = "heights",
                                                           .width = field->ground.columns,
                                                           .height = field->ground.rows,
                                                           .format = GL_R32F,
                                                           .pixels = field->ground.heights});
        uint8_t *finest = allocate((size_t)chunks, (size_t)chunks);
        maps->levels = texture_create(gpu, &(TextureDesc){.label = "terrain levels",
                                                          .width = chunks,
                                                          .height = chunks,
                                                          .format = GL_R8UI,
                                                          .pixels = finest});
        free(finest);
        maps->slopes = texture_from_image(gpu, "slopes", &field->slopes, FILTER_LINEAR, false);
    }
    if (rebuilt & REBUILD_COVER) {
        const Cover *cover = &field->cover;
        maps->density = texture_from_image(gpu, "density", &cover->density, FILTER_MIPMAP, false);
        maps->height =
            texture_from_image(gpu, "grass height", &cover->height, FILTER_MIPMAP, false);
        maps->colour =
            texture_from_image(gpu, "grass colour", &cover->colour, FILTER_MIPMAP, false);
        maps->lean = texture_from_image(gpu, "lean", &cover->lean, FILTER_LINEAR, false);
    }
    if (rebuilt & REBUILD_NOISE) {
        maps->clumps = texture_from_image(gpu, "clumps", &field->noise.clumps, FILTER_MIPMAP, true);
        maps->noise =
            texture_from_image(gpu, "noise", &field->noise.noise, FILTER_NEAREST_MIPMAP, true);
        maps->gusts = texture_from_image(gpu, "gusts", &field->noise.gusts, FILTER_LINEAR, true);
    }
}

void field_maps_set_levels(const FieldMaps *maps, const ChunkSelection *selection) {
    texture_write_rows(&maps->levels, 0, 0, maps->levels.height, selection->levels);
}

void field_maps_bind(const FieldMaps *maps) {
    texture_bind(&maps->heights, UNIT_HEIGHTS);
    texture_bind(&maps->levels, UNIT_TERRAIN_LEVELS);
    texture_bind(&maps->slopes, UNIT_SLOPES);
    texture_bind(&maps->density, UNIT_DENSITY_MAP);
    texture_bind(&maps->height, UNIT_HEIGHT_MAP);
    texture_bind(&maps->colour, UNIT_COLOUR_MAP);
    texture_bind(&maps->lean, UNIT_LEAN_MAP);
    texture_bind(&maps->clumps, UNIT_CLUMPS);
    texture_bind(&maps->noise, UNIT_NOISE);
    texture_bind(&maps->gusts, UNIT_GUSTS);
}

size_t field_maps_grass_bytes(const FieldMaps *maps) {
    return maps->density.bytes + maps->height.bytes + maps->colour.bytes + maps->lean.bytes +
           maps->clumps.bytes + maps->noise.bytes + maps->gusts.bytes;
}

void field_maps_destroy(Gpu *gpu, FieldMaps *maps) {
    release(gpu, maps, REBUILD_ALL);
}
