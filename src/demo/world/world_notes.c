#include "demo/world/world_notes.h"

#include "demo/world/camera_path.h"
#include "io/scene/hills.h"
#include "io/scene/terrain_scale.h"

static bool is_black_at(const Cover *cover, const Image *map, vec2s xz) {
    const vec2s uv = cover_uv(cover, map, xz);
    return map->pixels && image_range(map, 0, uv, uv).high == 0;
}

// Looks at every texel of the finest map, and at no fewer than 256 places a side, until it finds
// grass.
static bool grows_anywhere(const Land *land, const GrassSettings *grass) {
    const Cover *cover = &land->cover;
    const int columns =
        (int)fmax(fmax(land->ground.columns, 256), fmax(cover->density.width, cover->height.width));
    const int rows =
        (int)fmax(fmax(land->ground.rows, 256), fmax(cover->density.height, cover->height.height));
    const float least_normal = cosf(glm_rad(grass->max_slope));
    for (int row = 0; row <= rows; row++)
        for (int column = 0; column <= columns; column++) {
            const vec2s at = glms_vec2_mul(
                land_extent(land),
                (vec2s){{(float)column / (float)columns - 0.5f, (float)row / (float)rows - 0.5f}});
            if (is_black_at(cover, &cover->density, at) || is_black_at(cover, &cover->height, at))
                continue;
            const float height = heightfield_height(&land->ground, at.x, at.y);
            if (height >= grass->min_altitude && height <= grass->max_altitude &&
                heightfield_normal(&land->ground, at.x, at.y, 0).y >= least_normal)
                return true;
        }
    return false;
}

static void note_hidden_soil(const World *world, Notes *notes) {
    const GroundPictures *pictures = &world->ground_pictures;
    const Cover *cover = &world->land.cover;
    const GrassSettings *grass = &world->settings.grass;
    const bool unbroken = !cover->density.pixels && !cover->height.pixels &&
                          grass->max_slope >= 90 &&
                          grass->min_altitude <= world->land.ground.lowest &&
                          grass->max_altitude >= world->land.ground.highest;
    if (pictures->colour.pixels && unbroken && grass->density > 0 && !cover->colour.pixels)
        note(notes, "terrain.color_map: it shows only where the grass is thin or missing; "
                    "grass.color_map colours the grass");
}

static void note_baldness(const World *world, Notes *notes) {
    const GrassSettings *grass = &world->settings.grass;
    const Heightfield *ground = &world->land.ground;
    if (grass->density == 0) return;
    if (grass->min_altitude > ground->highest || grass->max_altitude < ground->lowest)
        note(notes, "%s: no grass grows, because all the ground lies from %g to %g m",
             grass->min_altitude > ground->highest ? "grass.min_altitude" : "grass.max_altitude",
             ground->lowest, ground->highest);
    else if (!grows_anywhere(&world->land, grass))
        note(notes, "sward: no grass grows anywhere; check grass.density_map, grass.height_map, "
                    "grass.max_slope and the limits of altitude");
}

Notes world_notes(const World *world) {
    Notes notes = world->ground_notes;
    Settings refitted = world->settings;
    const TerrainSettings *terrain = &world->settings.terrain;
    const float spacing = hills_spacing(terrain->height, terrain->hill_size);
    if (terrain->heightmap[0])
        terrain_fit(&refitted, &world->heightmap, &notes);
    else if (spacing > terrain->hill_size)
        note(&notes,
             "terrain.hill_size: hills %g m high cannot be %g m apart, so they were put %.4g m "
             "apart",
             terrain->height, terrain->hill_size, spacing);
    notes_add(&notes, &world->cover_notes);
    notes_add(&notes, &world->lightmap_notes);
    note_baldness(world, &notes);
    note_hidden_soil(world, &notes);
    camera_note_burial(&world->settings, &world->land, &notes);
    Error clash = {0};
    if (!camera_check_keys(&world->settings, &clash)) note(&notes, "%s", clash.text);
    return notes;
}
