// The sphere test that blades and particles share.
#ifndef LIB_FRUSTUM
#define LIB_FRUSTUM
#include "grass/lib/frame.glsl"

// `centre` is from the culling camera.
bool in_frustum(vec3 centre, float radius) {
    vec4 inside = vec4(dot(frame.detail.sides[0].xyz, centre), dot(frame.detail.sides[1].xyz, centre),
                       dot(frame.detail.sides[2].xyz, centre), dot(frame.detail.sides[3].xyz, centre));
    return all(greaterThanEqual(inside, vec4(-radius)));
}

#endif
