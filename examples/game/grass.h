// Sward, in the ways of C++.
#pragma once
#include "vectors.h"
#include <algorithm>
#include <stdexcept>
#include <sward/sward.h>

// Sward returns its errors, and this game throws them.
inline void check(const Sward *sward, bool succeeded) {
    if (!succeeded) throw std::runtime_error(sward_error(sward)->message);
}

// `eye` and `target` are in the world. The GPU sees only small numbers: the world less `origin`.
inline SwardCamera make_camera(Vec3 origin, Vec3 eye, Vec3 target, const Mat4 &projection,
                               int height) {
    SwardCamera camera{{}, {}, {origin.x, origin.y, origin.z}, height, {}};
    const Mat4 view = look_at(eye - origin, target - origin);
    std::copy(view.begin(), view.end(), camera.view);
    std::copy(projection.begin(), projection.end(), camera.projection);
    return camera;
}

inline Vec3 origin_of(const SwardCamera &camera) {
    return {camera.origin[0], camera.origin[1], camera.origin[2]};
}

inline Mat4 clip_from_place(const SwardCamera &camera) {
    return multiply(camera.projection, camera.view);
}
