// A figure's pose: where its joints are, 1.8 m tall.
#pragma once
#include "demo/actors/actors.h"
#include "demo/props/loft.h"

// The pairs are right, then left.
typedef struct {
    Chain trunk;   // between the hips, the lowest rib, the base of the neck
    Chain head;    // the chin's level, the eyes', the crown
    Chain arms[2]; // shoulder, elbow, wrist
    Chain legs[2]; // hip, knee, ankle
    Chain feet[2]; // along the sole: heel, ball, toe
} Skeleton;

Skeleton skeleton_of(const Actor *figure, const Heightfield *ground, double time);
