// Loops whose turns may run side by side, on threads that belong to the caller.
#pragma once

typedef void Job(void *data, int index);

// Zeros run each turn in order.
typedef struct {
    void (*parallel_for)(void *user, Job *job, void *data, int count);
    void *user;
} Jobs;

static inline void jobs_run(Jobs jobs, Job *job, void *data, int count) {
    enum { FEWEST_WORTH_SHARING = 64 };
    if (jobs.parallel_for && count >= FEWEST_WORTH_SHARING)
        jobs.parallel_for(jobs.user, job, data, count);
    else
        for (int index = 0; index < count; index++)
            job(data, index);
}
