// POSIX threads, which mingw-w64 has too.
#include "demo/platform/workers.h"

#include "io/files/memory.h"

#include <assert.h>
#include <pthread.h>
#include <string.h>

typedef struct {
    void *job;
    bool done;
} Slot;

struct Workers {
    void (*work)(void *job);
    pthread_t *threads;
    int thread_count, capacity;

    pthread_mutex_t lock; // guards all below
    pthread_cond_t changed;
    Slot *slots;             // a ring
    int given, begun, taken; // jobs so far
    bool closing;
};

static void *run_jobs(void *argument) {
    Workers *workers = argument;
    pthread_mutex_lock(&workers->lock);
    while (!workers->closing) {
        if (workers->begun == workers->given) {
            pthread_cond_wait(&workers->changed, &workers->lock);
            continue;
        }
        Slot *slot = &workers->slots[workers->begun++ % workers->capacity];
        pthread_mutex_unlock(&workers->lock);
        workers->work(slot->job);
        pthread_mutex_lock(&workers->lock);
        slot->done = true;
        pthread_cond_broadcast(&workers->changed);
    }
    pthread_mutex_unlock(&workers->lock);
    return NULL;
}

Workers *workers_create(int threads, int capacity, void (*work)(void *job), Error *error) {
    Workers *workers = allocate(1, sizeof *workers);
    workers->work = work;
    workers->threads = allocate((size_t)threads, sizeof *workers->threads);
    workers->slots = allocate((size_t)capacity, sizeof *workers->slots);
    workers->capacity = capacity;
    pthread_mutex_init(&workers->lock, NULL);
    pthread_cond_init(&workers->changed, NULL);
    for (int i = 0; i < threads; i++) {
        int failure = pthread_create(&workers->threads[i], NULL, run_jobs, workers);
        if (failure) {
            workers_destroy(workers);
            fail(error, ERROR_SYSTEM, "sward: cannot start a thread: %s", strerror(failure));
            return NULL;
        }
        workers->thread_count++;
    }
    return workers;
}

void workers_destroy(Workers *workers) {
    if (!workers) return;
    pthread_mutex_lock(&workers->lock);
    workers->closing = true;
    pthread_cond_broadcast(&workers->changed);
    pthread_mutex_unlock(&workers->lock);
    for (int i = 0; i < workers->thread_count; i++)
        pthread_join(workers->threads[i], NULL);
    pthread_cond_destroy(&workers->changed);
    pthread_mutex_destroy(&workers->lock);
    free(workers->slots);
    free(workers->threads);
    free(workers);
}

void workers_give(Workers *workers, void *job) {
    pthread_mutex_lock(&workers->lock);
    assert(workers->given - workers->taken < workers->capacity);
    workers->slots[workers->given++ % workers->capacity] = (Slot){.job = job};
    pthread_cond_broadcast(&workers->changed);
    pthread_mutex_unlock(&workers->lock);
}

void *workers_take(Workers *workers) {
    pthread_mutex_lock(&workers->lock);
    assert(workers->taken < workers->given);
    const Slot *slot = &workers->slots[workers->taken++ % workers->capacity];
    while (!slot->done)
        pthread_cond_wait(&workers->changed, &workers->lock);
    void *job = slot->job;
    pthread_mutex_unlock(&workers->lock);
    return job;
}
