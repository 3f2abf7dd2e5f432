// Whether each value is a number, and no further from zero than `most`.
#pragma once
#include <math.h>
#include <stdbool.h>
#include <stddef.h>

static inline bool floats_within(const float *values, size_t count, float most) {
    bool within = true;
    for (size_t i = 0; i < count; i++)
        within &= fabsf(values[i]) <= most;
    return within;
}

static inline bool doubles_within(const double *values, size_t count, double most) {
    bool within = true;
    for (size_t i = 0; i < count; i++)
        within &= fabs(values[i]) <= most;
    return within;
}
