#include "demo/platform/threads.h"

static void parallel_for(void *unused, Job *job, void *data, int count) {
    (void)unused;
#pragma omp parallel for
    for (int index = 0; index < count; index++)
        job(data, index);
}

Jobs all_cores(void) {
    return (Jobs){parallel_for, 0};
}
