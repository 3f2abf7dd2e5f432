#include "io/scene/terrain_scale.h"

#include "io/settings/names.h"

#include <math.h>

// Metres. Larger maps get a metre a sample, as engines assume.
static const float SHORTEST_SIDE = 256;
static const float RELIEF = 0.1f;          // of the longer side: hills that grass can grow on
static const float FLAT = 0.002f;          // of the longer side: relief that cannot be seen
static const float HIGHEST_GROUND = 20000; // either side of zero, for a map in metres
static const float MOST_EXAGGERATION = 5;  // more than this was probably meant for another map

HeightmapLayout heightmap_layout(const TerrainSettings *terrain) {
    static const int BITS[] = {[RAW_AUTO] = 0, [RAW_8] = 8, [RAW_16] = 16, [RAW_FLOAT] = 32};
    return (HeightmapLayout){.width = terrain->raw_width,
                             .height = terrain->raw_height,
                             .bits = BITS[terrain->raw_depth],
                             .order = terrain->raw_byte_order,
                             .encoding = terrain->encoding,
                             .flip_x = terrain->flip_x,
                             .flip_z = terrain->flip_z};
}

vec2s terrain_size(const TerrainSettings *terrain) {
    return (vec2s){
        {terrain->size, terrain->depth > 0 ? glm_max(terrain->depth, 1) : terrain->size}};
}

typedef struct {
    TerrainSettings *terrain;
    const HeightmapFacts *map;
    Notes *notes;
    bool size_chosen, depth_chosen, height_chosen;
    bool alone;    // the map is the whole scene
    bool metres;   // its heights are taken as metres
    bool surveyed; // it gives its cell size
    vec2s extent;  // in metres if it is surveyed, and otherwise in cells
} Fit;

static bool is_chosen(const Settings *settings, const char *name) {
    return settings->chosen[setting_ordinal(setting_named(name))];
}

static float furthest_from_zero(const HeightmapFacts *map) {
    return fmaxf(map->highest, -map->lowest);
}

// To two significant figures, as a guess should look.
static float round_guess(float metres) {
    const float step = powf(10, floorf(log10f(fmaxf(metres, 10))) - 1);
    return step * roundf(metres / step);
}

static float natural_side(const Fit *fit) {
    if (fit->surveyed) return glms_vec2_max(fit->extent);
    const float height = fit->height_chosen ? fit->terrain->height : fit->map->true_height;
    const float relief = fit->metres ? (fit->map->highest - fit->map->lowest) * height : 0;
    return fmaxf(fmaxf(SHORTEST_SIDE, glms_vec2_max(fit->extent)), round_guess(relief / RELIEF));
}

static void fit_size(const Fit *fit) {
    TerrainSettings *terrain = fit->terrain;
    const vec2s extent = fit->extent;
    const bool by_depth = fit->surveyed && fit->depth_chosen && terrain->depth > 0;
    if (!fit->size_chosen) {
        const float side = fminf(natural_side(fit), MAX_TERRAIN_SIDE);
        const float size =
            extent.x * (by_depth ? terrain->depth / extent.y : side / glms_vec2_max(extent));
        terrain->size = glm_clamp(fit->surveyed ? size : roundf(size), 1, MAX_TERRAIN_SIDE);
    }
    if (!fit->depth_chosen)
        terrain->depth = extent.x == extent.y
                             ? 0
                             : glm_clamp(terrain->size * extent.y / extent.x, 1, MAX_TERRAIN_SIDE);
}

// As a share of true scale.
static float fit_metres(const Fit *fit) {
    const HeightmapFacts *map = fit->map;
    const float side = glms_vec2_max(terrain_size(fit->terrain));
    const float relief = (map->highest - map->lowest) * map->true_height;
    // A survey keeps its slopes. Any other map keeps its heights, unless they would make spikes.
    float share = fit->surveyed   ? fit->terrain->size / fit->extent.x
                  : relief > side ? RELIEF * side / relief
                                  : 1;
    if (fabsf(share - 1) < 1e-4f) share = 1;
    const float peak = furthest_from_zero(map) * map->true_height * share;
    return peak > HIGHEST_GROUND ? 0.99f * share * HIGHEST_GROUND / peak : share;
}

static void fit_height(const Fit *fit) {
    TerrainSettings *terrain = fit->terrain;
    if (fit->metres)
        terrain->height = fminf(fit->map->true_height * fit_metres(fit), MAX_TERRAIN_HEIGHT);
    else if (fit->alone || fit->surveyed)
        terrain->height = ceilf(RELIEF * glms_vec2_max(terrain_size(terrain)));
}

