#include "grass/plan/horizon.h"

#include <string.h>

static const float BEARING_RADIANS = 2 * GLM_PIf / HORIZON_BEARINGS;
static const float OPEN_SKY = -1e9f; // a slope that hides nothing
static const float LEAST_EYE_HEIGHT =
    0.2f; // metres: any lower, the near plane may cut the ground open

typedef struct {
    Horizon *horizon;
    const Field *field;
    float slack; // the drawn ground's greatest error, for each metre of distance
    float radii[HORIZON_RINGS];
} Tracer;

// A rectangle much smaller than a cell lies well above the cell's lowest corner if the ground is
// steep. It can fall from its middle no faster than the whole range in one cell.
static float lowest_in_cells(const Heightfield *ground, vec2s from, vec2s to) {
    const Range range = heightfield_range(ground, from, to);
    const vec2s cells = glms_vec2_div(glms_vec2_sub(to, from), heightfield_spacing(ground));
    const float fall = (cells.x + cells.y) / 2; // as a share of the range
    if (fall >= 1) return range.low;
    const float middle = heightfield_height(ground, (from.x + to.x) / 2, (from.y + to.y) / 2);
    return glm_max(range.low, middle - fall * (range.high - range.low));
}

// On a fine heightfield a rectangle holds too many samples to read, and whole chunks stand in.
static float lowest_ground(const Field *field, vec2s from, vec2s to) {
    const Quadtree *tree = &field->chunks.tree;
    const vec2s leaves = glms_vec2_div(glms_vec2_sub(to, from), tree->leaf_size);
    return leaves.x + leaves.y < 1 ? lowest_in_cells(&field->ground, from, to)
                                   : quadtree_range(tree, from, to).low;
}

static bool within(vec2s size, vec2s from, vec2s to) {
    return from.x > -size.x / 2 && from.y > -size.y / 2 && to.x < size.x / 2 && to.y < size.y / 2;
}

static const float *slopes_along(const Tracer *tracer, int any_bearing) {
    Horizon *horizon = tracer->horizon;
    const unsigned bearing = (unsigned)any_bearing % HORIZON_BEARINGS;
    float *slopes = horizon->slopes[bearing];
    if (horizon->traced[bearing]) return slopes;
    horizon->traced[bearing] = true;

    const float start = (float)bearing * BEARING_RADIANS, end = start + BEARING_RADIANS;
    const vec2s left = {{cosf(start), sinf(start)}}, right = {{cosf(end), sinf(end)}};
    const vec2s eye = {{horizon->eye.x, horizon->eye.z}};
    float steepest = OPEN_SKY;
    for (int ring = 0; ring < HORIZON_RINGS; ring++) {
        // No bearing straddles an axis, so the arc lies within the box of its two ends.
        const float radius = tracer->radii[ring];
        const vec2s from = glms_vec2_add(eye, glms_vec2_scale(glms_vec2_minv(left, right), radius));
        const vec2s to = glms_vec2_add(eye, glms_vec2_scale(glms_vec2_maxv(left, right), radius));
        if (within(tracer->field->ground.size, from, to)) {
            const float slope = (lowest_ground(tracer->field, from, to) - horizon->eye.y) / radius;
            steepest = glm_max(steepest, slope - tracer->slack * (1 + fabsf(slope)));
        }
        slopes[ring] = steepest;
    }
    return slopes;
}

static bool is_hidden(const Tracer *tracer, Box bounds, Reach reach) {
    const Horizon *horizon = tracer->horizon;
    const vec3s centre = glms_vec3_sub(glms_vec3_center(bounds.low, bounds.high), horizon->eye);
    const float radius =
        hypotf(bounds.high.x - bounds.low.x, bounds.high.z - bounds.low.z) / 2 + reach.sideways;
    const float away = hypotf(centre.x, centre.z), nearest = away - radius;
    if (nearest <= HORIZON_FIRST_RING) return false;

    const int ring =
        (int)glm_min(log2f(nearest / HORIZON_FIRST_RING) / horizon->ring_growth, HORIZON_RINGS - 1);
    const float rise = bounds.high.y + reach.up - horizon->eye.y;
    const float slope = rise / (rise > 0 ? nearest : away + radius);
    const float bearing = atan2f(centre.z, centre.x), spread = asinf(radius / away);
    const int last = (int)floorf((bearing + spread) / BEARING_RADIANS);
    bool hidden = true;
    // Every bearing is traced, even once the answer is known, for the test of single blades.
    for (int i = (int)floorf((bearing - spread) / BEARING_RADIANS); i <= last; i++)
        hidden &= slopes_along(tracer, i)[ring] > slope;
    return hidden;
}

