#include "lawn.h"

constexpr uint8_t CUT_HEIGHT = 60; // of 255
constexpr double CUT_LEAN = 60;    // of 127, which is a radian

void Lawn::get_masks(PieceKey key, SwardMask masks[SWARD_MASK_COUNT]) const {
    const auto found = mown.find(key);
    if (found == mown.end()) return;
    masks[SWARD_HEIGHT] = {found->second.height.data(), SIDE, SIDE, {}};
    masks[SWARD_LEAN] = {found->second.lean.data(), SIDE, SIDE, {}};
    masks[SWARD_COLOR] = {found->second.color[0].data(), SIDE, SIDE, {}};
}

// Each piece under the disc cuts its own part. A texel on an edge is in both, and gets the same
// value in each.
void Lawn::mow(Sward *sward, const Pieces &pieces, Vec3 place, Vec3 heading) {
    for (const auto &[key, ground] : pieces)
        mow_piece(sward, key, ground, place, heading);
}

void Lawn::mow_piece(Sward *sward, PieceKey key, SwardGround *ground, Vec3 place, Vec3 heading) {
    const double texel = PIECE_SIZE / (SIDE - 1), radius = MOWER_RADIUS / texel;
    const Vec3 middle = (place - piece_corner(key)) * (1 / texel);
    const int left = std::max(int(std::ceil(middle.x - radius)), 0);
    const int top = std::max(int(std::ceil(middle.z - radius)), 0);
    const int right = std::min(int(std::floor(middle.x + radius)), SIDE - 1);
    const int bottom = std::min(int(std::floor(middle.z + radius)), SIDE - 1);
    if (left > right || top > bottom) return;

    // A piece has no masks until it is first mown.
    if (mown.try_emplace(key).second) {
        SwardMask fresh[SWARD_MASK_COUNT];
        get_masks(key, fresh);
        for (SwardMaskKind kind : {SWARD_HEIGHT, SWARD_LEAN, SWARD_COLOR})
            check(sward, sward_set_mask(sward, ground, kind, &fresh[kind]));
    }

    // Lean alone makes stripes from the side. The colour shows them from above as well.
    const double pale = heading.x - heading.z;
    const Color color = {uint8_t(100 + 14 * pale), uint8_t(142 + 14 * pale), 54, 210};
    Masks &masks = mown[key];
    for (int row = top; row <= bottom; row++)
        for (int column = left; column <= right; column++) {
            if (std::hypot(column - middle.x, row - middle.z) > radius) continue;
            const int index = row * SIDE + column;
            masks.height[index] = CUT_HEIGHT;
            masks.color[index] = color;
            masks.lean[2 * index] = std::lround(128 + CUT_LEAN * heading.x);
            masks.lean[2 * index + 1] = std::lround(128 + CUT_LEAN * heading.z);
        }

    // Only the square round the disc is sent.
    const SwardRegion region = {left, top, right - left + 1, bottom - top + 1, SIDE};
    const int first = top * SIDE + left;
    check(sward, sward_write_mask(sward, ground, SWARD_HEIGHT, region, &masks.height[first]));
    check(sward, sward_write_mask(sward, ground, SWARD_LEAN, region, &masks.lean[2 * first]));
    check(sward, sward_write_mask(sward, ground, SWARD_COLOR, region, masks.color[first].data()));
}
