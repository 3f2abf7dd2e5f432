// What has been mown. Sward forgets a piece when it is removed, so the game keeps the masks.
#pragma once
#include "land.h"
#include <vector>

constexpr double MOWER_RADIUS = 0.6; // metres

class Lawn {
  public:
    // Cuts a disc of grass, and lays it along `heading`.
    void mow(Sward *sward, const Pieces &pieces, Vec3 place, Vec3 heading);
    // Fills in the masks of a piece, if any of it is mown.
    void get_masks(PieceKey key, SwardMask masks[SWARD_MASK_COUNT]) const;

  private:
    static constexpr int SIDE = 513; // texels; the outer ones lie on the piece's edges
    using Color = std::array<uint8_t, 4>;
    struct Masks {
        std::vector<uint8_t> height = std::vector<uint8_t>(SIDE * SIDE, 255);
        std::vector<uint8_t> lean = std::vector<uint8_t>(SIDE * SIDE * 2, 128);
        std::vector<Color> color = std::vector<Color>(SIDE * SIDE, {85, 130, 50, 0});
    };
    std::map<PieceKey, Masks> mown;

    void mow_piece(Sward *sward, PieceKey key, SwardGround *ground, Vec3 place, Vec3 heading);
};
