// Someone who walks behind a mower, and pushes and treads the grass.
#pragma once
#include "land.h"

constexpr Vec3 START = {40000 - 4, 0, -25024 + 8}; // far from the origin, and by a piece's corner
constexpr double MOWER_AHEAD = 1.25;               // metres
constexpr double STRIDE = 0.7;                     // metres from one footprint to the next

struct Controls {
    double forward = 0, turn = 0; // -1 to 1; a positive turn is to the right
    bool mowing = true;
};

struct Player {
    Vec3 position = on_ground(START);
    double yaw = 0;    // 0 faces -Z
    double walked = 0; // metres

    Vec3 heading() const;
    Vec3 right() const;
    Vec3 mower() const;
    // `time` is that of the frame, and `step` the seconds since the last.
    void walk(Sward *sward, Controls controls, double time, double step);
};
