#include "base/geometry/heightfield.h"

#include <stdlib.h>

Heightfield heightfield_create(float *samples, int columns, int rows, vec2s size, float scale) {
    float lowest = INFINITY, highest = -INFINITY;
    for (size_t i = 0; i < (size_t)columns * (size_t)rows; i++) {
        samples[i] *= scale;
        lowest = samples[i] < lowest ? samples[i] : lowest;
        highest = samples[i] > highest ? samples[i] : highest;
    }
    return (Heightfield){columns, rows, size, samples, lowest, highest};
}

void heightfield_destroy(Heightfield *field) {
    free(field->heights);
    *field = (Heightfield){0};
}

vec2s heightfield_spacing(const Heightfield *field) {
    return (vec2s){
        {field->size.x / (float)(field->columns - 1), field->size.y / (float)(field->rows - 1)}};
}

static float sample(const Heightfield *field, int column, int row) {
    return field->heights[(size_t)row * (size_t)field->columns + (size_t)column];
}

// A place along one axis, in samples.
static float to_samples(float metres, float size, int samples) {
    const float share = metres / size + 0.5f;
    return (share > 0 ? share < 1 ? share : 1 : 0) * (float)(samples - 1);
}

// The two samples of a level either side of a place, and how far it is from the first to the
// second.
typedef struct {
    int first, second;
    float share;
} Span;

static Span span_at(float place, int samples, int level) {
    const int cell = (int)place < samples - 2 ? (int)place : samples - 2;
    const int first = cell >> level << level, next = first + (1 << level);
    const int second = next < samples ? next : samples - 1;
    return (Span){first, second, (place - (float)first) / (float)(second - first)};
}

float heightfield_level_height(const Heightfield *field, float column, float row, int level) {
    const Span x = span_at(column, field->columns, level), z = span_at(row, field->rows, level);
    const float plus_x = sample(field, x.second, z.first),
                plus_z = sample(field, x.first, z.second);
    if (x.share + z.share <= 1) {
        const float corner = sample(field, x.first, z.first);
        return corner + (plus_x - corner) * x.share + (plus_z - corner) * z.share;
    }
    const float corner = sample(field, x.second, z.second);
    return corner + (plus_z - corner) * (1 - x.share) + (plus_x - corner) * (1 - z.share);
}

float heightfield_height(const Heightfield *field, float x, float z) {
    return heightfield_level_height(field, to_samples(x, field->size.x, field->columns),
                                    to_samples(z, field->size.y, field->rows), 0);
}

vec3s heightfield_normal(const Heightfield *field, float x, float z, float reach) {
    const vec2s spacing = heightfield_spacing(field);
    const float dx = glm_max(reach, spacing.x), dz = glm_max(reach, spacing.y);
    const float rise_x =
        heightfield_height(field, x + dx, z) - heightfield_height(field, x - dx, z);
    const float rise_z =
        heightfield_height(field, x, z + dz) - heightfield_height(field, x, z - dz);
    return glms_vec3_normalize((vec3s){{-rise_x / (2 * dx), 1, -rise_z / (2 * dz)}});
}

static int sample_at_or_after(float place) {
    return (int)place + ((float)(int)place < place);
}

Range heightfield_range(const Heightfield *field, vec2s from, vec2s to) {
    const int first_column = (int)to_samples(from.x, field->size.x, field->columns);
    const int first_row = (int)to_samples(from.y, field->size.y, field->rows);
    const int last_column = sample_at_or_after(to_samples(to.x, field->size.x, field->columns));
    const int last_row = sample_at_or_after(to_samples(to.y, field->size.y, field->rows));
    Range range = {INFINITY, -INFINITY};
    for (int row = first_row; row <= last_row; row++)
        for (int column = first_column; column <= last_column; column++) {
            const float height = sample(field, column, row);
            range.low = glm_min(range.low, height);
            range.high = glm_max(range.high, height);
        }
    return range;
}
