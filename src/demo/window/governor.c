#include "demo/window/governor.h"

#include "io/files/memory.h"

#include <math.h>

static const Quality LEVELS[] = {
    {0, 0, 1, 1},           {0.25F, 0, 1, 0.85F},    {0.5F, 0, 1, 0.7F},     {0.5F, 2, 1, 0.58F},
    {0.5F, 1, 1, 0.46F},    {0.5F, 1, 0.85F, 0.35F}, {0.5F, 1, 0.7F, 0.26F}, {0.5F, 1, 0.6F, 0.2F},
    {0.5F, 1, 0.5F, 0.15F}, {0.6F, 1, 0.4F, 0.11F},
};
enum { LOWEST = COUNT_OF(LEVELS) - 1, FEWEST_SAMPLES = 3 };

static const double SHORTEST_SAMPLING = 0.4; // seconds
static const double TRIAL_LENGTH = 5;        // seconds
static const double FIRST_PATIENCE = 15;     // seconds; each failed trial multiplies it
static const double TOLERANCE = 1.1;         // frames this much over a limit count as within it
static const double HEADROOM = 0.9;          // share of the budget that a step up should fit in

// A time that most frames beat, yet which a hitch does not move. It sorts by insertion because
// qsort may allocate.
static double slow_frame(float *values, int count) {
    for (int i = 1; i < count; i++) {
        float value = values[i];
        int j = i;
        for (; j > 0 && values[j - 1] > value; j--)
            values[j] = values[j - 1];
        values[j] = value;
    }
    return values[(count - 1) * 9 / 10];
}

static double predict(const Governor *governor, double frame, int level) {
    return frame * LEVELS[level].cost / LEVELS[governor->level].cost;
}

static void move_to(Governor *governor, int level) {
    governor->on_trial = level < governor->level;
    governor->level = level;
    governor->settled = false;
    governor->held = 0;
}

// Goes straight to the level that should fit, so that a slow machine needs few frames to get there.
static void lower(Governor *governor, double frame, double refresh, double budget) {
    int level = governor->level + 1;
    if (governor->on_trial) {
        governor->patience = fmax(FIRST_PATIENCE, 4 * governor->patience);
    } else {
        double work = frame - refresh; // up to one refresh was spent waiting
        while (level < LOWEST && predict(governor, work, level) > budget)
            level++;
    }
    move_to(governor, level);
}

static void consider_raising(Governor *governor, double frame, double refresh, double budget) {
    bool load_has_fallen = frame < 0.6 * governor->before_trial;
    if (load_has_fallen) governor->patience = 0;
    if (governor->level == 0 || governor->held < governor->patience) return;
    // At the display's own rate the spare time cannot be seen, so the only way to know is to try.
    bool hidden_by_vsync = frame < refresh * TOLERANCE;
    if (hidden_by_vsync || predict(governor, frame, governor->level - 1) < budget * HEADROOM) {
        if (governor->on_trial) governor->patience = 0;
        governor->before_trial = frame;
        move_to(governor, governor->level - 1);
    }
}

// Returns whether there are now enough samples to judge by.
static bool sample(Governor *governor, double frame) {
    if (!governor->settled) {
        governor->settled = true;
        governor->sample_count = 0;
        governor->sampled = 0;
        return false;
    }
    governor->samples[governor->sample_count++] = (float)frame;
    governor->sampled += frame;
    return governor->sample_count == GOVERNOR_SAMPLES ||
           (governor->sample_count >= FEWEST_SAMPLES && governor->sampled >= SHORTEST_SAMPLING);
}

void governor_update(Governor *governor, double frame, double refresh, float target_fps) {
    if (target_fps <= 0) {
        *governor = (Governor){0};
        return;
    }
    governor->held += frame;
    if (!sample(governor, frame)) return;
    double typical = slow_frame(governor->samples, governor->sample_count);
    governor->settled = false;

    double budget = fmax(1.0 / target_fps, refresh);
    if (typical > budget * TOLERANCE) {
        if (governor->level < LOWEST) lower(governor, typical, refresh, budget);
        return;
    }
    if (governor->on_trial && governor->held > TRIAL_LENGTH) {
        governor->on_trial = false;
        governor->patience = 0;
    }
    consider_raising(governor, typical, refresh, budget);
}

void governor_forget(Governor *governor) {
    *governor = (Governor){.level = governor->level};
}

Quality governor_quality(const Governor *governor) {
    return LEVELS[governor->level];
}
