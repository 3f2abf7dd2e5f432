// Holds a frame rate by giving up density, then anti-aliasing, then resolution. It sees only how
// long frames take, and changes no setting.
#pragma once
#include <stdbool.h>

enum { GOVERNOR_SAMPLES = 64 };

typedef struct {
    float density_cut; // share of the blades dropped
    int max_samples;   // 0 is no cap
    float scale;       // of the picture's sides
    float cost;        // a guess at the frame time, as a share of that at full quality
} Quality;

// Zero is full quality, with nothing learnt.
typedef struct {
    int level; // steps below full quality
    float samples[GOVERNOR_SAMPLES];
    int sample_count;
    double sampled;      // seconds that the samples cover
    bool settled;        // the first frame at a level pays for the change, and is not sampled
    double held;         // seconds at this level
    bool on_trial;       // this level was reached from below and has yet to prove itself
    double before_trial; // frame time, in seconds, that prompted the last trial
    double patience;     // seconds to wait before the next trial
} Governor;

// All in seconds. `refresh` is the display's interval, or 0 if frames do not wait for it.
void governor_update(Governor *governor, double frame, double refresh, float target_fps);
// Call when the scene or the window's size changes: what failed before may work now.
void governor_forget(Governor *governor);
Quality governor_quality(const Governor *governor);
