#include "gpu/timer.h"

#include <assert.h>
#include <string.h>

Timer timer_create(const Gpu *gpu) {
    Timer timer = {.finish = gpu->software};
    for (int i = 0; i < TIMER_FRAMES; i++)
        glGenQueries(TIMER_MAX_SPANS + 1, timer.frames[i].queries);
    return timer;
}

void timer_destroy(Timer *timer) {
    for (int i = 0; i < TIMER_FRAMES; i++)
        glDeleteQueries(TIMER_MAX_SPANS + 1, timer->frames[i].queries);
}

static void stamp(const Timer *timer) {
    const TimerFrame *frame = &timer->frames[timer->current];
    if (timer->finish) glFinish();
    glQueryCounter(frame->queries[frame->span_count], GL_TIMESTAMP);
    if (timer->finish) glFinish();
}

void timer_start_frame(Timer *timer, bool timed) {
    timer->current = (timer->current + 1) % TIMER_FRAMES;
    timer->frames[timer->current].span_count = 0;
    timer->running = timed;
    if (timed) stamp(timer);
}

void timer_mark(Timer *timer, int span) {
    if (!timer->running) return;
    TimerFrame *frame = &timer->frames[timer->current];
    assert(frame->span_count < TIMER_MAX_SPANS && span < TIMER_MAX_SPANS);
    frame->spans[frame->span_count++] = span;
    stamp(timer);
}

void timer_skip(const Timer *timer) {
    if (timer->running && timer->frames[timer->current].span_count == 0) stamp(timer);
}

void timer_read(Timer *timer, bool wait) {
    const int oldest = (timer->current + 1) % TIMER_FRAMES;
    const TimerFrame *frame = &timer->frames[wait || timer->finish ? timer->current : oldest];
    GLint ready = GL_TRUE;
    if (!wait && frame->span_count > 0)
        glGetQueryObjectiv(frame->queries[frame->span_count], GL_QUERY_RESULT_AVAILABLE, &ready);
    if (!ready) return;

    memset(timer->span_ms, 0, sizeof timer->span_ms);
    for (int i = 0; i < frame->span_count; i++) {
        GLuint64 start_ns = 0, end_ns = 0;
        glGetQueryObjectui64v(frame->queries[i], GL_QUERY_RESULT, &start_ns);
        glGetQueryObjectui64v(frame->queries[i + 1], GL_QUERY_RESULT, &end_ns);
        timer->span_ms[frame->spans[i]] += (float)(end_ns - start_ns) * 1e-6f;
    }
}
