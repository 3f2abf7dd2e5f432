#include "player.h"

constexpr double SPEED = 2.2, TURN_SPEED = 2.5; // metres and radians a second

Vec3 Player::heading() const {
    return {std::sin(yaw), 0, -std::cos(yaw)};
}

Vec3 Player::right() const {
    return cross(heading(), UP);
}

Vec3 Player::mower() const {
    return on_ground(position + heading() * MOWER_AHEAD);
}

static SwardBody body_at(Vec3 place, float reach, Vec3 velocity) {
    return {{place.x, place.y, place.z}, reach, {float(velocity.x), 0, float(velocity.z)}};
}

void Player::walk(Sward *sward, Controls controls, double time, double step) {
    yaw += controls.turn * TURN_SPEED * step;
    const Vec3 velocity = heading() * (controls.forward * SPEED);
    position = on_ground(position + velocity * step);
    const SwardBody bodies[] = {body_at(position, 0.55f, velocity),
                                body_at(mower(), 0.9f, velocity)};
    check(sward, sward_set_bodies(sward, bodies, std::size(bodies)));

    const long steps = std::lround(walked / STRIDE);
    walked += length(velocity) * step;
    if (std::lround(walked / STRIDE) == steps) return;
    const bool left = steps % 2;
    const Vec3 heel = position + right() * (left ? -0.11 : 0.11) + heading() * 0.2;
    const Vec3 toe = heel + heading() * 0.28;
    const SwardPressShape foot = left ? SWARD_LEFT_FOOT : SWARD_RIGHT_FOOT;
    const SwardPress print = {foot, {heel.x, heel.z}, {toe.x, toe.z}, 0, 1, 0.04f};
    check(sward, sward_press(sward, &print, time));
}
