#include "demo/world/world_notes.h"

#include "demo/world/camera_path.h"
#include "io/scene/hills.h"
#include "io/scene/terrain_scale.h"

static void note_baldness(const World *world, Notes *notes) {
    const GrassSettings *grass = &world->settings.grass;
    const Field *field = &world->field;
    if (field->points.count == 0 ||
        quadtree_box(&field->tiles, quadtree_root(&field->tiles), &(Box){0}))
        return;
    if (grass->min_altitude > field->ground.highest || grass->max_altitude < field->ground.lowest)
        note(notes, "%s: no grass grows, because all the ground lies from %g to %g m",
             grass->min_altitude > field->ground.highest ? "grass.min_altitude"
                                                         : "grass.max_altitude",
             field->ground.lowest, field->ground.highest);
    else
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
    camera_note_burial(&world->settings, &world->field, &notes);
    Error clash = {0};
    if (!camera_check_keys(&world->settings, &clash)) note(&notes, "%s", clash.text);
    return notes;
}
