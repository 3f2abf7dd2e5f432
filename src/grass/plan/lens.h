// What culling and detail need to know of a camera, read from the host's two matrices.
#pragma once
#include "base/error.h"
#include "base/geometry/frustum.h"

#include <sward/sward.h>

#define WORLD_REACH 1e7 // metres from the origin

typedef struct {
    double eye[3];       // in the world
    mat4s clip_from_eye; // eye space is the world less `eye`
    vec3s forward;
    bool perspective, reversed_z;
    // The picture's height, in metres for each metre of distance. An orthographic lens is given
    // that of an ordinary one, and the distance from which that would show as much.
    float spread, fixed_distance;
    float breadth; // the same as `spread`, for its width
    int lines;
    vec2s jitter;
} Lens;

// A lens in local space: see shaders/grass/shared/frame.h.
typedef struct {
    vec3s eye;
    vec3s fixed_way; // zero under perspective
    bool perspective;
    float pixel_angle; // metres that a pixel spans for each metre of distance
} Sight;

// `what` names the camera in a message. `viewport_lines` stands in for a height of 0.
bool lens_read(Lens *lens, const SwardCamera *camera, const char *what, int viewport_lines,
               Error *error);

vec3s local_from_world(const double place[3], const double anchor[3]);
// For an eye space whose origin is `eye`, in local space.
mat4s lens_clip_from(const Lens *lens, const double anchor[3], vec3s eye);
// A perspective lens is given only its sides: the grass ends long before its far plane.
Frustum lens_frustum(const Lens *lens, const double anchor[3]);
