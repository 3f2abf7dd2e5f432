// The CPU's decisions for one view: the tiles, their prefixes, and the levels of detail.
#pragma once
#include "grass/field/field.h"
#include "grass/plan/horizon.h"
#include "grass/shared/frame.h"

// A SwardView, once it has been read.
typedef struct {
    Lens camera, detail, cull, previous;
    double origin[3]; // of the host's space
    float ground_error;
    bool averages_tone_mapped;
} ViewLenses;

// The batches of one piece.
typedef struct {
    uint32_t first, end;
} BatchSpan;

// Start from zeros, and keep it from view to view.
typedef struct {
    Gather gather;
    DetailUniforms detail;
    TileList list;
    Horizon horizon;
    PlantHorizon plant_horizon;
    Batch *batches;   // piece by piece, and from near to far within each
    BatchSpan *spans; // by piece
    size_t batch_count, batch_capacity, span_capacity;
    size_t points;   // in all the prefixes
    size_t capacity; // records that the blade buffer needs room for
    size_t most_blades;
    uint64_t points_dropped; // as more than a view can test
    size_t tiles_visible, tiles_hidden;
} Plan;

// The three steps, in order. The first also chooses the anchor and the levels of detail.
void plan_gather(Heap *heap, Plan *plan, const Field *field, const Style *style,
                 const ViewLenses *view);
void plan_occlude(Plan *plan, const CullStyle *cull, const Lens *lens);
void plan_batches(Heap *heap, Plan *plan, const Field *field, const Style *style);
void plan_destroy(Heap *heap, Plan *plan);

Sight sight_of(const Lens *lens, const double anchor[3], int fewest_lines);
SightUniforms sight_uniforms(Sight sight);
