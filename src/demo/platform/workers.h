// Threads that run one function on jobs, which are taken back in the order they were given.
#pragma once
#include "base/error.h"

typedef struct Workers Workers;

// At most `capacity` jobs may be given and not yet taken. Returns NULL on failure.
Workers *workers_create(int threads, int capacity, void (*work)(void *job), Error *error);
// Jobs that have not begun are dropped.
void workers_destroy(Workers *workers);

void workers_give(Workers *workers, void *job);
// Waits for the oldest job to be done.
void *workers_take(Workers *workers);
