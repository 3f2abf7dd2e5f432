// A closed path over the ground, measured by distance along it.
#pragma once
#include "base/geometry/heightfield.h"

enum { ROUTE_POINTS = 128 };

typedef struct {
    vec2s centre;
    vec2s size;    // metres: the oval's length and width
    float heading; // radians, as a camera's yaw: the way its length lies
    float weave;   // metres to each side
    bool clockwise;
} RouteShape;

typedef struct {
    vec2s centre;
    vec2s points[ROUTE_POINTS]; // from the centre, equally far apart over the ground
    double length;              // metres, slopes included
} Route;

typedef struct {
    vec2s at;      // X and Z
    vec2s forward; // unit
} Waypoint;

Route route_create(const RouteShape *shape, const Heightfield *ground);
// `distance` may be negative, or any number of laps.
Waypoint route_at(const Route *route, double distance);

// X and Z of the direction with this yaw.
static inline vec2s level_direction(float yaw) {
    return (vec2s){{sinf(yaw), -cosf(yaw)}};
}

// The point so many metres ahead and to the right.
static inline vec2s waypoint_offset(Waypoint from, float ahead, float right) {
    return (vec2s){{from.at.x + from.forward.x * ahead - from.forward.y * right,
                    from.at.y + from.forward.y * ahead + from.forward.x * right}};
}

static inline vec3s on_ground(const Heightfield *ground, vec2s at, float altitude) {
    return (vec3s){{at.x, heightfield_height(ground, at.x, at.y) + altitude, at.y}};
}

static inline vec2s seen_from_above(vec3s point) {
    return (vec2s){{point.x, point.z}};
}
