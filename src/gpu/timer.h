// Times the consecutive spans of a frame on the GPU, and reads the results frames later.
#pragma once
#include "gpu/gpu.h"

enum { TIMER_MAX_SPANS = 16, TIMER_FRAMES = 4 };

typedef struct {
    GLuint queries[TIMER_MAX_SPANS + 1];
    int spans[TIMER_MAX_SPANS]; // which span each query after the first one ends
    int span_count;
} TimerFrame;

typedef struct {
    TimerFrame frames[TIMER_FRAMES];
    int current;
    bool running;
    bool finish; // a software rasteriser defers and merges its work unless made to finish it
    float span_ms[TIMER_MAX_SPANS]; // of the newest frame read; 0 for a span that it did not have
} Timer;

Timer timer_create(const Gpu *gpu);
void timer_destroy(Timer *timer);
// A frame that is not `timed` costs nothing.
void timer_start_frame(Timer *timer, bool timed);
// Gives all GPU work since the last mark to `span`.
void timer_mark(Timer *timer, int span);
// Gives it to no span, if the frame has had none yet. Otherwise it goes to the next.
void timer_skip(const Timer *timer);
// Updates span_ms. With `wait` that is from the last frame; without, from one that has finished.
void timer_read(Timer *timer, bool wait);
