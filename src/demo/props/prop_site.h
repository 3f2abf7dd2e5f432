// Where one prop is being built, and shapes in its own space: X along its width, Y up from the
// ground at its position, and Z towards its back.
#pragma once
#include "base/geometry/heightfield.h"
#include "base/random.h"
#include "demo/props/mesh.h"
#include "io/settings/settings.h"

typedef struct {
    Mesh *mesh;
    const Heightfield *ground;
    const PropSettings *settings;
    vec3s origin;
    mat3s axes;
    vec3s size; // these three are worked out from the settings, for this copy
    Colour colour;
    float detail;
    uint32_t random;
} Site;

// These two give world space.
vec3s site_point(const Site *site, float x, float y, float z);
vec3s site_above_ground(const Site *site, float x, float altitude, float z);
// A Y that is under the ground across the prop's width, from `front` to `back`.
float site_footing(const Site *site, float front, float back);

void site_box(Site *site, vec3s low, vec3s high, Paint paint);
// Between two points in world space.
void site_rod(Site *site, vec3s from, vec3s to, float radius, int sides, Paint paint);

// From -1 to 1.
float site_jitter(Site *site);
// A unit vector.
vec3s site_direction(Site *site);
// The prop's colour, lighter or darker by up to `variation`.
Colour site_shade(Site *site, float variation);