static void note_size(const Fit *fit) {
    const TerrainSettings *terrain = fit->terrain;
    if (fit->size_chosen) return;
    if (fit->surveyed && glms_vec2_max(fit->extent) > MAX_TERRAIN_SIDE)
        note(
            fit->notes,
            "%s: it is %.1f by %.1f km, and a terrain's side can be %d m, so it was scaled to fit, "
            "at 1:%.3g; crop it to keep true scale",
            terrain->heightmap, fit->extent.x / 1000, fit->extent.y / 1000, MAX_TERRAIN_SIDE,
            fit->extent.x / terrain->size);
    if (fit->map->survey_units == UNITS_ASSUMED_METRES)
        note(fit->notes,
             "%s: it does not name its unit, so metres were assumed; if it is in feet, set "
             "terrain.size = %g",
             terrain->heightmap, glm_clamp(fit->extent.x * FOOT, 1, MAX_TERRAIN_SIDE));
    if (fit->map->survey_units == UNITS_ASSUMED_DEGREES)
        note(fit->notes,
             "%s: it does not name its unit, so degrees were assumed; terrain.size settles it",
             terrain->heightmap);
    if (fit->metres && !fit->surveyed)
        note(fit->notes,
             "%s: it does not say how wide it is, so it was made %g m; set terrain.size to its "
             "true width",
             terrain->heightmap, terrain->size);
}

static void note_height(const Fit *fit) {
    const HeightmapFacts *map = fit->map;
    const char *name = fit->terrain->heightmap;
    const float height = fit->terrain->height, share = height / map->true_height;
    const float low = map->lowest * map->true_height, high = map->highest * map->true_height;
    const bool flat =
        height > 0 && map->highest - map->lowest < (fit->metres ? INFINITY : 0.1f) &&
        (map->highest - map->lowest) * height < FLAT * glms_vec2_max(terrain_size(fit->terrain));
    if (map->highest == map->lowest) {
        if (height > 0)
            note(fit->notes, "%s: all its samples are alike, so the ground is flat", name);
    } else if (fit->metres && fmaxf(high, -low) > HIGHEST_GROUND) {
        if (!fit->height_chosen)
            note(fit->notes,
                 "%s: its values of %g to %g are too large for metres, so they were scaled by "
                 "%.3g; set terrain.height to the metres in one unit",
                 name, low, high, share);
    } else if (fit->metres && (fit->height_chosen ? share > MOST_EXAGGERATION || (flat && share < 1)
                                                  : share != 1)) {
        note(fit->notes,
             "%s: its heights of %g to %g m are drawn at %.3g times that; terrain.height = %g "
             "gives true heights",
             name, low, high, share, map->true_height);
    } else if (map->unit == HEIGHTS_PERHAPS_METRES && (!fit->height_chosen || flat)) {
        note(fit->notes,
             fit->metres ? "%s: its values of %g to %g were taken as metres, which is "
                           "terrain.height = %g; set that key if they are not"
                         : "%s: its values of %g to %g were not taken as metres; if they are, set "
                           "terrain.height = %g",
             name, low, high, map->true_height);
    } else if (fit->surveyed && !fit->metres && !fit->height_chosen) {
        note(fit->notes,
             "%s: its values do not look like metres, so white was put at %g m; set terrain.height "
             "to its true height",
             name, height);
    } else if (flat) {
        note(fit->notes, "%s: the ground rises by only %.2g m; raise terrain.height for more", name,
             (map->highest - map->lowest) * height);
    }
}

void terrain_fit(Settings *settings, const HeightmapFacts *map, Notes *notes) {
    const bool alone = settings->heightmap_alone, surveyed = map->cell_x > 0;
    const Fit fit = {
        .terrain = &settings->terrain,
        .map = map,
        .notes = notes,
        .size_chosen = is_chosen(settings, "terrain.size"),
        .depth_chosen = is_chosen(settings, "terrain.depth"),
        .height_chosen = is_chosen(settings, "terrain.height"),
        .alone = alone,
        // A scene file has a default height to go by, so there a doubt changes nothing.
        .metres = map->unit == HEIGHTS_IN_METRES || (alone && map->unit == HEIGHTS_PERHAPS_METRES),
        .surveyed = surveyed,
        .extent = {{(float)(map->width - 1) * (surveyed ? map->cell_x : 1),
                    (float)(map->height - 1) * (surveyed ? map->cell_z : 1)}}};
    if (surveyed || alone || (fit.metres && !fit.height_chosen)) fit_size(&fit);
    if (!fit.height_chosen) fit_height(&fit);
    note_size(&fit);
    note_height(&fit);
    if (map->survey_units == UNITS_HEIGHTS_ASSUMED_FEET && !fit.height_chosen)
        note(notes,
             "%s: its grid is in feet, so its heights were taken as feet too; if they are metres, "
             "set terrain.height = %g",
             fit.terrain->heightmap, fit.terrain->height / FOOT);
}

bool terrain_check_height(const TerrainSettings *terrain, const HeightmapFacts *map, Error *error) {
    const float peak = furthest_from_zero(map) * terrain->height;
    if (map->unit != HEIGHTS_IN_METRES)
        return peak <= MAX_TERRAIN_HEIGHT ||
               fail(error, ERROR_INPUT,
                    "terrain.height: %g puts the ground %.0f m from zero, and the limit is %d m",
                    terrain->height, peak, MAX_TERRAIN_HEIGHT);
    if (peak <= HIGHEST_GROUND) return true;
    return fail(
        error, ERROR_INPUT,
        "terrain.height: %s already holds metres, so %g would put the ground %.3g km from "
        "zero, and the limit is %g km; leave the key out, or set it to %g",
        terrain->heightmap, terrain->height, peak / 1000, HIGHEST_GROUND / 1000,
        fminf(map->true_height, floorf(100 * HIGHEST_GROUND / furthest_from_zero(map)) / 100));
}
