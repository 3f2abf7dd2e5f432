// What a Sward is made of. Only the files beside this one, which hold the public functions, see it
// whole: they check the host's input, borrow its OpenGL state, and hand each step its own part.
#pragma once
#include "base/within.h"
#include "gpu/state.h"
#include "grass/passes/cull.h"
#include "grass/passes/press.h"
#include "grass/passes/survey.h"
#include "grass/passes/uniforms.h"

// How far the work for the view has got. Any change to the grass sends it back to VIEW_SET.
typedef enum { VIEW_UNSET, VIEW_SET, VIEW_PLANNED, VIEW_CULLED } ViewProgress;

// What the last draw left in the blade buffer.
typedef struct {
    bool has_records;
    size_t stride;
    double anchor[3];
} Drawn;

struct Sward {
    Heap heap;
    Jobs jobs;
    void (*pass_done)(void *user, SwardPass pass);
    void *user;
    SwardError error;

    Style style;
    SwardLight light;
    Field field;
    Wind wind;
    Presses presses;
    double time, previous_time;
    uint64_t frame;
    bool wind_seen; // so a change must ease in
    bool pressed;   // the host has given bodies or presses

    ViewProgress progress;
    ViewLenses lenses;
    Plan plan;
    Horizon far_horizon; // for sward_is_hidden(), once that has been asked
    bool far_horizon_started;
    TargetUniforms target;
    Drawn drawn;

    Gpu gpu;
    GrassShaders shaders;
    bool shaders_current;
    // Features that stay on as pieces come and go, so that streaming never compiles a shader.
    // Removing a mask by name starts them afresh.
    unsigned lasting_features;
    Rebuild to_upload;
    ShaderSource host_text;
    FieldMaps maps;
    PressPass press;
    GrassCull cull;
    GrassDraw draw;
    TuftDraw tufts;
    Survey survey;
};

// Ends a public call: turns `error`, or having run out of memory, into the Sward's error. Returns
// whether there was none.
bool finish_call(Sward *sward, const Error *error);
// Ends one on bad input. Returns false.
bool refuse_call(Sward *sward, const char *format, ...) PRINTF_LIKE(2, 3);
void note_change(Sward *sward);
unsigned wanted_features(Sward *sward);
// Plans the view, unless that has been done since the last change.
bool plan_view(Sward *sward, Error *error);
// Binds what the shaders read that is the same on every piece of ground.
void bind_field(Sward *sward);
ListMeshes meshes_in_use(const Sward *sward);
// Frees a piece, and leaves the list and its neighbours to the caller.
void free_ground(Sward *sward, SwardGround *ground);
