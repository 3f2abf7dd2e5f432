// The compute passes: they expand the planned tiles into blades, and write the draw commands.
#pragma once
#include "demo/render/stats.h"
#include "gpu/texture.h"
#include "grass/passes/cap.h"
#include "grass/plan/plan.h"

typedef struct {
    Program *cull, *build;
    Buffer points, clearance, batches;
    Buffer blades; // of BladeRecord
    Append append;
    GrassCap cap;
    Texture horizon;
    Batch *batch_list;
    size_t batch_capacity;
} GrassCull;

GrassCull grass_cull_create(Gpu *gpu);
void grass_cull_update(Gpu *gpu, GrassCull *pass, const Field *field, Rebuild rebuilt);
void grass_cull_destroy(Gpu *gpu, GrassCull *pass);

// Needs the frame's uniforms and the field's maps bound.
void grass_cull_run(Gpu *gpu, GrassCull *pass, const GrassPlan *plan, const ListMeshes *meshes);

size_t grass_cull_bytes(const GrassCull *pass);
// Waits for the GPU. Heads are left out. Release with free().
DrawnBlade *grass_cull_read_blades(Gpu *gpu, GrassCull *pass, size_t *count);
