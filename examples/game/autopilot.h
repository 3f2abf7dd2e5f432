// Mows stripes over the corner where four pieces meet. Then it walks off until they have streamed
// out, comes back, and stops.
#pragma once
#include "player.h"
#include <deque>

class Autopilot {
  public:
    Autopilot();
    Controls steer(const Player &player);

  private:
    struct Leg {
        Vec3 from, to;
        bool mowing;
    };
    std::deque<Leg> route;
};
