#include "grass/plan/presses.h"

#include <math.h>

static void keep_between(Presses *presses, double earliest, double latest) {
    const size_t before = presses->count;
    presses->count = 0;
    for (size_t i = 0; i < before; i++)
        if (presses->list[i].time >= earliest && presses->list[i].time <= latest)
            presses->list[presses->count++] = presses->list[i];
}

void presses_add(Heap *heap, Presses *presses, const SwardPress *press, double time,
                 double recovered) {
    if (presses->count == presses->capacity) {
        keep_between(presses, recovered, INFINITY);
        // With a quarter to spare, it is long before the list is searched again.
        if (!heap_grow(heap, &presses->list, &presses->capacity,
                       presses->count + presses->count / 4 + 64, sizeof(KeptPress)))
            return;
    }
    presses->list[presses->count++] = (KeptPress){*press, time, ++presses->last_serial};
}

void presses_rewind(Presses *presses, double time) {
    keep_between(presses, -INFINITY, time);
    presses->edition++;
}
