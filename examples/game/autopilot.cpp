#include "autopilot.h"

Autopilot::Autopilot() {
    Vec3 from = START, to = START + Vec3{0, 0, -20};
    for (int stripe = 0; stripe < 7; stripe++) {
        route.push_back({from, to, true});
        std::swap(from, to);
        from.x = to.x += 1.05;
    }
    const Vec3 away = from + Vec3{(PIECE_REACH + 2) * PIECE_SIZE + 10, 0, 0};
    route.push_back({from, away, false});
    route.push_back({away, START + Vec3{3.15, 0, -8}, false});
}

Controls Autopilot::steer(const Player &player) {
    if (route.empty()) return {0, 0, false};
    const Leg leg = route.front();
    const Vec3 along = normalize(leg.to - leg.from);
    const double gone = dot(player.position - leg.from, along);
    const double left = length(leg.to - leg.from) - gone;
    if (left < 0) route.pop_front();

    // Chases a point a little further along the leg, and turns on the spot if that is not ahead.
    const Vec3 to_aim = leg.from + along * (gone + 0.4) - player.position;
    const double angle = std::atan2(dot(to_aim, player.right()), dot(to_aim, player.heading()));
    const bool lined_up = dot(player.heading(), along) > 0.995;
    return {std::abs(angle) < 0.3 ? 1.0 : 0.0, std::clamp(6 * angle, -1.0, 1.0),
            leg.mowing && lined_up && left > 2 * MOWER_AHEAD};
}