static void spread_for_plants(const Tracer *tracer, Reach reach) {
    Horizon *horizon = tracer->horizon;
    int spreads[HORIZON_RINGS];
    for (int ring = 0; ring < HORIZON_RINGS; ring++)
        spreads[ring] = 2 + (int)(asinf(reach.sideways / (tracer->radii[ring] + reach.sideways)) /
                                  BEARING_RADIANS);
    for (int bearing = 0; bearing < HORIZON_BEARINGS; bearing++)
        for (int ring = 0; ring < HORIZON_RINGS; ring++) {
            float least = INFINITY;
            for (int i = bearing - spreads[ring]; i <= bearing + spreads[ring] && least > OPEN_SKY;
                 i++) {
                const unsigned other = (unsigned)i % HORIZON_BEARINGS;
                least = horizon->traced[other] ? glm_min(least, horizon->slopes[other][ring])
                                               : OPEN_SKY;
            }
            horizon->plant_slopes[bearing][ring] = least;
        }
}

// Rings reach out to `distance`. Sets `hides`.
static Tracer start_tracing(Horizon *horizon, const Field *field, const View *view,
                            float distance) {
    const Heightfield *ground = &field->ground;
    const vec3s eye = view->camera.position;
    const vec2s place = {{eye.x, eye.z}};
    // From under the ground or beside it, a line of sight can pass below the surface unstopped.
    horizon->hides = distance > 2 * HORIZON_FIRST_RING && ground->highest > ground->lowest &&
                     within(ground->size, place, place) &&
                     eye.y > heightfield_height(ground, eye.x, eye.z) + LEAST_EYE_HEIGHT;
    horizon->eye = eye;
    horizon->ring_growth = log2f(distance / HORIZON_FIRST_RING) / HORIZON_RINGS;
    memset(horizon->traced, 0, sizeof horizon->traced);
    Tracer tracer = {horizon, field, TERRAIN_TOLERANCE_PIXELS * view->pixel_angle, {0}};
    for (int ring = 0; ring < HORIZON_RINGS; ring++)
        tracer.radii[ring] = HORIZON_FIRST_RING * exp2f(horizon->ring_growth * (float)ring);
    return tracer;
}

size_t horizon_cull(Horizon *horizon, TileList *list, const Field *field, const View *view,
                    Reach reach, float distance) {
    const Tracer tracer = start_tracing(horizon, field, view, distance);
    if (!horizon->hides) return 0;
    const size_t before = list->count;
    list->count = 0;
    for (size_t i = 0; i < before; i++)
        if (!is_hidden(&tracer, list->tiles[i].bounds, reach))
            list->tiles[list->count++] = list->tiles[i];
    spread_for_plants(&tracer, reach);
    return before - list->count;
}

static void cull_chunks(const Tracer *tracer, ChunkList *list) {
    const size_t before = list->count;
    list->count = 0;
    for (size_t i = 0; i < before; i++) {
        const Chunk chunk = list->chunks[i];
        Box bounds;
        quadtree_box(&tracer->field->chunks.tree, (Node){chunk.level, chunk.x, chunk.z}, &bounds);
        if (!is_hidden(tracer, bounds, (Reach){0})) list->chunks[list->count++] = chunk;
    }
}

void horizon_cull_chunks(Horizon *horizon, ChunkSelection *selection, const Field *field,
                         const View *view) {
    const Tracer tracer =
        start_tracing(horizon, field, view, glms_vec2_max(field->ground.size) / 2);
    if (!horizon->hides) return;
    cull_chunks(&tracer, &selection->near);
    cull_chunks(&tracer, &selection->far);
    cull_chunks(&tracer, &selection->slivers);
}
