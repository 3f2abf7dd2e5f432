// The rhythm of a walk or a run.
#pragma once

typedef struct {
    float cadence; // steps a second
    float stance;  // the share of its two-step cycle that a foot is down
    float running; // 0 for a walk, 1 for a run
    float track;   // metres from the line of travel to each foot
} Gait;

// `speed` is in metres a second.
Gait gait_at(float speed);
