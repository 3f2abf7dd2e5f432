#include "grass/field/field.h"

#include "grass/shared/grass.h"

enum { MAX_SLOPE_TEXELS = 2048, MAX_TILES_A_SIDE = 2048, SLOPE_CHANNEL = 2 };

static Image bake_slopes(const Heightfield *ground) {
    Image image =
        image_create(ground->columns < MAX_SLOPE_TEXELS ? ground->columns : MAX_SLOPE_TEXELS,
                     ground->rows < MAX_SLOPE_TEXELS ? ground->rows : MAX_SLOPE_TEXELS, 4);
    const vec2s texel = {
        {ground->size.x / (float)image.width, ground->size.y / (float)image.height}};

#pragma omp parallel for
    for (int z = 0; z < image.height; z++)
        for (int x = 0; x < image.width; x++) {
            const vec3s normal =
                heightfield_normal(ground, ((float)x + 0.5f) * texel.x - ground->size.x / 2,
                                   ((float)z + 0.5f) * texel.y - ground->size.y / 2, texel.x / 2);
            image_put(&image, x, z,
                      (float[]){SIGNED_ZERO + normal.x / 2, SIGNED_ZERO + normal.z / 2,
                                acosf(glm_min(normal.y, 1)) / GLM_PI_2f, 0});
        }
    return image;
}

vec2s field_extent(const Field *field) {
    return glms_vec2_minv(field->cover.size, field->ground.size);
}

bool grass_has_limits(const GrassSettings *grass, const Heightfield *ground) {
    return grass->max_slope < 90 || grass->min_altitude > ground->lowest ||
           grass->max_altitude < ground->highest;
}

static TexelRange map_range(const Image *map, int channel, vec2s size, vec2s from, vec2s to) {
    return image_range(map, channel, glms_vec2_adds(glms_vec2_div(from, size), 0.5f),
                       glms_vec2_adds(glms_vec2_div(to, size), 0.5f));
}

typedef struct {
    const Field *field;
    const GrassSettings *grass;
} Planting;

static bool is_black(const Cover *cover, const Image *map, vec2s from, vec2s to) {
    return map->pixels && map_range(map, 0, cover_span(cover, map), from, to).high == 0;
}

static Range tile_bounds(const void *context, vec2s from, vec2s to) {
    const Field *field = ((const Planting *)context)->field;
    const GrassSettings *grass = ((const Planting *)context)->grass;
    const Cover *cover = &field->cover;
    const vec2s half = glms_vec2_scale(field_extent(field), 0.5f);
    if (field->points.count == 0 || from.x >= half.x || from.y >= half.y || to.x <= -half.x ||
        to.y <= -half.y)
        return NO_NODE;
    if (is_black(cover, &cover->density, from, to) || is_black(cover, &cover->height, from, to))
        return NO_NODE;
    if (grass->max_slope < 90 &&
        (float)map_range(&field->slopes, SLOPE_CHANNEL, field->ground.size, from, to).low >
            grass->max_slope / 90 * 255)
        return NO_NODE;

    const float pull = MOST_PULL * field->points.size;
    const Range range =
        heightfield_range(&field->ground, glms_vec2_subs(from, pull), glms_vec2_adds(to, pull));
    return range.high < grass->min_altitude || range.low > grass->max_altitude ? NO_NODE : range;
}

// Tiles are counted from the origin, so a larger terrain has the same blades in the same places.
static void plant_tiles(Field *field, const Settings *settings) {
    const vec2s extent = field_extent(field);
    const float longer = glm_max(extent.x, extent.y);
    point_tile_destroy(&field->points);
    field->points = point_tile_create(planted_density(settings), longer / MAX_TILES_A_SIDE,
                                      (uint32_t)settings->scene.seed);
    const float size = field->points.size;
    int side = 2;
    while ((float)side * size < longer)
        side *= 2;
    const float corner = -size * (float)side / 2;
    clearance_destroy(&field->clearance);
    quadtree_destroy(&field->tiles);
    field->tiles = quadtree_create((vec2s){{corner, corner}}, (vec2s){{size, size}}, side,
                                   tile_bounds, &(Planting){field, &settings->grass});
}

Rebuild field_build(Field *field, const Settings *settings, Rebuild changed) {
    if (changed & REBUILD_TERRAIN) {
        terrain_chunks_destroy(&field->chunks);
        field->chunks = terrain_chunks_create(&field->ground);
        free(field->slopes.pixels);
        field->slopes = bake_slopes(&field->ground);
    }
    if (changed & (REBUILD_TERRAIN | REBUILD_COVER)) changed |= REBUILD_TILES;
    if (changed & REBUILD_TILES) plant_tiles(field, settings);
    if (changed & REBUILD_NOISE) {
        noise_maps_destroy(&field->noise);
        field->noise = noise_maps_create((uint32_t)settings->scene.seed);
    }
    return changed;
}

void field_keep_clear(Field *field, const Settings *settings, const Mesh *solids) {
    const float TUFT_FOOT = 0.3f; // of its width: how far from its root most of a tuft stands
    const float margin =
        settings->grass.shape == SHAPE_TUFT ? TUFT_FOOT * planted_width(settings) : 0;
    clearance_destroy(&field->clearance);
    field->clearance = clearance_create(solids, &field->ground, &field->tiles, margin);
}

void field_destroy(Field *field) {
    heightfield_destroy(&field->ground);
    cover_destroy(&field->cover);

    terrain_chunks_destroy(&field->chunks);
    free(field->slopes.pixels);
    point_tile_destroy(&field->points);
    quadtree_destroy(&field->tiles);
    noise_maps_destroy(&field->noise);
    clearance_destroy(&field->clearance);
}

float leaf_area(const GrassSettings *grass) {
    // A blade fills this share of its length times its width. A tuft's quads overlap, but are
    // sheer.
    const float filled = grass->shape == SHAPE_TUFT ? 0.8f : 1 / TRIANGLE_WIDTH;
    return grass->density * grass->height * grass->width * filled;
}

Reach grass_reach(const Settings *settings) {
    const GrassSettings *grass = &settings->grass;
    float height = 1, width = 1, head = 0;
    for (const PlantSettings *plant = settings->plant; plant < settings->plant + MAX_PLANTS;
         plant++) {
        if (plant->share == 0) continue;
        height = glm_max(height, plant->height);
        width = glm_max(width, plant->width);
        if (plant->head != HEAD_NONE) head = glm_max(head, plant->head_size * MOST_HEAD_GROWTH);
    }
    const float length = TRIANGLE_LENGTH * grass->height * height * (1 + grass->height_variation) *
                         (1 + settings->clump.height);
    const float widest =
        glm_max(planted_width(settings) * width * (1 + WIDTH_VARIATION), grass->height * STOUTEST);
    return (Reach){.up = length + head + widest / 2,
                   .down = head + widest / 2,
                   .sideways = length + head + widest};
}
