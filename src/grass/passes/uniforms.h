// Fills the uniform blocks of shaders/grass/shared/frame.h.
#pragma once
#include "grass/plan/plan.h"
#include "grass/plan/wind.h"

// All that a view's uniforms are made from.
typedef struct {
    const Style *style;
    const SwardLight *light;
    const Field *field;
    const ViewLenses *lenses;
    const Plan *plan;
    WindState wind, previous_wind;
    unsigned features;
    TargetUniforms target;
} Moment;

FrameUniforms frame_uniforms(const Moment *moment);
// Of the plants alone, which is all that the survey depends on. The rest is zeros.
FrameUniforms plant_uniforms(const Style *style, const Field *field);
GroundUniforms ground_uniforms(const Piece *piece, const double anchor[3], BatchSpan batches);
