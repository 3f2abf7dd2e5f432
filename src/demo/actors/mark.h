// One press on the grass: a footprint, or a short piece of a track.
#pragma once
#include "demo/actors/route.h"

#define TRACK_PIECE 0.1f // metres of a ball's track in one mark
#define WAKE_PIECE 0.2f  // the same for the wake that legs leave in tall grass

typedef enum { MARK_LEFT_FOOT, MARK_RIGHT_FOOT, MARK_TRACK, MARK_WAKE } MarkKind;

typedef struct {
    double time; // seconds
    MarkKind kind;
    vec2s from, to; // X and Z, in the direction of travel: for a foot, from heel to toe
} Mark;

static inline Mark footprint(Waypoint footing, float side, double time) {
    const float half_length = 0.15f;
    return (Mark){time, side > 0 ? MARK_RIGHT_FOOT : MARK_LEFT_FOOT,
                  waypoint_offset(footing, -half_length, 0),
                  waypoint_offset(footing, half_length, 0)};
}
