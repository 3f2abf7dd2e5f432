#include "grass/plan/horizon.h"

#include <string.h>

static const float BEARING_RADIANS = 2 * GLM_PIf / HORIZON_BEARINGS;
static const float OPEN_SKY = -1e9f; // a slope that hides nothing
static const float LEAST_EYE_HEIGHT =
    0.2f; // metres: any lower, the near plane may cut the ground open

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
static float lowest_on_piece(const Piece *piece, vec2s from, vec2s to) {
    const vec2s leaves = glms_vec2_div(glms_vec2_sub(to, from), piece->relief.leaf_size);
    return leaves.x + leaves.y < 1 ? lowest_in_cells(&piece->ground, from, to)
                                   : quadtree_range(&piece->relief, from, to).low;
}

// NaN unless pieces cover the whole rectangle. It is most likely on the piece that the last was on.
static float lowest_ground(Horizon *horizon, vec2s from, vec2s to) {
    const Gather *gather = horizon->gather;
    const size_t count = gather->pieces->count, start = horizon->last_piece;
    const vec2s size = glms_vec2_adds(glms_vec2_sub(to, from), 2e-3f);
    float lowest = INFINITY, covered = 0;
    for (size_t i = 0; i < count && covered < 1; i++) {
        const size_t number = start + i - (start + i < count ? 0 : count);
        const Piece *piece = gather->pieces->list[number];
        const vec3s centre = local_from_world(piece->centre, gather->anchor);
        const vec2s half = glms_vec2_scale(piece->ground.size, 0.5f);
        // A millimetre more all round gives even a line an area.
        const vec2s first = {{from.x - centre.x - 1e-3f, from.y - centre.z - 1e-3f}},
                    last = glms_vec2_add(first, size);
        if (first.x >= half.x || first.y >= half.y || last.x <= -half.x || last.y <= -half.y)
            continue;
        const vec2s low = glms_vec2_maxv(first, glms_vec2_negate(half)),
                    high = glms_vec2_minv(last, half);
        horizon->last_piece = number;
        covered +=
            ((high.x - low.x) / (last.x - first.x)) * ((high.y - low.y) / (last.y - first.y));
        lowest = glm_min(lowest, centre.y + lowest_on_piece(piece, low, high));
    }
    return covered > 0.999f ? lowest : NAN;
}

static const float *slopes_along(Horizon *horizon, int any_bearing) {
    const unsigned bearing = (unsigned)any_bearing % HORIZON_BEARINGS;
    float *slopes = horizon->slopes[bearing];
    if (horizon->traced[bearing]) return slopes;
    horizon->traced[bearing] = true;

    const float start = (float)bearing * BEARING_RADIANS, end = start + BEARING_RADIANS;
    const vec2s left = {{cosf(start), sinf(start)}}, right = {{cosf(end), sinf(end)}};
    const vec2s eye = {{horizon->eye.x, horizon->eye.z}};
    float steepest = OPEN_SKY;
    bool on_ground =
        true; // past a gap, a line of sight may be under the ground without having met it
    for (int ring = 0; ring < HORIZON_RINGS; ring++) {
        // No bearing straddles an axis, so the arc lies within the box of its two ends.
        const float radius = horizon->radii[ring];
        const vec2s from = glms_vec2_add(eye, glms_vec2_scale(glms_vec2_minv(left, right), radius));
        const vec2s to = glms_vec2_add(eye, glms_vec2_scale(glms_vec2_maxv(left, right), radius));
        const float lowest = on_ground ? lowest_ground(horizon, from, to) : NAN;
        const float slope = (lowest - horizon->eye.y) / radius;
        on_ground = !isnan(lowest);
        if (on_ground)
            steepest = glm_max(steepest, slope - horizon->gather->slack * (1 + fabsf(slope)));
        slopes[ring] = steepest;
    }
    return slopes;
}

bool horizon_hides(Horizon *horizon, Box bounds, Reach reach) {
    if (!horizon->hides) return false;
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
        hidden &= slopes_along(horizon, i)[ring] > slope;
    return hidden;
}

static void spread_for_plants(const Horizon *horizon, Reach reach, PlantHorizon *for_plants) {
    int spreads[HORIZON_RINGS];
    for (int ring = 0; ring < HORIZON_RINGS; ring++)
        spreads[ring] = 2 + (int)(asinf(reach.sideways / (horizon->radii[ring] + reach.sideways)) /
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
            for_plants->slopes[bearing][ring] = least;
        }
}

static bool has_relief(const Pieces *pieces) {
    double lowest = INFINITY, highest = -INFINITY;
    for (size_t i = 0; i < pieces->count; i++) {
        lowest = fmin(lowest, pieces->list[i]->centre[1] + pieces->list[i]->ground.lowest);
        highest = fmax(highest, pieces->list[i]->centre[1] + pieces->list[i]->ground.highest);
    }
    return highest > lowest;
}

void horizon_start(Horizon *horizon, const Gather *gather, float distance) {
    const vec3s eye = gather->frustum.eye;
    const double x = gather->anchor[0] + eye.x, y = gather->anchor[1] + eye.y,
                 z = gather->anchor[2] + eye.z;
    const Piece *under = piece_under(gather->pieces, x, z);
    // From under the ground or beside it, a line of sight can pass below the surface unstopped.
    horizon->hides = distance > 2 * HORIZON_FIRST_RING && has_relief(gather->pieces) && under &&
                     y > piece_height(under, x, z) + LEAST_EYE_HEIGHT;
    horizon->gather = gather;
    horizon->last_piece = 0;
    horizon->eye = eye;
    horizon->ring_growth = log2f(distance / HORIZON_FIRST_RING) / HORIZON_RINGS;
    memset(horizon->traced, 0, sizeof horizon->traced);
    for (int ring = 0; ring < HORIZON_RINGS; ring++)
        horizon->radii[ring] = HORIZON_FIRST_RING * exp2f(horizon->ring_growth * (float)ring);
}

size_t horizon_cull(Horizon *horizon, TileList *list, PlantHorizon *for_plants) {
    if (!horizon->hides) return 0;
    const size_t before = list->count;
    list->count = 0;
    for (size_t i = 0; i < before; i++)
        if (!horizon_hides(horizon, list->tiles[i].bounds, horizon->gather->reach))
            list->tiles[list->count++] = list->tiles[i];
    spread_for_plants(horizon, horizon->gather->reach, for_plants);
    return before - list->count;
}
