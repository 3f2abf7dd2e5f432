// The compute passes. The cull decides which of the planned points become blades and writes the
// draw commands, and the build makes a record of each.
#pragma once
#include "grass/passes/cap.h"
#include "grass/passes/field_maps.h"
#include "grass/passes/shaders.h"
#include "grass/plan/plan.h"

typedef struct {
    Program *cull, *count, *builds[MODE_SURVEY];
    Buffer batches;
    Buffer blades; // of BladeRecord or MovingRecord
    Append append;
    GrassCap cap;
    Texture horizon;
} GrassCull;

// What both read. The maps that all pieces share must be bound.
typedef struct {
    const Plan *plan;
    const Field *field;
    const FieldMaps *maps;
    const GrassShaders *shaders;
} CullInputs;

GrassCull grass_cull_create(Gpu *gpu);
// Frees the buffers, which grow again as they are needed.
void grass_cull_release(Gpu *gpu, GrassCull *pass);
void grass_cull_destroy(Gpu *gpu, GrassCull *pass);
void grass_cull(Gpu *gpu, GrassCull *pass, const CullInputs *inputs, const ListMeshes *meshes);
// After the cull, once for each output.
void grass_build(Gpu *gpu, GrassCull *pass, const CullInputs *inputs, SwardOutput output);
// Waits for the GPU. Heads are left out. `stride` is the bytes of a record.
size_t grass_read_blades(Gpu *gpu, GrassCull *pass, size_t stride, const double anchor[3],
                         SwardBlade *blades, size_t capacity);
