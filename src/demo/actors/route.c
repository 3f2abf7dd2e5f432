#include "demo/actors/route.h"

enum { SAMPLES = 4 * ROUTE_POINTS, MOST_SWERVES = ROUTE_POINTS / 10 };
static const float SWERVE_METRES = 14;   // from one swerve to the next on the same side
static const float TIGHTEST_TURN = 0.5f; // metres of radius

// From the centre. `turn` runs from 0 to 1 round the oval.
static vec2s outline(const RouteShape *shape, float turn) {
    const vec2s half = glms_vec2_scale(shape->size, 0.5f);
    const float longer = fmaxf(half.x, half.y);
    const vec2s radii = glms_vec2_clamp(half, sqrtf(longer * TIGHTEST_TURN), INFINITY);
    const float swerves =
        fminf(roundf(GLM_PIf * (radii.x + radii.y) / SWERVE_METRES), MOST_SWERVES);
    const float angle = 2 * GLM_PIf * turn;
    // Swerves die away at the two ends, where the path is turning already.
    const float swerve = shape->weave * sinf(swerves * angle) * sinf(angle) * sinf(angle);
    const float across = radii.y * sinf(angle) + swerve;
    return waypoint_offset((Waypoint){.forward = level_direction(shape->heading)},
                           radii.x * cosf(angle), shape->clockwise ? across : -across);
}

static vec3s outline_on_ground(const RouteShape *shape, const Heightfield *ground, float turn) {
    const vec2s from_centre = outline(shape, turn);
    const float height = on_ground(ground, glms_vec2_add(shape->centre, from_centre), 0).y;
    return (vec3s){{from_centre.x, height, from_centre.y}};
}

Route route_create(const RouteShape *shape, const Heightfield *ground) {
    float covered[SAMPLES + 1] = {0};
    vec3s last = outline_on_ground(shape, ground, 0);
    for (int i = 1; i <= SAMPLES; i++) {
        const vec3s next = outline_on_ground(shape, ground, (float)i / SAMPLES);
        covered[i] = covered[i - 1] + glms_vec3_distance(last, next);
        last = next;
    }
    Route route = {.centre = shape->centre, .length = covered[SAMPLES]};
    for (int i = 0, sample = 0; i < ROUTE_POINTS; i++) {
        const float wanted = covered[SAMPLES] * (float)i / ROUTE_POINTS;
        while (covered[sample + 1] <= wanted)
            sample++;
        const float between = glm_percent(covered[sample], covered[sample + 1], wanted);
        route.points[i] = outline(shape, ((float)sample + between) / SAMPLES);
    }
    return route;
}

// A cubic B-spline, whose turning has no jumps to jolt a figure that leans into it.
Waypoint route_at(const Route *route, double distance) {
    const double laps = distance / route->length, along = (laps - floor(laps)) * ROUTE_POINTS;
    const int first = (int)along + ROUTE_POINTS - 1;
    const float t = (float)(along - floor(along)), s = 1 - t;
    const float weights[] = {s * s * s, 4 - t * t * (6 - 3 * t), 4 - s * s * (6 - 3 * s),
                             t * t * t};
    const float slopes[] = {-s * s, t * (3 * t - 4), s * (4 - 3 * s), t * t};
    vec2s at = {0}, forward = {0};
    for (int i = 0; i < 4; i++) {
        const vec2s point = route->points[(first + i) % ROUTE_POINTS];
        at = glms_vec2_muladds(point, weights[i] / 6, at);
        forward = glms_vec2_muladds(point, slopes[i], forward);
    }
    return (Waypoint){glms_vec2_add(route->centre, at), glms_vec2_normalize(forward)};
}
